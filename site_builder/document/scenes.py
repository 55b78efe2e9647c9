"""Check how figures, scenes, steps and exercises nest, and list the stills that they need."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from site_builder import limits
from site_builder.errors import Problems, Where
from site_builder.markdown import attributes
from site_builder.markdown.attributes import Attributes, Pairs
from site_builder.markdown.nodes import Div, Node, Route, SideTrip, Span, walk

PARENTS: dict[str, set[str | None]] = {
    "figure": {None},
    "scene": {None},
    "step": {"scene"},
    "exercise": {"scene", None},
    "outcome": {"exercise"},
    "question": {"step", "exercise", None},
    "guess": {"step", "exercise", None},
}


class Settings(NamedTuple):
    where: Where
    pairs: Pairs


@dataclass(frozen=True)
class Setup:
    """A state of a figure, as Markdown asks for it."""

    figure: str
    named_at: Where
    # The scene's, then the step's.
    settings: tuple[Settings, ...]
    goal: str | None = None
    solution: Pairs = field(default_factory=list)
    # More settings, for where it cannot be played: on paper, and without scripts.
    on_paper: Pairs = field(default_factory=list)
    # The buttons in the prose that act on it.
    buttons: tuple[Span, ...] = ()
    # The places in the prose that quote one of its readouts.
    quotes: tuple[Span, ...] = ()


def collect(nodes: Iterable[Node], ids: Mapping[Node, str], problems: Problems) -> dict[Div, Setup]:
    """The setup of each figure, step and exercise that shows one."""
    setups = list(_visit(nodes, None, None, problems))
    if len(setups) > limits.STILLS:
        cause = f"an essay is limited to {limits.STILLS:,} figures and steps"
        problems.add(setups[limits.STILLS][0].where, cause)
        return {}
    return _with_spans(dict(setups), nodes, ids, problems)


def _with_spans(
    setups: dict[Div, Setup], nodes: Iterable[Node], ids: Mapping[Node, str], problems: Problems
) -> dict[Div, Setup]:
    """A button or a quoted readout belongs to the step or figure that it is in, or else to
    the last one before it."""
    named = {ids[div]: div for div in setups}
    for node, latest in _with_latest(nodes, setups, None):
        if isinstance(node, Span) and (node.do or node.readout):
            if div := named.get(node.on) if node.on else latest:
                setup = setups[div]
                buttons = (*setup.buttons, node) if node.do else setup.buttons
                quotes = (*setup.quotes, node) if node.readout else setup.quotes
                setups[div] = replace(setup, buttons=buttons, quotes=quotes)
            elif node.on:
                problems.add(
                    node.where, f"no figure or step has the id '{node.on}'", node.on, named
                )
            else:
                problems.add(node.where, "no figure comes before this; name one with on=ID")
    return setups


def _with_latest(
    blocks: Iterable[Node], setups: Mapping[Div, Setup], latest: Div | None
) -> Iterator[tuple[Node, Div | None]]:
    """Each node, and the last figure or step so far. A side trip's own count only inside it."""
    for block in blocks:
        if isinstance(block, SideTrip):
            yield from _with_latest(block.children, setups, latest)
            continue
        for node in walk([block]):
            if isinstance(node, Div) and node in setups:
                latest = node
            yield node, latest


def _visit(
    nodes: Iterable[Node], parent: Div | None, scene: Setup | None, problems: Problems
) -> Iterator[tuple[Div, Setup]]:
    in_scene = parent is not None and parent.kind == "scene"
    for div in nodes:
        if not isinstance(div, Div):
            yield from _visit(div.children, parent, scene, problems)
            continue
        if isinstance(div, SideTrip | Route):
            yield from _visit(div.children, None, None, problems)
            continue
        if div.kind and not (parent and not parent.kind):
            _check_parent(div, parent, problems)
        own = _setup(div, scene if in_scene else None, problems)
        if div.kind == "scene":
            _check_scene(div, problems)
        elif own:
            yield div, own
        elif div.kind and div.kind not in ("figure", "step") and not in_scene and div.pairs:
            problems.add(div.where, f"'{div.pairs[0][0]}' has no figure to apply to here")
        yield from _visit(div.children, div, own, problems)


def _check_scene(scene: Div, problems: Problems) -> None:
    loose = [node for node in scene.children if not isinstance(node, Div)]
    for node in loose:
        problems.add(node.where, "text in a scene must be inside a step")
    if len(loose) == len(scene.children):
        problems.add(scene.where, "a scene needs at least one step")


def _check_parent(div: Div, parent: Div | None, problems: Problems) -> None:
    allowed = PARENTS[div.kind]
    if (parent.kind if parent else None) in allowed:
        return
    if parent:
        cause = f"a .{div.kind} cannot be inside the .{parent.kind} of line {parent.where.line}"
        problems.add(div.where, f"{cause}; is a closing ::: missing?")
    else:
        problems.add(div.where, f"a .{div.kind} belongs inside a .{next(iter(allowed))}")


def _setup(div: Div, scene: Setup | None, problems: Problems) -> Setup | None:
    given = Attributes(pairs=div.pairs)
    on_paper = attributes.parse(given.take("on-paper") or "", div.where, problems).pairs
    if on_paper and (div.kind == "scene" or not (scene or div.kind == "figure")):
        problems.add(div.where, "on-paper= belongs on a figure, or on a step of a figure's scene")
    if key := {"figure": "name", "scene": "figure"}.get(div.kind):
        if name := given.take(key):
            return Setup(name, div.where, (Settings(div.where, given.pairs),), on_paper=on_paper)
        if div.kind == "figure":
            problems.add(div.where, "a figure needs name=NAME to say which it is, or an image")
        return None
    if not scene or div.kind not in ("step", "exercise"):
        return None
    goal, solution = None, []
    if div.kind == "exercise":
        goal = given.take("goal")
        # Essays in format 1 call it `show`.
        moves = given.take("show") or given.take("solution")
        solution = attributes.parse(moves or "", div.where, problems).pairs
        if not goal:
            problems.add(div.where, "an exercise in a scene needs goal=NAME, a @goal of its figure")
    settings = (*scene.settings, Settings(div.where, given.pairs))
    return Setup(scene.figure, scene.named_at, settings, goal, solution, on_paper)
