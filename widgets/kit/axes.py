"""A plot's grid lines, ticks and titles. At each size it shows as many ticks as fit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import log10
from typing import Any, Literal, NamedTuple

from widgets.kit import dates, sizes
from widgets.kit.marks import Spot, text_at
from widgets.kit.markup import Content, Html, h, join, short
from widgets.kit.maths import in_svg
from widgets.kit.scales import Scale, ticks

# Some values, values with their own text, or "auto". With `[]` or `False` there are none.
Ticks = Iterable[Any] | Mapping[Any, str] | Literal["auto", False] | None

# Where ticks are given, every nth is shown, for the first n of these that fits.
STRIDES = {"day": (1, 2, 3, 4, 7, 14, 28), "month": (1, 2, 3, 6, 12, 24)}
OTHER_STRIDES = (1, 2, 5, 10, 20, 50, 100, 200, 500)
# In rem: the least gap between two ticks' texts, and between two names of categories.
GAP, GAP_BETWEEN_NAMES = 0.6, 0.3
# The margins that plot.css gives every plot, in rem.
MARGINS = {"top": 1.4, "right": 0.6, "bottom": 2.1, "left": 2.2}


class Tick(NamedTuple):
    value: float
    text: str
    # How many lines below the usual place its text stands.
    line: int = 0


class Axis:
    def __init__(self, scale: Scale, given: Ticks, title: Content) -> None:
        self.scale, self.title = scale, title
        # The author's ticks, unless they are automatic, and the author's texts for them.
        self.given: list[float | None] | None = None
        self.texts: dict[float | None, str] = {}
        if isinstance(given, Mapping):
            self.given = scale.take(list(given))
            self.texts = dict(zip(self.given, map(_one_piece, given.values()), strict=True))
        elif isinstance(given, Iterable) and not isinstance(given, str):
            self.given = scale.take(list(given))
        elif given is False:
            self.given = []
        elif given not in (None, True, "auto"):
            raise TypeError(f'ticks are a list, a mapping to their text or "auto", not {given!r}')

    def settle(self) -> None:
        """Choose the ticks, now that the range is known."""
        scale, (self.first, self.last) = self.scale, self.scale.ends()
        self.is_above = scale.has_names_above()
        # For each tick, the letters of the sizes at which it is shown.
        self.shown: dict[Tick, str] = {}
        left = dict(sizes.SIZES)
        for choice in self._choices():
            room = self._room(choice)
            letters = "".join(letter for letter, size in left.items() if size >= room)
            self.shown |= {tick: self.shown.get(tick, "") + letters for tick in choice if letters}
            left = {letter: size for letter, size in left.items() if size < room}
            if not left:
                break

    def share(self, value: float) -> float:
        """From 0 at the left or the top, to 1."""
        ends = self.first, self.last, value
        first, last, at = (log10(max(n, 1e-300)) for n in ends) if self.scale.log else ends
        return (at - first if self.scale.name == "x" else last - at) / (last - first)

    def _choices(self) -> Iterator[list[Tick]]:
        """Sets of ticks, from the most crowded to the sparsest."""
        scale, values = self.scale, self._listed()
        is_long = scale.kind == "dates" and len(values or ()) > 31 and not self.texts
        if values is None or is_long:
            if values:
                yield self._named(values, self._unit(values))
            for found, unit in self._round_values():
                if len(found) > 1:
                    yield self._named(found, unit)
                    values = found
            if not values:
                values = [v for v in scale.values if 0 <= self.share(v) <= 1][:1]
        unit = self._unit(values)
        strides = STRIDES.get(unit, OTHER_STRIDES)
        if scale.kind == "categories" and scale.name == "x":
            yield (every := self._named(values, unit))
            shorter = dates.shorter_months([tick.text for tick in every])
            yield from (list(map(Tick, values, texts)) for texts in shorter)
            if not shorter and self._room(every) > sizes.PHONE:
                yield [tick._replace(line=n % 2) for n, tick in enumerate(every)]
            strides = (2, 3, 4, *OTHER_STRIDES[2:])
        for stride in (*strides, len(values) + 1):
            yield self._named(values[::stride], unit)

    def _listed(self) -> list[float] | None:
        """The author's ticks, or else each category, or else each of a few bars."""
        scale, bars = self.scale, {*self.scale.bars}
        if self.given is not None:
            values: Iterable[float] = {value for value in self.given if value is not None}
        elif scale.kind == "categories":
            values = scale.categories.values()
        elif 0 < len(bars) <= dates.MOST_TICKS and all(bar % 1 == 0 for bar in bars):
            values = bars
        else:
            return None
        return sorted(value for value in values if -0.005 <= self.share(value) <= 1.005)

    def _unit(self, values: Sequence[float]) -> str:
        return dates.unit_of(values, self.scale.calendar) if self.scale.kind == "dates" else ""

    def _round_values(self) -> Iterator[tuple[list[float], str]]:
        scale, (low, high) = self.scale, sorted((self.first, self.last))
        if scale.kind == "dates":
            finest = "time" if high - low < 1 else self._unit(scale.values)
            yield from dates.round_dates(low, high, finest, scale.calendar)
            return
        counts = not scale.is_fixed and scale.values and all(v % 1 == 0 for v in scale.values)
        is_whole = (counts or scale.has_years()) and high - low >= 1
        for most in (scale.most_ticks, 4, 3):
            found = ticks(low, high, log=scale.log, most=most)
            yield [value for value in found if not (is_whole and value % 1)], ""

    def _named(self, values: Sequence[float], unit: str) -> list[Tick]:
        if self.texts:
            texts = [self.texts[value] for value in values]
        elif unit:
            return list(self._dated(values, unit))
        else:
            texts = self.scale.texts(values)
        return list(map(Tick, values, texts))

    def _dated(self, days: Sequence[float], unit: str) -> Iterator[Tick]:
        """The first says its year, or for times its day, and so does each where that changes."""
        calendar, before = self.scale.calendar, ""
        for day in days:
            text = dates.written(day, unit, calendar)
            larger = dates.written(day, dates.LARGER[unit], calendar) if unit != "year" else ""
            if larger == before:
                yield Tick(day, text)
            elif self.scale.name == "x":
                yield from (Tick(day, text), Tick(day, larger, 1))
            else:
                yield Tick(day, f"{text} {larger}")
            before = larger

    def _room(self, choice: Sequence[Tick]) -> float:
        """The least length of axis, in rem, on which these ticks stay apart."""
        lines = {tick.line for tick in choice}
        tall = sizes.LINE * (1.3 if self.is_above or self.given is None else 1)
        if self.is_above:
            tall *= max((len(sizes.wrapped(tick.text)) for tick in choice), default=1)
        gap = GAP_BETWEEN_NAMES if self.scale.categories else GAP

        def needed(a: Tick, b: Tick) -> float:
            wide = (sizes.width(a.text) + sizes.width(b.text)) / 2 + gap
            apart = abs(self.share(a.value) - self.share(b.value))
            return (wide if self.scale.name == "x" else tall) / max(apart, 1e-9)

        rows = ([tick for tick in choice if tick.line == line] for line in lines)
        return max((needed(a, b) for row in rows for a, b in pairwise(row)), default=0)

    def _off(self, letters: str) -> str | None:
        off = "".join(letter for letter in sizes.SIZES if letter not in letters)
        return (off if self.scale.name == "x" else off.upper()) or None

    def _places(self) -> dict[str | None, list[int]]:
        """Where the ticks are, in thousandths, grouped by the sizes at which they are hidden."""
        letters: dict[float, str] = {}
        for tick, shown in self.shown.items():
            letters[tick.value] = letters.get(tick.value, "") + shown
        groups: dict[str | None, list[int]] = {}
        for value, shown in letters.items():
            groups.setdefault(self._off(shown), []).append(round(1000 * self.share(value)))
        return groups

    def _lines(self, tone: str) -> Iterator[Html]:
        line = "M{},0V1000" if self.scale.name == "x" else "M0,{}H1000"
        for off, places in self._places().items():
            route = "".join(map(line.format, places))
            yield h(f"path.stroke.thin.no-tween.tone-{tone}", d=route, data_off=off)

    def grid(self) -> Content:
        """Lines between bars would only be clutter."""
        return None if self.scale.bars else list(self._lines("faint"))

    def _above(self, tick: Tick, off: str) -> Iterator[Html]:
        """A name over its bars. It is wrapped only in a plot that is too narrow for it."""
        at = 100 * self.share(tick.value - self.scale.bar_share() / 2)
        lines, width = sizes.wrapped(tick.text), sizes.width(tick.text)
        if len(lines) > 1:
            for n, line in enumerate(lines, 1 - len(lines)):
                hidden = off + sizes.outside(0, width)
                yield text_at("text", _one_piece(line), 0, at, 0, 16 * n - 10, data_off=hidden)
            off += sizes.outside(width)
        yield text_at("text", tick.text, 0, at, 0, -10, data_off=off or None)

    def marks(self) -> Content:
        """The ticks' texts. Under bars, a short line says which bar each belongs to."""
        scale, texts = self.scale, list[Html]()
        for tick, shown in sorted(self.shown.items(), key=lambda t: (t[0].value, t[0].line)):
            at, off = 100 * self.share(tick.value), self._off(shown)
            if scale.name == "x":
                place: tuple[float, float, float, float] = at, 100, 0, 13 + 16 * tick.line
            elif self.is_above:
                texts += self._above(tick, off or "")
                continue
            else:
                place = 0, at, -6, 0
            texts.append(text_at("text", tick.text, *place, data_off=off))
        anchor = "middle" if scale.name == "x" else "start" if self.is_above else "end"
        tone = "ink" if scale.kind == "categories" else "muted"
        words = h(f"g.axis.{scale.name}.tone-{tone}", texts, text_anchor=anchor)
        if not scale.bars or scale.name == "y" or scale.kind == "categories":
            return words
        box = {"viewBox": "0 0 1000 1000", "preserveAspectRatio": "none"}
        return h("svg", self._lines("muted"), y="100%", height=4, **box), words


class Axes:
    def __init__(self, x: Axis, y: Axis) -> None:
        self.x, self.y = x, y

    def settle(self, right: float) -> None:
        """`right` is the margin that the names of curves need, in rem."""
        self.right = right
        self.x.settle()
        self.y.settle()
        self._has_two_lines = any(tick.line for tick in self.x.shown)
        # How far the x axis's title is moved down, in pixels. An automatic tick may fall over it.
        self._lowered = 19 if self._has_two_lines else 2 * (self.x.given is None)

    def title_lines(self) -> Iterator[tuple[Spot, Content, str, float, float]]:
        """Each with its place in percent, its anchor, and its shift in pixels."""
        for n, line in enumerate(sizes.wrapped(self.x.title)):
            # On a phone, a long title needs the margin too.
            dx = 15 * self.right * (sizes.width(self.x.title) > sizes.PHONE + 1 - self.right)
            yield (100, 100), line, "end", dx, 28 + self._lowered + 17 * n
        for n, line in enumerate(reversed(sizes.wrapped(self.y.title))):
            yield (0, 0), line, "start", 0, -12 - 17 * n

    def marks(self) -> Content:
        titles = (
            text_at("text.tone-muted", line, *at, *shift, text_anchor=anchor)
            for at, line, anchor, *shift in self.title_lines()
        )
        return self.x.marks(), self.y.marks(), list(titles)

    def lengths(self) -> dict[str, float]:
        """In rem: the margin that each side needs, and the height of any rows."""
        x, y = self.x, self.y
        shifts = [dy / 16 for *_, dy in self.title_lines()] + [29 / 16] * self._has_two_lines
        halves = [(sizes.width(t.text) / 2, sizes.PHONE * x.share(t.value)) for t in x.shown]
        beside = [sizes.width(tick.text) + 0.45 for tick in y.shown]
        needs = {
            "top": [0.6 - shift for shift in shifts],
            "right": [self.right, *(half - sizes.PHONE + at for half, at in halves)],
            "bottom": [shift + 0.5 for shift in shifts if shift > 28 / 16],
            "left": [half - at for half, at in halves] + beside * (not y.is_above),
        }
        least = MARGINS | ({"left": 0.3} if y.is_above else {})
        lengths = {side: max([least[side], *found]) for side, found in needs.items()}
        if y.scale.categories:
            lengths["rows"] = y.scale.row_height() * abs(y.last - y.first)
        return lengths


def properties(lengths: Mapping[str, float]) -> str:
    """Custom properties for the lengths that are not the usual ones."""
    unusual = ((name, n) for name, n in lengths.items() if n != MARGINS.get(name))
    return "".join(f";--{name}:{short(length)}rem" for name, length in unusual)


def _one_piece(text: Content) -> str:
    return text if isinstance(text, str) else Html(join(in_svg(text)))
