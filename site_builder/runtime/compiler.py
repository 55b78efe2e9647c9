"""Runs inside Pyodide at build time. It imports nothing that start-up has not."""

import binascii
import json
import marshal
import sys


def compile_all(request: str) -> str:
    sources, optimize = json.loads(request)
    # Flag 1: there is no date to check against the source, so builds are reproducible.
    magic: bytes = sys.modules["_frozen_importlib_external"].MAGIC_NUMBER
    header = magic + (1).to_bytes(4, "little") + bytes(8)
    files, errors = {}, []
    for name, source in sources.items():
        try:
            code = compile(source, name, "exec", optimize=optimize, dont_inherit=True)
        except (SyntaxError, RecursionError, MemoryError) as error:
            cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            errors.append([name, getattr(error, "lineno", None) or 1, cause])
        else:
            files[f"{name}c"] = binascii.b2a_base64(header + marshal.dumps(code)).decode()
    return json.dumps([files, errors])
