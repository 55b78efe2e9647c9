"""Decide which files go to the browser with a figure: those that the build saw it use, and those
that its class lists in `data_files`."""

import json
import re
from collections.abc import Collection
from dataclasses import replace
from typing import TypedDict

from site_builder.compute import published_tables, undeclared
from site_builder.errors import Problems
from site_builder.runtime.data import PICTURES, EssayFolder, File


class Use(TypedDict):
    """What the build saw of a figure. All but `declared` are names or aliases."""

    opened: list[str]
    shown: list[str]
    # Each with the settings that it was read with.
    tables: list[tuple[str, str]]
    # The patterns that it listed files by.
    listed: list[str]
    declared: list[str]


def choose(folder: EssayFolder, use: Use, problems: Problems) -> dict[str, File]:
    """By their names."""
    where = folder.program.line_with("data_files")
    opened, shown = ({folder.name_of(n) or n for n in use[how]} for how in ("opened", "shown"))
    groups: list[set[str]] = []
    ruled_out: set[str] = set()
    for pattern in use["declared"]:
        matches = folder.glob(folder.resolve(pattern.removeprefix("!")))
        if pattern.startswith("!"):
            ruled_out |= matches
        elif not matches:
            problems.add(where, f"no file in the essay's folder matches '{pattern}'")
        else:
            groups.append(matches)
    tables = {(folder.name_of(name) or name, settings) for name, settings in use["tables"]}
    for name in ruled_out & (opened | shown | dict(tables).keys()):
        problems.add(where, f"the figure uses '{name}', though data_files rules it out")

    reader = published_tables.Reader(folder, tables, opened)
    groups = [group - ruled_out for group in groups]
    declared = {name for group in groups for name in reader.declare(group, where, problems)}

    # A declared picture is taken to be used as the figure's other pictures are.
    pictures = {name for name in declared | opened if name.lower().endswith(PICTURES)}
    opens_pictures, shows_pictures = bool(opened & pictures), bool(shown)
    opened |= declared if opens_pictures or not shows_pictures else declared - pictures
    shown |= declared & pictures if shows_pictures or not opens_pictures else set()

    files = reader.files(use["listed"], problems)
    for name in sorted(opened | shown):
        if file := folder.read(name, where, problems):
            files[name] = replace(file, opened=name in opened, shown=name in shown)
    ruled_out = ruled_out.union(*groups)  # What is declared has been published or refused.
    for line, missing in undeclared.Search(folder, files).missing(use["listed"]):
        if missing := missing - ruled_out - opened - shown - reader.names():
            are_tables = any(map(reader.may_be_table, missing))
            problems.add(line, (published_tables.advice if are_tables else _advice)(missing))
            ruled_out |= missing  # Each is reported once.
    return files


def _advice(names: Collection[str]) -> str:
    patterns = first, *others = sorted(names)
    if len(patterns) > 3:
        # Numbered files differ only in their numbers.
        patterns = sorted({re.sub(r"\d+(?=[^/]*\.\w+$)", "*", name) for name in names})
    if len(patterns) > 3:
        patterns = sorted({re.sub(r"[^/]+(?=\.\w+$)", "*", name) for name in names})
    declaration = f"data_files = {json.dumps(patterns, ensure_ascii=False)}"
    what, them = (f"'{first}' and {len(others)} more", "them") if others else (f"'{first}'", "it")
    return (
        f"the browser will not have {what}, since the build never saw the figure use {them}. To "
        f"publish {them}, add {declaration} to its class. "
        f"If the figure never needs {them}, write ! before each name there"
    )
