import os
import shutil
from pathlib import Path

import pytest

from site_builder import cache, limits, writing
from site_builder.build import build
from site_builder.source import Source
from site_builder.toolchain import deno
from tests.support.essays import FIGURE, own_figure
from tests.support.variants import more


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ESSAY_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize("body", ["$x^2$", *more(f"$x^2$\n\n{FIGURE}")], ids=["maths", "figure"])
def test_a_build_is_the_same_after_every_file_of_the_cache_is_cut_in_half(write, request, body):
    source = Source.at(write(body, own_figure("def view(self): return 'x'")))
    whole, usual = build(source), cache.folder()
    folder = request.getfixturevalue("own_cache")
    for part in ("results", Path("packages") / deno.version()):
        shutil.copytree(usual / part, folder / part, symlinks=True, ignore=drafts)
    for path in folder.rglob("*"):
        if path.is_file() and not path.is_symlink():
            os.truncate(path, path.stat().st_size // 2)
    assert build(source) == whole


def drafts(_, names):
    """Another test may be writing these."""
    return [name for name in names if name.endswith((".part", "-wal", "-shm", "-journal"))]


def test_one_changed_byte_is_noticed_in_a_result_and_in_a_package(own_cache):
    cache.keep("things", "a", b"right")
    [entry] = own_cache.glob("results/*")
    entry.write_bytes(entry.read_bytes().replace(b"right", b"night"))
    assert cache.cached("things", "a", lambda: b"again") == b"again"

    home = own_cache / "packages" / deno.version()
    writing.write_whole(wasm := home / "node_modules" / "python.wasm", b"right")
    writing.write_whole(home / "complete", deno._checksum(home))
    deno.discard_damaged()
    assert (home / "complete").exists()
    writing.write_whole(wasm, b"night")
    deno.discard_damaged()
    assert not (home / "complete").exists()


def test_the_cache_drops_the_oldest_first_and_never_what_a_build_has_used(own_cache, monkeypatch):
    def kept():
        return {int(path.name.partition("-")[2]) for path in own_cache.glob("results/*")}

    for n in range(400):
        cache.keep("pictures", str(n), bytes(100 - cache.CHECKSUM_BYTES))
        os.utime(own_cache / "results" / f"pictures-{n}", (10 * n, 10 * n))
    cache.prune(in_use_since=10**6)
    assert len(kept()) == 400
    monkeypatch.setattr(limits, "CACHE_BYTES", 100 * 350)
    cache.prune(in_use_since=10**6)
    assert kept() == set(range(50, 400))
    monkeypatch.setattr(limits, "CACHE_BYTES", 0)
    assert cache.find("pictures", "50")
    cache.prune(in_use_since=1000)
    assert kept() == {50, *range(100, 400)}
