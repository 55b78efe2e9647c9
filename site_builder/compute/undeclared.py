"""Find files that a figure would probably reach for in the browser, though it never did in the
build. Nothing is published on these grounds: the author is asked to declare or rule out each one.
"""

import posixpath
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property, lru_cache

from site_builder.errors import Where
from site_builder.runtime.data import PICTURES, EssayFolder, File

# Not `ast`, since a figure may use syntax that is newer than the host's Python.
STRING = re.compile(
    r"""\#.*|(?s:\"\"\".*?\"\"\"|\'\'\'.*?\'\'\')"""
    r"""|(?P<quote>["'])(?P<text>(?:\{[^{}\n]*\}|\\.|[^\\\n])*?)(?P=quote)"""
)
PATH = re.compile(r"(?:[^:*?\[{]|\{[^{}]*\})*\.[a-zA-Z]\w*")
# The part of a name that the code fills in, as in f"{kind}.csv", "%d.png" or kind + ".csv".
BLANK = re.compile(r"\{[^{}]*\}|%\d*[sd]|^(?=\.\w+$)")
FUNCTION = re.compile(r"^def (\w+).*(?:\n(?:[ \t)].*)?$)*", re.M)
LONGEST_NAME = 256
CONSTANT = re.compile(r"\{[A-Z][A-Z\d_]*\}")


class Search:
    """`published` are the files that the browser will have, by their names."""

    def __init__(self, folder: EssayFolder, published: Mapping[str, File]) -> None:
        self.folder = folder
        self.published = {file.table or name: file for name, file in published.items()}
        modules = folder.program.figure_modules().values()
        used = _without_unused_functions(tuple(module.text for module in modules))
        self.strings = {
            text: Where(module.path, line)
            for module, code in zip(modules, used, strict=True)
            for text, line in _strings(code)
        }

    def missing(self, patterns: Collection[str]) -> Iterator[tuple[Where, set[str]]]:
        """Each line that points to unpublished files, with their names."""
        view = self.folder.program.view()
        for pattern in patterns:
            written = max((text for text in self.strings if text in pattern), key=len, default="")
            yield self.strings.get(written, view), self._listed(pattern)
        for text, where in self.strings.items():
            if len(text.encode()) < LONGEST_NAME and PATH.fullmatch(text):
                yield where, self._named(text.removeprefix("./"))
        yield view, self._named_in_data()

    def _listed(self, pattern: str) -> set[str]:
        """The code may go on to pick out one kind of file from what it lists."""
        matches = self.folder.glob(pattern)
        kinds = tuple(posixpath.splitext(name)[1] for name in matches & self.published.keys())
        return {name for name in matches - self.published.keys() if name.endswith(kinds or "")}

    def _named(self, text: str) -> set[str]:
        pieces = BLANK.split(text)
        shape = re.compile("(?:.*/)?" + "([^/]*)".join(map(re.escape, pieces)))
        names_one_file = not BLANK.search(CONSTANT.sub("a", text))
        if names_one_file and any(map(shape.fullmatch, self.published)):
            return set()
        patterns = (posixpath.join(folder, "*".join(pieces)) for folder in self._folders)
        found = {name for pattern in patterns for name in self.folder.glob(pattern)}
        return {
            name
            for name in found - self.published.keys()
            if (match := shape.fullmatch(name)) and all(map(self._could_fill, match.groups()))
        }

    def _could_fill(self, blank: str) -> bool:
        """Whether it is made of numbers and strings of the code, or is a word of the data."""
        pieces = set(re.split(r"\d+", blank)) - {""}
        return blank in self._parts or pieces <= self._parts or blank in self._words

    def _named_in_data(self) -> set[str]:
        """Files like the published ones, whose names are in a table or list that it reads."""
        kinds = {(posixpath.dirname(name), posixpath.splitext(name)[1]) for name in self.published}
        patterns = (posixpath.join(folder, f"*{suffix}") for folder, suffix in kinds)
        alike = {name for pattern in patterns for name in self.folder.glob(pattern)}
        return {n for n in alike - self.published.keys() if posixpath.basename(n) in self._words}

    @cached_property
    def _parts(self) -> set[str]:
        return {part for text in self.strings for part in text.split("/")}

    @cached_property
    def _folders(self) -> list[str]:
        """Where a path might start: the usual places, and any below them that the code names."""
        names = (self.folder.program.file_name, *self.published)
        folders = list({"", *map(posixpath.dirname, names)})
        for folder in folders:  # It grows.
            inside = (name[:-1] for name in self.folder.entries(folder) if name.endswith("/"))
            folders += [posixpath.join(folder, name) for name in inside if name in self._parts]
        return folders

    @cached_property
    def _words(self) -> set[str]:
        tables = (f.content for name, f in self.published.items() if not name.endswith(PICTURES))
        return set(re.findall(r"[\w.-]+", b" ".join(tables).decode(errors="replace")))


@lru_cache(maxsize=128)
def _without_unused_functions(texts: tuple[str, ...]) -> tuple[str, ...]:
    """Figures may share a module, and each call only the function that loads its own file."""
    mentions = Counter(re.findall(r"\w+", " ".join(texts)))

    def blank_if_unused(function: re.Match[str]) -> str:
        return function[0] if mentions[function[1]] > 1 else "\n" * function[0].count("\n")

    shorter = tuple(FUNCTION.sub(blank_if_unused, text) for text in texts)
    return texts if shorter == texts else _without_unused_functions(shorter)


def _strings(code: str) -> list[tuple[str, int]]:
    return [
        (unicodedata.normalize("NFC", match["text"]), code.count("\n", 0, match.start()) + 1)
        for match in STRING.finditer(code)
        if match["text"]
    ]
