"""Read an essay's chapters into one checked document, with everything numbered and resolved."""

import re
from collections import Counter
from dataclasses import dataclass, field
from difflib import get_close_matches

from markdown_it.token import Token

from site_builder import markdown
from site_builder.document import anchors, front_matter, notes, scenes
from site_builder.document.bibliography import Reference, read_references
from site_builder.document.links import Links
from site_builder.errors import Problems, Where
from site_builder.markdown import attributes, walk
from site_builder.source import Source, read_text

CROSS_REFERENCE = re.compile(r"(eq|fig|sec|ex)-", re.I)


@dataclass
class Essay:
    source: Source
    matter: front_matter.FrontMatter
    tokens: list[Token]
    stills: list[scenes.Still]
    anchors: anchors.Anchors
    references: dict[str, Reference | None]
    # From each cited key to its number and its id, in order of first citation.
    cited: dict[str, tuple[int, str]] = field(default_factory=dict)
    # The ids of the sections that the page adds.
    sections: dict[str, str] = field(default_factory=dict)
    formulas: list[Token] = field(default_factory=list)
    values: list[Token] = field(default_factory=list)
    parts: list[tuple[str, Where]] = field(default_factory=list)


def read(source: Source, problems: Problems) -> Essay:
    matter, tokens, chapters = front_matter.FrontMatter(), [], {}
    for path in source.chapters:
        text = read_text(path, problems)
        if text is None:
            continue
        if path == source.chapters[0]:
            matter, text = front_matter.split(text, path, problems)
        elif re.match(r"---[ \t]*\n\w+:", text) and front_matter.BLOCK.match(text):
            problems.add(
                Where(path, 1), f"front matter belongs in the first file, {source.chapters[0].name}"
            )
        chapters[path.name] = notes.place(markdown.parse(text, path, problems), problems)
        tokens += chapters[path.name]
    ids = anchors.assign(tokens, problems)
    stills = scenes.collect(tokens, problems)
    essay = Essay(source, matter, tokens, stills, ids, read_references(source.folder, problems))

    labels = _number(essay)
    for token in walk(tokens):
        if token.type == "mistake":
            problems.add(token.meta["where"], token.content)
        elif token.type in ("maths", "equation"):
            essay.formulas.append(token)
        elif token.type == "span_open":
            _resolve_span(token, essay, problems)
        elif token.type in ("citation", "mention"):
            _resolve_at_sign(token, essay, labels, problems)
    essay.sections = {name: ids.invent(name) for name in ("references", "cite-this")}
    Links(source, ids, chapters, problems).resolve()
    return essay


def _number(essay: Essay) -> dict[str, Token]:
    """Set `meta["number"]`, and return the words that a reference to each id reads as."""
    counts: Counter[str] = Counter()
    labels = {}
    everything = list(walk(essay.tokens))
    for at, token in enumerate(everything):
        kind = token.meta["div"].kind if token.type == "div" else token.type
        if kind == "heading_open":
            labels[token.meta["id"]] = everything[at + 1]
        word = {
            "figure": "Figure",
            "scene": "Figure",
            "exercise": "Exercise",
            "note_open": "Note",
        }.get(kind)
        if word := "Equation" if kind == "equation" and token.info else word:
            counts[word] += 1
            token.meta["number"] = counts[word]
            if kind == "note_open":
                token.meta["id"] = essay.anchors.invent(f"note-{anchors.slug(token.meta['label'])}")
            labels[token.meta["id"]] = Token("text", "", 0, content=f"{word} {counts[word]}")
    return labels


def _resolve_span(token: Token, essay: Essay, problems: Problems) -> None:
    where = token.meta["where"]
    given = attributes.parse(token.info[1:-1], where, problems)
    for key, value in given.pairs:
        if not value:
            problems.add(where, f"write {key}=NAME")
    if name := given.take("value"):
        token.meta["name"] = name
        essay.values.append(token)
    if part := given.take("part"):
        token.attrSet("data-part", part)
        essay.parts.append((part, where))
    if given.id:
        essay.anchors.claim(given.id, where, problems)
        token.attrSet("id", given.id)
    if given.classes:
        token.attrSet("class", " ".join(given.classes))
    for key, _ in given.pairs:
        problems.add(where, f"a span takes value= or part=, not '{key}'", key, ["value", "part"])


def _resolve_at_sign(
    token: Token, essay: Essay, labels: dict[str, Token], problems: Problems
) -> None:
    """`meta["labels"]` gets the text for each cross-reference, and `essay.cited` each citation."""
    where, token.meta["labels"] = token.meta["where"], {}
    for _, key, _ in token.meta.get("cited") or [("", token.content, "")]:
        if key in essay.references:
            if (work := essay.references[key]) and not (work.title or work.link or work.details):
                problems.add(where, f"the entry '{key}' has no title")
            if key not in essay.cited:
                essay.cited[key] = (
                    len(essay.cited) + 1,
                    essay.anchors.invent(f"ref-{anchors.slug(key)}"),
                )
        elif CROSS_REFERENCE.match(key):
            name = key[0].lower() + key[1:]
            if name not in labels:
                problems.add(where, f"nothing has the id '{name}'", name, labels)
            token.meta["labels"][key] = name, labels.get(name)
        elif token.type == "citation":
            problems.add(where, f"unknown citation '@{key}'", key, essay.references)
        elif get_close_matches(
            key.casefold(), [known.casefold() for known in essay.references], cutoff=0.8
        ):
            cause = f"'@{key}' is nearly a citation (write \\@ if it is only text)"
            problems.add(where, cause, key, essay.references)
