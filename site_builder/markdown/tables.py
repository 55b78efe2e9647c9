"""Maths in tables. A table splits its rows at bars before it knows what is a formula."""

import re
from itertools import pairwise

from markdown_it.token import Token

from site_builder.errors import Problems, Where
from site_builder.markdown.maths import INLINE

BAR = re.compile(r"(?<!\\)\|")
RULE = re.compile(r"^\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?$", re.M)
ADVICE = "a bare | ends a cell, even in maths; write \\vert for one bar and \\| for two"


def check(tokens: list[Token], lines: list[str], top: Where, problems: Problems) -> None:
    columns = 0
    for token, following in pairwise(tokens):
        where = top.down(token.map[0]) if token.map else top
        if token.type == "tr_open":
            row = lines[where.line - 1]
            cells = len(BAR.split(row.strip("> \t").removeprefix("|").removesuffix("|")))
            if following.type == "th_open":
                columns = cells
            elif cells > columns:
                problems.add(where, f"this row has {cells} cells and its table {columns}: {ADVICE}")
        elif token.type in ("th_open", "td_open"):
            # The table has turned each \| into |, which in TeX is a different sign.
            for child in following.children or []:
                if child.type in ("maths", "equation"):
                    child.content = child.content.replace("|", "\\|")
        elif token.type == "paragraph_open" and RULE.search(following.content):
            header = following.content.partition("\n")[0]
            if any(BAR.search(formula) for formula in INLINE.findall(header)):
                problems.add(where, ADVICE)
