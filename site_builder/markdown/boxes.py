"""The `:::` blocks that only style their contents: callouts, theorems, columns and the like."""

import re
from collections.abc import Sequence, Set
from dataclasses import replace

from site_builder.errors import Problems, Where
from site_builder.markdown import attributes, captions, nodes
from site_builder.markdown.attributes import Attributes
from site_builder.markdown.maths import in_title
from site_builder.markdown.nodes import Callout, Caption, Element, Node, Text

CALLOUTS = {f"callout-{w.lower()}": w for w in ("Note", "Tip", "Important", "Warning", "Caution")}
TITLED = CALLOUTS | {"callout": "Note", "proof": "Proof"}
THEOREMS = {
    **{"thm": "Theorem", "lem": "Lemma", "cor": "Corollary"},
    **{"prp": "Proposition", "def": "Definition", "exm": "Example"},
}
# Quarto's layout classes, which widgets/styles/boxes.css lays out.
LAYOUT = re.compile(r"columns?|aside|column-(margin|body|page|screen)(-\w+)*|cell(-output.*)?")
CONDITIONS = ("hidden", "content-hidden", "content-visible")
KNOWN = (*TITLED, *CONDITIONS, "columns", "column", "column-margin", "column-page")
ALERT = re.compile(r"\[!(note|tip|important|warning|caution)\]\s*", re.I)


def is_known(name: str, styled: Set[str]) -> bool:
    return name in KNOWN or name in styled or bool(LAYOUT.fullmatch(name))


def read(
    given: Attributes, inside: tuple[Node, ...], where: Where, problems: Problems
) -> Sequence[Node]:
    if given.id == "refs" and not inside:  # The references always come last.
        return []
    if condition := next((name for name in given.classes if name in CONDITIONS), None):
        shown = _applies(given, where, problems) == (condition == "content-visible")
        return inside if shown else nodes.every(nodes.Definitions, inside)

    word = next((TITLED[name] for name in given.classes if name in TITLED), None)
    theorem = THEOREMS.get(given.id.partition("-")[0])
    if word or theorem:
        return [_callout(theorem or word or "", bool(theorem), given, inside, where, problems)]

    styles = [given.take("style") or ""]
    if width := given.take("width"):
        styles.append(f"--width:{width}")
    if columns := given.take("layout-ncol"):
        styles.append(f"--columns:{columns}")
        given.classes.append("side-by-side")
    given.pairs.append(("style", ";".join(filter(None, styles))))
    if (word := captions.word_for(given.id)) or "figure" in given.classes:
        given.classes = [name for name in given.classes if name != "figure"]
        return [captions.from_div(word or "Figure", given, inside, where, problems)]
    own = attributes.in_html(given, "div", ("width", "layout-ncol"), where, problems)
    return [nodes.Tag("div", where=where, children=inside, block=True, attributes=own)]


def _applies(given: Attributes, where: Where, problems: Problems) -> bool:
    wanted, unwanted = given.take("when-format"), given.take("unless-format")
    for key, _ in given.pairs:
        problems.add(where, f"only when-format= and unless-format= are supported, not '{key}'")
    return (wanted or "html").startswith("html") and not (unwanted or "").startswith("html")


def _callout(
    word: str,
    numbered: bool,
    given: Attributes,
    inside: tuple[Node, ...],
    where: Where,
    problems: Problems,
) -> Callout:
    title, collapse = given.take("title") or given.take("name"), given.take("collapse")
    for key, _ in given.pairs:
        if key not in ("appearance", "icon"):
            problems.add(where, f"a callout takes title= or collapse=, not '{key}'")
    if title:
        inside = (Caption(where=where, children=in_title(title, where)), *inside)
    elif inside and isinstance(inside[0], nodes.Heading):
        inside = (Caption(where=where, children=inside[0].children), *inside[1:])
    is_open = None if collapse is None else collapse != "true"
    return Callout(word, given.id, numbered, is_open, where=where, children=inside, block=True)


def alert(quotation: Element) -> Node:
    """GitHub's `> [!NOTE]`."""
    match nodes.words_of(quotation.children[0]) if quotation.children else ():
        case (Text() as first, *more) if mark := ALERT.match(first.text):
            words = (replace(first, text=first.text[mark.end() :], typed=""), *more)
            opening = [nodes.paragraph(words, first.where)] * bool(nodes.plain_text(words))
            inside = (*opening, *quotation.children[1:])
            return Callout(mark[1].title(), where=quotation.where, children=inside, block=True)
    return quotation
