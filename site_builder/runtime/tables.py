"""A table as it is published: its chosen columns, in a file of their own."""

import json
from functools import cache as once
from importlib import import_module, metadata
from pathlib import Path

from site_builder import cache, limits
from site_builder.paths import WIDGETS
from widgets.kit.columns import TableError


def columns(path: Path, settings: str) -> bytes:
    """Raises `TableError`. `settings` is the JSON that `widgets.kit.table` makes."""
    content = path.read_bytes()

    def read() -> bytes:
        # Its libraries are slow to import, and most builds have no use for them.
        return bytes(import_module("widgets.tables.read").read(content, path.name, settings))

    made = cache.cached("tables", cache.digest(_version(), path.suffix, settings, content), read)
    if len(made) > limits.ATTACHMENT_BYTES:
        raise TableError(
            f"{path.name}: its columns exceed the limit of {limits.ATTACHMENT_BYTES:,} bytes. "
            "Choose fewer with columns="
        )
    return made


def names_in(published: bytes) -> tuple[str, ...]:
    return tuple(name for name, *_ in json.loads(published))


@once
def _version() -> str:
    code = [WIDGETS / "kit" / "columns.py", *sorted((WIDGETS / "tables").glob("*.py"))]
    libraries = map(metadata.version, ("clevercsv", "python-calamine"))
    return cache.digest(*libraries, *(path.read_bytes() for path in code))
