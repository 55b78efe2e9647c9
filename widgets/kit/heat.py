"""A grid of numbers as a picture, in a few elements however many cells it has."""

from collections.abc import Sequence
from itertools import groupby

from widgets.kit.markup import Html, h, plain, short
from widgets.kit.tones import classes

LEVELS = 12


def heat(
    values: Sequence[float],
    columns: int,
    full: float,
    tones: tuple[str, str] = ("plus", "minus"),
    **attributes: object,
) -> Html:
    """A grid of numbers, row by row from the top, as a picture of about six bytes a cell.

    A cell at ±`full` has the whole of its colour, and one at zero has none.
    """
    routes: dict[int, list[str]] = {}
    pens: dict[int, tuple[int, int]] = {}
    cells = plain(values.ravel()) if hasattr(values, "ravel") else values
    levels = [round(LEVELS * max(-1, min(1, value / full))) for value in cells]
    for y in range(rows := len(levels) // columns):
        x = 0
        for level, run in groupby(levels[y * columns : (y + 1) * columns]):
            length, (left, top) = len(list(run)), pens.get(level, (0, 0))
            if level:
                routes.setdefault(level, []).append(f"m{x - left} {y - top}h{length}")
                pens[level] = x + length, y
            x += length
    # One stroke, a cell wide, for each level. It is not tweened, or cells would slide about.
    strokes = (
        h(
            f"path.no-tween.{classes(tones[level < 0])}",
            d=f"M0 .5{''.join(route)}",
            opacity=short(abs(level) / LEVELS),
        )
        for level, route in sorted(routes.items())
    )
    return h("svg.heat", strokes, viewBox=f"0 0 {columns} {rows}", aria_hidden=True, **attributes)
