"""Side notes: take each definition out of the flow, and put it after the block that cites it."""

from markdown_it.token import Token

from site_builder.errors import Problems
from site_builder.markdown import walk


def place(tokens: list[Token], problems: Problems) -> list[Token]:
    """One chapter's tokens, with a `noted_open` before and a `note` after each citing block."""
    notes: dict[str, list[Token]] = {}
    tokens = _extract(tokens, notes, problems)
    placed: dict[str, Token] = {}
    tokens = _attach(tokens, notes, placed, problems)
    for label, body in notes.items():
        if label not in placed:
            problems.add(body[0].meta["where"], f"the note [^{label}] is never cited")
        for token in walk(body):
            if token.type in ("note_mark", "div"):
                problems.add(token.meta["where"], "a note cannot hold a note or a ::: block")
    return tokens


def _extract(tokens: list[Token], notes: dict[str, list[Token]], problems: Problems) -> list[Token]:
    holders: list[list[Token]] = [[]]
    for token in tokens:
        if token.type == "footnote_reference_open":
            label = token.meta["label"]
            if label in notes:
                problems.add(token.meta["where"], f"the note [^{label}] is defined twice")
            holders.append(notes.setdefault(label, [token]))
        elif token.type == "footnote_reference_close":
            if len(holders) > 1:
                holders.pop()
        else:
            holders[-1].append(token)
            if div := token.meta.get("div"):
                div.tokens = _extract(div.tokens, notes, problems)
    return holders[0]


def _attach(
    tokens: list[Token], notes: dict[str, list[Token]], placed: dict[str, Token], problems: Problems
) -> list[Token]:
    result: list[Token] = []
    block: list[Token] = []
    due: list[Token] = []
    depth = 0
    for token in tokens:
        block.append(token)
        depth += token.nesting
        if div := token.meta.get("div"):
            div.tokens = _attach(div.tokens, notes, placed, problems)
        for mark in (child for child in token.children or [] if child.type == "note_mark"):
            label = mark.content
            if label not in notes:
                problems.add(
                    mark.meta["where"], f"there is no note [^{label}] in this file", label, notes
                )
                continue
            if label not in placed:
                placed[label] = _wrapper("note_open", notes[label][0])
                due += [placed[label], *notes[label][1:], _wrapper("note_close", token)]
            mark.meta["note"] = placed[label]
        if depth == 0:
            if due:
                block = [_wrapper("noted_open", token), *block, _wrapper("notes_open", token)]
                block += [*due, _wrapper("noted_close", token)]
            result += block
            block, due = [], []
    return result + block


def _wrapper(kind: str, near: Token) -> Token:
    return Token(kind, "", 0, meta=dict(near.meta), block=True)
