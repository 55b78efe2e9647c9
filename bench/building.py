"""How long an author waits for each command, on a small essay, a large one and Seventeen Knobs."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple
from urllib.request import urlopen
from uuid import uuid4

import psutil

from bench import large_essay
from bench.report import row
from site_builder import cache, scaffold
from site_builder.compute import citation_styles

ESSAY = [sys.executable, "-u", "-m", "site_builder"]


class Time(NamedTuple):
    wall: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.wall:.2f} s ({self.cpu:.2f} s of CPU)"


def _timed(action: Callable[[], object], process: psutil.Process) -> Time:
    """The CPU time is that of the process, and of its children that have ended."""
    began, used = perf_counter(), sum(process.cpu_times()[:4])
    action()
    return Time(perf_counter() - began, sum(process.cpu_times()[:4]) - used)


def _median(times: list[Time]) -> Time:
    return Time(*map(median, zip(*times, strict=True)))


@dataclass
class Author:
    folder: Path
    cache: Path
    chapter: str
    figure: str

    @property
    def environment(self) -> dict[str, str]:
        return {**os.environ, "ESSAY_CACHE": str(self.cache)}

    def run(self, command: str) -> Time:
        output = ["--out", f"{self.folder}-site"] if command == "build" else []
        words = [*ESSAY, command, str(self.folder), *output]
        run = partial(subprocess.run, words, env=self.environment, check=True, capture_output=True)
        return _timed(run, psutil.Process())

    def edit(self, what: str) -> None:
        number = uuid4().int % 10**9
        name, text = {
            "prose": (self.chapter, f"\nAn edit, with $x_{{{number}}}$.\n"),
            "figure": (self.figure, f"\nEDIT = {number}\n"),
        }[what]
        with (self.folder / name).open("a", encoding="utf-8") as file:
            file.write(text)

    def commands(self, runs: int) -> dict[str, Time]:
        times = {"build, cold": self.run("build")}
        for command in ("build", "check"):
            times[f"{command}, warm"] = _median([self.run(command) for _ in range(runs)])
        for what in ("prose", "figure"):
            after_edits = []
            for _ in range(runs):
                self.edit(what)
                after_edits.append(self.run("build"))
            times[f"build, after a {what} edit"] = _median(after_edits)
        return times

    def preview(self, runs: int) -> dict[str, Time]:
        """An edit is timed until the page is told of it."""
        command, pipe = [*ESSAY, "serve", str(self.folder), "--port", "0"], subprocess.PIPE
        with subprocess.Popen(
            command, env=self.environment, stdout=pipe, stderr=subprocess.DEVNULL
        ) as server:
            said, process = [], psutil.Process(server.pid)

            def wait_for(start: bytes) -> None:
                said.append(next(line for line in server.stdout or () if line.startswith(start)))

            try:
                times = {"serve, start": _timed(lambda: wait_for(b"Serving"), process)}
                with urlopen(re.findall(r"http://\S+/", said[0].decode())[0] + "changes") as stream:
                    news = (line for line in stream if line.strip())
                    next(news)
                    for what in ("prose", "figure"):
                        shown = []
                        for _ in range(runs):
                            self.edit(what)
                            shown.append(_timed(lambda: next(news), process))
                            wait_for(b"Built")
                        times[f"serve, after a {what} edit"] = _median(shown)
            finally:
                server.terminate()
        return times


def _cache_of_downloads(home: Path) -> Path:
    """A cold build has these, so that it measures no network."""
    shutil.copytree(cache.folder() / "packages", home / "packages", symlinks=True)
    citation_styles.names()
    (home / "results").mkdir()
    for archive in cache.folder().glob(f"results/{citation_styles.PIN.stem}-*"):
        shutil.copy(archive, home / "results")
    return home


def _measure(name: str, author: Author, runs: int) -> dict[str, Time]:
    times = author.commands(runs) | author.preview(runs)
    for measure, time in times.items():
        row(f"{name}: {measure}", str(time))
    return times


def rebuild(runs: int) -> None:
    with TemporaryDirectory() as scratch:

        def author(name: str, chapter: str, figure: str) -> Author:
            downloads = _cache_of_downloads(Path(scratch, f"{name}-cache"))
            return Author(Path(scratch, name), downloads, chapter, figure)

        small = author("small", "essay.md", "figures/waves.py")
        row("Small essay: new", str(small.run("new")))
        _measure("Small essay", small, runs)

        large = author("large", "30.md", "figures/waves_0.py")
        large_essay.write(large.folder)
        _measure("Large essay", large, runs)

        knobs = author("knobs", "", "figures/one_knob/__init__.py")
        scaffold.create(knobs.folder, "adaline")
        knobs.chapter = max(knobs.folder.glob("*.md"), key=lambda path: path.stat().st_size).name
        times = _measure("Seventeen Knobs", knobs, runs)
        for measure, command, target in (
            ("Rebuild after editing a chapter", "build", 0.2),
            ("The same edit, until the preview has it", "serve", 0.04),
        ):
            ratio = times[f"{command}, after a prose edit"].wall / times["build, cold"].wall
            row(measure, f"{ratio:.2f} × a cold build", f"{target} ×", ratio <= target)
