"""Draw each figure's stills. It has a Python to itself, so its results can be cached."""

import json
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from site_builder import cache, limits, progress
from site_builder.compute import published_files
from site_builder.compute.smoke_test import SmokeTest, drawing_request
from site_builder.document.scenes import Setup
from site_builder.errors import Problems
from site_builder.markdown.nodes import Div
from site_builder.runtime import library, pyodide
from site_builder.runtime.data import EssayFolder
from site_builder.runtime.pack import Compiled

SCRIPTS = [
    Path(__file__).with_stem(name)
    for name in ("controls", "data_child", "precomputed", "smoke_test", "stills", "stills_child")
]


@dataclass(frozen=True)
class Still:
    figure: str
    state: str
    html: str
    description: str
    running: bool = False
    shows: list[str] | None = None
    # What "Show me" does, and what each of its buttons in the prose does.
    moves: Sequence[object] = ()
    buttons: Sequence[list[object]] = ()
    poster: str | None = None
    # Another drawing to show where the figure cannot be played, and its description.
    on_paper: str = ""
    description_on_paper: str = ""


@dataclass(frozen=True)
class Drawn:
    """A figure that ran without a mistake."""

    compiled: Compiled
    stills: Mapping[Div, Still]
    private: list[str]
    lists: list[str]
    isolated: bool
    sounds: list[str]
    plays: dict[str, float]
    height: int
    # The file and first line of each function whose source it offers.
    shows_code: list[tuple[str, int]]
    # Requests without their module, each with its frame.
    precomputed: list[tuple[list[Any], dict[str, Any]]]


def draw(
    name: str,
    folder: EssayFolder,
    setups: Mapping[Div, Setup],
    tones: Sequence[str],
    opens_essay: bool,
    problems: Problems,
) -> Drawn | None:
    program, mistakes = folder.program, Problems()
    asked = list(map(drawing_request, setups.values()))
    key = cache.digest(
        pyodide.version(),
        *(path.read_bytes() for path in SCRIPTS),
        json.dumps([program.module, asked, tones, opens_essay, limits.PRECOMPUTED_BYTES]),
        json.dumps([(file, module.text) for file, module in program.needs.modules.items()]),
        *(package.archive for package in program.packages.values()),
    )
    result = json.loads(cache.find("stills", key) or "null")
    if result and _files_are_unchanged(folder, result["answers"]):
        files = published_files.choose(folder, result["use"], mistakes)
    else:
        with progress.step(f"Drawing {name}"):
            result = _run(folder, list(setups.values()), tones, opens_essay, mistakes)
        files = result.pop("files", {})
        if not mistakes.found and not result["read_date"]:
            cache.keep("stills", key, json.dumps(result).encode())
    problems.found.update(mistakes.found)
    if mistakes.found:
        return None
    code = {file: b64decode(content) for file, content in result["code"].items()}
    compiled = Compiled(program, code, set(result["library"]), files)
    stills = {div: Still(name, **s) for div, s in zip(setups, result["stills"], strict=True)}
    return Drawn(compiled, stills, **result["about"], precomputed=result["precomputed"])


def _run(
    folder: EssayFolder,
    setups: Sequence[Setup],
    tones: Sequence[str],
    opens_essay: bool,
    problems: Problems,
) -> dict[str, Any]:
    """The smoke test's results, and a digest of each thing that it learnt about the files."""
    answers = []

    def answer(question: str, name: str) -> object:
        reply = folder.answer(question, name)
        answers.append((question, name, cache.digest(json.dumps(reply))))
        return reply

    with pyodide.Pyodide(library.whole(), answer) as python:
        result = SmokeTest(python, folder, problems).run(setups, tones, opens_essay)
    code = {file: b64encode(content).decode() for file, content in result.get("code", {}).items()}
    return result | {"code": code, "answers": answers, "read_date": python.read_date}


def _files_are_unchanged(folder: EssayFolder, answers: Sequence[tuple[str, str, str]]) -> bool:
    return all(
        cache.digest(json.dumps(folder.answer(question, name))) == digest
        for question, name, digest in answers
    )
