"""The table of contents: parts, their chapters, and the side trips in each chapter."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from markupsafe import Markup

from site_builder.document.model import Document
from site_builder.document.titles import as_text
from site_builder.markdown.nodes import Heading, Node, SideTrip, bare


class Entry(NamedTuple):
    id: str
    html: Markup
    text: str
    minutes: int
    # A side trip has a letter, and a chapter may have side trips.
    letter: str
    trips: list["Entry"]


class Part(NamedTuple):
    # Chapters that come before any `opens=` make a part with no name.
    name: Markup
    chapters: list[Entry]

    @property
    def minutes(self) -> int:
        return sum(chapter.minutes for chapter in self.chapters)


def chapter_headings(document: Document) -> dict[Node, int]:
    """The headings of the highest rank, if there are two or more, and which block each is."""
    blocks = enumerate(map(bare, document.nodes))
    headings = {block: at for at, block in blocks if isinstance(block, Heading)}
    rank = min((heading.tag for heading in headings), default="")
    chapters: dict[Node, int] = {h: at for h, at in headings.items() if h.tag == rank}
    return chapters if len(chapters) > 1 else {}


def parts(
    document: Document,
    values: Mapping[str, str],
    heading: Callable[[Node], Markup],
    titled: Callable[[Node], Markup],
) -> list[Part]:
    """A side trip that comes before the first chapter is not listed."""
    found: list[Part] = []
    chapters, ids, minutes = chapter_headings(document), document.ids, document.minutes
    for block in map(bare, document.nodes):
        if isinstance(block, Heading) and block in chapters:
            if block.opens or not found:
                found.append(Part(titled(block), []))
            words = heading(block), as_text([block], document.matter.macros, values)
            found[-1].chapters.append(Entry(ids[block], *words, minutes.of(block), "", []))
        elif isinstance(block, SideTrip) and found:
            words = titled(block), as_text(document.titles[block], document.matter.macros)
            letter = document.labels[block].number
            trip = Entry(ids[block], *words, minutes.of(block), letter, [])
            found[-1].chapters[-1].trips.append(trip)
    return found
