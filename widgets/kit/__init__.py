"""All that a figure needs. docs/figures.md is the guide, and docs/kit.md the reference."""

from widgets.kit.controls import (
    button,
    choice,
    controls,
    copy_button,
    editor,
    grid,
    hold_button,
    note,
    read_as,
    readout,
    readouts,
    slider,
    text_box,
    toggle,
)
from widgets.kit.fields import Choice, Integer, ListOf, Mark, Number, Row, Sign, Text, Toggle
from widgets.kit.figure import Figure, Missing, action, goal, then

# Left out of `import *`, where it would hide pathlib's.
from widgets.kit.figure import Path as Path
from widgets.kit.heat import heat
from widgets.kit.hurry import hurried
from widgets.kit.markup import Content, Html, h, number, signed
from widgets.kit.maths import maths
from widgets.kit.plot import Plot, Point
from widgets.kit.showing import named, shown
from widgets.kit.sketch import Stroke, Strokes, sketch
from widgets.kit.space import Camera, surface
from widgets.kit.supervision import supervised
from widgets.kit.table import table
from widgets.kit.tones import CATEGORIES


def _in_a_notebook(figure: Figure) -> str:
    """The import is here so that the browser, which never calls this, is spared it."""
    from widgets.kit.notebook import still

    return still(figure)


Figure._repr_html_ = _in_a_notebook

__all__ = [
    "CATEGORIES",
    "Camera",
    "Choice",
    "Content",
    "Figure",
    "Html",
    "Integer",
    "ListOf",
    "Mark",
    "Missing",
    "Number",
    "Plot",
    "Point",
    "Row",
    "Sign",
    "Stroke",
    "Strokes",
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
    "heat",
    "hold_button",
    "hurried",
    "maths",
    "named",
    "note",
    "number",
    "read_as",
    "readout",
    "readouts",
    "shown",
    "signed",
    "sketch",
    "slider",
    "supervised",
    "surface",
    "table",
    "text_box",
    "then",
    "toggle",
]
