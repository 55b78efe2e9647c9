"""Estimate reading time, from the words and from the places where a reader stops to look."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from site_builder.document.links import Destinations
from site_builder.document.side_trips import lettered, main_path
from site_builder.errors import Problems
from site_builder.markdown import nodes
from site_builder.markdown.nodes import Div, Heading, Node, Route, SideTrip, Span, every, walk

WORDS_A_MINUTE = 230
SECONDS_AT = {"step": 15, "figure": 15, "exercise": 45}
# Scripts that put no spaces between words, and about how many of their characters make a word.
UNSPACED = {
    re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f]"): 1.7,  # Chinese, Japanese
    re.compile(r"[\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff]"): 5,  # Thai, Lao, Khmer and others
}


@dataclass(frozen=True)
class Minutes:
    nodes: Sequence[Node]
    ids: Mapping[Node, str]
    destinations: Destinations

    def of(self, node: Node) -> int:
        """The minutes of a side trip, a route or a heading's section."""
        if not isinstance(node, Route):
            return _minutes(self._covered(node))
        targets = filter(None, map(self.target, node.children))
        return _minutes([*node.children, *(n for each in targets for n in self._covered(each))])

    def named(self, name: str) -> int:
        """What `[]{minutes=NAME}` says."""
        if name == "main":
            return _minutes(self.nodes)
        if name == "trips":
            return sum(map(self.of, lettered(self.nodes)))
        return self.of(self._by_id[name])

    def target(self, stop: Node) -> Node | None:
        """Where a route's stop leads, if that is a place in the essay."""
        link = stop.children[0]
        written = next(a.value for a in link.attributes if a.name == "href")
        address = self.destinations.get((link, "link", written))
        return self._by_id.get(address[1:]) if isinstance(address, str) else None

    def check(self, problems: Problems) -> None:
        timed = [name for n, name in self.ids.items() if isinstance(n, SideTrip | Route | Heading)]
        for span in every(Span, self.nodes):
            if span.minutes and span.minutes not in (known := ["main", "trips", *timed]):
                cause = "minutes= takes main, trips, or the id of a side trip, a route or a heading"
                problems.add(span.where, f"{cause}, not '{span.minutes}'", span.minutes, known)
        for stop in every(nodes.RouteStop, self.nodes):
            if isinstance(self.target(stop), Route | nodes.Note | None):
                cause = "a stop must link to the #id of a heading, a step or another block"
                problems.add(stop.where, f"{cause} in this essay")

    @cached_property
    def _by_id(self) -> dict[str, Node]:
        own = {a.value: n for n in walk(self.nodes) for a in n.attributes if a.name == "id"}
        return own | {name: node for node, name in self.ids.items()}

    @cached_property
    def _headings(self) -> dict[Node, tuple[Sequence[Node], int]]:
        """Each with the blocks that it stands among, and its position there."""
        found: dict[Node, tuple[Sequence[Node], int]] = {}
        for family in (self.nodes, *(parent.children for parent in walk(self.nodes))):
            for position, block in enumerate(map(nodes.bare, family)):
                if isinstance(block, Heading):
                    found.setdefault(block, (family, position))
        return found

    def _covered(self, node: Node) -> Sequence[Node]:
        """A heading covers all up to the next of its rank or higher. Others cover themselves."""
        if not isinstance(node, Heading):
            return node.children if isinstance(node, SideTrip) else [node]
        family, position = self._headings[node]
        section: list[Node] = [node]
        for block in map(nodes.bare, family[position + 1 :]):
            if isinstance(block, Heading) and block.tag <= node.tag:
                break
            section.append(block)
        return section


def _minutes(blocks: Iterable[Node]) -> int:
    """What is there twice counts once, and nothing takes less than a minute."""
    return max(1, round(sum(map(_seconds, dict.fromkeys(_read(main_path(blocks))))) / 60))


def _read(blocks: Iterable[Node]) -> Iterator[Node]:
    for node in blocks:
        if not isinstance(node, nodes.Note | nodes.Backdrop | nodes.Definitions | Route):
            yield node
            yield from _read(node.children)


def _seconds(node: Node) -> float:
    words = 0.0
    match node:
        case Div():
            return SECONDS_AT.get(node.kind, 0)
        case nodes.Captioned(word="Figure"):
            return SECONDS_AT["figure"]
        case nodes.Text(text=text) | nodes.CodeBlock(code=text):
            words = _words(text)
        case nodes.RawHtml():
            words = _words(re.sub(r"(?is)<(style|script|svg)\b.*?</\1>|<[^>]*>", " ", node.html))
        case nodes.Formula() | nodes.Mention() | Span(children=()):
            words = 1
    return words * 60 / WORDS_A_MINUTE


def _words(text: str) -> float:
    words = 0.0
    for script, characters in UNSPACED.items():
        text, found = script.subn(" ", text)
        words += found / characters
    return words + sum(any(map(str.isalnum, word)) for word in text.split())
