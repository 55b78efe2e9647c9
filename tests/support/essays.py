"""Small essays, and what they build."""

import textwrap

from site_builder.publish import output

FIGURE = "::: {.figure name=own}\n:::"
HEAD = """\
from widgets.kit import *
class Own(Figure):
    def describe(self): return "A figure"
"""


def own_figure(body, above=""):
    """The files of the figure `own`. With nothing `above` it, its body starts on line 4."""
    members = textwrap.indent(textwrap.dedent(body).strip("\n"), "    ")
    return {"figures/own.py": f"{textwrap.dedent(above)}{HEAD}{members}\n".encode()}


def contents(folder):
    files = (p for p in folder.rglob("*") if p.is_file() and p.name != output.MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
