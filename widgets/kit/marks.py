"""The markup of a plot's marks, once it is known where they fall."""

from collections.abc import Iterable
from itertools import pairwise
from math import hypot

from widgets.kit import tones
from widgets.kit.markup import Content, Html, h, short
from widgets.kit.maths import in_svg

# A place in a plot, in percent from the left and from the top.
Spot = tuple[float, float]

# The attributes of an SVG whose coordinates are thousandths of the plot.
STRETCHED = {"viewBox": "0 0 1000 1000", "preserveAspectRatio": "none"}
# More dots than this are drawn this many to a path. They are then too many to animate.
CROWD = 400
# A route of more points than this is written as steps from each to the next, which compress better.
LONG_ROUTE = 12


def is_inside(spot: Spot) -> bool:
    return -0.5 <= spot[0] <= 100.5 and -0.5 <= spot[1] <= 100.5


def tag(base: str, style: str) -> str:
    if not isinstance(style, str):
        raise TypeError("give the points as one list of pairs, such as zip(xs, ys), then a style")
    return f"{base}.{tones.classes(style)}"


def text_at(
    element: str, text: Content, x: float, y: float, dx: float, dy: float, /, **attributes: object
) -> Html:
    """At a place in percent, shifted by some pixels."""
    # In ems, so that the shift grows with the text on a very large screen.
    shift = {name: f"{short(by / 13)}em" for name, by in (("dx", dx), ("dy", dy)) if by}
    return h(element, in_svg(text), x=f"{short(x)}%", y=f"{short(y)}%", **shift, **attributes)


def position(at: Spot, x: str = "x", y: str = "y") -> dict[str, object]:
    """A mark that is outside keeps its element, so that the others move into their own."""
    hidden = None if is_inside(at) else "none"
    return {x: f"{short(at[0])}%", y: f"{short(at[1])}%", "display": hidden}


def route(spots: Iterable[Spot]) -> str:
    # Whole thousandths of the plot are finer than a pixel, and quick to format.
    points = [(round(10 * across), round(10 * down)) for across, down in spots]
    if len(points) > LONG_ROUTE:
        steps = " ".join([f"{x - u},{y - v}" for (u, v), (x, y) in pairwise(points)])
        return f"M{points[0][0]},{points[0][1]} l{steps}"
    return "M" * bool(points) + " ".join([f"{x},{y}" for x, y in points])


def specks(spots: Iterable[Spot]) -> str:
    """A path of lines with no length. Their round ends are dots."""
    return "".join([f"M{round(10 * across)},{round(10 * down)}h0" for across, down in spots])


def dot(at: Spot, style: str, radius: float, **attributes: object) -> Html:
    return h(tag("circle.dot", style), **position(at, "cx", "cy"), r=radius, **attributes)


def placed(element: str, content: Content, at: Spot, /, **attributes: object) -> Html:
    x, y = (short(min(100, max(0, share))) for share in at)
    # A custom property would be shorter, but takes a browser five times as long to change.
    place = f"left:{x}%;top:{y}%;translate:calc({x}cqw - 50%) calc({y}cqh - 50%)"
    return h(f"{element}.placed", content, style=place, **attributes)


def crowd(spots: Iterable[Spot], style: str, radius: float, **attributes: object) -> Html:
    """Dots that look as circles do, but are one path."""
    steps, sizes = specks(filter(is_inside, spots)), {"": 2 * radius}
    if "hollow" in style.split():
        sizes = {"": 2 * radius + 1.75, "hole": max(0, 2 * radius - 1.75)}
    paint = {"d": steps, "stroke_opacity": attributes.pop("opacity", None)}
    paths = (h(f"path.no-tween.{name}", **paint, stroke_width=n) for name, n in sizes.items())
    return h(tag("svg.crowd", style), paths, **STRETCHED, **attributes)


def arrow(a: Spot, b: Spot, style: str, **attributes: object) -> Html:
    enters, leaves = _within(a, b)
    ends = {
        f"{axis}{n}": f"{short(p + share * (q - p))}%"
        for n, share in ((1, enters), (2, leaves))
        for axis, p, q in zip("xy", a, b, strict=True)
    }
    tip = f"url(#kit_tip-{style.split()[0]})" if leaves == 1 else None
    hidden = "none" if enters > leaves else None
    return h(tag("line.stroke", style), **ends, marker_end=tip, display=hidden, **attributes)


def _within(a: Spot, b: Spot) -> tuple[float, float]:
    """How far along the way from a to b a line enters the plot, and how far it leaves."""
    enters, leaves = 0.0, 1.0
    for p, q in zip(a, b, strict=True):
        if p == q:
            enters = enters if -0.5 <= p <= 100.5 else 2
        else:
            near, far = sorted((edge - p) / (q - p) for edge in (-0.5, 100.5))
            enters, leaves = max(enters, near), min(leaves, far)
    return enters, leaves


def callout(text: Content, dx: float, dy: float, style: str, gap: float) -> tuple[Html, Html]:
    reach, tone = hypot(dx, dy) or 1, style.split()[0]
    tip = f"{dx * gap / reach:.1f} {dy * gap / reach:.1f}"
    leader = f"M{dx:.1f} {dy:.1f}Q{0.35 * dx:.1f} {0.85 * dy:.1f} {tip}"
    anchor, x, y = beyond(dx, dy)
    return (
        h(tag("path.stroke", f"{tone} thin"), d=leader, marker_end=f"url(#kit_tip-{tone})"),
        h(tag("text", style), in_svg(text), x=x, y=y, text_anchor=anchor),
    )


def leader(a: Spot, b: Spot, style: str, **attributes: object) -> Html:
    """A line from a dot to its label."""
    ends = zip(("x1", "y1", "x2", "y2"), (*a, *b), strict=True)
    place = {name: f"{short(share)}%" for name, share in ends}
    return h(tag("line.stroke", f"{style} thin"), **place, **attributes)


def beyond(dx: float, dy: float) -> tuple[str, float, float]:
    """How a callout's text is anchored, and where, just beyond the tail of its arrow."""
    if abs(dx) > abs(dy) / 2:
        return ("start", dx + 5, dy) if dx > 0 else ("end", dx - 5, dy)
    return "middle", dx, dy + (10 if dy > 0 else -10)
