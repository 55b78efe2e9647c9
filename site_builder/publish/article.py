"""Turn the checked tokens into the article's HTML."""

import json
import re
from collections.abc import Mapping
from html import unescape
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it.common.utils import escapeHtml
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from site_builder.document.read import Essay
from site_builder.document.scenes import Still
from site_builder.markdown import PARSER, plain_text
from site_builder.publish.assets import Publish

TEMPLATES = Environment(
    loader=PackageLoader("site_builder.publish"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
ADDRESS_IN_HTML = re.compile(r"""\s(href|src|poster)\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)""", re.I)
CLOSING_MARKS = re.compile(r"[,.;:!?)]+")
# A longer formula must stay free to break across lines.
SHORT_FORMULA = 24


class Article(RendererHTML):
    """markdown-it calls the method named after each token's type.

    Each returns a plain `str`, since `Markup` would escape the text that is added to it.
    """

    def __init__(self, essay: Essay, publish: Publish, pictures: Mapping[Still, str]) -> None:
        super().__init__()
        self._essay, self._publish, self._pictures = essay, publish, pictures
        self._blocks: Any = TEMPLATES.get_template("blocks.html").module

    def _html(self, tokens: list[Token]) -> Markup:
        return Markup(self.render(tokens, PARSER.options, {}))

    def __call__(self) -> Markup:
        """The contents go before the first chapter heading, after whatever opens the essay."""
        tokens = self._essay.tokens
        headings = [at for at, t in enumerate(tokens) if t.type == "heading_open" and t.level == 0]
        rank = min((tokens[at].tag for at in headings), default="")
        chapters = [at for at in headings if tokens[at].tag == rank]
        if len(chapters) < 2:
            return self._html(tokens)
        entries = [(tokens[at].meta["id"], self._title(tokens[at + 1])) for at in chapters]
        first = chapters[0] - (tokens[chapters[0] - 1].type == "noted_open")
        contents: Markup = self._blocks.contents(entries)
        return self._html(tokens[:first]) + contents + self._html(tokens[first:])

    def _title(self, inline: Token) -> Markup:
        """A heading without the links in it, since it is about to go inside one."""
        links = ("link_open", "link_close", "note_mark", "citation", "html_inline")
        kept = [child for child in inline.children or [] if child.type not in links]
        return Markup(
            re.sub(r'</?a\b[^>]*>| id="[^"]*"', "", self.renderInline(kept, PARSER.options, {}))
        )

    def div(self, tokens: list[Token], at: int, *_: Any) -> str:
        meta = tokens[at].meta
        div, still = meta["div"], meta.get("still")
        if div.kind == "scene":
            still = next(token.meta["still"] for token in div.tokens if token.type == "div")
        outcomes = [t for t in div.tokens if t.type == "div" and t.meta["div"].kind == "outcome"]
        block = {
            "id": meta["id"],
            "number": meta.get("number"),
            "body": self._html([t for t in div.tokens if not any(t is o for o in outcomes)]),
            "outcome": self._html(outcomes),
            "still": still,
            "picture": self._pictures.get(still) if still else None,
            "moves": json.dumps(still.moves) if still and still.moves else "",
        }
        return str(getattr(self._blocks, div.kind)(block))

    def heading_open(self, tokens: list[Token], at: int, *_: Any) -> str:
        return f'<{tokens[at].tag} id="{escape(tokens[at].meta["id"])}">'

    def heading_close(self, tokens: list[Token], at: int, *_: Any) -> str:
        return f"{self._blocks.heading_anchor(tokens[at - 2].meta['id'])}</{tokens[at].tag}>\n"

    def equation(self, tokens: list[Token], at: int, *_: Any) -> str:
        meta = tokens[at].meta
        tag = "div" if tokens[at].block else "span"
        return str(
            self._blocks.equation(tag, meta["id"], meta["html"], meta.get("number"), meta["parts"])
        )

    def maths(self, tokens: list[Token], at: int, *_: Any) -> str:
        html = str(tokens[at].meta["html"])
        marks = _marks_after(tokens, at)
        return f'<span class="unbroken">{html}{marks}</span>' if marks else html

    def text(self, tokens: Any, at: int, *_: Any) -> str:
        taken = _marks_after(tokens, at - 1) if at else ""
        text: str = tokens[at].content[len(taken) :]
        if text.endswith(" ") and tokens[at + 1 : at + 2] and tokens[at + 1].type == "citation":
            text = f"{text[:-1]}\u00a0"  # A citation never starts a line.
        return escapeHtml(text)

    def span_open(self, tokens: list[Token], at: int, *_: Any) -> str:
        token = tokens[at]
        return f"<span{self.renderAttrs(token)}>{escape(token.meta.get('value', ''))}"

    def citation(self, tokens: list[Token], at: int, *_: Any) -> str:
        token = tokens[at]
        items = Markup(", ").join(
            escape(before) + self._pointer(token, key) + after
            for before, key, after in token.meta["cited"]
        )
        return f"({items})" if token.meta["labels"] else f'<span class="citation">[{items}]</span>'

    def mention(self, tokens: list[Token], at: int, *_: Any) -> str:
        token = tokens[at]
        if reference := self._essay.references.get(token.content):
            pointer = self._pointer(token, token.content)
            return f'{escape(reference.surnames)} <span class="citation">[{pointer}]</span>'
        return (
            str(self._pointer(token, token.content))
            if token.meta["labels"]
            else f"@{token.content}"
        )

    def _pointer(self, token: Token, key: str) -> Markup:
        if reference := self._essay.references.get(key):
            number, anchor = self._essay.cited[key]
            title = ", ".join(filter(None, [reference.surnames, reference.year, reference.title]))
            return Markup('<a href="#{}" title="{}">{}</a>').format(anchor, title, number)
        anchor, words = token.meta["labels"][key]
        text = re.sub(r" (?=\d+$)", "\u00a0", plain_text([words]))
        return Markup('<a href="#{}">{}</a>').format(anchor, text)

    def note_mark(self, tokens: list[Token], at: int, *_: Any) -> str:
        note = tokens[at].meta["note"].meta
        link = (
            '<sup class="note-mark"><a href="#{id}" aria-label="Note {number}">{number}</a></sup>'
        )
        return str(Markup(link).format(**note))

    def noted_open(self, *_: Any) -> str:
        return '<div class="noted"><div>'

    def notes_open(self, *_: Any) -> str:
        return '</div><div class="notes">'

    def note_open(self, tokens: list[Token], at: int, *_: Any) -> str:
        opening = (
            '<div class="note" role="note" id="{id}"><span class="note-number">{number}</span>'
        )
        return str(Markup(opening).format(**tokens[at].meta))

    def note_close(self, *_: Any) -> str:
        return "</div>"

    def noted_close(self, *_: Any) -> str:
        return "</div></div>\n"

    def table_open(self, *_: Any) -> str:
        return '<div class="table" tabindex="0"><table>\n'

    def table_close(self, *_: Any) -> str:
        return "</table></div>\n"

    def fence(self, tokens: Any, at: int, *rest: Any) -> str:
        token = tokens[at]
        try:
            lexer = get_lexer_by_name(
                re.sub(r"^\{?\.?([^\s}]*).*", r"\1", token.info.strip()), stripnl=False
            )
        except ClassNotFound:
            return super().fence(tokens, at, *rest)
        code = highlight(token.content, lexer, HtmlFormatter(nowrap=True))
        return f'<pre><code class="language-{escape(token.info.split()[0])}">{code}</code></pre>\n'

    def image(self, tokens: Any, at: int, *_: Any) -> str:
        token = self._with_address(tokens[at], "src")
        token.attrSet("alt", plain_text([token]))
        return f"<img{self.renderAttrs(token)}>"

    def link_open(self, tokens: list[Token], at: int, *_: Any) -> str:
        return f"<a{self.renderAttrs(self._with_address(tokens[at], 'href'))}>"

    def html_block(self, tokens: Any, at: int, *_: Any) -> str:
        leads = tokens[at].meta["leads"]

        def rewrite(match: re.Match[str]) -> str:
            target = leads.get(unescape(match[2].strip("\"'")))
            if not target:
                return match[0]
            attributes = self._pointing(match[1].lower(), target)
            return "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())

        return ADDRESS_IN_HTML.sub(rewrite, tokens[at].content)

    def html_inline(self, tokens: Any, at: int, *_: Any) -> str:
        return self.html_block(tokens, at)

    def _with_address(self, token: Token, attribute: str) -> Token:
        target = token.meta["leads"].get(token.attrs[attribute])
        return token.copy(attrs=token.attrs | (self._pointing(attribute, target) if target else {}))

    def _pointing(self, attribute: str, target: Path | str) -> dict[str, str]:
        """The attributes that lead to an anchor, or to a file, which this publishes."""
        if isinstance(target, str):
            return {attribute: target}
        address = self._publish(target.name, target.read_bytes())
        # Browsers will not navigate to a file that is inside the page.
        if attribute == "href" and address.startswith("data:"):
            return {attribute: address, "download": target.name}
        return {attribute: address}


def _marks_after(tokens: list[Token], at: int) -> str:
    """Punctuation after a short formula, which must not wrap on to a line by itself."""
    formula = tokens[at]
    if formula.type != "maths" or len(formula.content) > SHORT_FORMULA or at + 1 == len(tokens):
        return ""
    match = CLOSING_MARKS.match(tokens[at + 1].content) if tokens[at + 1].type == "text" else None
    return match[0] if match else ""
