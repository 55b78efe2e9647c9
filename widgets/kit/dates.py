"""Dates on an axis. A date is placed at its ordinal: its number of days since the year 1 began.

Importing `datetime` would add to every essay's download. So the functions that need a calendar are
given the class of the author's own dates.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, floor
from typing import Any

from widgets.kit import language

MINUTES_A_DAY = 1440
MOST_TICKS = 16
# The unit that a tick names, and the larger one that is written under it.
LARGER = {"time": "day", "day": "year", "month": "year"}


def ordinal(date: Any) -> float:
    days: int = date.toordinal()
    if not hasattr(date, "hour"):
        return days
    return days + float(3600 * date.hour + 60 * date.minute + date.second) / 86400


def unit_of(days: Sequence[float], calendar: Any) -> str:
    """What these dates stand for: "year", "month", "day" or "time"."""
    if any(day % 1 for day in days):
        return "time"
    distinct = sorted({*days})
    gap = min((b - a for a, b in pairwise(distinct)), default=0)
    # A month or a year may be given by its first day or by its last.
    for shift in (0, 1) if gap >= 28 else ():
        starts = [calendar.fromordinal(int(day) + shift) for day in distinct]
        if all(start.day == 1 for start in starts):
            return "year" if all(start.month == 1 for start in starts) else "month"
    return "day"


def written(day: float, unit: str, calendar: Any) -> str:
    days, minutes = divmod(round(day * MINUTES_A_DAY), MINUTES_A_DAY)
    date = calendar.fromordinal(days)
    pattern = language.DATES[unit][{"year": 0, "time": minutes // 60}.get(unit, date.month - 1)]
    return pattern.format(year=date.year, day=date.day, minute=f"{minutes % 60:02}")


def shorter_months(names: Sequence[str]) -> list[list[str]]:
    """If all these are names of months, their abbreviations and, for a long run, their initials."""
    months = [month.rstrip(".") for month in (*language.DATES["month"], *language.MONTHS)]
    found = [
        next((n for n, m in enumerate(months) if name.casefold().startswith(m.casefold())), -1)
        for name in names
    ]
    if len(names) < 4 or -1 in found or not "".join(names).isalpha():
        return []
    short = [name[: len(months[n])] for name, n in zip(names, found, strict=True)]
    is_run = len(names) > 6 and all((b - a) % 12 == 1 for a, b in pairwise(found))
    return [short, [name[0].upper() for name in names]][: 1 + is_run]


def round_dates(
    low: float, high: float, finest: str, calendar: Any
) -> Iterator[tuple[list[float], str]]:
    """Sets of ticks, each with its unit, from the most crowded to the sparsest."""

    def multiples(step: int, first: float, last: float, origin: int = 0) -> range:
        counts = range(origin + step * ceil((first - origin) / step), floor(last) + 1, step)
        return counts if len(counts) <= MOST_TICKS else range(0)

    for step in (1, 5, 15, 30, 60, 180, 360, 720) if finest == "time" else ():
        minutes = multiples(step, low * MINUTES_A_DAY - 1e-3, high * MINUTES_A_DAY + 1e-3)
        yield [minute / MINUTES_A_DAY for minute in minutes], "time"
    # Day 1 was a Monday. Beyond about four months, ticks fall on months and not on weeks.
    for step in (1, 2, 7, 14) if finest in ("time", "day") and high - low < 120 else ():
        yield list(multiples(step, low, high, origin=1)), "day"
    first, last = (calendar.fromordinal(max(1, floor(day))) for day in (low, high))
    for step in (1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 2400, 6000, 12000):
        months = multiples(step, 12 * first.year + first.month - 1, 12 * last.year + last.month - 1)
        days = (calendar(month // 12, month % 12 + 1, 1).toordinal() for month in months)
        if step >= 12 or finest != "year":
            yield [day for day in days if day >= low], "year" if step >= 12 else "month"
