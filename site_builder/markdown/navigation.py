"""The blocks that offer another way through an essay: side trips and routes."""

from collections.abc import Sequence, Set
from dataclasses import replace

from site_builder.errors import Problems, Where
from site_builder.markdown import nodes
from site_builder.markdown.attributes import Attributes
from site_builder.markdown.maths import INLINE
from site_builder.markdown.nodes import Div, Element, Node, Route, RouteStop, SideTrip, Tag
from site_builder.markdown.punctuation import typeset
from site_builder.markdown.raw_html import Attribute

KINDS = ("side-trip", "route")


def is_authors_own(name: str, given: Attributes, inside: Sequence[Node], styled: Set[str]) -> bool:
    """An author may have a class of the same name, from before these blocks existed."""
    fits = "title" in dict(given.pairs) and (name != "route" or bool(_items(inside)))
    return name in KINDS and name in styled and not fits


def read(
    kind: str, given: Attributes, inside: tuple[Node, ...], where: Where, problems: Problems
) -> Div:
    allowed = ("title", "picture") if kind == "side-trip" else ("title",)
    for key, value in given.pairs:
        if key not in allowed:
            problems.add(where, f"a .{kind} takes {'= and '.join(allowed)}=, not '{key}'")
        elif key == "picture" and not (value or "").strip("#"):
            problems.add(where, "write picture=FILE, or picture=#id for a step or a figure")
    # The odd pieces are formulas, in which a dash or a prime stays as it was typed.
    pieces = INLINE.split((given.take("title") or "").strip())
    title = "".join(f"${piece}$" if n % 2 else typeset(piece) for n, piece in enumerate(pieces))
    if not title:
        problems.add(where, f'a .{kind} needs title="…", which is what invites the reader in')
    if kind == "route":
        stops = _stops(inside, where, problems)
        return Route(kind, given.id, [], title, where=where, children=stops, block=True)

    if not inside:
        problems.add(where, "this side trip is empty")
    picture = given.take("picture") or ""
    trip = SideTrip(kind, given.id, [], title, where=where, children=inside, block=True)
    if picture.startswith("#"):
        return replace(trip, pictured=picture[1:])
    return replace(trip, attributes=(Attribute("img", "src", picture, where),) * bool(picture))


def _items(inside: Sequence[Node]) -> tuple[Node, ...]:
    match inside:
        case (Element() as only,) if only.opening.startswith(("<ol", "<ul")):
            return only.children
    return ()


def _stops(inside: Sequence[Node], where: Where, problems: Problems) -> tuple[Node, ...]:
    if not _items(inside):
        problems.add(where, "a route holds one numbered list of its stops, and nothing else")
    stops = []
    for item in _items(inside):
        match item.children:
            case (Element(children=(nodes.Prose(children=(Tag(name="a"), *_) as words),)),):
                stops.append(RouteStop(where=item.where, children=words, block=True))
            case _:
                cause = "write each stop as one paragraph that begins with a link: [Name](#id) Why."
                problems.add(item.where, cause)
        for mark in nodes.every(nodes.NoteMark, [item]):
            problems.add(mark.where, "a route's stop cannot have a note")
    return tuple(stops)
