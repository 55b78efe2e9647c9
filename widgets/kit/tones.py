"""A tone is the colour of a mark: one of the theme's, or a CSS variable of the author's own."""

from collections.abc import Iterable

from widgets.kit.fields import Invalid
from widgets.kit.markup import Html, h

# For things that differ in kind. They stay apart under every common colour blindness.
CATEGORIES = ("first", "second", "third", "fourth", "fifth")
# For the terms of a formula.
TERMS = ("weights", "inputs", "sum")
THEME = ("ink", "muted", "faint", "accent", "plus", "minus", "error", *CATEGORIES, *TERMS)
# Only the build reads the stylesheets, so elsewhere this is empty and any name passes.
_known: list[str] = []


def limit_to(own: Iterable[str]) -> None:
    _known[:] = [*THEME, *own]


def classes(style: str) -> str:
    """`"accent thick"` as classes for `h`."""
    if _known and (tone := style.partition(" ")[0]) not in _known:
        cause = f"is not a tone; a style begins with one of {', '.join(THEME)}, or a CSS variable"
        raise Invalid(cause, tone, _known)
    return f"tone-{style.replace(' ', '.')}"


def for_text(tone: str) -> str:
    """Words in the tone of a grid line could not be read."""
    return "muted" if tone == "faint" else tone


def arrowhead(tone: str) -> Html:
    return h(
        f"marker.tip.tone-{tone}",
        h("path", d="M-8-4.5 2 0-8 4.5-6 0z"),
        id=f"kit_tip-{tone}",
        orient="auto",
        markerUnits="userSpaceOnUse",
        overflow="visible",
    )
