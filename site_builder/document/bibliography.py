"""References, from every .bib file beside the chapters. All that comes out is plain text."""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pybtex import errors
from pybtex.database.input.bibtex import DuplicateField, Parser
from pylatexenc.latex2text import LatexNodes2Text, MacroTextSpec, get_default_latex_context_db

from site_builder.errors import Problems, Where
from site_builder.markdown.maths import INLINE
from site_builder.source import Source, files_in

ENTRY = re.compile(r"\A|^[ \t]*@\w+\s*[{(]", re.M)
LINK = re.compile(r"\\(?:url|href)\{([^{}]*)\}")
COMMENT = re.compile(r"^[ \t]*%.*", re.M)
VENUES = ("journal", "journaltitle", "booktitle", "institution", "school", "howpublished")
FONT_COMMANDS = ("texttt", "textsf", "textup", "textmd", "textnormal", "mbox", "hbox")
MONTHS = {name.lower(): name for name in (*calendar.month_name[1:], "Sept")}

_context = get_default_latex_context_db()
_SYMBOLS = {"textless": "<", "textgreater": ">", "textbar": "|", "TeX": "TeX", "LaTeX": "LaTeX"}
_context.add_context_category(
    "references",
    prepend=True,
    macros=[
        *(MacroTextSpec(name, text) for name, text in _SYMBOLS.items()),
        *(MacroTextSpec(name, discard=False) for name in FONT_COMMANDS),
    ],
)
_latex = LatexNodes2Text(latex_context=_context)


@dataclass(frozen=True)
class Reference:
    authors: str
    surnames: str
    title: str
    details: str
    year: str
    link: str


def read_references(source: Source, problems: Problems) -> dict[str, Reference | None]:
    """By key. An entry that could not be read is None, so citing it is not a second mistake."""
    entries = {}
    for path in files_in(source.folder, ".bib"):
        for key, entry, where in _entries(source.read(path, problems) or "", path, problems):
            if key in entries:
                problems.add(where, f"the key '{key}' is used twice")
            entries[key] = entry, where

    references: dict[str, Reference | None] = dict.fromkeys(entries)
    for key, (entry, where) in entries.items():
        if entry is None:
            continue
        if parent := entries.get(entry.fields.get("crossref"), [None])[0]:
            inherited = {"booktitle": parent.fields.get("title", ""), **parent.fields}
            entry.fields.update({k: v for k, v in inherited.items() if k not in entry.fields})
        try:
            references[key] = _reference(entry)
        except Exception as error:  # pylatexenc has no error type of its own.
            problems.add(where, f"cannot read the TeX in '{key}': {error}")
    return references


def _entries(text: str, path: Path, problems: Problems) -> Iterator[tuple[str, Any, Where]]:
    """One at a time, so that each mistake has its own line, and hides no other."""
    text = COMMENT.sub("", text)
    starts = [match.start() for match in ENTRY.finditer(text)]
    macros, where = {**Parser().macros, **MONTHS}, Where(path, 1)
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        chunk, parser = text[start:end], Parser(macros=macros)
        with errors.capture() as faults:
            if not chunk.lstrip().lower().startswith("@comment"):
                parser.parse_string(chunk)
        macros = parser.macros
        if fault := next((f for f in faults if not isinstance(f, DuplicateField)), None):
            line = min(getattr(fault, "lineno", None) or 1, chunk.rstrip().count("\n") + 1)
            cause = re.sub(r" in line \d+", "", str(fault))
            problems.add(where.down(line - 1), f"bad BibTeX: {cause}")
            keys = re.findall(r"^\s*@\w+\s*[{(]\s*([^\s,]+)", chunk)
            yield from ((key, None, where) for key in keys)
        else:
            yield from ((key, entry, where) for key, entry in parser.data.entries.items())
        where = where.down(chunk.count("\n"))


def _plain(tex: str) -> str:
    tex = LINK.sub("", tex)  # The reference's title is its link.
    # Exports leave these bare, where TeX would drop them or the rest of the line.
    bare = "%&#" if INLINE.search(tex) else "%&#$"
    return " ".join(_latex.latex_to_text(re.sub(rf"(?<!\\)([{bare}])", r"\\\1", tex)).split())


def _listed(names: list[str]) -> str:
    if names[-1:] == ["others"]:
        return f"{', '.join(names[:-1])} et al."
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _link(fields: Any) -> str:
    in_passing = LINK.findall(fields.get("howpublished", "") + fields.get("note", ""))
    doi, url = (
        re.sub(r"^\\url|[\\{}]", "", address.strip())
        for address in (fields.get("doi", ""), fields.get("url") or "".join(in_passing[:1]))
    )
    if doi:
        return f"https://doi.org/{re.sub(r'^(https?://[^/]+/|doi:)', '', doi)}"
    url = re.sub(r"^(?=www\.)", "https://", url)
    return url if url.startswith(("https://", "http://")) else ""


def _reference(entry: Any) -> Reference:
    def field(*names: str) -> str:
        return next((_plain(entry.fields[name]) for name in names if entry.fields.get(name)), "")

    people = entry.persons.get("author") or entry.persons.get("editor") or []
    surnames = [_plain(" ".join(p.prelast_names + p.last_names)) for p in people]
    names = [
        _plain(
            " ".join(
                p.first_names + p.middle_names + p.prelast_names + p.last_names + p.lineage_names
            )
        )
        for p in people
    ]
    volume, issue = field("volume"), field("number", "issue")
    numbering = f"{volume}({issue})" if volume and issue else volume or issue
    venue = " ".join(filter(None, [field(*VENUES), numbering]))
    preprint = (
        ""
        if venue or not field("eprint")
        else f"{field('eprinttype', 'archiveprefix') or 'arXiv'}:{field('eprint')}"
    )
    details = [
        venue,
        preprint,
        re.sub(r"\s*-+\s*", "–", field("pages")),
        field("publisher"),
        field("note"),
    ]
    return Reference(
        authors=_listed(names) or field("organization"),
        surnames=_listed(surnames if len(surnames) < 3 else [surnames[0], "others"]),
        title=": ".join(filter(None, [field("title"), field("subtitle")])),
        details=", ".join(filter(None, details)),
        year=field("year") or field("date")[:4],
        link=_link(entry.fields),
    )
