"""Titles that are given as settings, and not as prose. They are plain text, but for their maths."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from site_builder.document.front_matter import FrontMatter
from site_builder.errors import Where
from site_builder.markdown import maths, nodes
from site_builder.markdown.nodes import Formula, Heading, Node, Route, SideTrip, Text
from widgets.kit.maths import tex_as_text

SETTINGS = ("title", "subtitle", "abstract")
# The words of each, by its setting's name, its side trip, its route, or the heading of its part.
Titles = Mapping[Node | str, tuple[Node, ...]]


def read(matter: FrontMatter, blocks: Iterable[Node], top: Where) -> Titles:
    titles: dict[Node | str, tuple[Node, ...]] = {
        name: maths.in_title(getattr(matter, name), matter.places.get(name, top))
        for name in SETTINGS
    }
    for node in nodes.walk(blocks):
        if isinstance(node, SideTrip | Route):
            titles[node] = maths.in_title(node.title, node.where)
        elif isinstance(node, Heading) and node.opens:
            titles[node] = maths.in_title(node.opens, node.where)
    return titles


def in_plain_text(matter: FrontMatter, titles: Titles) -> FrontMatter:
    """For the browser's tab, the sharing card and the citation, which cannot typeset maths."""
    title, subtitle, abstract = (
        as_text(titles[name], matter.macros) if "$" in (text := getattr(matter, name)) else text
        for name in SETTINGS
    )
    return replace(matter, title=title, subtitle=subtitle, abstract=abstract)


def as_text(
    words: Iterable[Node], macros: Mapping[str, str], values: Mapping[str, str] = nodes.NO_VALUES
) -> str:
    """Like `plain_text`, but `$R_0$` is R₀."""
    meanings = {name.removeprefix("\\"): tex for name, tex in macros.items() if "#" not in tex}

    def written_out(node: Node) -> list[Node]:
        if type(node) is not Formula:
            return [node]
        tex = re.sub(r"\\([a-zA-Z]+)", lambda name: meanings.get(name[1], name[0]), node.tex)
        return [Text(tex_as_text(tex), where=node.where)]

    return nodes.plain_text(nodes.rewrite(words, written_out), values)
