"""docs/kit.md"""

import ast
from pathlib import Path

from tests.support.reference.signatures import entry, signed
from widgets import kit

SECTIONS = {
    "figure": "Figures",
    "fields": "Fields",
    "controls": "Controls and readouts",
    "showing": "What a step shows",
    "hurry": "While an action plays",
    "supervision": "While the reader's code runs",
    "markup": "Markup and numbers",
    "maths": "Maths in labels",
    "plot": "Plots",
    "table": "Tables of data",
    "heat": "Heat maps",
    "space": "Three dimensions",
    "sketch": "A pad to draw on",
    "instrument": "Instruments, from `widgets.kit.instrument`",
}
INSTRUMENTS = ("panel", "legend", "knob", "switch", "lamp", "lamps", "meter")
OPENING = """\
# The kit

The kit is everything that a figure is made from. Import it from `widgets.kit`, unless a heading
says otherwise. This page is generated from [its source](../widgets/kit). If you are new, start with
[Make a figure](figures.md).

The signatures use these names:

| Name | Meaning |
|---|---|
| `Content` | Markup, text, a number, `None`, or any list of those |
| `Pair`, `Point` | An x and a y |
| `Ticks` | `"auto"`, a list of values, or a dict from each value to its text |
| `Format` | A pattern such as `"{:.0f} km"`, or a function that turns a number into text |
| `address` | A field's name, or an item of one, such as `"points.3.0"` |
| `Path` | The same in parts, such as `("points", 3, 0)` |
| `style` | A [colour](charts.md#choose-colours), and then words such as `thick` |

The kit has type annotations. To check an essay, run `mypy --strict --explicit-package-bases .` in
its folder.
"""


def entries(node, classes):
    if isinstance(node, ast.FunctionDef):
        yield entry(node.name, node, ast.get_docstring(node))
        return
    family = [getattr(kit, node.name), *getattr(kit, node.name).__mro__[1:]]
    members = (m for c in family if c.__name__ in classes for m in classes[c.__name__].body)
    maker = next((m for m in members if getattr(m, "name", "") == "__init__"), None)
    if maker and node.name != "Figure":
        yield entry(node.name, maker, ast.get_docstring(node))
    else:
        yield signed(f"class {node.name}", ast.get_docstring(node))
    for member in node.body if node.name in ("Figure", "Plot", "Camera") else ():
        if isinstance(member, ast.FunctionDef) and not member.name.startswith("_"):
            name = f"{node.name.lower()}.{member.name}"
            if any(ast.unparse(mark) == "property" for mark in member.decorator_list):
                yield signed(f"{name}: {ast.unparse(member.returns)}", ast.get_docstring(member))
            else:
                yield entry(name, member, ast.get_docstring(member))


def page():
    home = Path(kit.__file__).parent
    trees = {name: ast.parse((home / f"{name}.py").read_text("utf-8")) for name in SECTIONS}
    classes = {n.name: n for t in trees.values() for n in t.body if isinstance(n, ast.ClassDef)}
    parts = [OPENING]
    for module, title in SECTIONS.items():
        parts.append(f"## {title}\n")
        for node in trees[module].body:
            if getattr(node, "name", "") in (
                INSTRUMENTS if module == "instrument" else kit.__all__
            ):
                parts += entries(node, classes)
    return "\n".join(parts)
