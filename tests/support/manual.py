"""The examples in the manual, for the tests that run them."""

import re
from typing import NamedTuple

from markdown_it import MarkdownIt

from tests.conftest import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


class Block(NamedTuple):
    language: str
    # The name of its file, as in ```python title="figures/a.py".
    title: str | None
    text: str


def blocks(page):
    tokens = MarkdownIt().parse((ROOT / "docs" / page).read_text("utf-8"))
    return [
        Block(*re.fullmatch(r'(\w+)(?: title="(.*)")?', token.info).groups(), token.content)
        for token in tokens
        if token.type == "fence"
    ]


def files(page):
    """Blocks with the same title are parts of one file."""
    found = {}
    for _, title, text in blocks(page):
        if title:
            found[title] = found.get(title, b"") + text.encode() + b"\n"
    return found


def commands(page):
    lines = (
        line for block in blocks(page) if block.language == "sh" for line in block.text.splitlines()
    )
    return [line.partition("#")[0].strip() for line in lines]
