"""What an author can tell `table`, which documents each setting."""

from collections.abc import Sequence
from dataclasses import dataclass

import webencodings

from widgets.kit.columns import TableError

DECIMALS = (".", ",")
ORDERS = ("day first", "month first")


@dataclass(frozen=True)
class Settings:
    columns: Sequence[str] | None = None
    sheet: str | None = None
    dates: str | None = None
    decimal: str | None = None
    text: Sequence[str] = ()
    header_row: int | None = None
    footer_rows: int | None = None
    encoding: str = "utf-8"

    def __post_init__(self) -> None:
        def is_count(value: object, least: int) -> bool:
            return value is None or (isinstance(value, int) and value >= least)

        names = 'a list of names, such as ["Rain"]'
        for name, is_valid, expected in (
            ("columns", self.columns is None or isinstance(self.columns, list), names),
            ("text", isinstance(self.text, list | tuple), names),
            ("dates", self.dates in (None, *ORDERS), '"day first" or "month first"'),
            ("decimal", self.decimal in (None, *DECIMALS), '"." or ","'),
            ("header_row", is_count(self.header_row, 1), "a row's number, counting from 1"),
            ("footer_rows", is_count(self.footer_rows, 0), "a number of rows"),
            ("encoding", webencodings.lookup(str(self.encoding)), 'a name such as "windows-1252"'),
        ):
            if not is_valid:
                raise TableError(f"{name}= takes {expected}, and not {getattr(self, name)!r}")
