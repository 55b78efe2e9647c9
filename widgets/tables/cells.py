"""Read one cell as a number, a date or a time of day. Each gives None if the cell is not one."""

import re
from contextlib import suppress
from datetime import date, datetime, time
from math import isfinite
from unicodedata import normalize

from widgets.tables.grid import Cell

CURRENCY = r"(?:[A-Z]{0,2}[$¢-¥₠-₿]|CHF|EUR|GBP|USD|kr\.?|zł|Kč)"
UNIT = re.compile(f"%|{CURRENCY}")
# By the decimal mark. The other mark, a space or an apostrophe may separate the thousands.
NUMBERS = {
    mark: re.compile(
        rf"(?P<before>[-+(]?(?:{CURRENCY} ?)?[-(]?)(?=[{mark}]?\d)"
        rf"(?P<whole>\d*|[1-9]\d{{0,2}}(?:,\d\d)*(?:[{other} '’]\d{{3}})+)"
        rf"(?:[{mark}](?P<fraction>\d*))?(?:[eE](?P<power>[-+]?\d{{1,3}}))?"
        rf"(?P<after>(?: ?(?:%|{CURRENCY}))?[-)]?)"
    )
    for mark, other in (".,", ",.")
}
MONTHS = "january february march april may june july august september october november december"
MONTH_NUMBERS = {
    name[:length]: str(number)
    for number, name in enumerate(MONTHS.split(), 1)
    for length in (3, 4, None)
}
# Every month has these days, so such a cell needs no further check.
ISO_DATE = re.compile(r"[12]\d{3}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])", re.ASCII)
DATE = re.compile(
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
    r"(\d{4}|\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/. 年]+(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?"
    r"[-/., 月]+(\d{4}|\d\d?)[.日]?(?:(?:t|,? )(.+))?"
)
CLOCK = re.compile(r"(\d\d?)(:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:([ap])m|(z|utc|[-+]\d\d(?::?\d\d)?))?")


def number(cell: Cell, decimal: str) -> float | None:
    if not isinstance(cell, str):
        return cell if isinstance(cell, int | float) else None
    # Most cells are as plain as this, and skipping the pattern halves the time for a long table.
    if len(cell) < 16 and cell.removeprefix("-").replace(decimal, "", 1).isdecimal():
        return float(cell.replace(",", "."))
    if not (match := NUMBERS[decimal].fullmatch(_plain(cell))):
        return None
    before, whole, fraction, power, after = match.groups("")
    signs = re.sub(r"[^-()]", "", before + after) if before or after else ""
    if signs not in ("", "-", "()") or len(whole) > 300:
        return None
    digits = "-" * bool(signs) + (whole if whole.isdecimal() else re.sub(r"\D", "", whole))
    if not (fraction or power or "%" in after):
        return int(digits)
    value = float(f"{digits}.{fraction}e{int(power or 0) - 2 * ('%' in after)}")
    return value if isfinite(value) else None


def moment(cell: Cell, order: str) -> date | None:
    """A date, with its time of day if it has one."""
    if not isinstance(cell, str):
        return cell if isinstance(cell, date) else None
    if ISO_DATE.fullmatch(cell):
        return date.fromisoformat(cell)
    if not (match := DATE.fullmatch(_plain(cell).lower())):
        return None
    first, second, third, rest = match.groups()
    if len(first) == 4 and first.isdecimal():
        year, month, day = first, second, third
    elif first.isalpha() or (order == "month first" and not second.isalpha()):
        month, day, year = first, second, third
    else:
        day, month, year = first, second, third
    if len(year) == 2:
        year = ("20" if year < "30" else "19") + year
    with suppress(ValueError):
        found = date(int(year), int(MONTH_NUMBERS.get(month, month)), int(day))
        if len(year) == 4 and not rest:
            return found
        if len(year) == 4 and (at := clock(rest)):
            return datetime.combine(found, at)
    return None


def clock(cell: Cell, _: str = "") -> time | None:
    if not isinstance(cell, str):
        return cell if isinstance(cell, time) else None
    if not (match := CLOCK.fullmatch(_plain(cell).lower())):
        return None
    hours, rest, half, zone = match.groups("")
    hour = int(hours) % 12 + 12 * (half == "p") if half else int(hours)
    with suppress(ValueError):
        return time.fromisoformat(f"{hour:02}{rest}{'Z' if zone.isalpha() else zone}")
    return None


def text(cell: Cell) -> str:
    """A workbook's cell as it would stand in a CSV file."""
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _plain(cell: str) -> str:
    """With ordinary digits, spaces and minus signs. A superscript is not an ordinary digit."""
    if cell.isascii() or any(sign.isdigit() and not sign.isdecimal() for sign in cell):
        return cell
    return normalize("NFKC", cell).replace("−", "-").replace("–", "-")
