"""Check where each link and image leads, and note the files that must be published with them."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it.token import Token

from site_builder.document.anchors import Anchors
from site_builder.errors import Problems, Where
from site_builder.markdown import plain_text, raw_html, walk
from site_builder.source import Source

ELSEWHERE = re.compile(r"[a-z][a-z\d+.-]*:|/|\?|$", re.I)
NOT_IN_ALT_TEXT = ("span_open", "citation", "note_mark", "equation", "mistake")


@dataclass
class Links:
    source: Source
    anchors: Anchors
    # Each chapter's tokens, by the name of its file.
    chapters: dict[str, list[Token]]
    problems: Problems

    def resolve(self) -> None:
        """Sets `meta["leads"]`: from each address as written, to a file or a new address."""
        for token in walk([token for chapter in self.chapters.values() for token in chapter]):
            where = token.meta["where"]
            if token.type == "image":
                self._check_alt_text(token)
                addresses = [("src", str(token.attrs["src"]), where)]
            elif token.type == "link_open":
                addresses = [("href", str(token.attrs["href"]), where)]
            elif token.type in raw_html.KINDS:
                wanted = ("href", "src", "poster")
                addresses = [
                    (a.name, a.value, a.where)
                    for a in raw_html.attributes(token)
                    if a.name in wanted and a.tag != "use"
                ]
            else:
                continue
            token.meta["leads"] = {
                address: target
                for name, address, where in addresses
                if (target := (self._link if name == "href" else self._embedded)(address, where))
            }

    def _check_alt_text(self, image: Token) -> None:
        where = image.meta["where"]
        if not plain_text([image]):
            self.problems.add(where, "this image has no alt text; describe it between the brackets")
        if any(child.type in NOT_IN_ALT_TEXT for child in image.children or []):
            self.problems.add(where, "alt text can hold only text and inline maths")

    def _embedded(self, address: str, where: Where) -> Path | str | None:
        if re.match(r"https?:|//", address):
            self.problems.add(
                where, "the essay loads nothing from other sites; save this beside it"
            )
        elif not address.startswith("data:"):
            return self.source.attachment(unquote(address), where, self.problems)
        return None

    def _link(self, address: str, where: Where) -> Path | str | None:
        if ELSEWHERE.match(address):
            return None
        path, fragment = unquote(urlsplit(address).path), unquote(urlsplit(address).fragment)
        chapter = self.chapters.get(Path(path).as_posix())
        if path and chapter is None:
            # A folder is another site on the same host, which we cannot see.
            return (
                None if path.endswith("/") else self.source.attachment(path, where, self.problems)
            )
        if chapter and not fragment:
            fragment = next((token.meta["id"] for token in chapter if "id" in token.meta), "top")
        name = fragment.partition("~")[0]  # A copied link carries a state after its anchor.
        if name not in self.anchors.taken and name not in ("", "top"):
            self.problems.add(
                where, f"the link to '#{name}' leads nowhere", name, self.anchors.taken
            )
        return f"#{fragment}"
