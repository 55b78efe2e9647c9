"""Find the table in a grid: its header, under any title, and its rows, above totals or notes."""

import re
from dataclasses import dataclass
from itertools import zip_longest
from math import isclose

from widgets.kit.columns import TableError
from widgets.tables import cells
from widgets.tables.grid import Cell, Grid
from widgets.tables.settings import DECIMALS, Settings

# A row's number as a spreadsheet shows it, and its cells.
Row = tuple[int, list[Cell]]
ROWS_TO_SURVEY = 200
TOTAL = re.compile(
    r"(?i)((grand |sub-?)?total[es]?|totaal|sum|summe|gesamt|insgesamt|somme|suma|razem"
    r"|average|mean|итого|всего|разом|合计|总计|合計)\b.*"
)
NOTE = re.compile(r"[*#†©`].*|.*: .*|(\S+ ){3,}.*")


@dataclass(frozen=True)
class Column:
    name: str
    # Counting from 1.
    position: int
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Layout:
    header_row: int
    # The number of each row of data.
    rows: list[int]
    columns: list[Column]


def find(grid: Grid, settings: Settings) -> Layout:
    rows = [(number, row) for number, row in enumerate(grid, 1) if row.count("") < len(row)]
    if not rows:
        raise TableError("it is empty")
    start = settings.header_row or _header_row(rows[:ROWS_TO_SURVEY])
    rows = [row for row in rows if row[0] >= start]
    if not rows or rows[0][0] != start:
        raise TableError(f"row {start} is empty, so it cannot be the header_row")
    (_, header), *body = rows
    if body and len(header) > 1 and not "".join(map(str, body[0][1])).strip("-"):
        del body[0]  # A line under the header.
    if settings.footer_rows is None:
        _refuse_footer(body, len(header))
    body = body[: max(0, len(body) - (settings.footer_rows or 0))]
    for number, row in body:
        if extra := len(row) > len(header) and _filled(row[len(header) :]):
            raise TableError(
                f"row {number} has more cells than the header in row {start}, such as "
                f"{extra[0]!r}. Put quotation marks around a cell that holds the separator, or add "
                f'decimal="," if its commas are decimal marks, or header_row={number} if it is the '
                "header"
            )
    columns = zip_longest(header, *(row for _, row in body), fillvalue="")
    named = [
        Column(" ".join(cells.text(column[0]).split()), position, column[1:])
        for position, column in enumerate(columns, 1)
        if column.count("") < len(column)
    ]
    return Layout(start, [number for number, _ in body], named)


def _header_row(rows: list[Row]) -> int:
    """The first row that is as wide as the data. Only its first column may go without a name."""
    sizes = [len(_filled(c)) for c in zip_longest(*(row for _, row in rows), fillvalue="")]
    fullest = sorted((n for n, size in enumerate(sizes) if size), key=lambda n: -sizes[n])
    used = sorted(fullest[: max(2, sum(2 * size > len(rows) for size in sizes))])
    needed = used[1:] or used
    wide = [(n, row) for n, row in rows if all(c < len(row) and row[c] != "" for c in needed)]
    (number, header), *below = wide or rows
    # Over a narrow table, a title is as wide as the header. An empty row sets it apart.
    is_title = number + 1 not in dict(rows) and len(below) > 1
    if is_title and not any(map(_is_value, below[0][1])) and any(map(_is_value, below[1][1])):
        number, header = below[0]
    if all(map(_is_value, _filled(header))):
        raise TableError(
            f"row {number} starts with {cells.text(_filled(header)[0])!r}, and has no names for "
            f"the columns. Add a row of names, or header_row={number} if these are the names, or "
            'decimal="," if its commas are decimal marks'
        )
    return number


def _refuse_footer(body: list[Row], width: int) -> None:
    """Totals and notes would pass for data, so the author must say what they are."""
    end = len(body)
    while end > 1 and (_is_note(body, end - 1, width) or _is_total(body, end - 1)):
        end -= 1
    if end < len(body):
        number, row = body[end]
        raise TableError(
            f"row {number}, which starts with {cells.text(_filled(row)[0])!r}, looks like a total "
            f"or a note. Add footer_rows={len(body) - end} to end the table above it, or "
            "footer_rows=0 if it is data"
        )


def _is_note(body: list[Row], index: int, width: int) -> bool:
    number, row = body[index]
    first, *others = _filled(row)
    if others or width == 1 or _is_value(first):
        return False
    return body[index - 1][0] < number - 1 or len(row) == 1 or bool(NOTE.fullmatch(str(first)))


def _is_total(body: list[Row], index: int) -> bool:
    """It says so, or else it has a label or none, and each of its numbers is its column's sum."""
    row = body[index][1]
    if any(TOTAL.fullmatch(str(cell)) for cell in _filled(row)[:2]):
        return True
    if index < 3 or _is_value(row[0]):
        return False

    def adds_up(column: int, total: float, decimal: str) -> bool:
        above = (cells.number(r[column], decimal) for _, r in body[:index] if column < len(r))
        parts = [part for part in above if part]
        return len(parts) > 2 and isclose(sum(parts), total)

    for decimal in DECIMALS:
        totals = {n: total for n, cell in enumerate(row) if (total := cells.number(cell, decimal))}
        if totals and all(adds_up(n, total, decimal) for n, total in totals.items()):
            return True
    return False


def _filled(row: list[Cell] | tuple[Cell, ...]) -> list[Cell]:
    return [cell for cell in row if cell != ""]


def _is_value(cell: Cell) -> bool:
    dates = (cells.moment(cell, order) for order in ("day first", "month first"))
    return any(cells.number(cell, decimal) is not None for decimal in DECIMALS) or any(dates)
