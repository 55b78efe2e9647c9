"""A rough picture of a plot's marks, to keep labels off them. It is the bits of one integer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import pairwise
from operator import or_

from widgets.kit.boxes import Box, Extent
from widgets.kit.marks import Spot, is_inside
from widgets.kit.series import Series

COLUMNS, ROWS = 96, 64
FIRST_COLUMN = sum(1 << COLUMNS * row for row in range(ROWS))


def spots_of(series: Series, place: Callable[[Spot], Spot]) -> list[Spot]:
    """Those of its points that are in view. A curve has one in each cell that it crosses."""
    if series.kind != "curve":
        return list(filter(is_inside, map(place, series.points())))
    runs = (list(map(place, run)) for run in series.runs())
    return list(filter(is_inside, (spot for run in runs for spot in _along(run))))


def of(series: Series, spots: Iterable[Spot], place: Callable[[Spot], Spot]) -> int:
    if series.kind == "bars":
        corners = (map(place, bar[::2]) for bar in series.outlines())
        return together(_bits(sorted((a, c)), sorted((b, d))) for (a, b), (c, d) in corners)
    cells = {_cell(y, ROWS) * COLUMNS + _cell(x, COLUMNS) for x, y in spots}
    ink = sum(1 << cell for cell in cells)
    if series.kind == "dots":
        ink |= ink << 1 | ink >> 1
        ink |= ink << COLUMNS | ink >> COLUMNS
    return ink


def together(inks: Iterable[int]) -> int:
    return reduce(or_, inks, 0)


def under(ink: int, label: Box, room: Spot, margin: float = 0) -> int:
    """How many inked cells a label and its margin cover, in a plot of this size in rem."""

    def edges(extent: Extent, spare: float, length: float) -> Spot:
        at = 100 * extent.at
        return at + 100 * (extent.start - spare) / length, at + 100 * (extent.end + spare) / length

    # Letters are not as tall as their line.
    across, down = edges(label.across, margin, room[0]), edges(label.down, margin - 0.22, room[1])
    return (ink & _bits(across, down)).bit_count() if down[1] > 0 else 0


def _along(spots: Sequence[Spot]) -> Iterator[Spot]:
    for (x, y), (u, v) in pairwise(spots):
        steps = min(200, 1 + int(max(abs(u - x), abs(v - y))))
        for n in range(steps):
            yield x + (u - x) * n / steps, y + (v - y) * n / steps
    yield spots[-1]


def _cell(percent: float, count: int) -> int:
    return 0 if percent <= 0 else count - 1 if percent >= 100 else int(percent * count / 100)


def _bits(across: Sequence[float], down: Sequence[float]) -> int:
    """A rectangle on the grid, from its edges in percent."""
    left, right = _cell(across[0], COLUMNS), _cell(across[1], COLUMNS)
    top, bottom = _cell(down[0], ROWS), _cell(down[1], ROWS)
    column = FIRST_COLUMN >> COLUMNS * (ROWS - 1 - bottom + top) << COLUMNS * top
    return (column << right + 1) - (column << left)
