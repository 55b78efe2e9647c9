"""Typeset every formula with KaTeX, as HTML with MathML."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from html import unescape
from pathlib import Path

from site_builder import limits
from site_builder.errors import Problems
from site_builder.markdown.nodes import Equation, Formula
from site_builder.toolchain import deno

PART = re.compile(r'data-part="([^"]*)"')


@dataclass(frozen=True)
class Typeset:
    html: str
    parts: list[str]


def typeset(
    formulas: Iterable[Formula], macros: Mapping[str, str], problems: Problems
) -> dict[Formula, Typeset]:
    jobs = {f: (f.tex, isinstance(f, Equation)) for f in formulas if _is_fit(f, problems)}
    if not jobs:
        return {}
    distinct = list(dict.fromkeys(jobs.values()))
    request = {"formulas": distinct, "macros": macros}
    reply = deno.run(Path(__file__).with_suffix(".ts"), request, timeout=120)
    results, done = dict(zip(distinct, json.loads(reply), strict=True)), {}
    for formula, job in jobs.items():
        result = results[job]
        if "error" in result:
            row = formula.tex.count("\n", 0, result.get("at", 0))
            problems.add(formula.where.down(row), f"bad TeX: {' '.join(result['error'].split())}")
        else:
            done[formula] = Typeset(result["html"], parts_in(result["html"]))
    return done


def parts_in(html: str) -> list[str]:
    return list(dict.fromkeys(map(unescape, PART.findall(html))))


def _is_fit(formula: Formula, problems: Problems) -> bool:
    if len(formula.tex) > limits.FORMULA_CHARACTERS:
        cause = f"a formula is limited to {limits.FORMULA_CHARACTERS:,} characters"
    elif "]{value=" in formula.tex:
        cause = "a value cannot stand inside maths; close the $ first"
    elif isinstance(formula, Equation) and formula.numbered and "\\tag" in formula.tex:
        cause = "an equation with an id is numbered, so drop \\tag"
    else:
        return True
    problems.add(formula.where, cause)
    return False
