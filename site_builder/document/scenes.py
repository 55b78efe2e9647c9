"""Check how figures, scenes, steps and exercises nest, and list the stills that they need."""

from dataclasses import dataclass, field

from markdown_it.token import Token

from site_builder import limits
from site_builder.errors import Problems, Where
from site_builder.markdown import attributes
from site_builder.markdown.attributes import Pairs
from site_builder.markdown.divs import Div

PARENTS: dict[str, set[str | None]] = {
    "figure": {None},
    "scene": {None},
    "step": {"scene"},
    "exercise": {"scene", None},
    "outcome": {"exercise"},
}


@dataclass(eq=False)
class Still:
    """A state of a figure. The first fields come from Markdown, the rest from drawing it."""

    figure: str
    named_at: Where
    # Each group of settings with the line that gives it: the scene's, then the step's.
    script: list[tuple[Where, Pairs]]
    goal: str | None = None
    solution: Pairs = field(default_factory=list)

    state: str = ""
    html: str = ""
    description: str = ""
    running: bool = False
    moves: list[object] = field(default_factory=list)


def collect(tokens: list[Token], problems: Problems) -> list[Still]:
    """Also sets `meta["still"]` on each div that shows one."""
    stills = _visit(tokens, None, None, problems)
    if len(stills) > limits.STILLS:
        problems.add(
            stills[limits.STILLS].script[-1][0],
            f"an essay is limited to {limits.STILLS:,} figures and steps",
        )
        return []
    return stills


def _visit(
    tokens: list[Token], parent: Div | None, scene: Still | None, problems: Problems
) -> list[Still]:
    stills = []
    in_scene = parent is not None and parent.kind == "scene"
    for token in tokens:
        div: Div | None = token.meta.get("div")
        if not div:
            if (
                in_scene
                and token.level == 0
                and token.nesting >= 0
                and not token.content.startswith("<!--")
            ):
                problems.add(token.meta["where"], "text in a scene must be inside a step")
            continue
        if div.kind and not (parent and not parent.kind):
            _check_parent(div, parent, problems)
        own = _still(div, scene if in_scene else None, problems)
        if own and div.kind != "scene":
            token.meta["still"] = own
            stills.append(own)
        elif div.kind == "scene" and not any(t.type == "div" for t in div.tokens):
            problems.add(div.where, "a scene needs at least one step")
        elif div.kind in ("exercise", "outcome") and not in_scene and div.attributes.pairs:
            problems.add(
                div.where, f"'{div.attributes.pairs[0][0]}' has no figure to apply to here"
            )
        stills += _visit(div.tokens, div, own, problems)
    return stills


def _check_parent(div: Div, parent: Div | None, problems: Problems) -> None:
    allowed = PARENTS[div.kind]
    if (parent.kind if parent else None) in allowed:
        return
    if parent:
        cause = f"a .{div.kind} cannot be inside the .{parent.kind} of line {parent.where.line}"
        problems.add(div.where, f"{cause}; is a closing ::: missing?")
    else:
        problems.add(div.where, f"a .{div.kind} belongs inside a .{next(iter(allowed))}")


def _still(div: Div, scene: Still | None, problems: Problems) -> Still | None:
    given = div.attributes
    if key := {"figure": "name", "scene": "figure"}.get(div.kind):
        if name := given.take(key):
            return Still(name, div.where, [(div.where, given.pairs)])
        problems.add(div.where, f"a {div.kind} needs {key}=NAME to say which figure it shows")
        return None
    if not scene or div.kind not in ("step", "exercise"):
        return None
    goal, solution = None, []
    if div.kind == "exercise":
        goal = given.take("goal")
        solution = attributes.parse(given.take("show") or "", div.where, problems).pairs
        if not goal:
            problems.add(div.where, "an exercise in a scene needs goal=NAME, a @goal of its figure")
    return Still(
        scene.figure, scene.named_at, [*scene.script, (div.where, given.pairs)], goal, solution
    )
