"""Runs inside Pyodide at build time. It imports nothing that start-up has not."""

import _ast
import binascii
import json
import marshal
import sys
from typing import Any

DOCUMENTED = (_ast.Module, _ast.ClassDef, _ast.FunctionDef, _ast.AsyncFunctionDef)


def compile_all(request: str) -> str:
    sources, without = json.loads(request)
    # Flag 1: there is no date to check against the source, so builds are reproducible.
    magic: bytes = sys.modules["_frozen_importlib_external"].MAGIC_NUMBER
    header = magic + (1).to_bytes(4, "little") + bytes(8)
    files, errors = {}, []
    for name, source in sources.items():
        try:
            tree: Any = compile(source, name, "exec", _ast.PyCF_ONLY_AST)
            if without in ("docstrings", "docstrings and annotations"):
                _trim(tree, annotations_too=without != "docstrings")
            optimize = 2 if without == "docstrings and asserts" else 0
            code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
        except (SyntaxError, RecursionError, MemoryError) as error:
            cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            errors.append([name, getattr(error, "lineno", None) or 1, cause])
        else:
            files[f"{name}c"] = binascii.b2a_base64(header + marshal.dumps(code)).decode()
    return json.dumps([files, errors])


def _trim(node: Any, annotations_too: bool) -> None:
    """Remove docstrings. Python's own option for that would remove every `assert` as well."""
    if annotations_too and isinstance(node, _ast.FunctionDef):
        node.returns, given = None, node.args
        starred = filter(None, (given.vararg, given.kwarg))
        for argument in (*given.posonlyargs, *given.args, *given.kwonlyargs, *starred):
            argument.annotation = None
    if isinstance(node, DOCUMENTED) and node.body:
        empty = _ast.Pass(lineno=node.body[0].lineno, col_offset=0)
        node.body = [line for line in node.body if not _is_constant(line)] or [empty]
    for part in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, part, ()):
            _trim(child, annotations_too)


def _is_constant(statement: Any) -> bool:
    return isinstance(statement, _ast.Expr) and isinstance(statement.value, _ast.Constant)
