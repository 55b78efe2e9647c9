"""Find each label a place that is clear of the others and, if it can be, of the marks."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise, product
from math import inf

from widgets.kit import ink, sizes, tones
from widgets.kit.boxes import Box, Extent, box
from widgets.kit.marks import Spot, is_inside, text_at
from widgets.kit.markup import Content, Html, h
from widgets.kit.maths import in_svg
from widgets.kit.scales import Scale
from widgets.kit.series import Series

# A direction from a point: to the right, and down.
Side = tuple[int, int]

ANCHORS = {-1: "end", 0: "middle", 1: "start"}
AROUND_A_DOT = ((1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1))
ALONG_A_CURVE = ((1, 0), (0, -1), (-1, -1), (1, -1), (-1, 1), (1, 1), (0, 1))
# Any further labels of single marks are left for the reader to point at.
MOST = 100
# How much wider bold text is.
BOLD = 1.06
# Labels are placed to be seen in a plot of this width and height, if they can be.
ROOM_FOR_NAMES, ROOM_FOR_NOTES, ROOM_FOR_KEY = (sizes.PHONE, 9), (sizes.PHONE, 12), (12, 5)


class Labeller:
    def __init__(
        self,
        series: Sequence[Series],
        place: Callable[[Spot], Spot],
        taken: Iterable[Box],
        margin: float,
    ) -> None:
        """`taken` is the text that is there already, and `margin` is the room above the plot."""
        self.series, self.place, self.taken, self.margin = series, place, list(taken), margin
        self.spots = [ink.spots_of(each, place) for each in series]
        self.inks = [
            ink.of(each, spots, place) for each, spots in zip(series, self.spots, strict=True)
        ]
        self.ink = ink.together(self.inks)
        self.drawn: list[Callable[..., Html]] = []

    def draw(self, x: Scale, y: Scale) -> list[Html]:
        """Bars' labels have the fewest places, so they go first. Dots' labels give way to all."""
        for each in self.series:
            if each.kind == "bars" and each.has_text():
                self._on_bars(each, x if each.is_flat else y)
        self._names([n for n, each in enumerate(self.series) if each.label and self.spots[n]])
        dots = (
            (s, n, (s.xs[n], s.ys[n])) for s in self.series if s.kind == "dots" for n in s.notes
        )
        seen = [(s, n, at) for s, n, point in dots if is_inside(at := self.place(point))][:MOST]
        # No label may hide a dot that has one of its own.
        for each, _, at in seen:
            across, down = (Extent(share / 100, -each.size / 32, each.size / 32) for share in at)
            self.taken.append(Box(across, down))
        for each, n, at in seen:
            self._put(each.notes[n], _tone(each), product([at], AROUND_A_DOT), each.size + 4)
        return [draw() for draw in self.drawn]

    def _names(self, named: Sequence[int]) -> None:
        """Each stands by its series. In a plot too small for them all, they are listed instead."""
        if not named:
            return
        before, fixed = len(self.drawn), len(self.taken)
        for n in named:
            self._on_series(n)
        names, boxes = self.drawn[before:], self.taken[fixed:]
        needs = [name.least for name in boxes] + [(inf, inf)] * (len(named) - len(boxes))
        cramped = sizes.smaller_than(*map(max, zip(*needs, strict=True)))
        del self.taken[fixed:]
        self.drawn[before:] = [partial(name, data_off=cramped or None) for name in names]
        if cramped:
            self._key([self.series[n] for n in named], cramped)
        self.taken += boxes

    def _key(self, named: Sequence[Series], only: str) -> None:
        """The names in their colours, in whichever corner is emptiest."""
        lines: list[list[Content]] = []
        widths: list[float] = []
        for each in named:
            width = sizes.width(each.label) * BOLD + 0.7
            if not lines or widths[-1] + width > ROOM_FOR_KEY[0]:
                lines, widths = [*lines, []], [*widths, 0]
            tag = f"tspan.keyed.tone-{_tone(each)}"
            lines[-1].append(h(tag, in_svg(each.label), dx="0.8em" if lines[-1] else None))
            widths[-1] += width
        wide, tall = max(widths), sizes.LINE * len(lines)
        corners = (
            Box(Extent(x, -x * wide, (1 - x) * wide), Extent(y, -y * tall, (1 - y) * tall))
            for x, y in ((1, 0), (0, 0), (1, 1), (0, 1))
        )
        key = min(
            (corner.among(self.taken, (0, 0), ROOM_FOR_KEY, 0) for corner in corners),
            key=lambda key: (
                max(key.least[0], ROOM_FOR_KEY[0]) * max(key.least[1], ROOM_FOR_KEY[1]),
                ink.under(self.ink, key),
            ),
        )
        self.taken.append(key)
        (x, *_), (y, top, _) = key.across, key.down
        anchor, dx = ("end", -4) if x else ("start", 4)
        off = sizes.smaller_than(*key.least) or None
        for n, line in enumerate(lines):
            place = 100 * x, 100 * y, dx, 16 * (top + sizes.LINE * (n + 0.5))
            marked = {"text_anchor": anchor, "data_only": only, "data_off": off}
            self.drawn.append(partial(text_at, "text.thick", line, *place, **marked))

    def _on_series(self, n: int) -> None:
        """By its end if there is room, or else by its peak, or else as near its end as can be."""
        series, spots = self.series[n], self.spots[n]
        spots = spots if series.kind == "curve" else sorted(spots)
        ends = [spots[-1]] * (series.kind != "bars") + [min(spots, key=lambda spot: spot[1])]
        corners = [(100.0, 0.0), (0.0, 0.0), (100.0, 100.0)] * (series.kind != "curve")
        along = [*ends, *spots[:: -max(1, len(spots) // 12)]]
        # Among the values of bars, their name could be read as part of one.
        anchors = corners + along if series.has_text() else along + corners
        others = ink.together(self.inks[:n] + self.inks[n + 1 :])
        gap = 7 + series.size * (series.kind == "dots")
        style = f"{_tone(series)} thick"
        places = product(anchors, ALONG_A_CURVE)
        self._put(series.label, style, places, gap, others=others, room=ROOM_FOR_NAMES)

    def _on_bars(self, bars: Series, scale: Scale) -> None:
        """Values are shown on all the bars or else, where they are too close, on the longest."""
        lengths = bars.xs if bars.is_flat else bars.ys
        values = scale.texts(scale.rounded(lengths)) if not bars.notes else ()
        texts: dict[int, Content] = bars.notes or dict(enumerate(values))
        along, spots = int(bars.is_flat), [self.place(point) for point in bars.points()]
        least = [0.0, 0.0]
        if not bars.notes:
            middles = sorted({spot[along] / 100 for spot in spots})
            size = sizes.LINE if bars.is_flat else max(map(sizes.width, values), default=0) + 0.25
            least[along] = size / min((b - a for a, b in pairwise(middles)), default=1)
        for rank, n in enumerate(sorted(texts, key=lambda n: -abs(lengths[n] - bars.base))[:MOST]):
            foot = self.place((bars.base, bars.ys[n]) if bars.is_flat else (bars.xs[n], bars.base))
            reach = spots[n][1 - along] - foot[1 - along]
            outward = 1 if reach > 0 or (bars.is_flat and reach == 0) else -1
            out, back = ((way, 0) if bars.is_flat else (0, way) for way in (outward, -outward))
            # With no room beyond its end, the text goes inside a long bar, or behind a short one.
            needed = sizes.width(texts[n]) + 0.6 if bars.is_flat else 2
            inside = (spots[n], back) if abs(reach) / 100 * ROOM_FOR_NOTES[1] > needed else None
            places = [(spots[n], out), inside or (foot, back)] * is_inside(spots[n])
            apart = (least[0], least[1]) if rank else (0, 0)
            self._put(texts[n], _tone(bars), places, 5, least=apart, on_ink=True, inside=inside)

    def _put(
        self,
        text: Content,
        style: str,
        places: Iterable[tuple[Spot, Side]],
        gap: float,
        *,
        others: int = 0,
        room: Spot = ROOM_FOR_NOTES,
        least: Spot = (0, 0),
        on_ink: bool = False,
        inside: tuple[Spot, Side] | None = None,
    ) -> None:
        """Take the best of the places, each a point and a side of it, `gap` pixels away.

        It matters most to be seen in a plot with this `room`. Next, unless it may lie `on_ink`, it
        should cover no mark, and keep its distance from the `others`. Earlier places are preferred.
        """
        width = sizes.width(text) * (BOLD if "thick" in style else 1)
        best: tuple[float, Box, Spot, Side, Spot] | None = None
        for rank, (at, side) in enumerate(places):
            if best and best[0] <= rank / 20:
                break
            near = gap * (0.65 if all(side) else 1)
            shift = side[0] * near, side[1] * (near + 5.5)
            found = box(at, width, ANCHORS[side[0]], *shift)
            found = found.among(self.taken, least, room, self.margin)
            growth = max(found.least[0] / room[0], found.least[1] / room[1])
            cost = rank / 20 + 500 * growth * (growth > 1)
            if not on_ink:
                cost += ink.under(self.ink, found) + (others and ink.under(others, found, 0.45) / 4)
            if not best or cost < best[0]:
                best = cost, found, at, side, shift
        if not best or max(best[1].least) > max(sizes.SIZES.values()):
            return
        _, found, at, side, shift = best
        self.taken.append(found)
        self.drawn.append(
            partial(
                text_at,
                f"text.{tones.classes(style)}.{'on-bar' * ((at, side) == inside)}",
                text,
                *at,
                *shift,
                text_anchor=ANCHORS[side[0]],
                data_off=sizes.smaller_than(*found.least) or None,
            )
        )


def _tone(series: Series) -> str:
    return tones.for_text(series.style.split()[0])
