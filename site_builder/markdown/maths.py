"""`$inline$` and `$$ display $$ {#eq-id}`, by Pandoc's rules, so that `$5 or $10` is money.

LaTeX's own delimiters work too: its brackets, its environments, and a macro on a line by itself.
"""

import re
from hashlib import sha256

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from site_builder.errors import Problems, Where
from site_builder.markdown import attributes, comments
from site_builder.markdown.attributes import BRACES
from site_builder.markdown.nodes import Definitions, Equation, Formula, Node, Text

# No space just inside either dollar, and no digit just after the second. An amount followed by
# words is money too.
INLINE = re.compile(
    r"\$(?![\s$]|\d[\d,.]*\s+[a-z]{2,}\s+[A-Za-z]{2})((?:\\.|[^\\$`])+?)(?<!\s)\$(?!\d)", re.S
)
DISPLAY = re.compile(rf"\$\$((?:\\.|[^\\$]|\$(?!\$))+?)\$\$(?:[ \t]*({BRACES}))?", re.S)
PARENTHESES = re.compile(r"\\\(((?:\\[^)]|[^\\])+)\\\)")
BRACKETS = re.compile(rf"\\\[((?:\\[^\]]|[^\\])+)\\\](?:[ \t]*({BRACES}))?")
# Without one of these, \[1\] in a sentence is a pair of brackets, escaped.
MATHS_SYMBOLS = re.compile(r"\\[a-zA-Z]|(?<!\\)[\^_=+<>{]")
ENVIRONMENTS = "align|alignat|aligned|array|cases|CD|displaymath|eqnarray|equation|flalign|gather|"
ENVIRONMENTS += "gathered|multline|split|[pbBvV]?matrix"
ENVIRONMENT = re.compile(
    rf"(\\begin\{{(?P<kind>(?:{ENVIRONMENTS})\*?)\}}.*?\\end\{{(?P=kind)\}})(?:[ \t]*({BRACES}))?",
    re.S,
)
DEFINITION = re.compile(
    r"\\(?:(?:re)?newcommand|providecommand|DeclareMathOperator|[gex]?def|let|global)\b"
)
LABEL = re.compile(r"\\label\{([^{}]*)\}")
LABEL_LINE = re.compile(r"\{#[^{}]*\}")
UNCLOSED = "this $$ is never closed (a formula has no blank lines; write \\$ for a dollar)"


def block_rule(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A formula that starts a line is taken whole, before a `+` or `>` in it can start a block."""

    def text_of(n: int) -> str:
        return state.src[state.bMarks[n] + state.tShift[n] : state.eMarks[n]].rstrip()

    text = text_of(line)
    kind = re.match(rf"\$\$|\\\[|\\begin(\{{(?:{ENVIRONMENTS})\*?\}})", text)
    if state.is_code_block(line) or not (kind or DEFINITION.match(text)):
        return False
    if silent and state.parentType == "paragraph":
        # This may be part of a formula that began in the middle of the paragraph.
        before = state.src[state.bMarks[state.line] : state.bMarks[line]]
        unclosed = any(before.count(f"\\{a}") > before.count(f"\\{b}") for a, b in ("()", "[]"))
        plain = re.sub(r"`[^`]*`|\\.", "", before)
        if plain.count("$$") % 2 or (kind and kind[0] != "$$" and plain.count("$") % 2) or unclosed:
            return False

    def is_closed() -> bool:
        if not kind:
            return text.count("{") <= text.count("}")
        return (rf"\end{kind[1]}" if kind[1] else kind[0].replace("[", "]")) in text[2:]

    last = line
    while not is_closed() and last + 1 < end and not state.isEmpty(last + 1):
        last += 1
        text += f"\n{text_of(last)}"
    found = _display(text, 0, len(text), alone=True) if kind else (text, "", len(text))
    if not found or found[2] < len(text):
        return False
    if not silent:
        tex, label, _ = found
        if not label and last + 1 < end and LABEL_LINE.fullmatch(text_of(last + 1)):
            last += 1
            label = text_of(last)
        token = state.push("equation", "", 0)
        token.content, token.info, token.map = tex, label, [line, last + 1]
        state.line = last + 1
    return True


def _display(text: str, start: int, end: int, alone: bool = False) -> tuple[str, str, int] | None:
    """A displayed formula's TeX, its attributes, and the position of its end."""
    if match := ENVIRONMENT.match(text, start, end):
        return match[1], match[3] or "", match.end()
    match = DISPLAY.match(text, start, end) or BRACKETS.match(text, start, end)
    if not match:
        return None
    set_apart = alone and match[1] != match[1].strip()
    is_maths = text[start] == "$" or set_apart or MATHS_SYMBOLS.search(match[1])
    return (match[1], match[2] or "", match.end()) if is_maths else None


def inline_rule(state: StateInline, silent: bool) -> bool:
    text, start, end = state.src, state.pos, state.posMax
    if text[start] not in "$\\":
        return False
    if found := _display(text, start, end):
        kind, (content, info, state.pos) = "equation", found
    elif text.startswith("$$", start):
        kind, content, info, state.pos = "mistake", UNCLOSED, "", start + 2
    elif match := INLINE.match(text, start, end) or PARENTHESES.match(text, start, end):
        kind, content, info, state.pos = "maths", match[1], "", match.end()
    else:
        return False
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.info = content, info
    return True


def read(token: Token, where: Where, problems: Problems) -> Formula:
    tex = comments.strip_tex(token.content)
    if _only_defines(tex):
        return Definitions(tex, where=where, block=token.block)
    if token.type == "maths":
        return Formula(tex, where=where)
    names = [attributes.parse_id(token.info, "an equation", where, problems)]
    names = [name.strip() for name in (*names, *LABEL.findall(tex)) if name]
    if names[1:]:
        problems.add(where, "an equation has one id and one number; split this one up")
    written = sha256("".join(token.content.split()).encode()).hexdigest()[:6]
    chosen, numbered = "".join(names[:1]), bool(names or token.info)
    return Equation(LABEL.sub("", tex), chosen, numbered, written, where=where, block=token.block)


def in_title(title: str, where: Where) -> tuple[Node, ...]:
    """A title that is given as a setting has no Markdown, but it may have `$maths$`."""
    words: list[Node] = []
    end = 0
    for found in re.finditer(rf"\\\$|{INLINE.pattern}", title, re.S):
        words.append(Text(title[end : found.start()], where=where))
        words.append(Formula(found[1], where=where) if found[1] else Text("$", where=where))
        end = found.end()
    return (*words, Text(title[end:], where=where))


def _only_defines(tex: str) -> bool:
    if not DEFINITION.match(tex.lstrip("% \n")):
        return False
    # What stands outside all braces, with each pair of them left as {}.
    outline, depth = "", 0
    for piece in re.findall(r"\\.|.", tex, re.S):
        depth -= piece == "}"
        outline += piece * (not depth)
        depth += piece == "{"
    name, body = r"(?:\\[a-zA-Z]+|\\.|\{\})", r"(?:\[[^\]]*\]|#\d|\s)*\{\}"
    one = rf"\\let\s*{name}\s*=?\s*{name}|{DEFINITION.pattern}\*?\s*{name}{body}"
    return not re.sub(rf"\\global|{one}|[\s%]", "", outline)
