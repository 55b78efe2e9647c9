"""Typeset every formula with KaTeX, as HTML with MathML."""

import json
import re
from html import unescape
from pathlib import Path

from site_builder import limits
from site_builder.document.read import Essay
from site_builder.errors import Problems
from site_builder.toolchain import deno

PART = re.compile(r'data-part="([^"]*)"')


def typeset(essay: Essay, problems: Problems) -> None:
    """Sets `meta["html"]` and `meta["parts"]` on each formula."""
    formulas = []
    for token in essay.formulas:
        if len(token.content) > limits.FORMULA_CHARACTERS:
            cause = f"a formula is limited to {limits.FORMULA_CHARACTERS:,} characters"
            problems.add(token.meta["where"], cause)
        elif "]{value=" in token.content:
            problems.add(
                token.meta["where"], "a value cannot stand inside maths; close the $ first"
            )
        elif token.info and "\\tag" in token.content:
            problems.add(token.meta["where"], "an equation with an id is numbered, so drop \\tag")
        else:
            formulas.append(token)
    if not formulas:
        return
    distinct = list(dict.fromkeys((t.content, t.type == "equation") for t in formulas))
    reply = deno.run(
        Path(__file__).with_suffix(".ts"),
        {"formulas": distinct, "macros": essay.matter.macros},
        timeout=120,
    )
    results = dict(zip(distinct, json.loads(reply), strict=True))
    for token in formulas:
        result, where = results[token.content, token.type == "equation"], token.meta["where"]
        if "error" in result:
            row = token.content.count("\n", 0, result.get("at", 0))
            problems.add(where.down(row), f"bad TeX: {' '.join(result['error'].split())}")
            continue
        token.meta["html"] = result["html"]
        token.meta["parts"] = list(dict.fromkeys(map(unescape, PART.findall(result["html"]))))
        essay.parts += [(part, where) for part in token.meta["parts"]]
