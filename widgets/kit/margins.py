"""Names that stand in a plot's margins: those of curves at their ends, and a key above bars."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil, inf

from widgets.kit import sizes
from widgets.kit.marks import Spot, is_inside, text_at
from widgets.kit.markup import Content, Html, h, short
from widgets.kit.maths import as_text, with_maths
from widgets.kit.series import Series

# In rem: where a name is wrapped, the widest that a margin may hold, and the height of a line.
WRAP_AT, WIDEST, LINE = 4.7, 7, 1.2
# How far names may reach above the plot and below it, where its title and its ticks are.
OVERHANG = 0.2
# Names are spaced for plots of these heights, and the last serves for any taller one.
HEIGHTS = (5.0, 7.0, 12.0, 19.0)


class Ends:
    """The names of the curves that reach the right edge, moved up or down to stay apart."""

    def __init__(self, series: Sequence[Series], place: Callable[[Spot], Spot]) -> None:
        # For each curve, how far down it ends, from 0 to 1, and the lines of its name.
        self.curves: dict[Series, tuple[float, list[Content]]] = {}
        for each in series:
            if each.kind != "curve" or not each.label or not each.xs:
                continue
            end = place((each.xs[-1], each.ys[-1]))
            longest = max(map(sizes.width, as_text(each.label).split()), default=0)
            lines = sizes.wrapped(each.label, max(WRAP_AT, longest + 0.3))
            fits = len(lines) <= 3 and max(map(sizes.width, lines)) <= WIDEST
            if fits and end[0] > 93 and is_inside(end):
                self.curves[each] = end[1] / 100, lines
        every = [line for _, lines in self.curves.values() for line in lines]
        # In whole rems, so that a curve that joins the others seldom changes the plot's width.
        self.width = max((ceil(sizes.width(line) + 0.4) + 0.25 for line in every), default=0)
        # The least height of plot that holds them.
        least = LINE * len(every) - 2 * OVERHANG
        self.heights = [height for height in HEIGHTS if height >= least] or [least]
        self.least_height = self.heights[0] if len(every) > 2 else 0

    def _shifts(self, height: float) -> dict[Series, float]:
        """How many rem below its curve's end each name is. Names that would overlap are stacked."""
        stacks: list[tuple[float, float, list[Series]]] = []
        # Of curves that end together, the one that was higher on the way is named first.
        for each in sorted(self.curves, key=lambda s: (self.curves[s][0], -sum(s.ys) / len(s.ys))):
            members = [each]
            while True:
                talls = [LINE * len(self.curves[member][1]) for member in members]
                wanted = sum(
                    height * self.curves[member][0] - sum(talls[:n]) - talls[n] / 2
                    for n, member in enumerate(members)
                )
                top = max(-OVERHANG, min(wanted / len(members), height + OVERHANG - sum(talls)))
                if not stacks or stacks[-1][1] <= top:
                    break
                members = stacks.pop()[2] + members
            stacks.append((top, top + sum(talls), members))
        shifts = {}
        for top, _, members in stacks:
            for member in members:
                end, lines = self.curves[member]
                shifts[member] = round(top + LINE * len(lines) / 2 - height * end, 2)
                top += LINE * len(lines)
        return shifts

    def drawn(self) -> Iterator[tuple[Callable[..., Html], str]]:
        """Each element, with the letters of the heights at which it is hidden."""
        # Each layout, with the least height that it serves.
        layouts = [(0.0, self._shifts(self.heights[0]))]
        for height in self.heights[1:]:
            if (shifts := self._shifts(height)) != layouts[-1][1]:
                layouts.append((height, shifts))
        limits = [*(height for height, _ in layouts[1:]), inf]
        for each, (end, lines) in self.curves.items():
            for (height, shifts), limit in zip(layouts, limits, strict=True):
                off, dy = sizes.outside(height, limit).upper(), 16 * shifts[each]
                # A name that has had to move is joined to its curve.
                route = f"M3 0L9 {short(dy)}" if abs(dy) > 7 else None
                leader = h(f"path.stroke.thin.tone-{each.text_tone}", d=route)
                yield partial(h, "svg.pin", leader, x="100%", y=f"{short(100 * end)}%"), off
                for row, line in enumerate(lines):
                    place = 100, 100 * end, 11, dy + 16 * LINE * (row - (len(lines) - 1) / 2)
                    yield partial(text_at, f"text.tone-{each.text_tone}.thick", line, *place), off


def key(bars: Sequence[Series], above: float) -> tuple[Html, float]:
    """A row of names and colours, some rem `above` the plot, and its height on a phone."""
    lines, left = 0, 0.0
    for each in bars:
        if (width := sizes.width(each.label) + 1.9) > left:
            lines, left = lines + ceil(width / (sizes.PHONE + 1)), sizes.PHONE + 1
        left -= width
    names = (h(f"span.tone-{each.tone}", with_maths(each.label)) for each in bars)
    place = f"margin-bottom:{short(above)}rem"
    return h("div.plot-key", names, style=place, aria_hidden=True), LINE * lines + 0.2
