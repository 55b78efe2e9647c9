"""The files that put Python in the browser. They are compressed here, so no host need do it."""

import json
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass
from threading import Thread

from filelock import FileLock

from site_builder import cache
from site_builder.errors import BuildError
from site_builder.paths import is_bundled
from site_builder.runtime import archives, library
from site_builder.runtime.data import File
from site_builder.runtime.programs import Program
from site_builder.toolchain import deno


@dataclass(frozen=True)
class Compiled:
    """A program's bytecode, the standard library's files that it imported, and its data files."""

    program: Program
    code: Mapping[str, bytes]
    library: Set[str]
    files: Mapping[str, File]

    def startup_files(self) -> dict[str, bytes]:
        """Its code, and a link from each alias to its file. See `install`, in setup.ts."""
        aliases = {a: name for name, f in self.files.items() for a in f.paths.values() if f.opened}
        aliases |= {a: file.table for file in self.files.values() for a in file.listed_as}
        links = {f"{a}.symlink": name.encode() for a, name in aliases.items() if a != name}
        empty = {file.table: b"" for file in self.files.values() if file.listed_as}
        return {**self.code, **links, **empty}

    def data(self) -> dict[str, bytes]:
        """An archive for each file that it opens."""
        opened = ((name, file.content) for name, file in self.files.items() if file.opened)
        return {name: archives.archive({name: content}) for name, content in opened}

    def extras(self) -> dict[str, bytes]:
        """The archives that are fetched as the figure comes near."""
        return {name: p.archive for name, p in self.program.packages.items()} | self.data()

    def pictures(self) -> dict[str, bytes]:
        """By each path that it may show one by."""
        shown = {name: file for name, file in self.files.items() if file.shown}
        by_path = {path: file.content for file in shown.values() for path in file.paths}
        return {name: file.content for name, file in shown.items()} | by_path


@dataclass(frozen=True)
class Runtime:
    # What Python starts with, by the names in `Runtime`, in widgets/browser/protocol.ts.
    core: Mapping[str, bytes]
    # What only some figures need, by the names in their `extras`.
    extras: Mapping[str, bytes]


def start_compressing() -> None:
    """A first build spends a third of its time on the wasm, which can go on beside the rest."""

    def compress() -> None:
        with suppress(BuildError, OSError):  # `pack` tries again, and reports it.
            _wasm()

    Thread(target=compress, daemon=True).start()


def pack(figures: Iterable[Compiled]) -> Runtime:
    figures = list(figures)
    if not figures:
        return Runtime({}, {})
    # No smoke test takes every path through new code, so that gets the whole library to fall back
    # on. The bundled packages are tested without it, which spares each reader 1.6 MB.
    modules = (module for figure in figures for module in figure.program.needs.modules.values())
    untested = not all(is_bundled(module.path) for module in modules)
    imported = {name for figure in figures for name in figure.library}
    files = {
        "library": library.core(imported, list_the_rest=untested),
        "figures": archives.archive({n: c for f in figures for n, c in f.startup_files().items()}),
        **({"wholeLibrary": library.whole()} if untested else {}),
    }
    extras = {name: a for figure in figures for name, a in figure.extras().items()}
    core = {"wasm": _wasm(), **{name: archives.xz(content) for name, content in files.items()}}
    core["worker"] = archives.gzipped(_worker())
    return Runtime(core, {name: archives.gzipped(content) for name, content in extras.items()})


def _wasm() -> bytes:
    path = deno.package("pyodide") / "pyodide.asm.wasm"
    with FileLock(cache.lock("compressing-the-wasm")):
        return archives.xz(path.read_bytes())


def _worker() -> bytes:
    lock = json.loads((deno.package("pyodide") / "pyodide-lock.json").read_bytes())
    empty = json.dumps({"info": lock["info"], "packages": {}})
    # xz-decompress asks for Node's streams as it loads, though it goes on to use the browser's.
    given = f"const PYODIDE_LOCK={json.dumps(empty)},require=()=>({{}});"
    return (given + deno.bundle("python/worker.ts")).encode()
