"""Read an essay's chapters into one checked document."""

import re
from dataclasses import replace

from site_builder.document import anchors, front_matter, notes, references, scenes
from site_builder.document.bibliography import read_references
from site_builder.document.links import Links
from site_builder.document.model import Document
from site_builder.errors import Problems, Where
from site_builder.markdown.convert import parse
from site_builder.markdown.nodes import Node, Note, NoteMark
from site_builder.source import Source


def read(source: Source, url: str | None, problems: Problems) -> Document:
    """`url` takes the place of the one in the front matter."""
    matter = front_matter.FrontMatter()
    chapters: dict[str, tuple[Node, ...]] = {}
    marks: dict[NoteMark, Note] = {}
    for path in source.chapters:
        text = source.read(path, problems)
        if text is None:
            continue
        if path == source.chapters[0]:
            matter, text = front_matter.split(text, path, problems)
        elif re.match(r"---[ \t]*\n\w+:", text) and front_matter.BLOCK.match(text):
            cause = f"front matter belongs in the first file, {source.chapters[0].name}"
            problems.add(Where(path, 1), cause)
        chapters[path.name], own_marks = notes.place(parse(text, path, problems), problems)
        marks |= own_marks
    nodes = tuple(node for chapter in chapters.values() for node in chapter)

    taken, known = anchors.Anchors(), read_references(source, problems)
    ids, labels = anchors.assign(nodes, taken, problems), references.number(nodes)
    works = references.cite(nodes, known, taken, problems)
    sections = {name: taken.unique(name) for name in ("references", "cite-this")}
    return Document(
        source=source,
        matter=replace(matter, url=url or matter.url),
        nodes=nodes,
        ids=ids,
        labels=labels,
        notes=marks,
        setups=scenes.collect(nodes, ids, problems),
        destinations=Links(source, chapters, ids, taken.taken, problems).resolve(),
        works=works,
        targets=references.cross_references(nodes, ids, labels, known, problems),
        sections=sections,
    )
