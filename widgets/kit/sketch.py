"""A square pad to draw on, by finger, mouse or keyboard. See browser/figure/sketch.ts.

A stroke is a list of [x, y] points, in whole numbers from 0 to `SIZE`, from the top left.
"""

from collections.abc import Callable, Sequence
from typing import Any

from widgets.kit.controls import pressing
from widgets.kit.fields import Integer, ListOf, Row
from widgets.kit.language import say
from widgets.kit.markup import Content, Html, h
from widgets.kit.maths import as_text

SIZE = 1000
# The page sends a longer stroke in pieces.
LONGEST = 500

Line = list[list[int]]


class Stroke(ListOf[list[int]]):
    """The argument of the action that a `sketch` calls."""

    def __init__(self, most: int = LONGEST) -> None:
        point = Row(Integer(0, 0, SIZE), Integer(0, 0, SIZE))
        super().__init__(point, [[0, 0]], least=1, most=most)


class Strokes(ListOf[Line]):
    """A drawing of about `most` points at most.

    A stroke that begins where the last one ended is joined to it. A drawing that grows too large
    loses its finest detail, and only when none is left, its oldest strokes.
    """

    def __init__(self, default: Sequence[Line] = (), *, most: int = 300) -> None:
        super().__init__(Stroke(most), default, most=most)

    def fit(self, value: Any) -> list[Line]:
        strokes: list[Line] = []
        for stroke in value:
            if strokes and strokes[-1][-1] == stroke[0]:
                strokes[-1] = [*strokes[-1], *stroke[1:]]
            else:
                strokes.append(stroke)
        tolerance = 1.5
        while sum(map(len, strokes)) > self.most:
            if tolerance > SIZE / 10 and len(strokes) > 1:
                del strokes[0]
            else:
                strokes = [_simplified(stroke, tolerance) for stroke in strokes]
                tolerance *= 1.5
        return super().fit(strokes)


def _simplified(stroke: Line, tolerance: float) -> Line:
    """Douglas and Peucker's way: keep the point farthest from the line, until all are near it."""
    points = [complex(*point) for point in stroke]
    kept, spans = {0, len(points) - 1}, [(0, len(points) - 1)]
    while spans:
        a, b = spans.pop()
        gaps = ((_gap(points[n] - points[a], points[b] - points[a]), n) for n in range(a + 1, b))
        gap, farthest = max(gaps, default=(0, a))
        if gap > tolerance:
            kept.add(farthest)
            spans += [(a, farthest), (farthest, b)]
    return [stroke[n] for n in sorted(kept)]


def _gap(point: complex, end: complex) -> float:
    """How far a point is from the line between 0 and `end`."""
    return abs(point - end * max(0, min(1, (point / end).real))) if end else abs(point)


def route(strokes: Sequence[Line]) -> str:
    """As an SVG path, in which a stroke of one point is a dot."""
    return "".join(f"M{' '.join([f'{x},{y}' for x, y in stroke])}h0" for stroke in strokes)


def sketch(
    method: Callable[[Line], None],
    strokes: Sequence[Line],
    label: str,
    *under: Content,
    nib: int = 40,
    prompt: str = "",
) -> Html:
    """A square pad that calls an `@action(Stroke())` with each stroke, and shows `strokes`.

    A stroke is a list of `[x, y]`, from 0 to 1,000 from the top left. In those units, `nib` is the
    pen's width and `under` is SVG to draw beneath it. `prompt` is shown until there is some ink.
    A finger on the pad never scrolls the page, so leave room beside it.
    """
    keys = say(
        "Arrows move the pen; Home, End and Page keys go diagonally. Space lowers or lifts it."
    )
    layers = (
        h("g", under),
        h("path.dry.no-tween", d=route(strokes), stroke_width=nib),
        h("path.wet", stroke_width=nib),
        h("path.nib"),
    )
    return h(
        "div.sketch",
        h("svg", layers, viewBox=f"0 0 {SIZE} {SIZE}", aria_hidden=True),
        h("span.sketch-prompt.live-only", "" if strokes else prompt, aria_hidden=True),
        h("span.sketch-keys", say("Arrows move. Space lowers or lifts the pen."), aria_hidden=True),
        role="application",
        tabindex="0",
        aria_roledescription=say("drawing pad"),
        aria_label=f"{as_text(label)}. {keys}",
        data_sketch=pressing(method)["data_send"],
    )
