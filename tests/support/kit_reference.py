"""Write docs/kit.md from the kit itself: `python -m tests.support.kit_reference`."""

import ast
from pathlib import Path

from widgets import kit

PAGE = Path(__file__).parents[2] / "docs" / "kit.md"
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

Every signature, as the source has it. All come from `widgets.kit`, unless a heading says otherwise.
[Your first figure](figures.md) explains how they fit together, and
[Worked examples](examples.md) shows them in use.

`Content` is markup, text, a number, `None`, or any list of those. A `Pair` or a `Point` is two
numbers. A `Path` is a field's name and its indices, such as `("points", 3, 0)`. The kit is typed:
`mypy --strict --explicit-package-bases .` checks an essay from inside its folder.
"""


def entry(name, function, words):
    arguments = ast.unparse(function.args).removeprefix("self").removeprefix(", ")
    result = ast.unparse(function.returns) if function.returns else "None"
    signature = f"{name}({arguments})" + ("" if result == "None" else f" -> {result}")
    return f"```python\n{signature}\n```\n" + (f"\n{words}\n" if words else "")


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
        yield f"```python\nclass {node.name}\n```\n\n{ast.get_docstring(node)}\n"
    for member in node.body if node.name in ("Figure", "Plot", "Camera") else ():
        if isinstance(member, ast.FunctionDef) and not member.name.startswith("_"):
            name = f"{node.name.lower()}.{member.name}"
            yield entry(name, member, ast.get_docstring(member))


def written():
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


if __name__ == "__main__":
    PAGE.write_text(written(), "utf-8")
