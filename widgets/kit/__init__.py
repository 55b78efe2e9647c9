"""All that a figure needs. docs/figures.md is the guide."""

from widgets.kit.controls import (
    button,
    choice,
    controls,
    copy_button,
    editor,
    grid,
    hold_button,
    note,
    readout,
    readouts,
    slider,
    toggle,
)
from widgets.kit.fields import Choice, Integer, ListOf, Number, Row, Sign, Text, Toggle
from widgets.kit.figure import Figure, Missing, Path, action, goal
from widgets.kit.markup import Content, Html, h, number, signed
from widgets.kit.plot import Plot, Point

__all__ = [
    "Choice",
    "Content",
    "Figure",
    "Html",
    "Integer",
    "ListOf",
    "Missing",
    "Number",
    "Path",
    "Plot",
    "Point",
    "Row",
    "Sign",
    "Text",
    "Toggle",
    "action",
    "button",
    "choice",
    "controls",
    "copy_button",
    "editor",
    "goal",
    "grid",
    "h",
    "hold_button",
    "note",
    "number",
    "readout",
    "readouts",
    "signed",
    "slider",
    "toggle",
]
