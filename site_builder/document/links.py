"""Check where each link and image leads, and note the files that must be published with them."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from site_builder.document import metadata
from site_builder.document.attachments import Attachment, attach
from site_builder.errors import Problems, Where
from site_builder.markdown.nodes import Image, Link, Node, RawHtml, walk
from site_builder.source import Source

ELSEWHERE = re.compile(r"[a-z][a-z\d+.-]*:|/|\?|$", re.I)

# From an attribute's name and the address written in it, to a file or to a new address.
Destinations = Mapping[tuple[str, str], Attachment | str]


@dataclass(frozen=True)
class Links:
    source: Source
    # Each chapter, by the name of its file.
    chapters: Mapping[str, tuple[Node, ...]]
    ids: Mapping[Node, str]
    anchors: Collection[str]
    problems: Problems

    def resolve(self) -> Destinations:
        return {
            (name, address): target
            for chapter in self.chapters.values()
            for node in walk(chapter)
            for name, address, where in _addresses(node)
            if (target := (self._link if name == "href" else self._embedded)(address, where))
        }

    def _embedded(self, address: str, where: Where) -> Attachment | str | None:
        if re.match(r"https?:|//", address):
            self.problems.add(
                where, "the essay loads nothing from other sites; save this beside it"
            )
        elif address.startswith("data:"):
            return metadata.strip_embedded(address)
        else:
            return attach(unquote(address), self.source.folder, where, self.problems)
        return None

    def _link(self, address: str, where: Where) -> Attachment | str | None:
        if ELSEWHERE.match(address):
            return None
        path, fragment = unquote(urlsplit(address).path), unquote(urlsplit(address).fragment)
        chapter = self.chapters.get(Path(path).as_posix())
        if path.removeprefix("./") in (p.name for p in self.source.left_out if p.name[0] == "_"):
            self.problems.add(where, f"'{path}' is a draft, which is not published; rename it")
            return None
        if path and chapter is None:
            # A folder is another site on the same host, which we cannot see.
            return (
                None
                if path.endswith("/")
                else attach(path, self.source.folder, where, self.problems)
            )
        if chapter and not fragment:
            fragment = next((self.ids[node] for node in walk(chapter) if node in self.ids), "top")
        name = fragment.partition("~")[0]  # A copied link carries a state after its anchor.
        if name not in self.anchors and name not in ("", "top"):
            self.problems.add(where, f"the link to '#{name}' leads nowhere", name, self.anchors)
        return f"#{fragment}"


def _addresses(node: Node) -> Iterator[tuple[str, str, Where]]:
    if isinstance(node, Link | Image):
        yield "href" if isinstance(node, Link) else "src", node.address, node.where
    elif isinstance(node, RawHtml):
        for tag, name, value, where in node.attributes:
            if name in ("href", "src", "poster") and tag != "use":
                yield name, value, where
