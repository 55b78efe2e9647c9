"""What can stand in a line of prose: `[text]{attributes}`, `[@cite]`, `@fig-name` and `[^note]`."""

import re

from markdown_it.rules_inline import StateInline

from site_builder.errors import Problems, Where
from site_builder.markdown import attributes
from site_builder.markdown.attributes import BRACES, Pairs
from site_builder.markdown.nodes import Cited

SPAN_KEYS = ("part", "value", "do", "on")
KEY = r"\w(?:[\w:./+-]*\w)?"
# Between brackets, an apostrophe cannot be the start of a possessive.
CITED_KEY = r"\w(?:[\w:./+'-]*\w)?"
BETWEEN_CITATIONS = re.compile(r",(?=\s*-?@)|;(?=[^;]*@)")
ATTRIBUTES = re.compile(BRACES)
NOTE = re.compile(r"\[\^([^\s\[\]]+)\](?!\()")
BRACKETS = re.compile(r"\[([^\[\]]*)\](?![({])")
CITED = re.compile(rf"(?P<before>(?:[^@]*\s)?)-?@(?P<key>{CITED_KEY})(?P<after>[^@]*)", re.S)
MENTION = re.compile(rf"(?:(?<![\w/@.])|(?<=/)(?=@(?:eq|fig|sec|ex)-))@({KEY})")
STRAY = re.compile(r"\{(?:#[^\W\d][\w:.-]*|\.[a-z][\w-]*|[a-z][\w.-]*=[^\s{}=]+)(?: [^{}\n]*)?\}")


def span_rule(state: StateInline, silent: bool) -> bool:
    # In a link's text, markdown-it takes any bracketed token met while looking ahead for a link.
    if silent or state.src[state.pos] != "[":
        return False
    close = state.md.helpers.parseLinkLabel(state, state.pos)
    braces = ATTRIBUTES.match(state.src, close + 1, state.posMax) if close > 0 else None
    if not braces:
        return False
    state.push("span_open", "span", 1).info = braces[0]
    limit, state.pos, state.posMax = state.posMax, state.pos + 1, close
    state.md.inline.tokenize(state)
    state.push("span_close", "span", -1)
    state.pos, state.posMax = braces.end(), limit
    return True


def note_rule(state: StateInline, silent: bool) -> bool:
    match = None if silent else NOTE.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    state.push("note_mark", "", 0).content = match[1]
    state.pos = match.end()
    return True


def read_span(
    braces: str, where: Where, problems: Problems
) -> tuple[str, str, str, str, Pairs, str]:
    """Its id, classes, part, value, settings, and the figure that those are for."""
    given = attributes.parse(braces[1:-1], where, problems)
    for key, value in given.pairs:
        if not value:
            problems.add(where, f"write {key}=NAME")
    part, value, do, on = (given.take(key) or "" for key in SPAN_KEYS)
    for key, _ in given.pairs:
        problems.add(where, f"a span takes value=, part= or do=, not '{key}'", key, SPAN_KEYS)
    if on and not do:
        problems.add(where, "on= says which figure do= is for, so it needs a do=")
    settings = attributes.parse(do, where, problems).pairs
    return given.id, " ".join(given.classes), part, value, settings, on.removeprefix("#")


def cited_in(text: str) -> tuple[Cited, ...]:
    """The citations in what stands between a pair of brackets, if that is all it is."""
    found = [CITED.fullmatch(part.strip()) for part in BETWEEN_CITATIONS.split(text)]
    return tuple(Cited(*match.groups()) for match in found if match) if all(found) else ()


def citation_rule(state: StateInline, silent: bool) -> bool:
    match = None if silent else BRACKETS.match(state.src, state.pos, state.posMax)
    if not (match and cited_in(match[1])):
        return False
    state.push("citation", "", 0).content = match[1]
    state.pos = match.end()
    return True


def mention_rule(state: StateInline, silent: bool) -> bool:
    match = MENTION.match(state.src, state.pos, state.posMax)
    if not match or state.linkLevel:
        return False
    if not silent:
        state.push("mention", "", 0).content = match[1]
    state.pos = match.end()
    return True


def stray_rule(state: StateInline, silent: bool) -> bool:
    """Attributes with nothing to belong to would otherwise be printed as prose."""
    match = STRAY.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        cause = f"{match[0]} belongs to nothing here; write \\{{ for a brace that is text"
        state.push("mistake", "", 0).content = cause
    state.pos = match.end()
    return True
