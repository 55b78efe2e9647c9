"""Build HTML and SVG from Python. Text is always escaped."""

from collections.abc import Iterable
from functools import lru_cache
from math import floor, isfinite, log10
from typing import Any, TypeAlias
from unicodedata import normalize

from widgets.kit.language import figures


class Html(str):
    """Markup that is safe to put in the page as it is."""

    __slots__ = ()


Content: TypeAlias = "str | float | Iterable[Content] | None"
# Elements that have no end tag. A browser reads `</br>` as a second break.
VOID = {
    "area",
    "base",
    "br",
    "col",
    "embed",
    "hr",
    "img",
    "input",
    "link",
    "meta",
    "source",
    "track",
    "wbr",
}


def h(tag: str, /, *children: Content, **attributes: object) -> Html:
    """An element: `h("p.note", "text", data_part="path")`.

    Underscores in an attribute's name become hyphens, and a last one is dropped, as in `for_`.
    `None` and `False` leave out a child or an attribute, except that `aria_*` attributes spell
    their booleans.
    """
    if "class_" in attributes or "class" in attributes:
        name, opening = _opening(tag, attributes.pop("class_", None), attributes.pop("class", None))
    else:
        name, opening = _opening(tag)
    for key, value in attributes.items():
        if value is not None:
            opening += _attribute(key, value)
    inside = "".join([c if type(c) is Html else join(c) for c in children]) if children else ""
    if name not in VOID:
        return Html(f"{opening}>{inside}</{name}>")
    if inside:
        raise TypeError(f"<{name}> cannot hold anything; put that beside it")
    return Html(f"{opening}/>")


def plain(value: Any) -> Any:
    """numpy's numbers and arrays as Python's own."""
    return value.tolist() if hasattr(value, "tolist") else value


def exact(value: float) -> str:
    """A number for the page script to read."""
    return repr(plain(value))


def _attribute(key: str, value: object) -> str:
    if type(value) is str:
        text = escape(value)
    elif isinstance(value := plain(value), bool):
        if not (value or key.startswith("aria_")):
            return ""
        text = "true" if value else "false"
    elif isinstance(value, float):
        text = _precise(value)
    else:
        text = escape(str(value))
    return f' {_attribute_name(key)}="{text}"'


@lru_cache(maxsize=512)
def _attribute_name(key: str) -> str:
    return key.rstrip("_").replace("_", "-")


# A frame has hundreds of elements, and nearly all have the same tags as in the last frame.
@lru_cache(maxsize=4096)
def _opening(tag: str, *more: object) -> tuple[str, str]:
    name, *classes = map(str, filter(None, (*tag.split("."), *more)))
    if not name.replace("-", "").replace(":", "").isalnum():
        raise ValueError(f"{tag!r} is not a tag; write one as 'div.name', and an id as id=")
    return name, f'<{name} class="{escape(" ".join(classes))}"' if classes else f"<{name}"


def join(content: Content) -> str:
    if isinstance(content, str):
        # An accent that is apart from its letter may fall to another font.
        return content if isinstance(content, Html) else escape(normalize("NFC", content))
    if hasattr(content, "tolist"):
        return join(plain(content))
    if content is None or isinstance(content, bool):
        return ""
    if isinstance(content, int | float):
        return str(finite(content))
    if hasattr(content, "draw"):
        raise TypeError("a Plot goes into the page as plot.draw()")
    return "".join([item if type(item) is Html else join(item) for item in content])


def escape(text: str) -> str:
    # html.escape would do, but importing it loads two thousand entity names in the browser.
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def short(value: float, places: int = 2) -> str:
    """A coordinate, with no more digits than a screen can show."""
    text = f"{finite(value):z.{places}f}"
    return text.rstrip("0").rstrip(".") if places else text


def _precise(value: float) -> str:
    """Five digits at least, whatever the scale of the drawing, and never an exponent."""
    return short(value, max(2, min(15, 4 - floor(log10(abs(finite(value)) or 1)))))


def number(value: float, places: int = 2) -> str:
    """A number to be read, with a real minus sign, as the essay's language writes it."""
    return figures(f"{finite(value):z,.{places}f}").replace("-", "−")


def signed(value: float, places: int = 2) -> str:
    """Like `number`, with a plus sign too."""
    return figures(f"{finite(value):+z,.{places}f}").replace("-", "−")


def finite(value: float) -> float:
    if not isfinite(value):
        raise ValueError(f"cannot draw {value}: stop or explain a divergence before it overflows")
    return value
