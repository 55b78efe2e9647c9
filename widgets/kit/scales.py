"""One direction of a plot: what its values are, where it begins and ends, and its round numbers."""

import re
from collections.abc import Callable, Iterable, Sequence
from math import ceil, floor, log10
from typing import Any

from widgets.kit import dates, sizes
from widgets.kit.fields import Invalid
from widgets.kit.language import figures
from widgets.kit.markup import finite, plain

# A pattern for `str.format`, or a function from a value to its text.
Format = str | Callable[[Any], str] | None

NUMBERS = {int, float}
# A category's name that is wider than this, in rem, stands above its row and not to the left.
WIDEST_BESIDE = 7
# The height, in rem, that a flat bar needs for its value to be clear of the next one's.
LANE = 1.6


class Scale:
    """Turns numbers, dates or the names of categories into numbers, and finds their range."""

    def __init__(self, name: str, given: Iterable[Any] | None, *, log: bool) -> None:
        self.name, self.log = name, log
        # "numbers", "dates" or "categories", as soon as one value has been seen.
        self.kind = ""
        self.values: list[float] = []
        self.categories: dict[str, int] = {}
        self.calendar: Any = None
        self.format: Format = None
        # Where bars stand along it, and what else the range must reach, such as their edges.
        self.bars: list[float] = []
        self.reaches: list[float] = []
        # Shares of the range to leave free at each end.
        self.margins = [0.0, 0.0]
        self.most_ticks = 6
        # How many bars stand side by side at one place.
        self.lanes = 1
        self._is_closed = False
        self.given = self._read(given)

    def _read(self, given: Iterable[Any] | None) -> list[float | None]:
        """The ends that the author chose. A whole column only says what the range must hold."""
        if given is None:
            return [None, None]
        if isinstance(given, str) or not isinstance(given := plain(given), Iterable):
            raise TypeError(f"{self.name}= takes (low, high) or a column of values, not {given!r}")
        column = self.take(list(given))
        self._is_closed = self.kind == "categories"
        if len(column) != 2 or self._is_closed or column[0] == column[1]:
            return [None, None]
        if self.log and min(self.values) <= 0:
            raise ValueError("a log scale runs between two numbers above zero")
        self.values = []
        return column

    @property
    def is_fixed(self) -> bool:
        return self.kind == "numbers" and None not in self.given

    def number(self, value: Any) -> float:
        if isinstance(value := plain(value), str):
            kind = "categories"
        elif hasattr(value, "toordinal"):
            kind = "dates"
        elif hasattr(value, "__float__"):
            kind = "numbers"
        else:
            raise TypeError(f"{self.name} must be a number, a date or some text, not {value!r}")
        if kind != (self.kind or kind) or (self.log and kind != "numbers"):
            one = {"categories": "text", "dates": "a date", "numbers": "a number"}[kind]
            raise ValueError(
                f"the plot's {self.name} axis has {self.kind or 'a log scale'}, but '{value}' "
                f"is {one}; each point is (x, y), and an axis holds one kind of value"
            )
        self.kind = kind
        if kind == "numbers":
            return finite(value if isinstance(value, int) else float(value))
        if kind == "dates":
            self.calendar = type(value)
            return dates.ordinal(value)
        if self._is_closed and value not in self.categories:
            raise Invalid(f"is not a category on the {self.name} axis", value, self.categories)
        return self.categories.setdefault(value, len(self.categories))

    def take_one(self, value: Any) -> float | None:
        """A value as a number, which the range will hold. A blank stays `None`."""
        if value is None:
            return None
        is_ready = self.kind == "numbers" and type(value) in NUMBERS
        self.values.append(number := finite(value) if is_ready else self.number(value))
        return number

    def take(self, values: Sequence[Any]) -> list[float | None]:
        if self.kind != "numbers" or not {*map(type, values)} <= NUMBERS:
            return list(map(self.take_one, values))
        finite(sum(values))
        self.values += values
        return list(values)

    def hold_bars(self, places: Sequence[float], width: float) -> bool:
        """Make room for the first and the last to be whole. Says whether a given end has moved."""
        self.bars += places
        half = width * (2 if len({*places}) == 1 else 0.625)
        self.reaches += [edge for p in places for edge in (p - half, p + half)]
        before, (first, last) = self.given, self.given
        if first is not None and last is not None:
            inside = [p for p in places if min(first, last) <= p <= max(first, last)]
            edges = [first, last, *(p + side * width / 2 for p in inside for side in (-1, 1))]
            edges = sorted(
                (edge for edge in edges if edge > 0 or not self.log), reverse=first > last
            )
            self.given = [edges[0], edges[-1]]
        return self.given != before

    def hold_lengths(self, lengths: Sequence[float], base: float, with_text: bool) -> bool:
        """Make room for bars that run along it. Says whether the given ends were dropped."""
        self.reaches.append(base)
        if with_text and lengths:
            # Text on top of an upright bar can use the plot's own margin.
            below, above = (0.18, 0.18) if self.name == "x" else (0.1, 0)
            self.leave_free(below * (min(lengths) < base), above * (max(lengths) > base))
        # A column with two rows was taken for the ends of the range.
        if was_column := self.given == lengths and base not in lengths:
            self.given = [None, None]
        return was_column

    def leave_free(self, below: float, above: float) -> None:
        self.margins = [max(self.margins[0], below), max(self.margins[1], above)]

    def ends(self) -> tuple[float, float]:
        """At the left and the right, or at the bottom and the top."""
        first, last = self.given
        if first is not None and last is not None:
            return first, last
        if self.kind == "categories":
            count = len(self.categories)
            if self.has_names_above():
                half = self.bar_share() / 2
                return count - 0.85 + half, half - 0.95
            return (-0.5, count - 0.5) if self.name == "x" else (count - 0.5, -0.5)
        values = [v for v in (*self.values, *self.reaches, first, last) if v is not None]
        values = [
            v for v in values if (first is None or v >= first) and (last is None or v <= last)
        ]
        values = [log10(v) for v in values if v > 0] if self.log else values
        low, high = self._with_room(min(values, default=0), max(values, default=1))
        if self.log:
            low, high = 10.0**low, 10.0**high
        return low if first is None else first, high if last is None else last

    def _with_room(self, low: float, high: float) -> tuple[float, float]:
        if low == high:
            spread = abs(low) / 2 if low % 1 and self.kind == "numbers" else 1
            low, high = low - spread * bool(low), high + spread
        span, (below, above) = high - low, self.margins
        # A margin does not take the range across zero.
        low = max(low - below * span, 0) if low >= 0 else low - below * span
        high = min(high + above * span, 0) if high <= 0 else high + above * span
        if self.name == "x" or self.kind == "dates" or self.bars:
            return low, high
        step = 1 if self.log else _step(low, high, 6)
        first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
        self.most_ticks = last - first + 1 if not self.log else 6
        return first * step, last * step

    def has_names_above(self) -> bool:
        return self.name == "y" and any(sizes.width(c) > WIDEST_BESIDE for c in self.categories)

    def row_height(self) -> float:
        """In rem, for each category of a y axis."""
        if not self.has_names_above():
            return max(2.15, 1.9 * self.lanes)
        lines = max(len(sizes.wrapped(name)) for name in self.categories)
        return LANE * self.lanes + 0.6 + 1.05 * lines

    def bar_share(self) -> float:
        """How much of the way from one place to the next is filled by bars."""
        if self.has_names_above():
            return (LANE * self.lanes - 0.35 * (self.lanes == 1)) / self.row_height()
        return 0.85 if self.lanes > 1 else 0.8

    def has_years(self) -> bool:
        """Numbers like these are written without a thousands separator."""
        return self.kind == "numbers" and all(1000 <= end < 3000 for end in self.ends())

    def texts(self, numbers: Iterable[float]) -> list[str]:
        """For numbers or categories. Dates are written by dates.py."""
        if self.kind == "categories":
            names = list(self.categories)
            return [names[int(n)] for n in numbers]
        numbers = [n if n % 1 else int(n) for n in numbers] if self.format else numbers
        if callable(self.format):
            return [
                text if isinstance(text, str) else str(text) for text in map(self.format, numbers)
            ]
        if self.format:
            english = (self.format.format(n).replace(" ", "\xa0") for n in numbers)
            return [re.sub(r"-?\d[\d,.]*\d|-\d", lambda n: _local(n[0]), text) for text in english]
        pattern = "z.12g" if self.has_years() else "z,.12g"
        return [
            _local(format(n, pattern if not n or 1e-4 <= abs(n) < 1e12 else ".3g")) for n in numbers
        ]

    def rounded(self, numbers: Sequence[float]) -> Sequence[float]:
        """Numbers that could have been typed are kept. Computed ones lose their last digits."""
        if self.kind != "numbers" or all(len(f"{n:.15g}".strip("-0.")) < 14 for n in numbers):
            return numbers
        if self.log:
            return [float(f"{n:.4g}") for n in numbers]
        first, last = self.ends()
        scale = 10 ** max(0, 3 - floor(log10(abs(last - first))))
        return [round(n * scale) / scale for n in numbers]


def _local(english: str) -> str:
    return figures(english).replace("-", "−")


def _step(low: float, high: float, most: int) -> float:
    power = floor(log10((high - low) / most))
    steps = [size * 10.0**power for size in (1, 2, 5, 10, 20)]
    return next((step for step in steps if len(_multiples(low, high, step)) <= most), steps[-1])


def _multiples(low: float, high: float, step: float) -> range:
    return range(ceil(low / step - 1e-9), floor(high / step + 1e-9) + 1)


def ticks(low: float, high: float, *, log: bool = False, most: int = 6) -> list[float]:
    """Multiples of 1, 2 or 5 times a power of ten; on a log scale, the powers themselves."""
    low, high = sorted((low, high))
    if log and len(powers := _multiples(log10(low), log10(high), 1)) > 1:
        return [10.0**power for power in powers[:: ceil(len(powers) / most)]]
    step = _step(low, high, most)
    return [round(n * step, 1 - floor(log10(step))) + 0.0 for n in _multiples(low, high, step)]
