"""Buttons, sliders and readouts. Their `data-*` attributes tell the page script what to send.

A step's `shows=` knows each by its action, its field or its readout's name.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from math import floor, log10
from typing import Any

from widgets.kit.fields import Choice, Field, Range, Text
from widgets.kit.figure import Figure
from widgets.kit.markup import Content, Html, escape, exact, h, number, plain, short
from widgets.kit.maths import as_text, with_maths
from widgets.kit.showing import NOTHING, named


class Sliders(Html):
    """A slider, or a row of nothing but sliders."""

    # Those of a row.
    items: Sequence[Html] = ()


def pressing(method: Callable[..., Any], *arguments: object) -> dict[str, object]:
    """The attributes that make any element call an action when it is clicked."""
    if not hasattr(method, "action"):
        raise TypeError(f"mark {method.__name__}() with @action() so that a button can call it")
    return {
        "data_send": json.dumps(["do", method.__name__, *arguments], default=plain),
        "data_isolated": method.action.isolated,
    }


def flipping(figure: Figure, address: str) -> dict[str, object]:
    """The attributes that make a button a switch for a `Toggle` or a `Sign`."""
    return switch_attributes(figure.lookup(address)[1] > 0, address)


def switch_attributes(on: bool, address: str) -> dict[str, object]:
    return {"role": "switch", "aria_checked": on, "data_send": f'["flip","{address}"]'}


def sliding(figure: Figure, address: str, label: str, text: str) -> dict[str, object]:
    """The attributes that make an element a slider. CSS finds its position, 0 to 1, in `--at`."""
    return slider_attributes(*figure.lookup(address), address, label, text)


def slider_attributes(
    field: Field[Any], value: float, address: str, label: str, text: str
) -> dict[str, object]:
    if not isinstance(field, Range):
        raise TypeError(f"{address} must be a Number or an Integer to be on a slider")
    return {
        "role": "slider",
        "tabindex": "0",
        "aria_label": as_text(label),
        "aria_valuemin": exact(field.low),
        "aria_valuemax": exact(field.high),
        "aria_valuenow": exact(value),
        "aria_valuetext": as_text(text) or None,
        "data_field": address,
        "data_notch": exact(field.step),
        "style": f"--at:{short((value - field.low) / (field.high - field.low), 4)}",
    }


def label_of(figure: Figure, address: str) -> str:
    return figure.lookup(address)[0].label or address.replace("_", " ").capitalize()


def _label(label: Content) -> Content:
    """In one element if it has maths, since a control may put gaps between its children."""
    has_maths = not isinstance(label, Html) and "$" in str(label)
    return h("span", with_maths(label)) if has_maths else label


def button(
    label: Content,
    method: Callable[..., Any],
    *arguments: object,
    primary: bool = False,
    called: str | None = "",
    **attributes: object,
) -> Html:
    """`called` names it for `shows=`, in place of its action. With None it is always shown."""
    tag = "button.button.primary" if primary else "button.button"
    drawn = h(tag, _label(label), **pressing(method, *arguments), **attributes)
    return named(method.__name__ if called == "" else called, drawn)


def hold_button(label: Content, address: str, down: object, up: object) -> Html:
    """Sets a field to `down` while it is held, and to `up` when it is let go."""
    events = [["set", address, down], ["set", address, up]]
    drawn = h("button.button", _label(label), data_hold=json.dumps(events, default=plain))
    return named(address, drawn)


def copy_button(label: Content, text: str) -> Html:
    """Puts `text` on the clipboard."""
    return named("copy", h("button.button", _label(label), data_copy=text))


def slider(figure: Figure, address: str, *, text: str | None = None) -> Html:
    """`text` replaces the plain number, to add a unit for instance."""
    field, value = figure.lookup(address)
    label = label_of(figure, address)
    if text is None:
        text = number(value, _places(field.step if isinstance(field, Range) else 1))
    drawn = h(
        "div.slider",
        h("span.slider-label", with_maths(label)),
        h("div.track", h("span.thumb"), **sliding(figure, address, label, text), data_drag="track"),
        h("span.slider-value", with_maths(text), data_readout=address, data_value=exact(value)),
    )
    return named(address, Sliders(drawn))


def _places(step: float) -> int:
    """Enough decimals to tell one step from the next."""
    least = max(0, -floor(log10(step)))
    return next((p for p in (least, least + 1) if abs(round(step, p) - step) < 1e-12), least + 1)


def toggle(figure: Figure, address: str) -> Html:
    """A switch for a `Toggle` or a `Sign`."""
    return named(address, bare_toggle(figure, address))


def bare_toggle(figure: Figure, address: str) -> Html:
    label = label_of(figure, address)
    return h("button.toggle", h("span.toggle-slot"), _label(label), **flipping(figure, address))


def choice(figure: Figure, address: str) -> Html:
    """A button for each option of a `Choice`."""
    field, value = figure.lookup(address)
    if not isinstance(field, Choice):
        raise TypeError(f"{address} must be a Choice to be drawn as one")
    options = (
        h(
            "button.button",
            _label(label),
            aria_pressed=o == value,
            data_send=json.dumps(["set", address, o]),
        )
        for o, label in field.options.items()
    )
    name = as_text(label_of(figure, address))
    return named(address, h("div.choice", options, role="group", aria_label=name))


def text_box(figure: Figure, address: str, *, rows: int = 2) -> Html:
    """A box for the reader to type a `Text` in."""
    # A spelling checker may send the text to its makers.
    box = _text_area(figure, address, rows=rows, spellcheck="false", dir="auto")
    return h("label.text-box", h("span", with_maths(label_of(figure, address))), box)


def _text_area(figure: Figure, address: str, **attributes: object) -> Html:
    field, text = figure.lookup(address)
    if not isinstance(field, Text):
        raise TypeError(f"{address} must be a Text to be edited")
    return h(
        "textarea",
        # HTML drops a text area's first newline. The text is not normalised, as `h` would do.
        Html("\n" * text.startswith("\n") + escape(text)),
        data_edit=address,
        aria_label=as_text(label_of(figure, address)),
        maxlength=field.most,
        autocomplete="off",
        **attributes,
    )


def editor(figure: Figure, address: str, *, marked_line: int = 0) -> Html:
    """A box for Python, with line numbers. `marked_line` counts from 1."""
    box = _text_area(figure, address, wrap="off", spellcheck="false", autocapitalize="off")
    code = figure.lookup(address)[1]
    # Until the page has fetched a real editor, an unseen copy of the text gives the box its size.
    lines = (
        h("div.marked" if n == marked_line else "div", h("span", str(n)), h("span", line))
        for n, line in enumerate(code.split("\n"), 1)
    )
    return h(
        "div.editor",
        h("div.plain", h("div.lines", lines, aria_hidden=True), box),
        data_marked=marked_line,
    )


def readout(
    name: str,
    value: float,
    label: Content,
    text: str | None = None,
    *,
    part: str | None = None,
    always: bool = False,
) -> Html:
    """A labelled number. `text` is what is shown; the exact value is kept beside it."""
    if text is None:
        text = number(value, 0 if isinstance(plain(value), int) else 2)
    shown = h("span.readout-value", with_maths(text), data_readout=name, data_value=exact(value))
    return named(
        None if always else name,
        h("div.readout", h("span.readout-label", with_maths(label)), shown, data_part=part),
        is_readout=True,
    )


def read_as(name: str, value: float) -> dict[str, str]:
    """The attributes that make any label a readout, so that a number can sit on its mark."""
    return {"data_readout": name, "data_value": exact(value)}


def readouts(*items: Content) -> Html:
    """A row of readouts."""
    return h("div.readouts", items)


def controls(*items: Content) -> Html:
    """A row of controls. It is left out where they could not work, such as on paper.

    Three or more sliders are set in columns, with their labels above them, to leave a plot room.
    Any other controls then have a row to themselves.
    """
    each = list(_flattened(items))
    sliders = [item for item in each if isinstance(item, Sliders)]
    if len(sliders) < 3:
        row = h("div.controls", each)
    else:
        across = 3 if len(sliders) in (3, 5, 6, 9) else 4
        runs = groupby(each, lambda item: isinstance(item, Sliders))
        rows = [list(run) if are_sliders else h("div.controls", run) for are_sliders, run in runs]
        row = h("div.controls.in-columns", rows, style=f"--across:{across}")
    if not sliders or len(sliders) < len(each):
        return row
    row = Sliders(row)
    row.items = sliders
    return row


def with_sliders_together(view: Content) -> Iterator[Content]:
    """Three or more sliders that follow one another share a row, however they were given."""
    for _, run in groupby(_flattened(view), lambda item: isinstance(item, Sliders)):
        items = list(run)
        rows = (item for item in items if isinstance(item, Sliders))
        sliders = [one for row in rows for one in row.items or [row]]
        yield controls(sliders) if len(sliders) >= 3 else items


def _flattened(content: Content) -> Iterator[Content]:
    if isinstance(content, list | tuple | Iterator):
        for item in content:
            yield from _flattened(item)
    elif not (content is None or content is False or content is NOTHING):
        yield content


def grid(tag: str, label: str, columns: int, cells: Iterable[Html]) -> Html:
    """Many controls as one stop for Tab, with the arrow keys to move among them."""
    first, *rest = cells
    skipped = (
        Html(c.replace(' tabindex="0"', "", 1).replace(">", ' tabindex="-1">', 1)) for c in rest
    )
    return h(tag, first, skipped, role="group", aria_label=as_text(label), data_columns=columns)


def note(*content: Content, alarm: bool = False) -> Html:
    """A remark that follows the state. It keeps its room when empty, so nothing jumps."""
    return h("p.remark.alarm" if alarm else "p.remark", h("span", with_maths(content)))
