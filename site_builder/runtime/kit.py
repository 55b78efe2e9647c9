"""The kit as bytecode. It is most of a small figure's code, so it is compiled once for all."""

import json

from filelock import FileLock

from site_builder import cache
from site_builder.runtime import archives, library, pyodide
from site_builder.runtime.programs import KIT, Program


def compiled(program: Program) -> dict[str, bytes]:
    """Those of its modules that this program imports, in the essay's language."""
    modules = program.needs.modules
    sources = {name: modules[name].text for name in sorted(modules) if name.startswith(KIT)}

    def make() -> bytes:
        with pyodide.Pyodide(library.whole()) as python:
            return archives.archive(python.compile(sources, "docstrings and annotations"))

    key = cache.digest(pyodide.version(), json.dumps(sources))
    with FileLock(cache.lock("compiling-the-kit")):  # Every figure asks at once.
        return archives.contents(cache.cached("kit", key, make))
