"""What `table` gives and raises. The build, which reads the files, shares these."""

from binascii import crc32
from collections.abc import Sequence
from typing import Any


class TableError(ValueError):
    """A mistake in a table, or something in it that could be read in two ways."""


class UnknownColumn(KeyError):
    __str__ = Exception.__str__  # KeyError would put the message in quotes.


class Table(dict[str, list[Any]]):
    file = ""

    def __missing__(self, name: str) -> list[Any]:
        if known := matching(name, list(self)):
            return self[known]
        names = ", ".join(map(repr, self))
        raise UnknownColumn(f"{self.file} has no column {name!r}; its columns are {names}")


def published_name(file: str, settings: str) -> str:
    """The name of the file that holds the columns, in the browser's Python."""
    return f"{file}.{crc32(settings.encode()):08x}.table"


def matching(name: object, names: Sequence[str]) -> str | None:
    """The column of this name, or else the only one that differs from it in case or spacing."""
    wanted = str(name).casefold().split()
    found = [n for n in names if n == name] or [n for n in names if n.casefold().split() == wanted]
    return found[0] if len(set(found)) == 1 else None
