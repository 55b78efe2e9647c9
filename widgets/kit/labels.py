"""Find each label a place that is clear of the others and, if it can be, of the marks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise, product
from math import inf
from typing import NamedTuple

from widgets.kit import ink, sizes, tones
from widgets.kit.boxes import Box, Extent, box
from widgets.kit.margins import Ends
from widgets.kit.marks import Spot, is_inside, leader, text_at
from widgets.kit.markup import Content, Html, h
from widgets.kit.maths import in_svg
from widgets.kit.scales import Scale
from widgets.kit.series import Series

# A point, and a direction from it: to the right, and down.
Place = tuple[Spot, tuple[int, int]]

AROUND_A_DOT = ((1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1))
ALONG_A_CURVE = ((1, 0), (0, -1), (-1, -1), (1, -1), (-1, 1), (1, 1), (0, 1))
# Any further labels of single marks are left for the reader to point at.
MOST = 100
# With more such labels than this, a search for the very best places would be slow.
FEW = 20
# A label with no room beside its dot may stand this many rem away, at the end of a line.
LEADER = 1.2
# How much wider bold text is.
BOLD = 1.06
# Labels are laid out for plots of these widths and heights, and each serves up to the next width.
ROOMS = ((sizes.PHONE, 12), (19, 12), (39, 19))
ROOM_FOR_KEY = (12, 5)
# No other curve may come this near to a curve's name, in rem. Its own is nearer.
CLEARANCE = 0.7


class Name(NamedTuple):
    """The label of a band, a line or an area, with the places where it may stand."""

    text: Content
    style: str
    places: Sequence[Place]


class Labeller:
    def __init__(
        self,
        series: Sequence[Series],
        place: Callable[[Spot], Spot],
        taken: Iterable[Box],
        margin: float,
    ) -> None:
        """`taken` is the text that is there already, and `margin` is the room above the plot."""
        self.series, self.place, self.fixed, self.margin = series, place, list(taken), margin
        self.spots = {each: ink.spots_of(each, place) for each in series}
        self.inks = {each: ink.of(each, self.spots[each], place) for each in series}
        self.ink = ink.together(self.inks.values())

    def draw(
        self, x: Scale, y: Scale, named: Sequence[Series], ends: Ends, guides: Sequence[Name]
    ) -> Iterator[Html]:
        """A label that has the same place in several layouts is drawn once."""
        is_few = sum(len(each.notes) for each in self.series) <= FEW
        rooms = ROOMS if is_few else ROOMS[:1]
        starts = [0, *(width for width, _ in rooms[1:]), inf]
        found: dict[tuple[Html, str], tuple[Callable[..., Html], set[str]]] = {}
        for self.room, widths in zip(rooms, pairwise(starts), strict=True):
            # Each element, with the letters of the sizes at which it is hidden.
            self.drawn: list[tuple[Callable[..., Html], str]] = []
            self.taken = list(self.fixed)
            # Those with the fewest places go first.
            self._on_bars([s for s in self.series if s.kind == "bars" and s.has_text()], x, y)
            for text, style, places in guides:
                self._put(text, f"{tones.for_text(style.split()[0])} thick", places, 6)
            self._names([each for each in named if self.spots[each]], ends)
            self._on_dots(is_few)
            for draw, off in self.drawn:
                heights = "".join(sorted(filter(str.isupper, {*off})))
                if shown := {*sizes.SIZES} - {*off, *sizes.outside(*widths)}:
                    found.setdefault((draw(), heights), (draw, set()))[1].update(shown)
        for (_, heights), (draw, shown) in found.items():
            yield draw(data_off="".join(sorted({*sizes.SIZES} - shown)) + heights or None)

    def _on_dots(self, is_few: bool) -> None:
        dots = (
            (s, n, (s.xs[n], s.ys[n])) for s in self.series if s.kind == "dots" for n in s.notes
        )
        seen = [(s, n, at) for s, n, point in dots if is_inside(at := self.place(point))][:MOST]
        if not seen:
            return
        # No label may hide a dot that has one of its own. These boxes are finer than its ink.
        for each, _, at in seen:
            across, down = (Extent(share / 100, -each.size / 20, each.size / 20) for share in at)
            self.taken.append(Box(across, down))
        rest = self.ink & ~ink.of(seen[0][0], (at for *_, at in seen), self.place)
        drawn, taken, tries = self.drawn, self.taken, []
        dx, dy = (100 * LEADER / length for length in self.room)
        # Labels that found no room go first in a second try.
        for _ in range(2 if is_few else 1):
            self.drawn, self.taken, missed = list(drawn), list(taken), []
            self.leaders: list[tuple[Spot, Spot]] = []
            for each, n, at in seen:
                near = [(at, side) for side in AROUND_A_DOT]
                far = [((at[0] + dx * x, at[1] + dy * y), (x, y)) for x, y in AROUND_A_DOT]
                text, places = each.notes[n], near + far * is_few
                places = [p for p in places if p[0] == at or not self._crosses(at, p[0])]
                if not self._put(text, each.text_tone, places, each.size + 4, marks=rest, dot=at):
                    missed.append((each, n, at))
            tries.append((len(missed), self.drawn))
            if not missed:
                break
            seen.sort(key=missed.__contains__, reverse=True)
        self.drawn = min(tries, key=lambda one: one[0])[1]

    def _crosses(self, a: Spot, b: Spot) -> bool:
        """Whether a line to a label might cross another, to judge by the boxes around them."""
        return any(
            all(
                min(a[n], b[n]) <= max(c[n], d[n]) and min(c[n], d[n]) <= max(a[n], b[n])
                for n in (0, 1)
            )
            for c, d in self.leaders
        )

    def _names(self, named: Sequence[Series], ends: Ends) -> None:
        """Each stands by its series. In a plot too small for them all, they are listed instead."""
        before, fixed = len(self.drawn), len(self.taken)
        inside = [each for each in named if each not in ends.curves]
        for each in inside:
            self._on_series(each)
        boxes = self.taken[fixed:]
        needs = [name.least for name in boxes] + [(inf, inf)] * (len(inside) - len(boxes))
        needs += [(0, 0), (0, ends.least_height)]
        cramped = sizes.smaller_than(*map(max, zip(*needs, strict=True)))
        del self.taken[fixed:]
        names = [*ends.drawn(), *self.drawn[before:]]
        self.drawn[before:] = [(name, off + cramped) for name, off in names]
        if cramped:
            self._key(named, cramped)
        self.taken += boxes

    def _key(self, named: Sequence[Series], only: str) -> None:
        """The names in their colours, in whichever corner is emptiest."""
        lines: list[list[Content]] = []
        widths: list[float] = []
        for each in named:
            width = sizes.width(each.label) * BOLD + 0.7
            if not lines or widths[-1] + width > ROOM_FOR_KEY[0]:
                lines, widths = [*lines, []], [*widths, 0]
            tag = f"tspan.keyed.tone-{each.text_tone}"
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
                ink.under(self.ink, key, self.room),
            ),
        )
        self.taken.append(key)
        (x, *_), (y, top, _) = key.across, key.down
        anchor, dx = ("end", -4) if x else ("start", 4)
        off = sizes.smaller_than(*key.least)
        for n, line in enumerate(lines):
            place = 100 * x, 100 * y, dx, 16 * (top + sizes.LINE * (n + 0.5))
            marked = {"text_anchor": anchor, "data_only": only}
            self.drawn.append((partial(text_at, "text.thick", line, *place, **marked), off))

    def _on_series(self, series: Series) -> None:
        """By its end if there is room, or else as near to its end as can be."""
        spots = self.spots[series] if series.kind == "curve" else sorted(self.spots[series])
        corners = [(100.0, 0.0), (0.0, 0.0), (100.0, 100.0)] * (series.kind != "curve")
        along = spots[:: -max(1, len(spots) // 24)]
        # Among the values of bars, their name could be read as part of one.
        anchors = corners + along if series.has_text() else along + corners
        others = (bits for s, bits in self.inks.items() if s is not series and s.kind == "curve")
        gap = 7 + series.size * (series.kind == "dots")
        places = product(anchors, ALONG_A_CURVE)
        style = f"{series.text_tone} thick"
        self._put(series.label, style, places, gap, avoid=ink.together(others), lowest=9)

    def _on_bars(self, every: Sequence[Series], x: Scale, y: Scale) -> None:
        """Values are shown on all the bars or else, where they are too close, on the longest."""
        # A bar that is drawn over an equal one takes its label.
        labels: dict[Spot, tuple[Series, Content, Spot]] = {}
        for bars in every:
            scale, lengths = (x, bars.xs) if bars.is_flat else (y, bars.ys)
            texts = bars.notes or dict(enumerate(scale.texts(scale.rounded(lengths))))
            tips = bars.tips()
            for n, text in texts.items():
                foot = (bars.base, tips[n][1]) if bars.is_flat else (tips[n][0], bars.base)
                labels[self.place(tips[n])] = bars, text, self.place(foot)
        if not labels:
            return
        is_flat = every[0].is_flat
        along, least = int(is_flat), [0.0, 0.0]
        if values := {tip: text for tip, (bars, text, _) in labels.items() if not bars.notes}:
            middles = sorted({tip[along] / 100 for tip in values})
            size = sizes.LINE if is_flat else max(map(sizes.width, values.values())) + 0.2
            least[along] = 0.01 + size / min((b - a for a, b in pairwise(middles)), default=1)
        reaches = {tip: tip[1 - along] - foot[1 - along] for tip, (*_, foot) in labels.items()}
        for rank, tip in enumerate(sorted(labels, key=lambda tip: -abs(reaches[tip]))[:MOST]):
            (bars, text, foot), reach = labels[tip], reaches[tip]
            outward = 1 if reach > 0 or (is_flat and reach == 0) else -1
            out, back = ((way, 0) if is_flat else (0, way) for way in (outward, -outward))
            # With no room beyond its end, the text goes inside a long bar, or behind a short one.
            needed = sizes.width(text) + 0.6 if is_flat else 2
            inside = (tip, back) if abs(reach) / 100 * self.room[1 - along] > needed else None
            places = [(tip, out), inside or (foot, back)] * is_inside(tip)
            apart = (least[0], least[1]) if rank and tip in values else (0, 0)
            self._put(text, bars.text_tone, places, 5, least=apart, marks=0, inside=inside)

    def _put(
        self,
        text: Content,
        style: str,
        places: Iterable[Place],
        gap: float,
        *,
        avoid: int = 0,
        lowest: float = inf,
        least: Spot = (0, 0),
        marks: int | None = None,
        inside: Place | None = None,
        dot: Spot | None = None,
    ) -> bool:
        """Take the best of the places, `gap` pixels from its point and clear of the ink to `avoid`.

        It matters most to be seen in this layout's plot, even one as low as `lowest`, and the
        answer says whether it is. Next, it should cover no `marks`, which by default are all the
        ink. Earlier places are preferred. One that is away from its `dot` is joined to it.
        """
        width = sizes.width(text) * (BOLD if "thick" in style else 1)
        room = max(self.room[0], least[0]), max(min(self.room[1], lowest), least[1])
        best: tuple[float, Box, Place, str, Spot] | None = None
        for rank, (at, (across, down)) in enumerate(places):
            if best and best[0] <= rank / 20:
                break
            near = (3 if dot and at != dot else gap) * (0.65 if across and down else 1)
            shift = across * near, down * (near + 5.5)
            anchor = "start" if across > 0 else "end" if across else "middle"
            found = box(at, width, anchor, *shift)
            if avoid and ink.under(avoid, found, self.room, CLEARANCE):
                continue
            found = found.among(self.taken, least, room, self.margin)
            growth = max(found.least[0] / room[0], found.least[1] / room[1])
            cost = rank / 20 + 500 * growth * (growth > 1)
            cost += ink.under(self.ink if marks is None else marks, found, self.room)
            if not best or cost < best[0]:
                best = cost, found, (at, (across, down)), anchor, shift
        if not best or max(best[1].least) > max(sizes.SIZES.values()):
            return False
        _, found, (at, side), anchor, shift = best
        self.taken.append(found)
        off = sizes.smaller_than(*found.least)
        if dot and at != dot:
            self.leaders.append((dot, at))
            self.drawn.append((partial(leader, dot, at, style), off))
        tag = f"text.{tones.classes(style)}.{'on-bar' * ((at, side) == inside)}"
        self.drawn.append((partial(text_at, tag, text, *at, *shift, text_anchor=anchor), off))
        return found.least[0] <= room[0] and found.least[1] <= room[1]
