"""A figure's side of `table`. Every essay ships this, so the reading is in `widgets/tables/`."""

import json
import os
import sys
from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from typing import Any

from widgets.kit.columns import Table, published_name


def table(
    file: str | os.PathLike[str],
    columns: Sequence[str] | None = None,
    *,
    sheet: str | None = None,
    dates: str | None = None,
    decimal: str | None = None,
    text: Sequence[str] | None = None,
    header_row: int | None = None,
    footer_rows: int | None = None,
    encoding: str | None = None,
) -> Table:
    """The columns of a CSV file or a workbook (`.xlsx`, `.xls`, `.ods`), as a dict of lists.

    `table("rain.csv")["Rain"]` is a list of numbers, dates, times or text, with `None` for a blank.
    The file stands beside the figure or the chapters. The build reads it and publishes its columns,
    and never the file itself. `columns` names the only ones to read, and the rest stay private.

    A column of whole numbers holds `int`s, and codes with leading zeros stay text. `12%` is 0.12,
    and currency signs are dropped. Among numbers or dates, `NA`, `n/a` and a dash are blanks.
    A year of two digits is from 1930 to 2029, as in a spreadsheet.

    Where a file could be read in two ways, the build stops and names one of these settings.

    | Setting | What it says |
    |---|---|
    | `sheet="2024"` | Which sheet of a workbook to read |
    | `dates="day first"`, `dates="month first"` | Whether 03/04/2024 is in April or March |
    | `decimal="."`, `decimal=","` | Whether 1.234 is a little over one, or over a thousand |
    | `text=["Room"]` | Which columns are text, though they look like numbers or dates |
    | `header_row=4` | Which row has the columns' names, counting from 1 |
    | `footer_rows=1` | How many rows at the end are totals or notes, not counting empty ones |
    | `encoding="windows-1252"` | The encoding of a CSV file that is not Unicode |
    """
    given = {
        "columns": columns,
        "sheet": sheet,
        "dates": dates,
        "decimal": decimal,
        "text": text,
        "header_row": header_row,
        "footer_rows": footer_rows,
        "encoding": encoding,
    }
    settings = json.dumps({k: v for k, v in given.items() if v is not None}, default=sorted)
    if sys.platform == "emscripten":
        sys.audit("essay.table", file, settings)  # The build answers by writing the columns.
        path = published_name(os.path.abspath(file), settings)
    else:
        caller = sys._getframe(1).f_globals.get("__file__")
        path = import_module("widgets.tables.files").find(file, caller)
    try:
        status = os.stat(path)
    except FileNotFoundError as error:
        raise FileNotFoundError(error.errno, error.strerror, os.fspath(file)) from None
    loaded = _load(path, settings, status.st_mtime_ns, status.st_size)
    result = Table({name: values.copy() for name, values in loaded.items()})
    result.file = os.path.basename(file) + (", read with columns=," if columns else "")
    return result


@lru_cache(maxsize=64)
def _load(path: str, settings: str, *_version: int) -> dict[str, list[Any]]:
    with open(path, "rb") as file:
        content = file.read()
    # These imports are hidden from the build, which would otherwise ship them with every essay.
    if sys.platform != "emscripten":
        content = import_module("widgets.tables.read").read(
            content, os.path.basename(path), settings
        )
    loaded = {}
    for name, kind, values in json.loads(content):
        if kind in ("date", "datetime", "time"):
            parse = getattr(import_module("datetime"), kind).fromisoformat
            values = [value and parse(value) for value in values]
        loaded[name] = values
    return loaded
