"""Results that are slow to make, kept in the user's cache folder under a digest of their inputs."""

import os
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from site_builder import writing

KEPT_OF_EACH_KIND = 256


def folder() -> Path:
    return Path(os.environ.get("ESSAY_CACHE") or user_cache_path("seventeen-knobs")).resolve()


def digest(*parts: str | bytes) -> str:
    total = sha256()
    for part in parts:
        total.update(sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:16]


def lock(name: str) -> Path:
    return folder() / "locks" / name


def find(kind: str, key: str) -> bytes | None:
    path = folder() / kind / key
    with suppress(FileNotFoundError):
        os.utime(path)
        return path.read_bytes()
    return None


def keep(kind: str, key: str, content: bytes) -> None:
    home = folder() / kind
    with writing.sole_writer(lock(kind), home):
        writing.write_whole(home / key, content)
        for old in sorted(home.iterdir(), key=os.path.getmtime)[:-KEPT_OF_EACH_KIND]:
            old.unlink()


def cached(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    """`key` must cover all that `make` depends on."""
    content = find(kind, key)
    if content is None:
        keep(kind, key, content := make())
    return content
