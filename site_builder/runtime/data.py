"""The essay's folder as a figure sees it.

While the build runs a figure, its Python asks here for each file that it looks at. A file's name
is its path from the essay's folder, and is the same in the browser's Python. A path such as
"rows.csv" may also start from the figure's own folder, so a file can have a second name, an alias.
"""

import json
import os
import posixpath
import re
import unicodedata
from base64 import b64encode
from dataclasses import dataclass, field, replace
from pathlib import Path

from site_builder import limits
from site_builder.document.attachments import attach
from site_builder.errors import Problems, Where
from site_builder.paths import PACKAGES, is_bundled
from site_builder.runtime import tables
from site_builder.runtime.imports import home_of
from site_builder.runtime.programs import Program
from site_builder.source import MANIFEST, OUTSIDE, Source
from widgets.kit.columns import TableError, published_name

# The REUSE convention: `digits.bin.license` holds the credit and licence of `digits.bin`.
NOTICE = ".license"
PICTURES = (".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")


@dataclass(frozen=True)
class File:
    content: bytes = field(repr=False)
    notice: str | None
    sources: tuple[Path, ...]
    # The relative paths by which the figure can reach it, each with the name that it comes to.
    paths: dict[str, str]
    # Whether Python gets it, and whether it has an address of its own, for the page to show.
    opened: bool = False
    shown: bool = False
    # For the columns of a table: the name of the file that they come from, and their own names.
    table: str = ""
    columns: tuple[str, ...] = ()
    # If the figure finds that file by listing a folder, its names. An empty file stands in for it.
    listed_as: tuple[str, ...] = ()


@dataclass(frozen=True)
class EssayFolder:
    program: Program
    source: Source

    def answer(self, question: str, name: str) -> object:
        """The reply to `compute/data_child.py`."""
        if question == "list":
            return self.entries(name)
        if question == "table":
            return self._answer_table(*json.loads(name))
        if not (path := self._find(name)):
            return None
        if path.is_dir():
            return "folder"
        if question == "size":
            return min(path.stat().st_size, limits.ATTACHMENT_BYTES)
        if file := self.read(name, Where(path), problems := Problems()):
            return {"content": b64encode(file.content).decode()}
        return {"refused": min(problems.found)[1]}

    def read(self, name: str, where: Where, problems: Problems) -> File | None:
        """A file as it would be published: without its metadata, and with its licence."""
        path = self._find(name) or self.source.folder / name
        within = replace(self.source, folder=self._home(path))
        found = attach(self._name(path), within, where, problems)
        return self._file(path, found.content, found.sources, problems) if found else None

    def read_table(self, name: str, settings: str, where: Where, problems: Problems) -> File | None:
        """The columns that these settings choose. Nothing else of the file is published."""
        path = self._find(name) or self.source.folder / name
        try:
            content = self._columns(path, settings)
        except TableError as error:
            problems.add(where, str(error))
            return None
        file = self._file(path, content, (), problems)
        return replace(
            file,
            paths={path: published_name(alias, settings) for path, alias in file.paths.items()},
            opened=True,
            table=self._name(path),
            columns=tables.names_in(content),
        )

    def _answer_table(self, name: str, settings: str) -> object:
        if not (path := self._find(name)) or path.is_dir():
            return None
        try:
            return {"content": b64encode(self._columns(path, settings)).decode()}
        except TableError as error:
            return {"mistake": str(error)}

    def _columns(self, path: Path, settings: str) -> bytes:
        if not path.resolve().is_relative_to(self._home(path)):
            raise TableError(f"'{path.name}' is {OUTSIDE}")
        if reason := self.source.why_private(path):
            raise TableError(f"'{path.name}' {reason}")
        return tables.columns(path, settings)

    def _file(
        self, path: Path, content: bytes, sources: tuple[Path, ...], problems: Problems
    ) -> File:
        name, beside = self._name(path), path.with_name(path.name + NOTICE)
        notice = self.source.read(beside, problems) if beside.is_file() else None
        relative = (name, name.removeprefix(f"{posixpath.dirname(self.program.file_name)}/"))
        paths = {p: self.resolve(p) for p in relative if self._find(self.resolve(p)) == path}
        return File(content, notice, (*sources, *[beside] * bool(notice)), paths)

    def resolve(self, path: str) -> str:
        """The name or alias that a path in the figure's code comes to."""
        whole = posixpath.normpath(posixpath.join("/essay", self.program.working_folder, path))
        return _composed(f"{whole}/".removeprefix("/essay/").removesuffix("/"))

    def name_of(self, alias: str) -> str | None:
        path = self._find(alias)
        return self._name(path) if path and path.is_file() else None

    def entries(self, name: str) -> list[str]:
        """What is in a folder. The name of a folder inside it ends in a slash."""
        paths = (path for place in self._places(name) for path in place.glob("*"))
        return sorted({_composed(p.name) + "/" * p.is_dir() for p in paths if self._is_listed(p)})

    def glob(self, pattern: str) -> set[str]:
        """The names of the files that match a pattern, as pathlib would match it."""
        if name := self.name_of(pattern):
            return {name}
        parts = pattern.split("/")
        fixed = next((n for n, part in enumerate(parts) if set(part) & set("*?[")), len(parts))
        start, rest = "/".join(parts[:fixed]), "/".join(parts[fixed:])
        # Before Python 3.13, ** must stand alone, and matches only folders.
        rest = re.sub(r"(?<=[^/])\*\*+|\*\*+(?=[^/])", "*", rest)
        rest += "/*" * rest.endswith("**")
        paths = (path for place in self._places(start) if rest for path in place.glob(rest))
        return {self._name(path) for path in paths if path.is_file() and self._is_listed(path)}

    def _places(self, name: str) -> list[Path]:
        if name.startswith(("/", "..")):
            return []
        working, names = self.program.working_folder, [name]
        if not working:
            names.append(posixpath.join(posixpath.dirname(self.program.file_name), name))
        elif f"{name}/".startswith(f"{working}/"):
            names.append(name.removeprefix(working).lstrip("/"))
        return [home_of(each, self.source.folder) / each for each in names]

    def _find(self, name: str) -> Path | None:
        # macOS stores accents in file names apart from their letters; editors type them as one.
        spellings = (unicodedata.normalize(form, name) for form in ("NFC", "NFD"))
        places = (place for spelling in spellings for place in self._places(spelling))
        return next((p for p in places if os.path.exists(p) and not self._is_hidden(p)), None)

    def _home(self, path: Path) -> Path:
        return PACKAGES if is_bundled(path) else self.source.folder

    def _name(self, path: Path) -> str:
        return _composed(path.relative_to(self._home(path)).as_posix())

    def _is_hidden(self, path: Path) -> bool:
        """For a figure, hidden files and the sites of earlier builds do not exist."""
        below = path.relative_to(home := self._home(path))
        built = any((home / folder / MANIFEST).exists() for folder in (below, *below.parents))
        return built or any(part.startswith((".", "__pycache__")) for part in below.parts)

    def _is_listed(self, path: Path) -> bool:
        """No pattern takes in code, a licence or a private file."""
        is_data = path.suffix not in (".py", NOTICE) and not self.source.why_private(path)
        return is_data and not self._is_hidden(path)


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)
