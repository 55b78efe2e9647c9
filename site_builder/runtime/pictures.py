"""A figure names a picture as its file. The page knows it by another address.

widgets/browser/page/files.ts does the same to each live frame.
"""

import re
from collections.abc import Callable, Iterator
from html import unescape

from site_builder.document.links import readdress
from site_builder.errors import Where
from site_builder.markdown import raw_html
from site_builder.markdown.comments import HTML

NAMED = re.compile(
    r"""(\s(?:src|href|xlink:href|poster)="|url\((?:&quot;|')?)(?:\./|/essay/)?"""
    r"""((?<=")[^"#]+|(?:(?!&quot;)[^"')#])+)"""
)
# A frame has hundreds of tags, and most name nothing, or only a shape within the page.
MAY_LOAD = re.compile(r"""src|poster|href(?!="#)|url\((?!#)""")


def placed(html: str, address: Callable[[str], str | None]) -> str:
    def one(match: re.Match[str]) -> str:
        found = address(unescape(match[2]))
        return match[1] + found if found else match[0]

    return NAMED.sub(one, html)


def loaded(html: str, where: Where) -> Iterator[str]:
    """The address of each file that a browser would fetch for this markup."""
    found: list[str] = []

    def note(use: str, address: str) -> str:
        found.extend(
            [m[2] for m in NAMED.finditer(address)] if use == "css" else [address] * (use == "file")
        )
        return address

    tags = "".join(tag[0] for tag in HTML.finditer(html) if MAY_LOAD.search(tag[0]))
    for attribute in raw_html.attributes(tags, where):
        readdress(attribute, note)
    return (address for address in found if not address.startswith("data:"))
