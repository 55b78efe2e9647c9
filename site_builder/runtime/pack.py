"""The four files that put Python in the browser. All but the script are gzipped here."""

import gzip
import json
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile, ZipInfo

from site_builder import cache, progress
from site_builder.compute.jobs import blame
from site_builder.errors import Problems
from site_builder.runtime import imports
from site_builder.toolchain import deno

COMPILER = Path(__file__).with_name("bytecode.py")
STARTUP = Path(__file__).with_name("sitecustomize.py")
RUNNER = Path(__file__).with_name("pyodide.ts")


class _Faulty(Exception):
    """Keeps figures that failed out of the cache."""


def pack(modules: list[str], folder: Path, problems: Problems) -> dict[str, bytes]:
    needs = imports.follow(["widgets.kit.frames", *modules], folder, problems)
    tools = (COMPILER, STARTUP, RUNNER, Path(__file__))
    version = cache.digest(deno.version(), *(tool.read_bytes() for tool in tools))
    library, missing = _library(sorted(needs.standard), version)
    for name in missing:
        problems.add(needs.standard[name], imports.unavailable(name))
    if problems.found:
        return {}

    def compile_figures() -> bytes:
        with progress.step("Compiling the figures"), TemporaryDirectory() as scratch:
            stdlib = Path(scratch, "library.zip")
            stdlib.write_bytes(gzip.decompress(library))
            reply = _in_pyodide("figures", [needs.sources, modules], stdlib)
        for module, trail, cause in reply["faults"]:
            trail = [
                (str(folder / name.removeprefix("/figures/")), n)
                for name, n in trail
                if name.startswith("/figures/figures/")
            ]
            problems.add(
                blame(trail, needs.files[module], folder), f"in the browser's Python: {cause}"
            )
        if reply["faults"]:
            raise _Faulty
        files = {name: b64decode(code) for name, code in reply["files"].items()}
        # The engine's source goes along, so that a figure can show the real thing.
        files |= {
            name: text.encode()
            for name, text in needs.sources.items()
            if name.startswith("engine/")
        }
        return _archive(files)

    key = cache.digest(version, library, json.dumps([needs.sources, modules], sort_keys=True))
    try:
        figures = cache.cached("figures", key, compile_figures)
    except _Faulty:
        return {}
    return {
        "worker": _worker().encode(),
        "wasm": compressed((deno.package("pyodide") / "pyodide.asm.wasm").read_bytes()),
        "library": library,
        "figures": figures,
    }


def _library(wanted: list[str], version: str) -> tuple[bytes, list[str]]:
    """The standard library as bytecode, cut down to what is imported; and what it lacks."""

    def make() -> bytes:
        with progress.step("Compiling Python's standard library"):
            reply = _in_pyodide("library", wanted, deno.package("pyodide") / "python_stdlib.zip")
        files = {name: b64decode(code) for name, code in reply["files"].items()}
        return json.dumps(reply["missing"]).encode() + b"\n" + _archive(files)

    missing, _, archive = cache.cached("library", cache.digest(version, *wanted), make).partition(
        b"\n"
    )
    return archive, json.loads(missing)


def _in_pyodide(call: str, argument: object, library: Path) -> Any:
    request = {
        "home": f"{deno.package('pyodide')}/",
        "library": str(library),
        "startup": STARTUP.read_text(encoding="utf-8"),
        "script": COMPILER.read_text(encoding="utf-8"),
        "call": call,
        "argument": argument,
    }
    return json.loads(deno.run(RUNNER, request))


def _worker() -> str:
    lock = json.loads((deno.package("pyodide") / "pyodide-lock.json").read_bytes())
    empty = json.dumps({"info": lock["info"], "packages": {}})
    return f"const PYODIDE_LOCK={json.dumps(empty)};{deno.bundle('python/worker.ts')}"


def _archive(files: dict[str, bytes]) -> bytes:
    """Stored, then gzipped whole: smaller than deflating each file, and quicker to import."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, files[name])
    return _gzip(buffer.getvalue())


def compressed(content: bytes) -> bytes:
    return cache.cached("compressed", cache.digest(content), lambda: _gzip(content))


def _gzip(content: bytes) -> bytes:
    # GzipFile, unlike gzip.compress, writes the same header on every system and Python.
    buffer = BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as file:
        file.write(content)
    return buffer.getvalue()
