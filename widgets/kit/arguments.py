"""Check what an author gives a plot's marks, and put it in one form."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from widgets.kit import dates
from widgets.kit.markup import Content, plain
from widgets.kit.scales import Format


def columns(points: Iterable[Any]) -> Sequence[Sequence[Any]]:
    """All the xs, and all the ys."""
    points = points.items() if isinstance(points, Mapping) else plain(points)
    rows = list(points) if isinstance(points, Iterable) else [points]
    try:
        found = [] if rows and isinstance(rows[0], str) else list(zip(*rows, strict=False))
    except TypeError:
        found = []
    if rows and len(found) < 2:
        odd = next((r for r in rows if not isinstance(r, tuple | list) or len(r) < 2), rows[0])
        raise TypeError(f"each point is a pair, (x, y), and not {odd!r}; try zip(xs, ys)")
    return found[:2] or ((), ())


def each_or_all(label: Content, count: int) -> tuple[Content, Sequence[Content]]:
    """A label names a whole series, unless it is a list. That has one for each point."""
    if isinstance(label := plain(label), str) or not isinstance(label, Iterable):
        return kept(label), ()
    if len(labels := list(map(kept, label))) != count:
        raise ValueError(f"there are {len(labels)} labels for {count} points; give one for each")
    return None, labels


def kept(text: Any) -> Content:
    """A label that can be read twice, which a generator cannot. A date is written out."""
    if hasattr(text, "toordinal"):
        return dates.written(text.toordinal(), "day", type(text))
    return list(text) if isinstance(text, Iterator) else text


def length(size: Any) -> float:
    """A bar's width. A `timedelta` is counted in days."""
    if hasattr(size, "total_seconds"):
        return float(size.total_seconds() / 86400)
    if not hasattr(size, "__float__"):
        raise TypeError(f"a bar's width is a number, not {size!r}; give a name as label=")
    return float(size)


def checked_format(given: Format) -> Format:
    if isinstance(given, str) and "{" not in given:
        raise ValueError(
            f'a format has braces where the number goes, as in "{{:.0%}}", not {given!r}'
        )
    return given


def with_part(attributes: dict[str, object]) -> dict[str, object]:
    """`part=` is short for `data_part=`, as it is for a readout."""
    if "part" in attributes:
        attributes["data_part"] = attributes.pop("part")
    return attributes
