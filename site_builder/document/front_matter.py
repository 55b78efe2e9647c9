"""The YAML block at the top of the first chapter."""

import json
import re
import unicodedata
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import yaml

from site_builder import limits
from site_builder.errors import Problems, Where

BLOCK = re.compile(r"\A(\s*---[ \t]*\n)(.*?)^(?:---|\.\.\.)[ \t]*$", re.S | re.M)
# A setting that is one line of text, or an indented macro.
ONE_LINE = re.compile(
    r"^(title|subtitle|description|date|author| +\\?[A-Za-z]+(?=: +.*\\)): +(\S.*)$"
    r"(?!\n +(?!\\?[A-Za-z]+: )\S)",
    re.M,
)
# Text that opens a YAML string, list or block, and does not run on past its end.
MEANT_AS_YAML = re.compile(
    r"""("(\\.|[^"\\])*"?|'(''|[^'])*'|\[[^\]]*\]?|\{[^}]*\}?|[|>][-+\d]*)(\s+#.*)?"""
)


@dataclass(frozen=True)
class FrontMatter:
    title: str = ""
    subtitle: str = ""
    description: str = ""
    author: list[str] = field(default_factory=list)
    date: str = ""
    lang: str = "en"
    url: str = ""
    macros: dict[str, str] = field(default_factory=dict)


def split(text: str, path: Path, problems: Problems) -> tuple[FrontMatter, str]:
    """The front matter, and the text with blank lines in its place."""
    match = BLOCK.match(text)
    if not match:
        cause = "is never closed with ---" if text.lstrip().startswith("---") else "is missing"
        problems.add(Where(path, 1), f"the front matter {cause}; begin with ---, title: ..., ---")
        return FrontMatter(), text
    top = Where(path, match[1].count("\n") + 1)
    return _read(match[2], top, problems), "\n" * match[0].count("\n") + text[match.end() :]


def is_address(url: str) -> bool:
    return re.fullmatch(r"https?://[^\s/#?]+[^\s#?]*", url) is not None


def _as_typed(match: re.Match[str]) -> str:
    """Quote a setting for its author. YAML alone refuses the manual's `title: Knobs: a short
    history`, and reads `title: Part #2` as "Part" without a word."""
    key, text = match[1], match[2].strip()
    if not MEANT_AS_YAML.fullmatch(text):
        text = json.dumps(text, ensure_ascii=False)
    elif text.startswith('"'):
        text = re.sub(r"\\(.)", _kept_backslash, text)
    return f"{key}: {text}"


def _kept_backslash(escape: re.Match[str]) -> str:
    """To YAML, the start of `"\\theta"` is a tab."""
    return escape[0] if escape[1] in '"\\' else f"\\{escape[0]}"


def _read(block: str, top: Where, problems: Problems) -> FrontMatter:
    block = ONE_LINE.sub(
        _as_typed, "\n".join(line.rstrip() for line in block.expandtabs(2).split("\n"))
    )
    try:
        if len(block) > limits.PARAGRAPH_CHARACTERS:
            raise yaml.YAMLError("it is too long")
        # Composing stops short of YAML's types, so `date: 1960` and `lang: no` stay text.
        root = yaml.compose(block, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
        problems.add(top.down(mark.line if mark else 0), f"the front matter is not YAML: {cause}")
        return FrontMatter()

    known = [f.name for f in fields(FrontMatter)]
    seen, given = set(), dict[str, Any]()
    for key, node in root.value if isinstance(root, yaml.MappingNode) else []:
        where, name = top.down(key.start_mark.line), key.value if _is_text(key) else "?"
        if name not in known:
            problems.add(where, f"unknown setting '{name}'", name, known)
        elif name in seen:
            problems.add(where, f"'{name}' is given twice")
        else:
            seen.add(name)
            try:
                given[name] = _value(name, node)
            except ValueError as error:
                problems.add(where, f"'{name}' must be {error}")
    if "title" not in seen:
        problems.add(top, "the front matter needs a title, as in `title: My essay`")
    return FrontMatter(**given)


def _is_text(node: Any) -> bool:
    return isinstance(node, yaml.ScalarNode)


def _value(name: str, node: Any) -> object:
    if name == "macros":
        if not isinstance(node, yaml.MappingNode) or not all(
            _is_text(n) for p in node.value for n in p
        ):
            raise ValueError("lines such as  R: \\mathbb{R}")
        return {"\\" + key.value.lstrip("\\"): tex.value for key, tex in node.value}
    nodes = node.value if name == "author" and isinstance(node, yaml.SequenceNode) else [node]
    if not all(map(_is_text, nodes)):
        raise ValueError("text; put it in quotes")
    texts = [" ".join(n.value.split()) for n in nodes]
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in "".join(texts)):
        raise ValueError("text without control characters")
    if name == "lang" and not re.fullmatch(r"[a-z]{2,3}(-\w+)*", texts[0], re.I):
        raise ValueError("a language code, such as en or pt-BR")
    if name == "author":
        return [text for text in texts if text]
    if name == "title" and not texts[0]:
        raise ValueError("some text")
    if name == "url" and texts[0] and not is_address(texts[0]):
        raise ValueError("a whole address, such as https://example.org/essay/")
    return texts[0]
