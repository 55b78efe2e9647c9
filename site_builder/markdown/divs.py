"""Fenced divs. As in Pandoc, a fence with attributes opens and a bare one closes, at any length.

Each fence is first read as a line by itself, so markdown-it decides what is inside a code block.
`fold` then pairs them.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from markdown_it.rules_block import StateBlock

from site_builder import limits
from site_builder.errors import Problems
from site_builder.markdown import attributes, questions
from site_builder.markdown.attributes import BRACES, Attributes
from site_builder.markdown.nodes import Div, Node

KINDS = ("figure", "scene", "step", "exercise", "outcome", *questions.KINDS)
# Two colons before a brace or alone on a line are a fence with one missing.
FENCE = re.compile(r":{3,}|::\s*(\{|$)")
OPENING = re.compile(rf":{{3,}}\s*(?:(?P<braces>{BRACES})|(?P<word>\w[\w-]*))\s*:*")


@dataclass(frozen=True, eq=False)
class Fence(Node):
    text: str


def fence_rule(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    def text_of(n: int) -> str:
        return state.src[state.bMarks[n] + state.tShift[n] : state.eMarks[n]].strip()

    text = text_of(line)
    if state.is_code_block(line) or not FENCE.match(text):
        return False
    if not silent:
        last = line
        # Attributes may run on over several lines.
        while "{" in text and "}" not in text and last + 1 < end and not state.isEmpty(last + 1):
            if FENCE.match(text_of(last + 1)) or len(text) > limits.FORMULA_CHARACTERS:
                break
            last += 1
            text += f" {text_of(last)}"
        token = state.push("div_fence", "", 0)
        token.content, token.map = text, [line, last + 1]
        state.line = last + 1
    return True


def fold(siblings: Iterable[Node], problems: Problems) -> tuple[Node, ...]:
    """Replace each pair of fences, and all between them, with one `Div`."""
    opened: list[Div] = []
    contents: list[list[Node]] = [[]]

    def close() -> None:
        inside = tuple(contents.pop())
        div = replace(opened.pop(), children=inside)
        contents[-1].append(questions.read(div, problems) if div.kind in questions.KINDS else div)

    for node in list(siblings):
        if not isinstance(node, Fence):
            contents[-1].append(node)
        elif node.text.strip(":"):
            if len(opened) == limits.NESTING:
                problems.add(node.where, f"blocks are nested more than {limits.NESTING} deep")
                return ()
            kind, given = _read(node, problems)
            opened.append(Div(kind, given.id, given.pairs, where=node.where, block=True))
            contents.append([])
        elif opened:
            close()
            if len(node.text) < 3:
                problems.add(node.where, "a fence needs at least three colons")
        else:
            problems.add(node.where, "this ::: closes nothing")
    while opened:
        problems.add(opened[-1].where, "this ::: is never closed")
        close()
    return tuple(contents[0])


def _read(fence: Fence, problems: Problems) -> tuple[str, Attributes]:
    match, where = OPENING.fullmatch(fence.text), fence.where
    if not match:
        problems.add(where, "cannot read this fence; write one as ::: {.step key=value}")
        return "", Attributes()
    found = attributes.parse(
        match["braces"][1:-1] if match["braces"] else f".{match['word']}", where, problems
    )
    if len(found.classes) != 1:
        problems.add(where, f"a block needs exactly one of .{', .'.join(KINDS)}")
    elif found.classes[0] not in KINDS:
        problems.add(where, f"unknown block '.{found.classes[0]}'", found.classes[0], KINDS)
    else:
        return found.classes[0], found
    return "", found
