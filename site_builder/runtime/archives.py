"""Zip and gzip, with the same bytes on every system."""

import gzip
from collections.abc import Mapping
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from site_builder import cache


def archive(files: Mapping[str, bytes]) -> bytes:
    """Stored, to be gzipped whole: smaller than deflating each file, and quicker to import."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as zipped:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = 0
            zipped.writestr(entry, files[name])
    return buffer.getvalue()


def contents(content: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(content)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def compressed(content: bytes) -> bytes:
    def make() -> bytes:
        # GzipFile, unlike gzip.compress, writes the same header on every system and Python.
        buffer = BytesIO()
        with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as file:
            file.write(content)
        return buffer.getvalue()

    return cache.cached("compressed", cache.digest(content), make)
