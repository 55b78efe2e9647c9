"""The licences of all that a built site redistributes."""

import json
from pathlib import Path

from site_builder.publish import fonts
from site_builder.toolchain import deno

TEXTS = Path(__file__).parent / "licence_texts"


def text(*, python: bool, maths: bool) -> bytes:
    sections = [
        ("The page script and the figure kit, from Seventeen Knobs", TEXTS / "seventeen-knobs.txt")
    ]
    for name in ["fflate", "idiomorph", *(["katex"] if maths else []), *fonts.STYLESHEETS]:
        sections.append((_release(name), deno.package(name) / "LICENSE"))
    if maths:
        sections.append(("KaTeX's fonts", TEXTS / "katex-fonts.txt"))
    if python:
        version = _release("pyodide").split()[1]
        source = f"https://github.com/pyodide/pyodide/tree/{version}"
        sections += [
            (
                f"Pyodide {version}, minified and otherwise unchanged. Its source is at {source}",
                TEXTS / "pyodide.txt",
            ),
            (
                "CPython. Its standard library is cut down, and compiled without docstrings",
                TEXTS / "cpython.txt",
            ),
            ("Software compiled into Pyodide and CPython", TEXTS / "incorporated.txt"),
        ]
    rule = "=" * 78
    texts = (
        f"{rule}\n{title}\n{rule}\n\n{path.read_text(encoding='utf-8').strip()}\n"
        for title, path in sections
    )
    # The mark makes browsers read it as UTF-8 whatever the host says.
    return "\n\n".join(["This site redistributes the following works.", *texts]).encode("utf-8-sig")


def _release(name: str) -> str:
    return f"{name} {json.loads((deno.package(name) / 'package.json').read_bytes())['version']}"
