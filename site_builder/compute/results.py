"""Work out all that a document needs. Each part waits on a process of its own, side by side."""

import os
import re
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from html import unescape

from site_builder.compute import maths, references, stills, values
from site_builder.document.model import Document
from site_builder.errors import Problems
from site_builder.markdown.nodes import Div, Formula, Span, every, walk
from site_builder.runtime.data import EssayFolder
from site_builder.runtime.programs import Program
from site_builder.toolchain import deno

READOUT = re.compile(r' data-readout="([^"]*)"[^>]*>([^<]*)')


@dataclass(frozen=True)
class Results:
    maths: Mapping[Formula, maths.Typeset]
    values: Mapping[str, str]
    readouts: Mapping[Span, str]
    # As HTML, by their keys.
    references: Mapping[str, str]
    figures: Mapping[str, stills.Drawn]
    stills: Mapping[Div, stills.Still]
    # The parts of figures that the prose and its formulas point to.
    parts: frozenset[str]


def compute(
    document: Document,
    programs: Mapping[str, Program],
    tones: Sequence[str],
    last_run: values.LastRun,
    problems: Problems,
) -> Results:
    def draw(name: str) -> stills.Drawn | None:
        setups = {div: setup for div, setup in document.setups.items() if setup.figure == name}
        folder, is_first = (
            EssayFolder(programs[name], document.source),
            name == next(iter(programs)),
        )
        return stills.draw(name, folder, setups, tones, is_first, problems)

    formulas, spans = every(Formula, document.nodes), every(Span, document.nodes)
    formulas += every(Formula, (node for words in document.titles.values() for node in words))
    formulas += [f for work in document.works.values() for f in work.reference.formulas]
    asking = [n for n in walk(document.nodes) if isinstance(n, values.User) and n.value]
    folder, language = document.source.folder, document.language
    deno.installed()
    with ThreadPoolExecutor() as prose, ThreadPoolExecutor(os.cpu_count()) as drawing:
        typesetting = prose.submit(maths.typeset, formulas, document.matter.macros, problems)
        numbers = prose.submit(values.compute, asking, folder, language, last_run, problems)
        listing = prose.submit(references.written, document, problems)
        figures = {n: f for n, f in zip(programs, drawing.map(draw, programs), strict=True) if f}
    typeset = typesetting.result()
    drawn = {div: still for figure in figures.values() for div, still in figure.stills.items()}

    parts = [(span.part, span.where) for span in spans if span.part]
    parts += [(part, formula.where) for formula, done in typeset.items() for part in done.parts]
    # With no figure drawn, or one missing, a part is only a colour.
    if drawn and len(drawn) == len(document.setups):
        known = {part for still in drawn.values() for part in maths.parts_in(still.html)}
        for part, where in parts:
            if part not in known:
                problems.add(where, f"no figure has a part called '{part}'", part, known)
    listed = {
        key: references.finished(html, document.works[key].reference, typeset)
        for key, html in listing.result().items()
    }
    named = frozenset(part for part, _ in parts)
    readouts = _quoted_readouts(document, drawn, problems)
    return Results(typeset, numbers.result(), readouts, listed, figures, drawn, named)


def _quoted_readouts(
    document: Document, drawn: Mapping[Div, stills.Still], problems: Problems
) -> dict[Span, str]:
    quoted = {}
    for div, still in drawn.items():
        for span in document.setups[div].quotes:
            shown = {unescape(name): unescape(text) for name, text in READOUT.findall(still.html)}
            if span.readout in shown:
                quoted[span] = shown[span.readout]
            else:
                cause = f"the figure shows no readout '{span.readout}' there"
                problems.add(span.where, cause, span.readout, shown)
    return quoted
