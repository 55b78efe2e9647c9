"""docs/engine.md"""

import ast

from tests.conftest import ROOT
from tests.support.reference.signatures import entry, signed

FIRST = ["lms", "layer", "network"]
OPENING = """\
# The engine

`engine` is the mathematics of Seventeen Knobs, as plain Python functions. You can import it in a
figure or in `values.py`. This page is generated from [its source](../engine).

```python title="values.py"
from engine.lms import dot, lms_step

weights = [0.0, 0.0]
for _ in range(10):
    weights = lms_step(weights, inputs=[1, -1], target=1, rate=0.25)

# Each step halves the error.
assert 1 - dot(weights, [1, -1]) == 0.5**10
```

`lms_step`, `nlms_step`, `adapt_filter` and `is_separable` can also be imported straight from
`engine`. The other functions serve this essay, and may change with it in a later release.
"""


def entries(tree):
    for node in tree.body:
        match node:
            case ast.FunctionDef(name=name) if not name.startswith("_"):
                yield entry(name, node, ast.get_docstring(node))
            case ast.ClassDef(name=name) if not name.startswith("_"):
                fields = (ast.unparse(m) for m in node.body if isinstance(m, ast.AnnAssign))
                yield signed(f"{name}({', '.join(fields)})", ast.get_docstring(node))


def type_names(tree):
    """Lines such as `Vector = Sequence[float]`, which the signatures use."""
    return [
        f"`{ast.unparse(node)}`"
        for node in tree.body
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]).istitle()
    ]


def page():
    others = {path.stem for path in (ROOT / "engine").glob("[!_]*.py")} - set(FIRST)
    names = [*FIRST, *sorted(others)]
    parts = [OPENING, f"Modules: {', '.join(f'[{name}](#{name})' for name in names)}.\n"]
    for name in names:
        tree = ast.parse((ROOT / "engine" / f"{name}.py").read_text("utf-8"))
        parts.append(f"## {name}\n\n{ast.get_docstring(tree)}\n")
        if types := type_names(tree):
            parts.append(f"Types: {'; '.join(types)}.\n")
        parts += entries(tree)
    return "\n".join(parts)
