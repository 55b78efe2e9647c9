"""Give everything that can be linked to an id that survives edits elsewhere in the essay."""

import re
import unicodedata
from collections import Counter
from hashlib import sha256

from markdown_it.token import Token

from site_builder.errors import Problems, Where
from site_builder.markdown import plain_text, raw_html, walk
from site_builder.markdown.attributes import parse_id
from site_builder.markdown.divs import Div


class Anchors:
    def __init__(self) -> None:
        self.taken: dict[str, Where | None] = {}
        self._repeats: Counter[str] = Counter()

    def claim(self, name: str, where: Where, problems: Problems) -> None:
        """An id that the author chose."""
        if name in self.taken:
            problems.add(where, f"the id '{name}' is already used at {self.taken[name]}")
        self.taken.setdefault(name, where)

    def invent(self, wish: str) -> str:
        name = wish
        while name in self.taken:
            self._repeats[wish] += 1
            name = f"{wish}-{self._repeats[wish] + 1}"
        self.taken[name] = None
        return name


def slug(text: str) -> str:
    """Letters, their accents and digits, in any script, joined by hyphens."""
    text = re.sub("['’]", "", unicodedata.normalize("NFC", text).lower())
    return "-".join(
        "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()
    )


def assign(tokens: list[Token], problems: Problems) -> Anchors:
    """Set `meta["id"]` on headings, equations and divs. The author's own ids go first."""
    anchors, unnamed = Anchors(), []
    everything = list(walk(tokens))
    for token, following in zip(everything, [*everything[1:], None], strict=False):
        where = token.meta["where"]
        if token.type in raw_html.KINDS:
            found = raw_html.attributes(token)
            ids = {a.value: a.where for a in found if a.name == "id" or a[:2] == ("a", "name")}
            for name, line in ids.items():
                anchors.claim(name, line, problems)
            continue
        if token.type == "heading_open" and following:
            chosen = parse_id(token.info, "a heading", where, problems)
            wish = slug(plain_text([following])) or "section"
        elif token.type == "equation":
            chosen = parse_id(token.info, "an equation", where, problems)
            wish = f"eq-{sha256(''.join(token.content.split()).encode()).hexdigest()[:6]}"
        elif token.type == "div":
            chosen, wish = token.meta["div"].attributes.id, _wish(token.meta["div"])
        else:
            continue
        token.meta["id"] = chosen
        if chosen:
            anchors.claim(chosen, where, problems)
        else:
            unnamed.append((token, wish))
    for token, wish in unnamed:
        token.meta["id"] = anchors.invent(wish)
    return anchors


def _wish(div: Div) -> str:
    given = dict(div.attributes.pairs)
    if div.kind in ("figure", "scene"):
        return f"fig-{slug(given.get('name') or given.get('figure') or '')}"
    opening_words = " ".join(plain_text(div.tokens).split()[:4])[:40]
    return slug(f"{div.kind} {given.get('goal') or opening_words}")
