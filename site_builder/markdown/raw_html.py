"""Look inside the author's own HTML, for its ids and the files that it names."""

from html.parser import HTMLParser
from typing import NamedTuple

from site_builder.errors import Where


class Attribute(NamedTuple):
    tag: str
    name: str
    value: str
    where: Where


def attributes(html: str, start: Where) -> tuple[Attribute, ...]:
    found: list[Attribute] = []

    class Reader(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            where = start.down(self.getpos()[0] - 1)
            found.extend(Attribute(tag, name, value, where) for name, value in attrs if value)

    Reader().feed(html)
    return tuple(found)
