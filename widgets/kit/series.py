"""The data behind a curve, some bars or some dots, and the markup from which the page reads it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from widgets.kit import dates, tones
from widgets.kit.language import say
from widgets.kit.markup import Content, Html, h
from widgets.kit.maths import as_text
from widgets.kit.scales import Scale

Column = Sequence[float | None]


class Series:
    def __init__(
        self,
        kind: Literal["curve", "bars", "dots"],
        style: str,
        label: Content,
        name: Content,
        readable: bool,
    ) -> None:
        self.kind, self.style, self.readable = kind, style, readable
        self.tone = style.partition(" ")[0]
        self.text_tone = tones.for_text(self.tone)
        # `label` is drawn on the plot, and `name` is given with a value that is being read.
        self.label, self.name = label, name
        self.xs: list[float] = []
        self.ys: list[float] = []
        # The index of each point that follows a blank.
        self.breaks: list[int] = []
        # The labels of single bars or dots, by their index.
        self.notes: dict[int, Content] = {}
        # A dot's radius in pixels, or a bar's width in the units of its axis.
        self.size = 0.0
        # For bars: where they start, whether they lie flat, and whether their values are written.
        self.base, self.is_flat, self.shows_values = 0.0, False, False
        # Bars that stand side by side share that width. These have one of so many lanes.
        self.lane, self.lanes = 0, 1

    def extend(self, xs: Column, ys: Column, notes: Sequence[Content] = ()) -> None:
        if not notes and None not in xs and None not in ys:
            self.xs += xs  # type: ignore[arg-type]
            self.ys += ys  # type: ignore[arg-type]
            return
        for x, y, note in zip(xs, ys, notes or [None] * len(xs), strict=True):
            self.add(x, y, note)

    def add(self, x: float | None, y: float | None, note: Content = None) -> None:
        if x is None or y is None:
            return self.breaks.append(len(self.xs))
        if note is not None:
            self.notes[len(self.xs)] = note
        self.xs.append(x)
        self.ys.append(y)

    def points(self) -> list[tuple[float, float]]:
        return list(zip(self.xs, self.ys, strict=True))

    def runs(self) -> list[list[tuple[float, float]]]:
        """Its points, split at each blank."""
        points = self.points()
        ends = zip([0, *self.breaks], [*self.breaks, len(points)], strict=True)
        return [points[start:end] for start, end in ends if start < end]

    def has_text(self) -> bool:
        """Whether single bars or dots have labels or values written by them."""
        return self.shows_values or bool(self.notes)

    def tips(self) -> list[tuple[float, float]]:
        """The middle of each bar's end."""
        shift = self.size * ((self.lane + 0.5) / self.lanes - 0.5)
        return [(x, y + shift) if self.is_flat else (x + shift, y) for x, y in self.points()]

    def outlines(self) -> Iterator[list[tuple[float, float]]]:
        """The corners of each bar. A thin gap parts it from a bar in the next lane."""
        half, base = self.size / self.lanes * (0.47 if self.lanes > 1 else 0.5), self.base
        for x, y in self.tips():
            if self.is_flat:
                yield [(base, y - half), (x, y - half), (x, y + half), (base, y + half)]
            else:
                yield [(x - half, base), (x - half, y), (x + half, y), (x + half, base)]


def share_lanes(every: Sequence[Series]) -> int:
    """Set side by side the bars that would hide each other, and say how many lanes that takes."""
    rivals = {bars: [b for b in every if b is not bars and _hide(bars, b)] for bars in every}
    for n, bars in enumerate(every):
        taken = {other.lane for other in every[:n] if other in rivals[bars]}
        bars.lane = min({*range(n + 1)} - taken)
    lanes = 1 + max(bars.lane for bars in every)
    for bars in every:
        bars.lanes = lanes if rivals[bars] else 1
    return lanes


def _hide(a: Series, b: Series) -> bool:
    """Not if they point opposite ways, nor if one only repeats some of the other, to mark them."""
    ours, theirs = ({p[::-1] if s.is_flat else p for p in s.points()} for s in (a, b))
    ways = [{n > s.base for _, n in bars if n != s.base} for s, bars in ((a, ours), (b, theirs))]
    if ways in ([{True}, {False}], [{False}, {True}]) or ours < theirs or theirs < ours:
        return False
    return not {place for place, _ in ours}.isdisjoint(place for place, _ in theirs)


class Dots(Series):
    """The dots of one style and size, which are added one at a time."""

    def __init__(self, style: str, name: Content, readable: bool) -> None:
        super().__init__("dots", style, None, name, readable)
        # The attributes that all of them have, if they can be drawn together.
        self.shared: dict[str, object] | None = None
        # From a dot's number to the index of its circle among the plot's marks, if it has one.
        self.circles: dict[int, int] = {}


def values(series: Iterable[Series], x: Scale, y: Scale, titles: Sequence[Content]) -> Html | None:
    """One stop for Tab, which holds the values. See browser/figure/values.ts."""
    wanted = [each for each in series if each.readable and each.xs]
    # A straight line with no name, beside other data, is only a guide.
    wanted = [
        s for s in wanted if s.name or s.label or s.kind != "curve" or len(s.xs) > 2
    ] or wanted
    if not wanted:
        return None
    x_title, y_title = map(as_text, titles)
    advice = say("Chart. Use the arrow keys to read its values.")
    return h(
        "div.values.live-only",
        (_data(each, before, x, y) for before, each in zip([None, *wanted], wanted, strict=False)),
        role="application",
        tabindex="0",
        aria_label=f"{y_title}. {advice}" if y_title else advice,
        data_x_title=x_title or None,
        data_y_title=y_title or None,
        data_x_unit=_unit(x, [value for each in wanted for value in each.xs]),
        data_y_unit=_unit(y, [value for each in wanted for value in each.ys]),
        data_flat=y.kind == "categories" or any(each.is_flat for each in wanted),
    )


def _unit(scale: Scale, values: Sequence[float]) -> str | None:
    if scale.kind == "dates":
        return dates.unit_of(values, scale.calendar)
    return "plain" if scale.has_years() else None


def _data(series: Series, before: Series | None, x: Scale, y: Scale) -> Html:
    """A series with no `data-x` has the same as the one before it."""
    notes = (series.notes.get(n) for n in range(len(series.xs)))
    return h(
        f"i.tone-{series.tone}",
        data_kind=series.kind,
        data_series=as_text(series.name or series.label) or None,
        data_width=series.size if series.kind == "bars" else None,
        data_notes=_joined(notes) if series.notes else None,
        **({} if before and before.xs == series.xs else _column(x, series.xs)),
        **_column(y, series.ys),
    )


def _column(scale: Scale, values: Sequence[float]) -> dict[str, str]:
    numbers = scale.rounded(values)
    column = {f"data_{scale.name}": " ".join([f"{n:.15g}" for n in numbers])}
    if scale.kind == "categories" or (scale.format and scale.kind == "numbers"):
        column[f"data_{scale.name}_text"] = _joined(scale.texts(values))
    return column


def _joined(texts: Iterable[Content]) -> str:
    return "|".join(as_text(text).replace("|", "\u2223") for text in texts)
