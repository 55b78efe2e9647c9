"""The numbers and plots in the prose, from the author's `values.py`.

It can read anything at all, so no record of what it read could be trusted: every build runs it.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from site_builder import limits, progress, upgrade
from site_builder.errors import Problems, Where
from site_builder.language import Language, conventions
from site_builder.markdown.nodes import CodeBlock, Plotted, Span
from site_builder.source import read_text

# What can ask for a value.
User = Span | CodeBlock | Plotted
STACK_LINE = re.compile(r'^  File "(.*)", line (\d+)', re.M)


@dataclass
class LastRun:
    """The preview shows these values at once after most edits, and then checks them."""

    request: str = ""
    results: list[dict[str, Any]] = field(default_factory=list)
    # The files and folders that it was seen to read, for the preview to watch.
    read: set[Path] = field(default_factory=set)
    is_reused: bool = False

    def run(self, request: str) -> None:
        results = _run(request)
        self.read = {Path(name) for result in results for name in result.pop("read", ())}
        self.request, self.results, self.is_reused = request, results, False

    def was_stale(self) -> bool:
        """If the last build reused these values, compute them again and compare."""
        before = self.results
        if self.is_reused:
            self.run(self.request)
        return self.results != before


def compute(
    spans: Sequence[User],
    folder: Path,
    language: Language,
    last_run: LastRun,
    problems: Problems,
) -> dict[str, str]:
    """Each is worked out once, in order of first use. A picture comes as a `data:` address."""
    script, names = folder / "values.py", tuple(dict.fromkeys(span.value for span in spans))
    if not script.is_file():
        for span in spans:
            cause = f"there is no values.py beside the chapters to compute '{span.value}'"
            problems.add(span.where, cause)
        return {}
    if not names or read_text(script, problems) is None:
        return {}
    pictures = sorted({span.value for span in spans if isinstance(span, Plotted)})
    written = conventions(language.code)
    dates = written.dates | {"whole": written.whole_dates}
    request = json.dumps([names, pictures, str(folder), written.decimal, written.thousands, dates])
    for span in spans:
        if not isinstance(span, Plotted) and span.value in pictures:
            problems.add(span.where, f"'{span.value}' is a picture elsewhere, and cannot be text")
    last_run.is_reused = request == last_run.request
    if not last_run.is_reused:
        with progress.step("Computing the numbers in the prose"):
            last_run.run(request)
    results = dict(zip(names, last_run.results, strict=False))
    if any("fault" in result for result in results.values()) and upgrade.plan(folder).texts:
        command = f"essay upgrade {shlex.quote(str(Where(folder)))}"
        cause = f"an earlier release wrote this; run `{command}`, which keeps your edits"
        problems.add(Where(script, 1), cause)
        return {}
    for span in spans:
        match results.get(span.value):
            case {"refused": cause}:
                problems.add(span.where, *cause)
            case {"fault": cause, "traceback": traceback}:
                problems.add(_blame(traceback, folder) or Where(script, 1), cause)
    return {name: result["text"] for name, result in results.items() if "text" in result}


def _run(request: str) -> list[dict[str, Any]]:
    """A result for each name that was reached."""
    done = subprocess.run(
        # Files are UTF-8 and sets have one order, on every machine.
        [sys.executable, "-P", "-X", "utf8", "-m", "site_builder.compute.values_child"],
        input=f"[{request}, {limits.VALUE_SECONDS}]".encode(),
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONHASHSEED": "0", "MPLBACKEND": "agg"},
    )
    lines, late, stacks = re.split(
        r"(^Timeout \(|\Z)", done.stdout.decode(), maxsplit=1, flags=re.M
    )
    results = [json.loads(line) for line in lines.splitlines()]
    if late:
        # The main thread's stack comes last, deepest line first, and in ASCII.
        folder = json.loads(request)[2]
        spelt = folder.encode("ascii", "backslashreplace").decode()
        stack = STACK_LINE.findall(stacks.rpartition("Thread 0x")[2])
        traceback = [(name.replace(spelt, folder), int(line)) for name, line in reversed(stack)]
        cause = f"still running here after {limits.VALUE_SECONDS} seconds"
        return [*results, {"fault": cause, "traceback": traceback}]
    cause = f"Python ended abruptly, with status {done.returncode}"
    return [*results, {"fault": cause, "traceback": []}]


def _blame(traceback: Sequence[tuple[str, int]], folder: Path) -> Where | None:
    """The author's own last line. An environment may well live inside the essay's folder."""
    places = (Where(Path(name), line) for name, line in reversed(traceback))
    own = (place for place in places if place.path.is_relative_to(folder))
    return next((place for place in own if not place.path.is_relative_to(sys.prefix)), None)
