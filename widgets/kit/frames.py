"""Turn a state and what the reader did into the next frame.

Nothing is kept between calls. The page holds every state, so a worker can end at any time and
lose nothing. The build draws its stills through the same functions.
"""

import json
from contextlib import suppress
from importlib import import_module
from math import ceil, inf, isfinite
from time import monotonic
from typing import Any, cast

from widgets.kit.controls import bare_toggle, readouts, with_sliders_together
from widgets.kit.fields import Choice, Integer, Invalid, Mark, NoItem, Range, Unfit
from widgets.kit.figure import Figure, Missing, NeedsIsolation
from widgets.kit.hurry import hurrying
from widgets.kit.language import say
from widgets.kit.markup import h, join, plain
from widgets.kit.maths import as_text, reader_typed
from widgets.kit.showing import showing

# ["do", action, *arguments], ["set" or "nudge", address, value, ...], ["flip", address],
# ["tick", seconds, sounding], ["interrupted"], or ["load" or "open", some fields].
# See browser/protocol.ts.
Event = list[Any]
# The longest run of steps is taken in at least this many shares, with a look at the clock between.
FEWEST_SHARES = 50


def figure_class(module: str) -> type[Figure]:
    found = [
        member
        for member in vars(import_module(module)).values()
        if isinstance(member, type) and issubclass(member, Figure)
    ]
    # In a figure that is a folder, the class may be imported from another of its modules.
    found = [kind for kind in found if kind.__module__ == module] or [
        kind for kind in found if kind.__module__.startswith(f"{module}.")
    ]
    if len(found) != 1:
        raise TypeError(f"a figure's file defines one subclass of Figure, not {len(found)}")
    return found[0]


def fresh(kind: type[Figure]) -> Figure:
    return settled(kind())


def settled(figure: Figure) -> Figure:
    _fit(figure)
    return rebuilt(figure)


def rebuilt(figure: Figure) -> Figure:
    """As the next request would find it."""
    return type(figure)(json.loads(json.dumps(figure.state())))


def _fit(figure: Figure) -> None:
    """Whatever the figure's code did, its state is one that a link can carry."""
    values = vars(figure)
    for name, field in figure.fields.items():
        try:
            values[name] = field.fit(values[name])
        except Invalid as error:
            raise Unfit(f"this leaves the figure with a '{name}' that {error}") from None


def apply(figure: Figure, event: Event, *, with_follow_up: bool = True) -> None:
    match event:
        case ["do", name, *values]:
            fields = figure.actions[name].arguments
            getattr(figure, name)(*(f.check(v) for f, v in zip(fields, values, strict=True)))
        case ["set" | "nudge" as verb, *pairs]:
            for address, value in zip(pairs[::2], pairs[1::2], strict=True):
                field, old = figure.lookup(address)
                if isinstance(field, Range):
                    value = field.clamp(round(old + value, 12) if verb == "nudge" else value)
                figure.assign(address, value)
        case ["flip", address]:
            field, old = figure.lookup(address)
            if not isinstance(field, Choice):
                raise TypeError(f"{address} is not a Choice, so it cannot be flipped")
            figure.assign(address, field.after(old))
        case ["tick", seconds, *sounding]:
            figure._sounding = all(sounding)
            if figure.is_running():
                figure.tick(seconds)
        case ["interrupted"]:
            figure.interrupted()
        case ["load", dict(state)]:
            figure.load_fields(state)
        case ["open", dict(state)]:
            figure.open_link(state)
        case _:
            raise ValueError(f"unknown event {event!r}")
    _fit(figure)
    if with_follow_up and (follow_up := vars(figure).pop("_follow_up", None)):
        apply(figure, follow_up)


def _apply_until(
    figure: Figure, event: Event, until: float, *, with_follow_up: bool
) -> Event | None:
    """Returns what is left of a run of steps when the time is up."""
    if until < inf and event[0] == "do" and (action := figure.actions[event[1]]).plays:
        verb, name, count, *others = event
        steps = cast("Integer", action.arguments[0])
        count, share = steps.check(count), 1
        # Quick steps may be followed by slow ones, as when a run catches up with its cached part.
        most = ceil(steps.high / FEWEST_SHARES)
        while share < count:
            began = monotonic()
            apply(figure, [verb, name, share, *others], with_follow_up=False)
            now, count = monotonic(), count - share
            event = [verb, name, count, *others]
            if now >= until:
                return event
            # A browser's clock may tick only once a millisecond.
            fitting = int(share * (until - now) / max(now - began, 0.001))
            share = max(1, min(fitting, most))
    apply(figure, event, with_follow_up=with_follow_up)
    return None


def frame(figure: Figure, shows: list[str] | None = None) -> dict[str, Any]:
    state = json.dumps(figure.state(), separators=(",", ":"), allow_nan=False)
    html, description = drawn(figure, shows)[0], figure.describe()
    if not isinstance(description, str):
        raise TypeError("describe() must return some text")
    if "$" in description:
        with reader_typed(_typed(figure) or ""):
            description = as_text(description)
    return {
        "state": state,
        "html": html,
        "description": description,
        "running": bool(figure.is_running()),
    }


def drawn(figure: Figure, shows: list[str] | None) -> tuple[str, set[str]]:
    """Its markup, and the names of all in it that a step could ask for."""
    if shows is None and figure.usually_shows is not None:
        shows = figure.usually_shows.split()
    with showing(shows) as step, reader_typed(_typed(figure)):
        if (view := figure.view()) is None:
            raise TypeError("view() must return what to draw")
        html = join(with_sliders_together(view))
    marks = [
        bare_toggle(figure, n) for n, field in figure.fields.items() if isinstance(field, Mark)
    ]
    if step.more or step.numbers or marks:
        html += h(
            "div.behind-more",
            step.more,
            marks,
            readouts(step.numbers),
            role="group",
            aria_label=say("More"),
        )
    return html, step.seen


def _typed(figure: Figure) -> str | None:
    """All that its `Text` fields hold, if it has any."""
    texts = [getattr(figure, name) for name in figure._text_fields]
    return str(texts) if texts else None


def goals_met(figure: Figure) -> set[str]:
    return {name for name, verdict in _verdicts(figure).items() if verdict}


def _verdicts(figure: Figure) -> dict[str, object]:
    return {name: getattr(figure, name)() for name in figure.goals}


def respond(
    request: str, disposable: bool = False, seconds: float = inf, playing: bool = False
) -> str:
    """The worker's one entry point: JSON in, JSON out.

    Only a `disposable` Python runs an isolated action. Any other says so, and the page asks again
    elsewhere. A run of steps breaks off after `seconds`, and the page sends the rest in its turn.
    Such a frame may be rough, as may one that is asked for while a run is `playing`.
    """
    try:
        return json.dumps(_answer(request, disposable, seconds, playing), default=plain)
    except NeedsIsolation:
        return '{"isolate": true}'


def _answer(request: str, disposable: bool, seconds: float, playing: bool) -> dict[str, Any]:
    module, state, events, watch_goals, shows = json.loads(request)
    figure = figure_class(module)(json.loads(state))
    figure._shared = not disposable
    reached: list[str] = []
    verdicts = _verdicts(figure) if watch_goals else {}
    until, unfinished = monotonic() + seconds, None
    for index, event in enumerate(events):
        # A control can outlive its item: a point dragged just after the set was replaced.
        with suppress(NoItem):
            if rest := _apply_until(figure, event, until, with_follow_up=event is not events[-1]):
                unfinished = [index, rest]
        if watch_goals:
            before, verdicts = verdicts, _verdicts(figure)
            reached += [name for name in verdicts if verdicts[name] and not before[name]]
        if unfinished:
            break
    missing = {name: v if isinstance(v, Missing) else "" for name, v in verdicts.items() if not v}
    with hurrying(playing or bool(unfinished)) as hurry:
        reply = frame(figure, shows) | {"reached": reached, "missing": missing}
    if hurry.used:
        reply["rough"] = True
    if unfinished:
        reply["unfinished"] = unfinished
    elif figure._follow_up:
        reply["followUp"] = figure._follow_up
    if figure._file:
        reply["file"] = figure._file
    if figure.played:
        samples, rate = figure.played
        reply["sound"] = {"samples": [s if isfinite(s) else 0 for s in samples], "rate": rate}
    return reply
