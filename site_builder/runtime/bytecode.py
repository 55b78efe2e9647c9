"""Runs inside Pyodide at build time. Each entry point takes JSON and returns JSON."""

import ast
import base64
import importlib
import importlib.util
import json
import marshal
import os
import sys
import traceback
import zipimport
from collections.abc import Iterator
from types import ModuleType

# Imported from C, where no scan of the source can see it.
HIDDEN = {"time": ["_strptime"], "datetime": ["_strptime"]}
ALWAYS = ["encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.unicode_escape"]
# Functions that only serve `python -m`, and would bring in half the library.
COMMAND_LINE = ("_test", "test", "main", "_main", "_parse_args")


def pyc(source: str, path: str, optimize: int) -> str:
    code = compile(source, path, "exec", optimize=optimize, dont_inherit=True)
    # Flag 1: there is no date to check against the source, so builds are reproducible.
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return base64.b64encode(header + marshal.dumps(code)).decode()


def source_of(module: ModuleType) -> str | None:
    loader = getattr(module.__spec__, "loader", None)
    if module.__spec__ and isinstance(loader, zipimport.zipimporter):
        return loader.get_source(module.__spec__.name)
    return None


def late_imports(node: ast.AST) -> Iterator[str]:
    """Every absolute import in a module, such as the `heapq` in `Counter.most_common`."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            yield from (alias.name for alias in child.names)
        elif isinstance(child, ast.ImportFrom) and child.module and not child.level:
            yield child.module
        elif not (
            (isinstance(child, ast.FunctionDef) and child.name.startswith(COMMAND_LINE))
            or (isinstance(child, ast.If) and "__main__" in ast.unparse(child.test))
        ):
            yield from late_imports(child)


def imports(name: str) -> bool:
    try:
        return importlib.import_module(name).__spec__ is not None  # A stand-in has none.
    except ImportError:
        return False


def library(request: str) -> str:
    """The part of the standard library that start-up and these imports need."""
    wanted = json.loads(request)
    missing = [name for name in wanted if not imports(name)]
    late = [*ALWAYS, *(hidden for name in wanted for hidden in HIDDEN.get(name, []))]
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in wanted and (source := source_of(module)):
            late += late_imports(ast.parse(source))
    for name in late:
        imports(name)
    with open(str(sys.modules["sitecustomize"].__file__)) as startup:
        files = {"sitecustomize.pyc": pyc(startup.read(), "sitecustomize.py", optimize=2)}
    for module in sorted(sys.modules.values(), key=lambda m: str(getattr(m, "__file__", ""))):
        if isinstance(module, ModuleType) and (source := source_of(module)) is not None:
            path = str(module.__file__).partition(".zip/")[2]
            files[f"{path}c"] = pyc(source, path, optimize=2)
    return json.dumps({"files": files, "missing": missing})


def figures(request: str) -> str:
    """Compile the figures, and draw each once here, where a missing module will show."""
    sources, modules = json.loads(request)
    for path, source in sources.items():
        os.makedirs(os.path.dirname(f"/figures/{path}"), exist_ok=True)
        with open(f"/figures/{path}", "w") as file:
            file.write(source)
    sys.path.insert(0, "/figures")
    files = {f"{path}c": pyc(source, path, optimize=0) for path, source in sources.items()}
    frames = importlib.import_module("widgets.kit.frames")
    faults = []
    for module in modules:
        try:
            frames.frame(frames.figure_class(module)())
        except Exception as error:
            trail = [(f.f_code.co_filename, n) for f, n in traceback.walk_tb(error.__traceback__)]
            faults.append([module, trail, f"{type(error).__name__}: {error}"])
    return json.dumps({"files": files, "faults": faults})
