"""Give a column its type. If at least half of its cells are numbers, all must be, and so for dates.

Where cells can be read in two ways, those that can be read in only one decide for the rest.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any

from widgets.kit.columns import TableError
from widgets.tables import cells
from widgets.tables.grid import Cell
from widgets.tables.layout import Column, Layout
from widgets.tables.settings import DECIMALS, ORDERS, Settings

MISSING = {"", "-", "--", "–", "—", "−", ".", "..", "...", "…", "NA", "na", "N/A", "n/a", "N/a"}
MISSING |= {"n.a.", "N.A.", "#N/A", "NaN", "nan", "NULL", "null", "None"}
LEADING_ZERO = re.compile(r"0\d+")


@dataclass(frozen=True)
class Kind:
    name: str
    read: Callable[[Cell, str], Any]
    # The setting that chooses a way to read it, and the ways that there are.
    setting: str = ""
    ways: tuple[str, ...] = ("",)


NUMBER = Kind("number", cells.number, "decimal", DECIMALS)
DATE = Kind("date", cells.moment, "dates", ORDERS)
TIME = Kind("time", cells.clock)


@dataclass(frozen=True)
class Readings:
    kind: Kind
    # For each way, the value of every different cell that can be read in that way.
    values: dict[str, dict[Cell, Any]]

    def best_ways(self) -> list[str]:
        most = max(map(len, self.values.values()))
        return [way for way, values in self.values.items() if len(values) == most]


def as_text(column: Column) -> tuple[str, list[Any]]:
    return "text", [cells.text(cell) or None for cell in column.cells]


def typed(column: Column, layout: Layout, settings: Settings) -> tuple[str, list[Any]]:
    """The name of its type, and its values. Dates and times are in ISO 8601."""
    if not (readings := _readings(column)):
        return as_text(column)
    kind, values = readings.kind, readings.values[_way(readings, column, layout, settings)]
    for index, cell in enumerate(column.cells):
        if cell not in values and cell not in MISSING:
            cause = f"is not a {kind.name}"
            if any(cell in other for other in readings.values.values()):
                chosen = getattr(settings, kind.setting)
                cause += f' with {kind.setting}="{chosen}"' if chosen else " written like the rest"
            raise _bad_cell(column, index, layout, cause)
    if kind is NUMBER:
        _check_units(column, values, layout)
    name, values = _of_one_type(kind, values)
    return name, list(map(values.get, column.cells))


def _readings(column: Column) -> Readings | None:
    counts = {cell: n for cell, n in Counter(column.cells).items() if cell not in MISSING}
    written = [cell for cell in counts if isinstance(cell, str)]
    if any(map(LEADING_ZERO.fullmatch, written)) and not re.search(r"\d[.,]\d", " ".join(written)):
        return None
    for kind in (NUMBER, DATE, TIME):
        values = {
            way: {cell: value for cell in counts if (value := kind.read(cell, way)) is not None}
            for way in kind.ways
        }
        readable: set[Cell] = set().union(*values.values())
        if 2 * sum(map(counts.__getitem__, readable)) >= sum(counts.values()):
            return Readings(kind, values)
    return None


def _way(readings: Readings, column: Column, layout: Layout, settings: Settings) -> str:
    kind, values, best = readings.kind, readings.values, readings.best_ways()
    if chosen := getattr(settings, kind.setting, None):
        return str(chosen)
    one, other = values[best[0]], values[best[-1]]
    differing = {cell for cell in one.keys() & other.keys() if one[cell] != other[cell]}
    if not differing:
        return best[0]
    others = (_readings(c) for c in layout.columns if c is not column)
    decided = [r.best_ways() for r in others if r and r.kind is kind]
    if len(ways := {ways[0] for ways in decided if len(ways) == 1}) == 1:
        return ways.pop()
    index, cell = next((n, cell) for n, cell in enumerate(column.cells) if cell in differing)
    choices = (f'{kind.setting}="{way}" for {_spelt(values[way][cell])}' for way in best)
    raise TableError(
        f"{_place(column, index, layout)} can be read in two ways, and no other cell settles "
        f"which. Add {', or '.join(choices)}"
    )


def _check_units(column: Column, numbers: Iterable[Cell], layout: Layout) -> None:
    """A currency sign may be left off some cells, but a percent sign changes the value."""
    if not cells.UNIT.search(" ".join(map(str, numbers))):
        return
    units = {cell: "".join(cells.UNIT.findall(str(cell))) for cell in numbers}
    usual = Counter(filter(None, units.values())).most_common(1)[0][0]
    allowed = (usual,) if usual == "%" else (usual, "")
    for index, cell in enumerate(column.cells):
        if units.get(cell, usual) not in allowed:
            raise _bad_cell(column, index, layout, f"is not in {usual}, as other cells are")


def _of_one_type(kind: Kind, values: dict[Cell, Any]) -> tuple[str, dict[Cell, Any]]:
    if kind is NUMBER:
        whole = all(isinstance(v, int) or (v % 1 == 0 and abs(v) < 2**53) for v in values.values())
        return "number", dict(
            zip(values, map(int if whole else float, values.values()), strict=True)
        )
    if kind is TIME:
        return "time", {cell: value.isoformat() for cell, value in values.items()}
    if all(not isinstance(v, datetime) or v.timetz() == time() for v in values.values()):
        return "date", {cell: date.isoformat(value) for cell, value in values.items()}
    return "datetime", {cell: value.isoformat() for cell, value in values.items()}


def _bad_cell(column: Column, index: int, layout: Layout, cause: str) -> TableError:
    advice = f'Correct it, or add text=["{column.name}"] to read the column as text'
    if index < 5 and not re.search(r"\d", str(column.cells[index])):
        advice += (
            f". If this row has the columns' names, add header_row={layout.rows[index]}; "
            "if it has their units, delete it"
        )
    return TableError(f"{_place(column, index, layout)} {cause}. {advice}")


def _place(column: Column, index: int, layout: Layout) -> str:
    return f"row {layout.rows[index]}, column {column.name!r}: {cells.text(column.cells[index])!r}"


def _spelt(value: float | date) -> str:
    return f"{value.day} {value:%B %Y}" if isinstance(value, date) else str(value)
