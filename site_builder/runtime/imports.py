"""Follow a figure's imports, those inside functions too, to learn what the browser needs."""

import ast
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from site_builder.errors import Problems, Where
from site_builder.paths import WIDGETS
from site_builder.source import read_text

SHIPPED = ("engine", "widgets")


@dataclass
class Needs:
    # By module name, with each module after those that it imports.
    files: dict[str, Path] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)
    standard: dict[str, Where] = field(default_factory=dict)


def follow(modules: list[str], folder: Path, problems: Problems) -> Needs:
    needs, seen = Needs(), set()

    def visit(name: str) -> bool:
        """Whether this is one of our modules or the author's."""
        base = (WIDGETS.parent if name.partition(".")[0] in SHIPPED else folder).joinpath(
            *name.split(".")
        )
        path = next(
            (p for p in (base / "__init__.py", base.with_name(f"{base.name}.py")) if p.is_file()),
            None,
        )
        if not path and (not base.is_dir() or name in sys.stdlib_module_names):
            return False
        if name in seen:
            return True
        seen.add(name)
        if "." in name:
            visit(name.rpartition(".")[0])
        is_package = not path or path.name == "__init__.py"
        source = (path and read_text(path, problems)) or ""
        for line, target, members in _imports(
            source, name if is_package else name.rpartition(".")[0]
        ):
            where = Where(path or base, line)
            if visit(target):
                for member in members:
                    visit(f"{target}.{member}")
            elif target.partition(".")[0] in sys.stdlib_module_names:
                needs.standard.setdefault(target, where)
            else:
                problems.add(where, unavailable(target))
        needs.sources[name.replace(".", "/") + ("/__init__.py" if is_package else ".py")] = source
        if path:
            needs.files[name] = path
        return True

    for module in modules:
        visit(module)
    return needs


def unavailable(module: str) -> str:
    return (
        f"the browser will not have '{module}': a figure can import most of the standard library, "
        "engine, widgets and the essay's own files"
    )


@lru_cache(maxsize=256)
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
        return []  # Drawing the figure reports this, with its line.
