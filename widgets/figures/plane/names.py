"""Write each line's name along it, where no other line, name or point is in the way."""

from collections.abc import Sequence
from itertools import product
from math import atan2, cos, degrees, dist, sin
from typing import NamedTuple

from engine import geometry
from engine.lms import Vector
from widgets.kit import Plot, Point, h

from .sheet import REACH

# In the plane's units, on a phone: half a letter's width, and how far a name stands from its line.
HALF_LETTER, OFFSET = 0.045, 0.12
# Where the middle of a name may be, as a share of the way along its line.
SHARES = (0.17, 0.83, 0.33, 0.67, 0.5)
# The first place with this much room is taken, so that a name does not jump about.
ENOUGH = 0.12


class NamedLine(NamedTuple):
    weights: Vector
    name: str
    tone: str


def name_lines(plot: Plot, lines: Sequence[NamedLine], points: Sequence[Vector]) -> None:
    taken: list[Point] = [point[:2] for point in points]
    for line in lines:
        if not (ends := sorted(geometry.boundary(line.weights, REACH))):
            continue
        (x0, y0), (x1, y1) = start, end = ends
        angle, reach = atan2(y1 - y0, x1 - x0), HALF_LETTER * len(line.name)
        others = [o.weights for o in lines if o is not line and geometry.length(o.weights)]
        candidates = []
        for share, side in product(SHARES, (1, -1)):
            middle = geometry.between(start, end, share)
            covered = _covered(middle, angle, reach, side)
            room = _room(covered, others, taken)
            candidates.append((room, middle, side, covered))
            if room >= ENOUGH:
                break
        _, middle, side, covered = max(candidates)
        taken += covered
        words = h(
            f"text.thick.tone-{line.tone}",
            line.name,
            transform=f"rotate({-degrees(angle):.0f})",
            dy=f"{-0.75 * side}em",
            text_anchor="middle",
        )
        plot.pin(middle, words)


def _covered(middle: Point, angle: float, reach: float, side: int) -> list[Point]:
    """Five places along a name, which is above its line (1) or below it (−1)."""
    x, y = middle[0] - side * OFFSET * sin(angle), middle[1] + side * OFFSET * cos(angle)
    return [(x + n * reach * cos(angle) / 2, y + n * reach * sin(angle) / 2) for n in range(-2, 3)]


def _room(covered: list[Point], lines: list[Vector], taken: list[Point]) -> float:
    """How far a name is from the nearest thing. It is negative if a line or the edge crosses it."""
    rooms = [REACH - abs(at) for place in covered for at in place]
    for weights in lines:
        first, last = (geometry.sum_at(weights, p) for p in (covered[0], covered[-1]))
        nearest = min(abs(first), abs(last)) / geometry.length(weights)
        rooms.append(nearest if first * last > 0 else -nearest)
    # A point or a letter is about as thick as a name's distance from its line.
    return min(*rooms, *(dist(a, b) - OFFSET for a, b in product(covered, taken)))
