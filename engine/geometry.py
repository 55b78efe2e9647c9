"""A neuron with two inputs is a line in the plane. Its weights are (w1, w2, bias)."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, pairwise
from math import dist, fsum, sqrt

from engine.lms import Vector, dot
from engine.separability import is_separable

Point = tuple[float, float]


def sum_at(weights: Vector, point: Vector) -> float:
    """The neuron's sum at a point."""
    w1, w2, bias = weights
    return fsum((w1 * point[0], w2 * point[1], bias))


def length(weights: Vector) -> float:
    """The length of the weight vector. The bias is no part of it."""
    return sqrt(dot(weights[:2], weights[:2]))


def foot(weights: Vector, point: Vector) -> Point:
    """The nearest place to a point on the line z = 0. The point is z / |w| away from it."""
    fraction = sum_at(weights, point) / length(weights) ** 2
    return point[0] - fraction * weights[0], point[1] - fraction * weights[1]


def square(reach: float) -> list[Point]:
    """The corners of the square that runs from −`reach` to `reach`."""
    return [(-reach, -reach), (reach, -reach), (reach, reach), (-reach, reach)]


def clip(polygon: Sequence[Point], weights: Vector, sign: int = 1) -> list[Point]:
    """The part of a convex polygon where the neuron decides `sign`."""
    kept = []
    for a, b in pairwise([*polygon, *polygon[:1]]):
        za, zb = sum_at(weights, a), sum_at(weights, b)
        if (za >= 0) == (sign > 0):
            kept.append(a)
        if (za >= 0) != (zb >= 0):
            kept.append(between(a, b, za / (za - zb)))
    return kept


def boundary(weights: Vector, reach: float) -> list[Point]:
    """The ends of the line z = 0 within a square, or nothing if it misses the square."""
    corners = square(reach)
    sums = [(corner, sum_at(weights, corner)) for corner in [*corners, corners[0]]]
    ends = [
        between(a, b, za / (za - zb))
        for (a, za), (b, zb) in pairwise(sums)
        if (za >= 0) != (zb >= 0)
    ]
    # Keep the weight vector on the same side, so that a line that turns does not swap its ends.
    return sorted(ends, key=lambda end: weights[0] * end[1] - weights[1] * end[0])


def split_segment(a: Point, b: Point, cuts: Sequence[Vector]) -> list[tuple[Point, Point]]:
    """The segment from a to b, broken wherever one of these lines crosses it."""
    sums = [(sum_at(weights, a), sum_at(weights, b)) for weights in cuts]
    fractions = sorted(za / (za - zb) for za, zb in sums if (za >= 0) != (zb >= 0))
    return list(pairwise(between(a, b, fraction) for fraction in (0, *fractions, 1)))


def widest_margin(points: Sequence[Vector], labels: Vector) -> list[float] | None:
    """The separating line that is farthest from every point. It bisects the shortest gap."""
    if len(set(labels)) < 2 or not is_separable(points, labels):
        return None
    plus, minus = (
        [(p[0], p[1]) for p, y in zip(points, labels, strict=True) if y == sign] for sign in (1, -1)
    )
    gaps = [*_gaps(plus, minus), *((b, a) for a, b in _gaps(minus, plus))]
    a, b = min(gaps, key=lambda ends: dist(*ends))
    normal = [a[0] - b[0], a[1] - b[1]]
    return [*normal, -dot(normal, between(a, b, 0.5))]


def between(a: Vector, b: Vector, fraction: float) -> Point:
    """The point this fraction of the way from a to b."""
    return a[0] + fraction * (b[0] - a[0]), a[1] + fraction * (b[1] - a[1])


def _gaps(points: list[Point], others: list[Point]) -> Iterator[tuple[Point, Point]]:
    """Each point, with the nearest place to it on each segment between two of the others."""
    for a, b in combinations_with_replacement(others, 2):
        dx, dy = b[0] - a[0], b[1] - a[1]
        for p in points:
            fraction = ((p[0] - a[0]) * dx + (p[1] - a[1]) * dy) / (dx * dx + dy * dy or 1)
            yield p, between(a, b, max(0, min(1, fraction)))
