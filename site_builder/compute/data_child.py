"""Runs inside Pyodide at build time. It fetches each file from the build as a figure reaches for
it, and notes which were opened. `runtime/data.py` answers.

What is imported here counts as needed by the browser, so it is only what start-up imports anyway.
"""

import binascii
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from types import FrameType
from typing import Any

from widgets.kit.columns import TableError, published_name

HOME = "/essay/"
# These read source code, for a warning or a traceback. That is no reason to publish it.
SOURCE_READERS = ("inspect", "linecache")

opened: set[str] = set()
# Each pattern that the figure listed files by, such as "frames/*.png".
patterns: set[str] = set()
# The name and the settings of each table that it read.
tables: set[tuple[str, str]] = set()
asked: set[tuple[str, str]] = set()
made: list[str] = []
watching = False


def start(_: str) -> str:
    global watching
    watching = True
    sys.addaudithook(_audit)
    # Python has no audit event for a look at a file that does not open it.
    for name in ("stat", "lstat", "access"):
        setattr(os, name, _watched(getattr(os, name)))
    return "null"


def stop(_: str) -> str:
    """Remove all that was fetched, so that this Python is like the browser's."""
    global watching
    with _unwatched():
        used = opened | {published_name(*table) for table in tables}
        looked_for_others = any(os.path.isfile(p) and _name(p) not in used for p in made)
        for path in reversed(made):
            with suppress(OSError):  # The figure may have removed it, or put its own files there.
                os.rmdir(path) if os.path.isdir(path) else os.remove(path)
    watching = False
    return json.dumps([sorted(opened), sorted(tables), sorted(patterns), looked_for_others])


@contextmanager
def _unwatched() -> Iterator[None]:
    """For our own work on files. That reads the date, which is not the figure's doing."""
    global watching
    globals()["watch_date"](watching := False)
    try:
        yield
    finally:
        globals()["watch_date"](watching := True)


def _watched(look: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(look)
    def fetch_and_look(path: Any, *others: Any, **options: Any) -> Any:
        _fetch("size", path)
        return look(path, *others, **options)

    return fetch_and_look


def _audit(event: str, details: tuple[Any, ...]) -> None:
    if not watching:
        return
    if event == "open" and details[2] & os.O_TRUNC:
        # The figure is writing a file of its own, which is not to be mistaken for the author's.
        asked.update((kind, _name(details[0]) or "") for kind in ("read", "size"))
    elif (event == "open" and not _is_importing()) or event == "sqlite3.connect":
        _fetch("read", details[0])
    elif event == "essay.table":
        _fetch_table(*details)
    elif event == "os.chdir":
        _fetch("size", details[0])
    elif event in ("os.listdir", "os.scandir") and not _is_importing():
        _fetch("list", folder := details[0] or ".")
        if not _is_called_by("glob") and not isinstance(folder, int):
            _note(os.path.join(os.fsdecode(folder), "*"))
    elif event == "glob.glob/2":
        _note(os.path.join(details[2] or "", details[0]))
    elif event in ("pathlib.Path.glob", "pathlib.Path.rglob"):
        _note(os.path.join(details[0], "**" if "rglob" in event else "", details[1]))


def _is_importing() -> bool:
    return sys._getframe(2).f_code.co_filename.startswith("<frozen importlib")


def _is_called_by(*modules: str) -> bool:
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_globals.get("__name__") not in modules:
        frame = frame.f_back
    return frame is not None


def _name(path: Any) -> str | None:
    if not isinstance(path, str | bytes | os.PathLike):
        return None
    whole = f"{os.path.abspath(os.fsdecode(path))}/"
    return whole.removeprefix(HOME).removesuffix("/") if whole.startswith(HOME) else None


def _note(pattern: Any) -> None:
    if name := _name(pattern):
        patterns.add(name)


def _fetch(kind: str, path: Any) -> None:
    if not watching or (name := _name(path)) is None or (kind, name) in asked:
        return
    if _is_called_by(*SOURCE_READERS):
        return
    with _unwatched():
        _fetch_now(kind, name, HOME + name)
    asked.add((kind, name))


def _fetch_now(kind: str, name: str, path: str) -> None:
    if kind != "list" and os.path.exists(path) and path not in made:
        return  # It is code, or a package's, or the figure wrote it.
    match json.loads(globals()["ask_build"](kind, name)):
        case {"refused": cause}:
            raise PermissionError(cause)
        case {"content": content}:
            _write(path, content)
            opened.add(name)
        case "folder":
            _make(f"{path}/")
        case int(size) if name not in opened:
            _make(path)
            os.truncate(path, size)
        case list(entries):
            for entry in entries:
                _make(os.path.join(path, entry))


def _fetch_table(path: Any, settings: str) -> None:
    if (name := _name(path)) is None or (name, settings) in tables:
        return
    with _unwatched():
        match json.loads(globals()["ask_build"]("table", json.dumps([name, settings]))):
            case {"mistake": cause}:
                raise TableError(cause)
            case {"content": content}:
                _write(HOME + (columns := published_name(name, settings)), content)
                asked.update((kind, columns) for kind in ("read", "size"))
                tables.add((name, settings))


def _write(path: str, base64: str) -> None:
    _make(path)
    with open(path, "wb") as file:
        file.write(binascii.a2b_base64(base64))


def _make(path: str) -> None:
    """An empty file or, if its path ends in a slash, a folder."""
    bare = path.removesuffix("/")
    if not os.path.exists(bare):
        _make(f"{os.path.dirname(bare)}/")
        os.mkdir(bare) if path.endswith("/") else open(bare, "w").close()
        made.append(bare)
