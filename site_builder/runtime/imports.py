"""Follow a figure's imports, those inside functions too, to learn what the browser needs."""

import ast
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from site_builder.errors import Problems, Where
from site_builder.paths import BUNDLED, PACKAGES
from site_builder.source import Source

# The host's Python may be older than the browser's. Drawing the figure shows which really exist.
STANDARD = sys.stdlib_module_names | {"annotationlib", "compression"}
STATEMENT = re.compile(r"^[ \t]*(?:from +[\w.]+ +)?import +(?:\([^)]*\)|.*)", re.M)


class Module(NamedTuple):
    # For a folder that is a package without an `__init__.py`, the file that it would have.
    path: Path
    text: str


@dataclass
class Needs:
    # By their names in the archive, each after those that it imports.
    modules: dict[str, Module] = field(default_factory=dict)
    # Modules of the standard library, and the names taken from them, which may be modules too.
    standard: dict[str, Where] = field(default_factory=dict)
    members: set[str] = field(default_factory=set)
    # Any others, which must be installed packages.
    foreign: dict[str, Where] = field(default_factory=dict)


def follow(names: list[str], source: Source, problems: Problems) -> Needs:
    needs, seen = Needs(), set()

    def visit(name: str, imported_at: Where) -> bool:
        """Whether this is a module of the essay's, or of a bundled package."""
        if name in seen:
            return True
        home = home_of(name.partition(".")[0], source.folder)
        base = home.joinpath(*name.split("."))
        path = _file(base)
        if not path and (not base.is_dir() or name in STANDARD):
            return False
        if path and (reason := source.why_private(path)):
            advice = "move what the figure needs to another module, and import that from both"
            problems.add(imported_at, f"{path.name} {reason}; {advice}")
        else:
            seen.add(name)
            if "." in name:
                visit(name.rpartition(".")[0], imported_at)
            module = Module(
                path or base / "__init__.py", (path and source.read(path, problems)) or ""
            )
            follow_imports(name, module)
            needs.modules[module.path.relative_to(home).as_posix()] = module
        return True

    @cache
    def submodules(name: str) -> set[str]:
        """Most of what is imported from a module is not a module, and one listing shows which."""
        folder = home_of(name.partition(".")[0], source.folder).joinpath(*name.split("."))
        return {normalize("NFKC", path.stem) for path in folder.glob("*")}

    def follow_imports(name: str, module: Module) -> None:
        package = name if module.path.stem == "__init__" else name.rpartition(".")[0]
        for line, target, members in _imports(module.text, package):
            where, top = Where(module.path, line), target.partition(".")[0]
            if visit(target, where):
                for member in members:
                    if member in submodules(target):
                        visit(f"{target}.{member}", where)
            elif top in STANDARD:
                needs.standard.setdefault(target, where)
                needs.members.update(f"{target}.{member}" for member in members)
            elif top in ("figures", *BUNDLED):
                place = Where(home_of(top, source.folder) / top)
                problems.add(where, f"there is no module '{target}' in {place}")
            else:
                needs.foreign.setdefault(top, where)

    for name in names:
        visit(name, Where(source.folder))
    return needs


def home_of(path: str, essay: Path) -> Path:
    """The folder that a path such as `engine/rules.py` starts from.

    As in any Python, the essay's own module comes first. But no figure can do without the kit.
    """
    package = path.partition("/")[0]
    is_replaced = package != "widgets" and _file(essay / package)
    return PACKAGES if package in BUNDLED and not is_replaced else essay


def _file(base: Path) -> Path | None:
    candidates = (base / "__init__.py", base.with_name(f"{base.name}.py"))
    return next((path for path in candidates if path.is_file()), None)


@lru_cache(maxsize=1024)
def _imports(source: str, package: str) -> list[tuple[int, str, list[str]]]:
    def inside(node: ast.AST) -> Iterator[tuple[int, str, list[str]]]:
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            parents = (
                package.split(".")[: package.count(".") + 2 - node.level] if node.level else []
            )
            target = ".".join(filter(None, [*parents, node.module]))
            if target:
                yield node.lineno, target, [alias.name for alias in node.names]
        elif not isinstance(node, ast.expr):
            for_types = isinstance(node, ast.If) and ast.unparse(node.test).endswith(
                "TYPE_CHECKING"
            )
            for child in getattr(node, "orelse", []) if for_types else ast.iter_child_nodes(node):
                yield from inside(child)

    try:
        return list(inside(ast.parse(source)))
    except (SyntaxError, RecursionError):
        # A mistake, which compiling the figure reports; or syntax newer than the host's Python.
        return [
            (source.count("\n", 0, match.start()) + 1, target, members)
            for match in STATEMENT.finditer(source)
            if match[0] != source
            for _, target, members in _imports(match[0].strip(), package)
        ]
