"""Find the figures that an essay names, and draw their stills."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from site_builder import limits
from site_builder.compute.jobs import commission, succeeded
from site_builder.compute.maths import PART
from site_builder.document.read import Essay
from site_builder.errors import Problems
from site_builder.paths import WIDGETS
from site_builder.runtime import imports
from site_builder.source import files_in


@dataclass
class FigureKind:
    module: str
    # The modules that it is made of, whose CSS and SVG files it needs too.
    files: list[Path]
    private: list[str]
    isolated: bool
    height: int
    poster: str | None


def available(folder: Path) -> dict[str, tuple[str, Path]]:
    """From each name to its module and file. The author's own take the place of ours."""
    return {
        unicodedata.normalize("NFC", path.stem).replace("_", "-"): (f"{package}.{path.stem}", path)
        for package, home in (("widgets.figures", WIDGETS), ("figures", folder))
        for path in files_in(home / "figures", ".py")
        if not path.name.startswith("_")
    }


def draw(essay: Essay, problems: Problems) -> dict[str, FigureKind]:
    """Fills in each still, and returns the figures that could be drawn."""
    folder = essay.source.folder
    known = available(folder)
    for still in essay.stills:
        if still.figure not in known:
            problems.add(still.named_at, f"unknown figure '{still.figure}'", still.figure, known)
    stills = [still for still in essay.stills if still.figure in known]
    jobs = [
        {
            "module": known[still.figure][0],
            "script": [pairs for _, pairs in still.script],
            "goal": still.goal,
            "solution": still.solution,
            # A slip in an author's action would otherwise show only under a reader's finger.
            "try_buttons": known[still.figure][0].startswith("figures."),
        }
        for still in stills
    ]
    results = commission("draw", jobs, folder, limits.STILL_SECONDS)

    kinds = {}
    for still, result in zip(stills, results, strict=True):
        if not result:
            continue
        module, path = known[still.figure]
        where = still.script[result.get("group", -1)][0]
        if not succeeded(result, where, path, folder, problems):
            continue
        if len(result["html"]) > limits.STILL_CHARACTERS:
            problems.add(
                where, f"a still is limited to {limits.STILL_CHARACTERS:,} characters of markup"
            )
        still.state, still.html, still.running = result["state"], result["html"], result["running"]
        still.description, still.moves = result["description"], result.get("moves", [])
        if still.figure not in kinds:
            files = list(imports.follow([module], folder, problems).files.values())
            kinds[still.figure] = FigureKind(module, files, **result["about"])
    return kinds


def check_parts(essay: Essay, problems: Problems) -> None:
    if not essay.stills or not all(still.state for still in essay.stills):
        return  # With no figure drawn, or one missing, a part is only a colour.
    drawn = {part for still in essay.stills for part in PART.findall(still.html)}
    for part, where in essay.parts:
        if part not in drawn:
            problems.add(where, f"no figure has a part called '{part}'", part, drawn)
