"""From a file to the columns that are published."""

import json
from unicodedata import normalize

from widgets.kit.columns import TableError, matching
from widgets.tables import grid, layout
from widgets.tables.column_types import as_text, typed
from widgets.tables.files import WORKBOOKS
from widgets.tables.layout import Column, Layout
from widgets.tables.settings import Settings


def read(content: bytes, file_name: str, settings_as_json: str) -> bytes:
    """JSON with the name, type and values of each chosen column, and nothing else of the file."""
    try:
        settings = Settings(**json.loads(settings_as_json))
        parse = grid.from_workbook if file_name.lower().endswith(WORKBOOKS) else grid.from_csv
        found = layout.find(parse(content, settings), settings)
        texts = [_column(name, found) for name in settings.text]
        result = [
            (
                name,
                *(as_text(c) if c in texts else typed(c, found, settings)),
            )
            for name, c in _chosen(found, settings).items()
        ]
    except TableError as error:
        raise TableError(f"{file_name}: {error}") from None
    return json.dumps(result, ensure_ascii=False, separators=(",", ":")).encode()


def _chosen(found: Layout, settings: Settings) -> dict[str, Column]:
    if settings.columns is not None:
        return {str(name): _column(name, found) for name in settings.columns}
    for column in found.columns[1:]:
        if not column.name:
            raise TableError(
                f"column {column.position} has values, but no name in row {found.header_row}. "
                "Name it, or choose the others with columns=, or set another header_row="
            )
    return {column.name: _column(column.name, found) for column in found.columns}


def _column(name: object, found: Layout) -> Column:
    names = [column.name for column in found.columns]
    known = matching(normalize("NFC", str(name)), names)
    if known is None:
        raise TableError(
            f"there is no column {name!r}; row {found.header_row} has {grid.listed(names)}"
        )
    first, *others = (column for column in found.columns if column.name == known)
    if others:
        raise TableError(
            f"columns {first.position} and {others[0].position} are both called {known!r} in row "
            f"{found.header_row}. Rename one, or choose the others with columns="
        )
    return first
