"""Decide which tables go to the browser with a figure.

A file that it may read with `table` is never published whole, even if `data_files` lists it.
"""

import json
import re
from collections.abc import Collection, Set
from dataclasses import replace

from site_builder.errors import Problems, Where
from site_builder.runtime.data import EssayFolder, File
from widgets.kit.columns import published_name
from widgets.tables.files import WORKBOOKS

IMPORT = re.compile(r"widgets\.kit\S* import (\*|(\([^)]*|.*)\btable\b)|\bkit\.table\(")
CALL = re.compile(r"(?<![\w.])(?<!def )(?:(?:\w+\.)?kit\.)?table(?:\(| as )(?=(.*))")
SUFFIX = re.compile(r"""\.\w+(?=["']|$)""")


class Reader:
    """`tables` has the name and settings of each that the build saw read. `opened` has the names
    of the files that it saw opened in any other way."""

    def __init__(self, folder: EssayFolder, tables: Set[tuple[str, str]], opened: Set[str]) -> None:
        self.folder, self.tables, self.opened = folder, set(tables), frozenset(opened)
        texts = (module.text for module in folder.program.figure_modules().values())
        using = (text for text in texts if IMPORT.search(text) and "\ndef table(" not in text)
        self.calls = [match[1] for text in using for match in CALL.finditer(text)]
        named = SUFFIX.findall('"'.join([*self.calls, *self.names()]).lower())
        self.suffixes = (".csv", ".tsv", *WORKBOOKS, *named) if self.calls or tables else ()

    def names(self) -> set[str]:
        return {name for name, _ in self.tables}

    def may_be_table(self, name: str) -> bool:
        return name.lower().endswith(self.suffixes)

    def declare(self, matches: Set[str], where: Where, problems: Problems) -> set[str]:
        """Take the tables among one pattern's files in `data_files`, and return the others."""
        others = {name for name in matches if name in self.opened or not self.may_be_table(name)}
        unseen = matches - others - self.names()
        settings = {settings for _, settings in self.tables}
        # If files are read in several ways, there is no telling which columns to keep private.
        if len(self.calls) == len(settings) == 1 and not any(map(self.may_be_table, others)):
            self.tables |= {(name, each) for name in unseen for each in settings}
        elif unseen:
            problems.add(where, advice(unseen))
        return others

    def files(self, listed: Collection[str], problems: Problems) -> dict[str, File]:
        """`listed` are the patterns that the figure listed files by."""
        where = self.folder.program.line_with("table(")
        in_listings = {name for pattern in listed for name in self.folder.glob(pattern)}
        files = {}
        for name, settings in sorted(self.tables):
            if file := self.folder.read_table(name, settings, where, problems):
                if name in in_listings - self.opened:
                    file = replace(file, listed_as=tuple(map(self.folder.resolve, file.paths)))
                files[published_name(name, settings)] = file
        return files


def advice(names: Collection[str]) -> str:
    first, *others = sorted(names)
    what, them = (f"'{first}' and {len(others)} more", "them") if others else (f"'{first}'", "it")
    rule_out = json.dumps([f"!{name}" for name in (first, *others[:2])], ensure_ascii=False)
    return (
        f"the browser will not have {what}, since the build never saw the figure read {them}. Read "
        f"{them} at the top level of the module, where the build sees every call of table() or "
        f"open(). If the figure never needs {them}, rule {them} out, as in data_files = {rule_out}"
    )
