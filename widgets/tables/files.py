"""Find a table outside the browser, in the places where the build looks for a figure's files."""

import os
from pathlib import Path

WORKBOOKS = (".ods", ".xls", ".xlsb", ".xlsm", ".xlsx")


def find(file: str | os.PathLike[str], caller: str | None) -> str:
    """`caller` is the file of the module that asks. A notebook's cell has none."""
    folders = [Path.cwd()]
    if caller:
        parents = Path(caller).absolute().parents
        match [folder.name for folder in parents]:
            case ["figures", *_]:
                folders = [parents[1], parents[0], *folders]
            case [_, "figures", *_]:
                folders = [parents[0], parents[2], *folders]
            case _:
                folders.append(parents[0])
    paths = [folder / file for folder in folders]
    return str(next((path for path in paths if path.is_file()), paths[0]))
