"""Runs the author's `values.py` in a process of its own.

So every build imports it afresh, and neither `sys.exit` nor an endless loop can take the build or
the preview server with it. One line of JSON goes out for each name.
"""

import faulthandler
import io
import json
import os
import re
import sys
import threading
import time
import traceback
from base64 import b64encode
from collections.abc import Mapping
from datetime import date, datetime
from functools import reduce
from importlib import import_module
from numbers import Number
from types import SimpleNamespace
from typing import Any

from site_builder import installing
from widgets.kit import dates, language

# A plot of very many points is smaller, and quicker to show, as pixels.
FORMATS: dict[str, dict[str, Any]] = {"svg+xml": {"metadata": {"Date": None}}, "png": {"dpi": 200}}
LARGEST_SVG = 500_000
READING = ("open", "os.listdir", "os.scandir", "sqlite3.connect")
NOT_THE_AUTHORS = (sys.prefix, sys.base_prefix, "/dev/", "/proc/", "/sys/")


class Refused(Exception):
    """A mistake in the Markdown: its cause, what was written, and what might have been meant."""


def value_of(name: str) -> Any:
    def member(owner: object, part: str) -> Any:
        if isinstance(owner, Mapping):
            owner = SimpleNamespace(**{str(key).replace("-", "_"): owner[key] for key in owner})
        if not hasattr(owner, part):
            names = [n for n in dir(owner) if not n.startswith("_")]
            raise Refused(f"values.py has no '{name}'", part, names)
        return getattr(owner, part)

    value = reduce(member, name.replace("-", "_").split("."), import_module("values"))
    return value() if callable(value) else value


def picture_of(name: str) -> str:
    value = value_of(name)
    # A figure or its axes, from matplotlib or from a library that is built on it.
    figure = value if hasattr(value, "savefig") else getattr(value, "figure", None)
    if figure is None:
        raise Refused(f"'{name}' in values.py must be a matplotlib figure; return it")
    for kind, options in FORMATS.items():
        saved = io.BytesIO()
        with import_module("matplotlib").rc_context({"svg.hashsalt": name}):
            figure.savefig(saved, format=kind.removesuffix("+xml"), bbox_inches="tight", **options)
        if saved.tell() < LARGEST_SVG:
            break
    return f"data:image/{kind};base64,{b64encode(saved.getvalue()).decode()}"


def text_of(name: str) -> str:
    value = value_of(name)
    if isinstance(value, str):
        return value
    if hasattr(value, "savefig"):
        raise Refused(f"'{name}' in values.py is a picture; write ::: {{.figure value={name}}}")
    if isinstance(value, date):
        return date_text(value)
    text = f"{value:.12g}" if isinstance(value, float) else str(value)
    if value is None or text.startswith("<"):  # Such as <generator object at 0x...>.
        raise Refused(f"'{name}' in values.py is not a number or text")
    if text.lstrip("-") in ("nan", "inf"):
        raise Refused(f"'{name}' in values.py is {text}")
    return language.figures(re.sub("^-", "−", text)) if isinstance(value, Number) else text


def date_text(value: date) -> str:
    """A time is given to the minute. Midnight is left out, since pandas gives it to every date."""
    text = dates.written(value.toordinal(), "whole", date)
    if isinstance(value, datetime) and (value.hour or value.minute):
        text += f", {dates.written(dates.ordinal(value.replace(second=0)), 'time', date)}"
    return text


def attempt(name: str, is_picture: bool) -> dict[str, Any]:
    try:
        return {"text": picture_of(name) if is_picture else text_of(name)}
    except Refused as error:
        return {"refused": error.args}
    except BaseException as error:
        lines = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
        cause = " ".join(str(error).split())
        if isinstance(error, SyntaxError):
            cause = error.msg
            lines.append((error.filename or "", error.lineno or 1))
        elif isinstance(error, ModuleNotFoundError) and (error.name or "").isidentifier():
            cause += f". If it is a package, run `{installing.command(error.name or '')}`"
        return {"fault": f"{type(error).__name__}: {cause}", "traceback": lines}


def end_with_the_build() -> None:
    build = os.getppid()
    while os.getppid() == build:  # An orphan gets another parent.
        time.sleep(0.25)
    os._exit(1)


def note_reading(read: set[str]) -> None:
    """Gather what Python opens or lists, other than its own installation."""

    def audit(event: str, details: tuple[Any, ...]) -> None:
        is_writing = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
        if event in READING and isinstance(details[0], str | os.PathLike) and not is_writing:
            path = os.path.abspath(details[0])
            is_search = event != "open" and "importlib" in sys._getframe(1).f_code.co_filename
            if not is_search and not path.startswith(NOT_THE_AUTHORS) and not path.endswith(".pyc"):
                read.add(path)

    sys.addaudithook(audit)


def main() -> None:
    threading.Thread(target=end_with_the_build, daemon=True).start()
    request, seconds = json.load(sys.stdin)
    names, pictures, folder, language.DECIMAL, language.THOUSANDS, language.DATES = request
    # Keep the real output for results, and send the author's prints to the terminal.
    results = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    assert isinstance(sys.stdout, io.TextIOWrapper)
    sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    os.chdir(folder)
    sys.path.insert(0, folder)
    sys.dont_write_bytecode = True
    note_reading(read := set[str]())
    for name in names:
        # Unlike a thread of Python's, this can end a loop that is inside compiled code.
        faulthandler.dump_traceback_later(seconds, exit=True, file=results)
        result = attempt(name, name in pictures) | {"read": sorted(read)}
        print(json.dumps(result), file=results, flush=True)
        read.clear()


if __name__ == "__main__":
    main()
