"""Check what an author gives a plot's marks, and put it in one form."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from widgets.kit import dates
from widgets.kit.fields import Invalid
from widgets.kit.markup import Content, plain
from widgets.kit.scales import Format

# What SVG allows on shapes and text, and HTML on a handle, spelt as keywords.
NAMES = """
    alignment_baseline autofocus baseline_shift class clip_path clip_rule color cursor dir direction
    disabled display dominant_baseline fill fill_opacity fill_rule filter font_family font_size
    font_size_adjust font_stretch font_style font_variant font_weight hidden id image_rendering lang
    lengthAdjust letter_spacing marker_end marker_mid marker_start mask opacity overflow paint_order
    pathLength pointer_events role rotate shape_rendering stroke stroke_dasharray stroke_dashoffset
    stroke_linecap stroke_linejoin stroke_miterlimit stroke_opacity stroke_width style
    systemLanguage tabindex textLength text_anchor text_decoration text_rendering title transform
    transform_origin unicode_bidi vector_effect visibility white_space word_spacing writing_mode
"""
ATTRIBUTES = {*NAMES.split()}
# An `svg` element, as in a pin, has these too.
OF_A_BOX = {"width", "height", "viewBox", "preserveAspectRatio"}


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


def checked(attributes: dict[str, object], mark: Callable[..., None]) -> dict[str, object]:
    """The keywords that a mark does not take itself, which must be attributes."""
    for keyword in with_part(attributes):
        name = keyword.rstrip("_").replace("-", "_")
        if name in ATTRIBUTES or name.startswith(("data_", "aria_")):
            continue
        if name in OF_A_BOX and mark.__name__ in ("pin", "callout"):
            continue
        cause = f"is neither an argument of plot.{mark.__name__} nor an SVG attribute"
        code = mark.__code__
        own = code.co_varnames[1 : code.co_argcount + code.co_kwonlyargcount]
        if name in ("colour", "tone"):
            raise Invalid(f'{cause}; give a colour as its style, such as "accent"', keyword)
        raise Invalid(cause, keyword, [*own, "part", *sorted(ATTRIBUTES)])
    return attributes


def one_axis(x: Any, y: Any, example: str) -> Any:
    """The value that a band or a line was given."""
    if (x is None) == (y is None):
        raise TypeError(f"give either x= or y=, as in {example}")
    return plain(y if x is None else x)
