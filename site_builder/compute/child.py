"""Runs an author's Python in a process of its own: `python -m site_builder.studio`.

So every build imports their files afresh, and neither `sys.exit` nor an endless loop can take the
build or the preview server with it. Jobs come in as JSON, and one line of JSON goes out for each.
"""

import json
import os
import re
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from functools import reduce
from html import unescape
from importlib import import_module
from pathlib import Path
from types import FrameType
from typing import Any

from site_builder.errors import suggestion
from widgets.kit import frames
from widgets.kit.fields import Invalid
from widgets.kit.figure import Figure

Job = dict[str, Any]


class Refused(Exception):
    """A mistake in the Markdown: its cause, what was written, and what might have been meant."""


def events(figure: Figure, pairs: list[list[Any]]) -> Iterator[frames.Event]:
    """Settings as events, applied in order as they are yielded."""
    for written, text in pairs:
        key = written.replace("-", "_")
        try:
            if key in figure.actions:
                fields = figure.actions[key].arguments
                texts = [] if text is None else text.split(",", len(fields) - 1)
                if len(texts) not in (0, len(fields)):
                    raise Invalid(f"takes {len(fields)} values, separated by commas")
                values = [f.parse(t) for f, t in zip(fields, texts, strict=False)]
                event = ["do", key, *(values or (f.default for f in fields))]
            else:
                event = ["set", key, figure.lookup(key)[0].parse("true" if text is None else text)]
        except Invalid as error:
            raise Refused(f"'{written}' {error}", error.given, error.options) from None
        frames.apply(figure, event)
        yield event


def draw(job: Job) -> Job:
    kind = frames.figure_class(job["module"])
    figure = kind()
    for group, pairs in enumerate(job["script"]):
        job["group"] = group  # So that a refusal is reported at the scene's line or the step's.
        list(events(figure, pairs))
    result = frames.frame(figure)
    # A state outside its own limits would make a link that cannot be opened.
    for name, field in kind.fields.items():
        try:
            field.check(getattr(figure, name))
        except Invalid as error:
            raise Refused(f"this leaves the figure with a '{name}' that {error}") from None
    if job["try_buttons"]:
        for event in dict.fromkeys(re.findall(r'data-send="(.*?)"', result["html"])):
            pressed = kind(json.loads(result["state"]))
            frames.apply(pressed, json.loads(unescape(event)))
            frames.frame(pressed)
    result["about"] = {
        "private": [name for name, field in kind.fields.items() if field.private],
        "isolated": any(action.isolated for action in kind.actions.values()),
        "height": kind.picture_height,
        "poster": figure.poster(),
    }
    if goal := (job["goal"] or "").replace("-", "_"):
        if goal not in kind.goals:
            raise Refused(f"the figure has no goal '{job['goal']}'", goal, kind.goals)
        if goal in frames.goals_met(figure):
            raise Refused("this exercise is already done when it starts")
        result["moves"] = list(events(figure, job["solution"]))
        if result["moves"] and goal not in frames.goals_met(figure):
            raise Refused("what show= does is not enough to meet the goal")
    return result


def compute(job: Job) -> Job:
    def member(owner: object, name: str) -> Any:
        if not hasattr(owner, name):
            names = [n for n in dir(owner) if not n.startswith("_")]
            raise Refused(f"values.py has no '{job['name']}'", name, names)
        return getattr(owner, name)

    value = reduce(member, job["name"].replace("-", "_").split("."), import_module("values"))
    value = value() if callable(value) else value
    text = f"{value:.12g}" if isinstance(value, float) else str(value)
    if isinstance(value, str):
        return {"text": text}
    if value is None or text.startswith("<"):  # Such as <generator object at 0x...>.
        raise Refused(f"'{job['name']}' in values.py is not a number or text")
    if text.lstrip("-") in ("nan", "inf"):
        raise Refused(f"'{job['name']}' in values.py is {text}")
    return {"text": re.sub("^-", "−", text)}


def fault(cause: str, frames: Iterator[tuple[FrameType, int]]) -> Job:
    return {"fault": cause, "trail": [(frame.f_code.co_filename, line) for frame, line in frames]}


def attempt(task: Callable[[Job], Job], job: Job) -> Job:
    try:
        return task(job)
    except Refused as error:
        return {"refused": error.args, "group": job.get("group", -1)}
    except BaseException as error:
        cause = error.msg if isinstance(error, SyntaxError) else " ".join(str(error).split())
        if isinstance(error, Invalid):
            cause = f"'{error.given or 'a value'}' {cause}{suggestion(error.given, error.options)}"
        result = fault(f"{type(error).__name__}: {cause}", traceback.walk_tb(error.__traceback__))
        if isinstance(error, SyntaxError) and error.filename:
            result["trail"].append((error.filename, error.lineno or 1))
        return result


def main() -> None:
    request = json.load(sys.stdin)
    # Keep the real output for results, and send the author's prints to the terminal.
    results = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    os.chdir(request["folder"])
    sys.path.insert(0, request["folder"])
    sys.dont_write_bytecode = True
    opened: set[str] = set()
    sys.addaudithook(
        lambda event, details: (
            opened.add(os.path.abspath(os.fsdecode(details[0] or ".")))
            if event in ("open", "os.listdir", "os.scandir", "sqlite3.connect")
            and not isinstance(details[0], int)
            else None
        )
    )

    def give_up() -> None:
        stack = traceback.walk_stack(sys._current_frames()[threading.main_thread().ident or 0])
        cause = f"still running here after {request['seconds']} seconds"
        print(json.dumps(fault(cause, reversed(list(stack)))), file=results, flush=True)
        os._exit(0)

    for job in request["jobs"]:
        timer = threading.Timer(request["seconds"], give_up)
        timer.start()
        result = attempt({"draw": draw, "compute": compute}[request["task"]], job)
        timer.cancel()
        print(json.dumps(result), file=results, flush=True)
    modules = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    used = sorted(str(Path(p)) for p in opened | modules if isinstance(p, str))
    print(json.dumps({"used": used}), file=results, flush=True)


if __name__ == "__main__":
    main()
