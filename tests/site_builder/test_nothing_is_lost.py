import json
import socket

import pytest
from click.testing import CliRunner

from site_builder import cache
from site_builder.cli import main
from site_builder.errors import BuildError
from site_builder.publish import output

OLD = {"assets/old.js": b"old", "index.html": b"uses old"}
NEW = {"assets/new.js": b"new", "index.html": b"uses new"}


def essay(*arguments):
    return CliRunner().invoke(main, [str(a) for a in arguments], catch_exceptions=False)


def contents(folder):
    files = (p for p in folder.rglob("*") if p.is_file() and p.name != output.MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_rebuild_removes_only_its_own_stale_files(tmp_path):
    output.write(OLD | {"assets/edited.css": b"ours"}, tmp_path)
    theirs = {"a.whl": b"wheel", "assets/mine.png": b"png", "assets/edited.css": b"theirs now"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    output.write(NEW, tmp_path)
    assert contents(tmp_path) == NEW | theirs


@pytest.mark.parametrize("built_before", [False, True])
def test_someone_elses_file_is_not_overwritten(tmp_path, built_before):
    if built_before:
        output.write(OLD, tmp_path)
    (tmp_path / "index.html").write_bytes(b"precious")
    before = contents(tmp_path)
    with pytest.raises(BuildError, match=r"index\.html: no build wrote this"):
        output.write(NEW, tmp_path)
    assert contents(tmp_path) == before


def test_nothing_outside_the_folder_is_touched(tmp_path):
    out, elsewhere = tmp_path / "out", tmp_path / "elsewhere"
    output.write({"keep": b"x"}, elsewhere)
    out.mkdir()
    (out / output.MANIFEST).write_text(
        json.dumps({"files": {"../elsewhere/keep": [cache.digest(b"x")]}})
    )
    output.write({"index.html": b""}, out)
    (out / "assets").symlink_to(elsewhere)
    with pytest.raises(BuildError):
        output.write(NEW, out)
    assert contents(elsewhere) == {"keep": b"x"}


@pytest.mark.parametrize("writes_allowed", range(4))
def test_an_interrupted_write_leaves_a_whole_site_and_can_be_finished(
    tmp_path, monkeypatch, writes_allowed
):
    output.write(OLD, tmp_path)
    write_whole, allowed = cache.write_whole, iter(range(writes_allowed))

    def interrupted(path, content):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        write_whole(path, content)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(cache, "write_whole", interrupted)
        output.write(NEW, tmp_path)
    assert OLD.items() <= contents(tmp_path).items() or NEW.items() <= contents(tmp_path).items()
    output.write(OLD, tmp_path)
    assert contents(tmp_path) == OLD


def test_a_failed_build_leaves_the_site_alone(write, tmp_path):
    assert essay("build", write("Good")).exit_code == 0
    before = contents(tmp_path / "dist")
    for command in ("build", "check"):
        result = essay(command, write("$\\bad$"))
        assert (result.exit_code, result.stderr) == (
            1,
            "mine/essay.md:4: bad TeX: Undefined control sequence: \\bad\n",
        )
    assert contents(tmp_path / "dist") == before


def test_check_writes_nothing(write, tmp_path):
    folder = write("[]{value=x}", {"values.py": "x = 1"})
    before = contents(tmp_path)
    assert essay("check", folder).exit_code == 0
    assert contents(tmp_path) == before


@pytest.mark.parametrize("out", ["mine", ".", "mine/../mine/", "link"])
def test_the_source_cannot_be_the_output(write, tmp_path, out):
    (tmp_path / "link").symlink_to(write())
    result = essay("build", "mine", "--out", out)
    assert result.exit_code == 1
    assert "is or holds the essay's source" in result.stderr


@pytest.mark.parametrize("existing", ["values.py", "notes.md"])
def test_new_never_overwrites(tmp_path, existing):
    (tmp_path / existing).write_text("mine")
    assert essay("new", tmp_path).exit_code == 1
    assert contents(tmp_path) == {existing: b"mine"}


def test_with_no_network_and_no_cache_the_message_says_what_is_needed(write, tmp_path, monkeypatch):
    monkeypatch.setenv("ESSAY_CACHE", str(tmp_path / "cache"))
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"http://127.0.0.1:{refusing.getsockname()[1]}/")
        result = essay("build", write())
    assert result.exit_code == 1
    assert "The first build needs the network" in result.stderr
    assert not list(tmp_path.glob("cache/packages/*/complete"))
    assert not (tmp_path / "dist").exists()
