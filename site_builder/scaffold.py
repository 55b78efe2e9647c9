"""`essay new`: copy a starting point into a folder, without replacing anything there."""

import os
from pathlib import Path

from site_builder.errors import BuildError
from site_builder.source import chapters_in

HERE = Path(__file__).parent
STARTERS = {"small": HERE / "starters" / "small", "adaline": HERE.parent / "content"}


def create(folder: Path, starter: str) -> None:
    home = STARTERS[starter]
    names = [
        p.relative_to(home)
        for p in sorted(home.rglob("*"))
        if p.is_file() and "__pycache__" not in p.parts
    ]
    taken = [folder / name for name in names if os.path.lexists(folder / name)]
    taken += chapters_in(folder)  # They would become chapters of the new essay.
    if taken:
        raise BuildError(
            f"{min(taken)}: this exists already, so nothing was written; choose a new folder"
        )
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write((home / name).read_bytes())
