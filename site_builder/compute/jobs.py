"""Hand jobs to the studio process, and turn what goes wrong there into `file:line: cause`.

Results can take seconds, so they are kept until any file that the jobs read has changed.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from site_builder import cache, progress
from site_builder.errors import Problems, Where
from site_builder.paths import WIDGETS

Job = dict[str, Any]
DOING = {"draw": "Drawing the stills", "compute": "Computing the numbers in the prose"}
FAILURES = {"refused", "fault"}


def commission(task: str, jobs: list[Job], folder: Path, seconds: float) -> list[Job | None]:
    """A result for each job, or None for those that an earlier job kept from running."""
    record = cache.folder() / task / cache.digest(str(folder), sys.executable, sys.version)
    stamps: dict[str, str]
    known: dict[str, Job]
    stamps, known = json.loads(record.read_bytes()) if record.exists() else ({}, {})
    if any(_stamp(Path(name)) != stamp for name, stamp in stamps.items()):
        stamps, known = {}, {}
    keys = [json.dumps(job) for job in jobs]
    if missing := [key for key in dict.fromkeys(keys) if key not in known]:
        began = time.time_ns()
        with progress.step(DOING[task]):
            results, used = _run(task, [json.loads(key) for key in missing], folder, seconds)
        known |= dict(zip(missing, results, strict=False))
        stamps |= {name: _stamp(Path(name)) for name in used}
        # A file saved while the jobs ran may have been read before it changed.
        own = (Path(name) for name in used if Path(name).is_relative_to(folder))
        if used and not any(path.is_file() and path.stat().st_ctime_ns >= began for path in own):
            good = {key: known[key] for key in keys if not known[key].keys() & FAILURES}
            cache.write_whole(record, json.dumps([stamps, good]).encode())
    return [known.get(key) for key in keys]


def _stamp(path: Path) -> str:
    try:
        if path.is_dir():
            return cache.digest(*sorted(child.name for child in path.glob("[!._]*")))
        status = path.stat()
    except OSError:
        return "missing"
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def _run(task: str, jobs: list[Job], folder: Path, seconds: float) -> tuple[list[Job], list[str]]:
    """The results of the jobs that were reached and, if all were, every file that they read."""
    request = {"task": task, "jobs": jobs, "folder": str(folder), "seconds": seconds}
    done = subprocess.run(
        [sys.executable, "-P", "-m", "site_builder.compute.child"],
        input=json.dumps(request).encode(),
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONHASHSEED": "0"},  # So that sets have the same order every time.
    )
    results = [json.loads(line) for line in done.stdout.splitlines()]
    if results and "used" in results[-1]:
        return results[:-1], results[-1]["used"]
    if done.returncode or not results or "fault" not in results[-1]:
        results.append(
            {"fault": f"Python ended abruptly, with status {done.returncode}", "trail": []}
        )
    return results, []


def succeeded(
    result: Job, asked_at: Where, own_file: Path, folder: Path, problems: Problems
) -> bool:
    """Report a refusal at the Markdown's line, and an exception at the author's own last line."""
    if "refused" in result:
        problems.add(asked_at, *result["refused"])
    elif "fault" in result:
        problems.add(blame(result["trail"], own_file, folder), result["fault"])
    return not result.keys() & FAILURES


def blame(trail: Sequence[tuple[str, int]], own_file: Path, folder: Path) -> Where:
    places = [Where(Path(name), line) for name, line in reversed(trail)]
    for home in (folder, WIDGETS / "figures"):
        for place in places:
            # An environment may well live inside the essay's folder.
            if place.path.is_relative_to(home) and not (
                home == folder and place.path.is_relative_to(sys.prefix)
            ):
                return place
    return Where(own_file, 1)
