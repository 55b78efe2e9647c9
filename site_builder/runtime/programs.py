"""Find the figures that an essay names, and the code that each is made of."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from site_builder.document.scenes import Setup
from site_builder.errors import Problems, Where
from site_builder.language import Language, conventions
from site_builder.paths import WIDGETS, is_bundled
from site_builder.runtime import imports, packages
from site_builder.source import Source, files_in

ENTRY_POINT = "widgets.kit.frames"
KIT = ("widgets/__init__.py", "widgets/kit/")
LANGUAGE = "widgets/kit/language.py"


@dataclass(frozen=True)
class Program:
    module: str
    path: Path
    needs: imports.Needs
    packages: Mapping[str, packages.Package]

    @property
    def file_name(self) -> str:
        """Its module's path in the browser's Python."""
        return self.module.replace(".", "/") + ("/__init__.py" if self.working_folder else ".py")

    @property
    def working_folder(self) -> str:
        """A figure that is a folder runs in it, and any other in the essay's. See setup.ts."""
        return self.module.replace(".", "/") if self.path.stem == "__init__" else ""

    def figure_modules(self) -> dict[str, imports.Module]:
        """All but the kit's."""
        modules = self.needs.modules.items()
        return {name: m for name, m in modules if not name.startswith(KIT)}

    def line_with(self, code: str) -> Where:
        """Where this first stands, in the figure's own module or else in one that it imports."""
        for module in reversed(self.figure_modules().values()):
            before, found, _ = module.text.partition(code)
            if found:
                return Where(module.path, before.count("\n") + 1)
        return Where(self.path, 1)

    def view(self) -> Where:
        return self.line_with("def view(")

    def blame(self, traceback: Iterable[tuple[str, int]]) -> Where:
        """The last line of a traceback that is the author's or, failing that, the figure's."""
        known = self.figure_modules()
        lines = [Where(known[name].path, line) for name, line in traceback if name in known]
        authors = [line for line in lines if not is_bundled(line.path)]
        return (authors or lines or [Where(self.path, 1)])[-1]


def available(folder: Path) -> dict[str, tuple[str, Path]]:
    """From each name to its module and file. The essay's own replace built-in ones."""
    found = {}
    for package, home in (
        ("widgets.figures", WIDGETS / "figures"),
        ("figures", folder / "figures"),
    ):
        modules = {path.stem: path for path in files_in(home, ".py")}
        modules |= {path.parent.name: path for path in sorted(home.glob("*/__init__.py"))}
        for stem, path in modules.items():
            if not stem.startswith(("_", ".")):
                name = unicodedata.normalize("NFC", stem).replace("_", "-")
                found[name] = f"{package}.{stem}", path
    return found


def find(
    setups: Iterable[Setup], source: Source, language: Language, problems: Problems
) -> dict[str, Program]:
    """By the figure's name, in order of first use. One with a wrong import is left out."""
    known = available(source.folder)
    programs: dict[str, Program | None] = {}
    for setup in setups:
        name = setup.figure
        if name not in known:
            problems.add(setup.named_at, f"unknown figure '{name}'", name, known)
        elif name not in programs:
            module, path = known[name]
            needs = imports.follow([ENTRY_POINT, module], source, mistakes := Problems())
            needs.modules[LANGUAGE] = _with_language(needs.modules, language)
            program = Program(module, path, needs, packages.find(needs.foreign, mistakes))
            problems.found.update(mistakes.found)
            programs[name] = None if mistakes.found else program
    return {name: program for name, program in programs.items() if program}


def _with_language(modules: Mapping[str, imports.Module], language: Language) -> imports.Module:
    """The kit's module of words, with the essay's in it."""
    kit = "".join(module.text for name, module in modules.items() if name.startswith(KIT))
    words = {english: own for english, own in language.words.items() if f'"{english}"' in kit}
    settings = f"DECIMAL, THOUSANDS, WORDS = {(language.decimal, language.thousands, words)!r}\n"
    settings += f"DATES = {conventions(language.code).dates!r}\n"
    return modules[LANGUAGE]._replace(text=modules[LANGUAGE].text + settings)
