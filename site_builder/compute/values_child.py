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
import traceback
from functools import reduce
from importlib import import_module
from typing import Any


class Refused(Exception):
    """A mistake in the Markdown: its cause, what was written, and what might have been meant."""


def text_of(name: str) -> str:
    def member(owner: object, part: str) -> Any:
        if not hasattr(owner, part):
            names = [n for n in dir(owner) if not n.startswith("_")]
            raise Refused(f"values.py has no '{name}'", part, names)
        return getattr(owner, part)

    value = reduce(member, name.replace("-", "_").split("."), import_module("values"))
    value = value() if callable(value) else value
    if isinstance(value, str):
        return value
    text = f"{value:.12g}" if isinstance(value, float) else str(value)
    if value is None or text.startswith("<"):  # Such as <generator object at 0x...>.
        raise Refused(f"'{name}' in values.py is not a number or text")
    if text.lstrip("-") in ("nan", "inf"):
        raise Refused(f"'{name}' in values.py is {text}")
    return re.sub("^-", "−", text)


def attempt(name: str) -> dict[str, Any]:
    try:
        return {"text": text_of(name)}
    except Refused as error:
        return {"refused": error.args}
    except BaseException as error:
        trail = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
        cause = " ".join(str(error).split())
        if isinstance(error, SyntaxError):
            cause = error.msg
            trail.append((error.filename or "", error.lineno or 1))
        return {"fault": f"{type(error).__name__}: {cause}", "trail": trail}


def main() -> None:
    names, folder, seconds = json.load(sys.stdin)
    # Keep the real output for results, and send the author's prints to the terminal.
    results = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    assert isinstance(sys.stdout, io.TextIOWrapper)
    sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    os.chdir(folder)
    sys.path.insert(0, folder)
    sys.dont_write_bytecode = True
    for name in names:
        # Unlike a thread of Python's, this can end a loop that is inside compiled code.
        faulthandler.dump_traceback_later(seconds, exit=True, file=results)
        print(json.dumps(attempt(name)), file=results, flush=True)


if __name__ == "__main__":
    main()
