"""From a file's bytes to its rows of cells. Libraries do the parsing."""

import csv
import io
from datetime import date, time
from functools import cache, partial
from itertools import islice
from unicodedata import normalize

import clevercsv
import webencodings
from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from widgets.kit.columns import TableError, matching
from widgets.tables.settings import Settings

# A workbook knows the types of its cells. In a CSV file they are all text, and a blank is "".
Cell = str | float | date | time
Grid = list[list[Cell]]
LINES_TO_SNIFF = 50


def from_csv(content: bytes, settings: Settings) -> Grid:
    try:
        text = webencodings.decode(content, settings.encoding, errors="strict")[0]
    except UnicodeDecodeError as error:
        # Libraries that guess an encoding often guess wrong from a table's few accents.
        row = len(error.object[: error.end].splitlines())
        word = error.object[max(0, error.start - 12) : error.end + 12].decode("cp1252", "replace")
        raise TableError(
            f'row {row} is not {settings.encoding.upper()}. Save the file as "CSV UTF-8", or name '
            f'its encoding: with encoding="windows-1252", that part reads {word!r}'
        ) from None
    if "\0" in text:
        raise TableError('it is not a text file. Save it as "CSV UTF-8" or as .xlsx')
    lines = io.StringIO(normalize("NFC", text), newline=None).readlines()
    sample = "".join(islice(filter(str.strip, lines), LINES_TO_SNIFF))
    # Commas cannot both separate the cells and stand unquoted in numbers.
    separators = ";\t|" if settings.decimal == "," and '"' not in sample else ",;\t|"
    dialect = clevercsv.Sniffer().sniff(sample, list(separators))
    separator = (dialect and dialect.delimiter) or "\0"
    rows: Grid = []
    try:
        for row_of_text in csv.reader(
            lines, delimiter=separator, skipinitialspace=True, strict=True
        ):
            rows.append(list(map(str.strip, row_of_text)))
    except csv.Error as error:
        raise TableError(
            f"row {len(rows) + 1} has a quotation mark that does not enclose a whole cell ({error})"
        ) from None
    return rows


def from_workbook(content: bytes, settings: Settings) -> Grid:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheet = cache(partial(book.get_sheet_by_name, load_merged_cells=False))
        if settings.sheet is None:
            visible = (
                s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible
            )
            names = [name for name in visible if sheet(name).height]
            if len(names) > 1:
                longest = max(names, key=lambda name: sheet(name).height)
                raise TableError(
                    f'it has the sheets {listed(names)}. Choose one, as in sheet="{longest}"'
                )
            name = (names or book.sheet_names)[0]
        elif not (name := matching(settings.sheet, book.sheet_names) or ""):
            raise TableError(
                f"there is no sheet {settings.sheet!r}; its sheets are {listed(book.sheet_names)}"
            )
        rows = sheet(name).to_python(skip_empty_area=False, preserve_errors=True)
    except CalamineError as error:
        raise TableError(f"it cannot be read as a workbook ({error})") from None
    return [list(map(_cell, row)) for row in rows]


def listed(names: list[str]) -> str:
    return ", ".join(map(repr, names))


def _cell(value: object) -> Cell:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float | int | date | time):
        return value
    return normalize("NFC", value.value if isinstance(value, CellError) else str(value)).strip()
