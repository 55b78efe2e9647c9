"""Turn a document and its results into the article's HTML."""

import json
import re
from base64 import b64decode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from unicodedata import normalize

from markdown_it.common.utils import escapeHtml
from markupsafe import Markup, escape

from site_builder.compute.results import Results
from site_builder.compute.stills import Still
from site_builder.document.backdrops import has_backdrop
from site_builder.document.model import Document
from site_builder.markdown import nodes, questions
from site_builder.markdown.nodes import Div, Node, plain_text
from site_builder.markdown.raw_html import written
from site_builder.publish import contents, excerpts, listings, thumbnails
from site_builder.publish.addresses import Addresses
from site_builder.publish.cross_references import CrossReferences
from site_builder.publish.templating import TEMPLATES

# The figure of a scene that pins pictures. No file can have this name.
BACKDROP = "_backdrop"
CLOSING_MARKS = re.compile(r"[,.;:!?)]+")
# A longer formula must stay free to break across lines.
SHORT_FORMULA = 24
# Signs that fit the narrowest phone.
WIDEST_TERM = 16


@dataclass(frozen=True)
class Article:
    document: Document
    results: Results
    addresses: Addresses
    # The address of each still as an image, for reader views.
    pictures: Mapping[Div, str]

    def blocks(self) -> list[str]:
        """The contents go before the first chapter heading, after whatever opens the essay."""
        blocks = [self._one(block) for block in self.document.nodes]
        if chapters := contents.chapter_headings(self.document):
            blocks.insert(min(chapters.values()), self._blocks.contents(self.parts))
        return [str(block) for block in blocks]

    @cached_property
    def figures(self) -> dict[Div, Markup]:
        """Each live figure and scene."""
        divs = nodes.every(Div, self.document.nodes)
        return {div: Markup(self._div(div)) for div in divs if div.kind in ("figure", "scene")}

    @cached_property
    def _blocks(self) -> Any:
        return TEMPLATES.get_template("blocks.html").make_module({"t": self.document.language})

    @cached_property
    def _cross_references(self) -> CrossReferences:
        return CrossReferences(self.document, self._title)

    @cached_property
    def parts(self) -> list[contents.Part]:
        return contents.parts(self.document, self.results.values, self._title, self.titled)

    def titled(self, owner: Node | str) -> Markup:
        """One of the document's `titles`, with its maths."""
        return self._all(self.document.titles.get(owner, ()))

    def _title(self, heading: Node) -> Markup:
        """A heading without the links in it, since it is about to go inside one."""

        def unlinked(node: Node) -> Node:
            if isinstance(node, nodes.Mention):  # A heading might mention itself.
                target = self.document.targets.get(self.document.keys[node.key])
                if isinstance(target, nodes.Heading):
                    return nodes.Text(plain_text([target]), where=node.where)
            links = nodes.NoteMark | nodes.Citation | nodes.RawHtml
            kept = tuple(unlinked(child) for child in node.children if not isinstance(child, links))
            return replace(node, children=kept) if node.children else node

        return Markup(
            re.sub(r'</?a\b[^>]*>| id="[^"]*"', "", self._all(unlinked(heading).children))
        )

    def _all(self, siblings: Sequence[Node]) -> Markup:
        parts: list[str] = []
        for at, node in enumerate(siblings):
            if not isinstance(node, nodes.Text):
                parts.append(self._one(node))
                continue
            text = normalize("NFC", node.text)
            # Punctuation after a short formula must not wrap on to a line by itself.
            if at and _is_short(siblings[at - 1]) and (marks := CLOSING_MARKS.match(text)):
                parts[-1] = f'<span class="unbroken">{parts[-1]}{marks[0]}</span>'
                text = text[marks.end() :]
            if any(
                isinstance(following, nodes.Citation) for following in siblings[at + 1 : at + 2]
            ):
                text = re.sub(" $", "\u00a0", text)  # Nor does a citation start a line.
            parts.append(escapeHtml(text))
        return Markup("".join(parts))

    def _one(self, node: Node) -> str:
        blocks, ids, labels = self._blocks, self.document.ids, self.document.labels
        match node:
            case Div(kind="figure" | "scene"):
                return self.figures[node] + self._excerpt(node)
            case nodes.SideTrip():
                return self._side_trip(node)
            case nodes.Route():
                return self._route(node)
            case Div():
                return self._div(node)
            case nodes.Noted():
                return str(blocks.noted(self._all(node.children[:1]), self._all(node.children[1:])))
            case nodes.Captioned() | nodes.Callout():
                return self._titled(node)
            case nodes.RawHtml():
                return normalize("NFC", self.addresses.html(node))
            case nodes.Backdrop():
                return ""
        inside, own = self._all(node.children), self.addresses.attributes(node)
        match node:
            case nodes.Element():
                return f"{node.opening}{inside}{node.closing}"
            case nodes.Tag():
                return f"<{node.name}{written(own)}>{inside}</{node.name}>"
            case nodes.Heading():
                return str(
                    blocks.heading(
                        node.tag, ids[node], Markup(written(own)), inside, self.titled(node)
                    )
                )
            case nodes.CodeBlock():
                code = self.results.values.get(node.value, node.code)
                return normalize("NFC", listings.html(replace(node, code=code)))
            case nodes.Equation():
                tag, maths = "div" if node.block else "span", self.results.maths[node]
                return str(blocks.equation(tag, ids[node], maths, labels.get(node)))
            case nodes.Formula():
                return self.results.maths[node].html
            case nodes.Prose() if any(map(self._is_wide, nodes.walk(node.children))):
                return f'<span class="with-wide-term">{inside}</span>'
            case nodes.Span():
                own = {"data-part": node.part} | own | self._buttons.get(node, {})
                value = self.results.readouts.get(node) or self.results.values.get(node.value, "")
                if node.minutes:
                    value = str(self.document.minutes.named(node.minutes))
                return f"<span{written(own)}>{escape(normalize('NFC', value))}{inside}</span>"
            case nodes.Image():
                return f"<img{written({'src': own.get('src', ''), 'alt': node.alt} | own)}>"
            case nodes.Plotted():
                kind, data = self.results.values[node.value].split(";base64,")
                name = f"{node.value}.{'svg' if 'svg' in kind else 'png'}"
                address = self.addresses.publish(name, b64decode(data))
                return f"<img{written({'class': 'plotted', 'src': address, 'alt': node.alt})}>"
            case nodes.Citation():
                return self._cross_references.citation(node)
            case nodes.Mention():
                return self._cross_references.mention(node.key)
            case nodes.NoteMark():
                note = self.document.notes[node]
                return str(blocks.note_mark(ids[note], labels[note].number))
            case nodes.Note():
                return str(blocks.note(ids[node], labels[node].number, inside))
        return inside

    def _excerpt(self, div: Div) -> Markup:
        """ "See the code", if this figure or scene has any to show."""
        still = self._stills.get(div.children[0] if div.kind == "scene" else div)
        figure = self.results.figures.get(still.figure) if still else None
        if not figure or not figure.shows_code:
            return Markup()
        return Markup(self._blocks.excerpt(self.document.labels[div].number, excerpts.of(figure)))

    def _is_wide(self, node: Node) -> bool:
        """A formula breaks across lines only between terms."""
        html = self.results.maths[node].html if type(node) is nodes.Formula else ""
        terms = html.split('<span class="katex-base">')[1:]
        return any(len(re.sub("<[^>]*>|\u200b", "", term)) > WIDEST_TERM for term in terms)

    def _titled(self, node: nodes.Captioned | nodes.Callout) -> str:
        captions = [child for child in node.children if isinstance(child, nodes.Caption)]
        parts = (
            node,
            node in self.document.labels and self._cross_references.label(node),
            self._all(captions),
            self._all([child for child in node.children if child not in captions]),
        )
        if isinstance(node, nodes.Callout):
            return str(self._blocks.callout(*parts))
        return str(self._blocks.captioned(*parts, self.addresses.attributes(node)))

    @cached_property
    def _stills(self) -> dict[Node, Still]:
        drawn = self.results.stills.items()
        stills: dict[Node, Still] = {div: self.addresses.still(still) for div, still in drawn}
        pinned: dict[str, Still] = {}
        for step in filter(has_backdrop, nodes.every(Div, self.document.nodes)):
            backdrop = step.children[0]
            assert isinstance(backdrop, nodes.Backdrop)
            if backdrop.children:
                html, words = self._all(backdrop.children), plain_text(backdrop.children)
                pinned[backdrop.name] = Still(BACKDROP, "{}", html, words)
            stills[step] = pinned[backdrop.name]
            # It is on the page several times over, and only its first still has its ids.
            pinned[backdrop.name] = _without_ids(stills[step])
        return stills

    @cached_property
    def _steps(self) -> dict[Node, dict[str, object]]:
        """Each step's figure number, and its place among its scene's steps."""
        scenes = (div for div in nodes.every(Div, self.document.nodes) if div.kind == "scene")
        return {
            step: {
                "number": self.document.labels[scene].number,
                "step": n,
                "steps": len(scene.children),
            }
            for scene in scenes
            for n, step in enumerate(scene.children, 1)
        }

    @cached_property
    def _buttons(self) -> dict[Node, dict[str, str]]:
        """The attributes of each span that acts on a figure. The page script makes it a button."""
        return {
            span: {"data-do": json.dumps(moves), "data-on": self.document.ids[div]}
            | ({"data-from": "start"} if span.from_start else {})
            for div, setup in self.document.setups.items()
            for span, moves in zip(setup.buttons, self.results.stills[div].buttons, strict=True)
        }

    def _side_trip(self, trip: nodes.SideTrip) -> str:
        document = self.document
        card = (
            document.labels[trip].number,
            self.titled(trip),
            document.minutes.of(trip),
            self._thumbnail(trip),
        )
        return str(self._blocks.side_trip(document.ids[trip], *card, self._all(trip.children)))

    def _thumbnail(self, trip: nodes.SideTrip) -> Markup:
        """The picture on its card, if it has one."""
        source = self.document.card_pictures.get(trip, trip)
        if isinstance(source, nodes.Plotted):
            return Markup(self._one(source))
        if still := self._stills.get(source):
            html = thumbnails.of(still.html, f"card-{self.document.labels[trip].number}-")
            framed = self._blocks.thumbnail(still.figure, Markup(html), source in self._steps)
            return Markup(html and framed)
        address = self.addresses.attributes(source).get("src")
        return Markup('<img src="{}" alt="">').format(address) if address else Markup()

    def _route(self, route: nodes.Route) -> str:
        stops = [(self._all(s.children[:1]), self._all(s.children[1:])) for s in route.children]
        minutes = self.document.minutes.of(route)
        return str(self._blocks.route(self.document.ids[route], self.titled(route), minutes, stops))

    def _question(self, div: Div) -> str:
        bare = map(nodes.bare, div.children)
        options = [(at, node) for at, node in enumerate(bare) if isinstance(node, nodes.Option)]
        choices = [
            (o.right, self._all(o.children[:1]), self._all(o.children[1:])) for _, o in options
        ]
        asked, rest = div.children[: options[0][0]], div.children[options[-1][0] + 1 :]
        notes = [
            n for at, _ in options for n in div.children[at].children if isinstance(n, nodes.Note)
        ]
        parts = self._all(asked), choices, self._all(rest), self._all(notes)
        return str(self._blocks.question(div.kind, self.document.ids[div], *parts))

    def _div(self, div: Div) -> str:
        if div.kind in questions.KINDS:
            return self._question(div)
        inner = [child for child in div.children if isinstance(child, Div)]
        outcomes = [child for child in inner if child.kind == "outcome"]
        shown = inner[0] if div.kind == "scene" else div
        still, setup = self._stills.get(shown), self.document.setups.get(div)
        if still and div.kind == "scene" and still.figure == BACKDROP:
            still = _without_ids(still)
        label = self.document.labels.get(div)
        block = {
            "id": self.document.ids[div],
            "number": label and label.number,
            "body": self._all([child for child in div.children if child not in outcomes]),
            "outcome": self._all(outcomes),
            "still": still,
            "first": {"id": self.document.ids[shown], "has_goal": shown.kind == "exercise"},
            "scene": self._steps.get(div),
            "picture": self.pictures.get(shown),
            "goal": ((setup and setup.goal) or "").replace("-", "_"),
            "moves": json.dumps(still.moves) if still and still.moves else "",
        }
        return str(getattr(self._blocks, div.kind)(block))


def _without_ids(still: Still) -> Still:
    return replace(still, html=re.sub(r' id="[^"]*"', "", still.html))


def _is_short(node: Node) -> bool:
    return type(node) is nodes.Formula and len(node.tex) <= SHORT_FORMULA
