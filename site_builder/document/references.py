"""Number what is numbered, and find what each `@key` points to."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from site_builder.document.anchors import Anchors, slug
from site_builder.document.bibliography import Reference
from site_builder.errors import Problems
from site_builder.markdown.nodes import Citation, Div, Equation, Heading, Mention, Node, Note, walk

CROSS_REFERENCE = re.compile(r"(eq|fig|sec|ex)-", re.I)
BLOCK_WORDS = {"figure": "Figure", "scene": "Figure", "exercise": "Exercise"}


class Label(NamedTuple):
    word: str
    number: int


class Work(NamedTuple):
    """A reference that is cited. They are numbered in order of first citation."""

    number: int
    id: str
    reference: Reference


def number(nodes: Iterable[Node]) -> dict[Node, Label]:
    counts: Counter[str] = Counter()
    labels = {}
    for node in walk(nodes):
        if word := _word(node):
            counts[word] += 1
            labels[node] = Label(word, counts[word])
    return labels


def _word(node: Node) -> str | None:
    if isinstance(node, Equation) and node.numbered:
        return "Equation"
    if isinstance(node, Div):
        return BLOCK_WORDS.get(node.kind)
    return "Note" if isinstance(node, Note) else None


def cite(
    nodes: Iterable[Node],
    known: Mapping[str, Reference | None],
    anchors: Anchors,
    problems: Problems,
) -> dict[str, Work]:
    works: dict[str, Work] = {}
    for node, key in _keys(nodes):
        if reference := known.get(key):
            if not (reference.title or reference.link or reference.details):
                problems.add(node.where, f"the entry '{key}' has no title")
            if key not in works:
                works[key] = Work(len(works) + 1, anchors.unique(f"ref-{slug(key)}"), reference)
        elif key in known or CROSS_REFERENCE.match(key):
            continue
        elif isinstance(node, Citation):
            problems.add(node.where, f"unknown citation '@{key}'", key, known)
        elif get_close_matches(key.casefold(), [name.casefold() for name in known], cutoff=0.8):
            cause = f"'@{key}' is nearly a citation (write \\@ if it is only text)"
            problems.add(node.where, cause, key, known)
    return works


def cross_references(
    nodes: Iterable[Node],
    ids: Mapping[Node, str],
    labels: Mapping[Node, Label],
    citable: Iterable[str],
    problems: Problems,
) -> dict[str, Node]:
    """From each key such as `fig-a` to the heading or numbered thing that it names."""
    named = {name: n for n, name in ids.items() if isinstance(n, Heading) or n in labels}
    targets = {}
    for node, key in _keys(nodes):
        if CROSS_REFERENCE.match(key) and key not in citable:
            name = key[0].lower() + key[1:]
            if name in named:
                targets[key] = named[name]
            else:
                problems.add(node.where, f"nothing has the id '{name}'", name, named)
    return targets


def _keys(nodes: Iterable[Node]) -> Iterator[tuple[Node, str]]:
    for node in walk(nodes):
        if isinstance(node, Citation):
            yield from ((node, item.key) for item in node.items)
        elif isinstance(node, Mention):
            yield node, node.key
