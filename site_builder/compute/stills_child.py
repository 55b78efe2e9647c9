"""Runs inside Pyodide at build time, for `smoke_test.py`, once a figure has been installed.

What is imported here counts as needed by the browser, so it is only what the kit imports anyway.
"""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from widgets.kit import frames, tones
from widgets.kit.fields import Invalid, ListOf, Mark, Unfit
from widgets.kit.figure import Figure, Missing, places_of_code

Reply = dict[str, Any]
Pairs = list[tuple[str, str | None]]
HOME = "/essay/"
PARTS_OF_A_RUN = 6
LIBRARY = "/lib/python{}{}.zip/".format(*sys.version_info)
# The host's Python may be older than this, and type-checks this file.
monitoring: Any = vars(sys)["monitoring"]


class Refused(Exception):
    """A mistake in the Markdown: its cause, what was written, and what might have been meant."""

    # Which has it: the scene's settings, the step's, or one of its buttons'.
    group = -1


def prepare(figure_files: list[str], known_tones: list[str], wanted: list[str]) -> Reply:
    """Returns those of the wanted modules that this Python does not have."""
    tones.limit_to(known_tones)

    def first_reached(code: Any, line: int) -> object:
        """A process that is killed leaves no traceback, so say where it has got to as it goes."""
        if code.co_filename in figure_files:
            globals()["report_line"](code.co_filename, line)
        return monitoring.DISABLE

    monitoring.use_tool_id(monitoring.DEBUGGER_ID, "essay")
    monitoring.register_callback(monitoring.DEBUGGER_ID, monitoring.events.LINE, first_reached)
    monitoring.set_events(monitoring.DEBUGGER_ID, monitoring.events.LINE)
    return {"missing": [name for name in wanted if not _imports(name)]}


def _imports(name: str) -> bool:
    try:
        return import_module(name).__spec__ is not None  # A stand-in has none.
    except ImportError:
        return False


def draw(
    module: str,
    settings: list[Pairs],
    goal: str | None,
    solution: Pairs,
    on_paper: Pairs,
    buttons: list[tuple[Pairs, bool]],
) -> Reply:
    figure = frames.fresh(frames.figure_class(module))
    shows = None
    for group, pairs in enumerate(settings):
        with _blaming(group):
            if "shows" not in figure.fields.keys() | figure.actions and "shows" in dict(pairs):
                shows = (dict(pairs)["shows"] or "").replace(",", " ").replace("_", "-").split()
                pairs = [*_marks(figure, shows), *(pair for pair in pairs if pair[0] != "shows")]
            figure = _after(figure, pairs)[0]
    reply: Reply = frames.frame(figure, shows)
    reply |= {"shows": shows, "moves": [], "buttons": [], "poster": frames.rebuilt(figure).poster()}
    # The markup that "Show me" and the buttons in the prose lead to.
    reply["later"] = []
    with _blaming(len(settings) - 1):
        _check_names(frames.rebuilt(figure), shows or [])
        if goal:
            solved, reply["moves"] = _solution(frames.rebuilt(figure), goal, solution)
            reply["later"].append(frames.frame(solved, shows)["html"])
        if on_paper:
            later = frames.frame(_after(frames.rebuilt(figure), on_paper)[0], shows)
            reply |= {"on_paper": later["html"], "description_on_paper": later["description"]}
            reply["later"].append(later["html"])
    start = frames.rebuilt(figure)
    for group, (pairs, from_start) in enumerate(buttons, len(settings)):
        with _blaming(group):
            figure, events = _after(frames.rebuilt(start) if from_start else figure, pairs)
            reply["later"].append(frames.frame(figure, shows)["html"])
        reply["buttons"].append(events)
    return reply


@contextmanager
def _blaming(group: int) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        refusal.group = group
        raise


def _marks(figure: Figure, shows: list[str]) -> Pairs:
    marks = (name for name, field in figure.fields.items() if isinstance(field, Mark))
    return [(name, json.dumps(name.replace("_", "-") in shows)) for name in marks]


def _check_names(figure: Figure, shows: list[str]) -> None:
    usual = (figure.usually_shows or "").split()
    known = {name.replace("_", "-") for name in (*figure.fields, *figure.actions, *usual)}
    known |= frames.drawn(figure, shows)[1] if shows else set()
    for name in shows:
        if name not in known:
            raise Refused(
                f"the figure has no control, readout or mark '{name}'", name, sorted(known)
            )


def _solution(figure: Figure, goal: str, solution: Pairs) -> tuple[Figure, list[frames.Event]]:
    name = goal.replace("-", "_")
    if name not in figure.goals:
        raise Refused(f"the figure has no goal '{goal}'", name, figure.goals)
    if name in frames.goals_met(figure):
        raise Refused("this exercise is already done when it starts")
    figure, moves = _after(figure, solution)
    if solution and not (verdict := getattr(figure, name)()):
        still_to_do = f", which says: {verdict}" if isinstance(verdict, Missing) else ""
        raise Refused(f"the solution is not enough to meet the goal{still_to_do}")
    return figure, moves


def _after(figure: Figure, pairs: Pairs) -> tuple[Figure, list[frames.Event]]:
    """As in the browser, only its fields last from one event to the next."""
    events = []
    for written, text in pairs:
        try:
            events.append(_event(figure, written.replace("-", "_"), text))
        except Invalid as error:
            raise Refused(f"'{written}' {error}", error.given, error.options) from None
        *firsts, last = _in_parts(type(figure), events[-1])
        for part in (*firsts, last):
            frames.apply(figure, part, with_follow_up=part is last)
            globals()["restart_timer"]()  # Each has the time limit to itself.
        figure = frames.rebuilt(figure)
    return figure, events


def _in_parts(kind: type[Figure], event: frames.Event) -> list[frames.Event]:
    """The page sends an action that plays a few steps at a time, so it may take longer in all."""
    if event[0] != "do" or not kind.actions[event[1]].plays:
        return [event]
    verb, name, count, *others = event
    shares = [(count + n) // PARTS_OF_A_RUN for n in range(PARTS_OF_A_RUN)]
    return [[verb, name, share, *others] for share in shares if share] or [event]


def _event(figure: Figure, key: str, text: str | None) -> frames.Event:
    if key not in figure.actions:
        return ["set", key, figure.lookup(key)[0].parse("true" if text is None else text)]
    fields = figure.actions[key].arguments
    if text is None:
        return ["do", key, *(field.default for field in fields)]
    texts = text.split(",", len(fields) - 1)
    if len(texts) != len(fields):
        raise Invalid(f"takes {len(fields)} values, separated by commas")
    return ["do", key, *(field.parse(part) for field, part in zip(fields, texts, strict=True))]


def respond(module: str, state: str, events: list[frames.Event], shows: list[str] | None) -> Reply:
    kind = frames.figure_class(module)
    requests = [[part] for part in _in_parts(kind, events[0])] if len(events) == 1 else [events]
    for request in requests:
        reply = answer([module, state, request, True, shows], True)
        state = reply["state"]
        globals()["restart_timer"]()
    return reply | {"sound": None, "file": None, "shows": shows}


def answer(request: list[Any], disposable: bool = False) -> Reply:
    """Just what the page's own Python would reply."""
    reply: Reply = json.loads(frames.respond(json.dumps(request), disposable))
    return reply


def forget(figure_files: list[str]) -> Reply:
    """Have the figure's modules imported afresh, as they are on another visit."""
    for name, file in list(_loaded(HOME)):
        if file.removesuffix("c") in figure_files:
            del sys.modules[name]
    return {}


def describe(module: str) -> Reply:
    kind = frames.figure_class(module)
    private = [name for name, field in kind.fields.items() if field.private]
    return {
        "private": private,
        "lists": [name for name in private if isinstance(kind.fields[name], ListOf)],
        "isolated": any(action.isolated for action in kind.actions.values()),
        "sounds": [name for name, action in kind.actions.items() if action.sound],
        "plays": {name: action.plays for name, action in kind.actions.items() if action.plays},
        "declared": list(kind.data_files),
        "shows_code": [[file.removeprefix(HOME), line] for file, line in places_of_code(kind)],
        "height": kind.picture_height,
        "library": sorted(file for _, file in _loaded(LIBRARY)),
    }


def _loaded(folder: str) -> Iterator[tuple[str, str]]:
    for name, module in list(sys.modules.items()):
        path = getattr(module, "__dict__", {}).get("__file__") or ""
        if path.startswith(folder):
            yield name, path.removeprefix(folder)


TASKS: dict[str, Callable[..., Reply]] = {
    task.__name__: task for task in (prepare, draw, respond, answer, forget, describe)
}


def attempt(request: str) -> str:
    task, *details = json.loads(request)
    monitoring.restart_events()
    try:
        return json.dumps(TASKS[task](*details))
    except Refused as error:
        return json.dumps({"refused": error.args, "group": error.group})
    except BaseException as error:
        return json.dumps(_fault(error))


def _fault(error: BaseException) -> Reply:
    lines, trace = [], error.__traceback__
    while trace:
        lines.append([trace.tb_frame.f_code.co_filename, trace.tb_lineno])
        trace = trace.tb_next
    cause, hint = " ".join(str(error).split()), []
    if isinstance(error, Invalid):
        cause, hint = f"'{error.given or 'a value'}' {cause}", [error.given, error.options]
    file = error.filename if isinstance(error, FileNotFoundError) else None
    return {
        "fault": [f"{type(error).__name__}: {cause}", *hint],
        # A field is found to be unfit only after the author's code has returned.
        "traceback": None if isinstance(error, Unfit) else lines,
        "missing_module": error.name if isinstance(error, ModuleNotFoundError) else None,
        "missing_file": file and str(file).removeprefix(f"{os.getcwd()}/"),
        "out_of_memory": isinstance(error, MemoryError),
    }
