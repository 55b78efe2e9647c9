"""docs/built-in-figures.md. A field is described by a string on the line after it.

A field or an action with no description is the figure's own bookkeeping, and is left out.
"""

import ast
import inspect
import json
from importlib import import_module
from itertools import pairwise

from site_builder.document.read import read
from site_builder.errors import Problems
from site_builder.runtime.programs import available
from site_builder.source import Source
from tests.conftest import ROOT
from widgets.kit import Choice, Figure, Integer, ListOf, Mark, Number, Row, Text
from widgets.kit.frames import figure_class

OPENING = """\
# Built-in figures

Any essay can use the figures of Seventeen Knobs. This page lists their settings, and is generated
from [their source](../widgets/figures).

```markdown title="essay.md"
---
title: A machine that knows J
---

::: {.figure name=machine pattern=J train=20 knobs.16=0.5 shows="train reset"}
It was taught J for twenty steps, and then its bias was turned up.
:::
```

A *field* holds a value, and an *action* does something. Settings are applied from left to right.
One item of a list is set by its number, counting from 0, as in `knobs.16=0.5`. If you give an
action no argument, it uses its default. [Write an essay](syntax.md#place-a-figure) has more.
"""


def descriptions(kind):
    """Of its fields, actions and goals, those of its base classes first."""
    found = {}
    for base in reversed(kind.__mro__[: kind.__mro__.index(Figure)]):
        [tree] = ast.parse(inspect.getsource(base)).body
        for node, after in pairwise([*tree.body, None]):
            match node, after:
                case ast.Assign(targets=[name]), ast.Expr(value=ast.Constant(value=words)):
                    found[name.id] = words
                case ast.FunctionDef(name=name), _ if name in (*kind.actions, *kind.goals):
                    found[name] = ast.get_docstring(node)
    return {name: " ".join(words.split()) for name, words in found.items() if words}


def written(value):
    return value if isinstance(value, str) else json.dumps(value)


def takes(field):
    match field:
        case Integer():
            return f"a whole number from {field.low:,} to {field.high:,}"
        case Number():
            return f"a number from {field.low:g} to {field.high:g}"
        case Choice():
            *firsts, last = (f"`{written(option)}`" for option in field.options)
            return f"{', '.join(firsts)} or {last}"
        case ListOf():
            size = field.most if field.least == field.most else f"up to {field.most}"
            return f"a list of {size}, each {takes(field.item(0))}"
        case Row():
            return f"[{'; '.join(map(takes, field.items))}]"
        case Text():
            return "text"
    raise TypeError(field)


def row(name, kind, words):
    fields = [kind.fields[name]] if name in kind.fields else kind.actions[name].arguments
    defaults = [f"`{written(f.default)}`" for f in fields if not isinstance(f.default, list)]
    is_mark = isinstance(kind.fields.get(name), Mark)
    words += " Naming it in `shows=` turns it on." * is_mark
    cells = [f"`{hyphened(name)}`", "field" if name in kind.fields else "action"]
    cells += [", then ".join(map(takes, fields)), ", ".join(defaults), words]
    return f"| {' | '.join(cells)} |"


def hyphened(name):
    return name.replace("_", "-")


def section(name, module, setups):
    kind = figure_class(module)
    described = descriptions(kind)
    chapter = setups[0].named_at.path.name
    summary = import_module(module).__doc__.splitlines()[0]
    parts = [f"## {name}", f"{summary} See [{chapter}](../content/{chapter})."]
    if rows := [row(n, kind, words) for n, words in described.items() if n not in kind.goals]:
        head = ["| Setting | Kind | Takes | Default | Meaning |", "|---|---|---|---|---|"]
        parts.append("\n".join(head + rows))
    if rows := [f"| `{hyphened(n)}` | {described[n]} |" for n in kind.goals]:
        parts.append("\n".join(["| Goal | It is met when |", "|---|---|", *rows]))
    lists = [
        value
        for s in setups
        for group in s.settings
        for key, value in group.pairs
        if key == "shows"
    ]
    if names := sorted({*" ".join([*lists, kind.usually_shows or ""]).split()}):
        parts.append(f"The essay uses these in `shows=`: {', '.join(f'`{n}`' for n in names)}.")
    return "\n\n".join(parts) + "\n"


def uses():
    """From each built-in figure's name to its module, and the essay's setups of it."""
    setups = read(Source.at(ROOT / "content"), None, Problems()).setups.values()
    return {
        name: (module, [setup for setup in setups if setup.figure == name])
        for name, (module, _) in available(ROOT / "content").items()
    }


def page():
    found = uses()
    contents = f"Figures: {', '.join(f'[{name}](#{name})' for name in found)}.\n"
    return "\n".join([OPENING, contents, *(section(name, *use) for name, use in found.items())])
