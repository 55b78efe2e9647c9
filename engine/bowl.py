"""The mean squared error of two weights is a bowl. These are its shape and two ways down it."""

from collections.abc import Callable, Sequence
from math import atan2, cos, fsum, hypot, pi, sin, sqrt

from engine.lms import Vector, dot, gradient, lms_step, mean_squared_error
from engine.schedule import example_at

Patterns = Sequence[Vector]

PATTERNS = [(1.4, 0.4), (0.6, 1.2), (-0.9, 0.6), (-1.2, -1.0)]
TARGETS = [1, 1, -1, -1]
# Weights this large have diverged beyond doubt, and are still far from overflowing.
DIVERGED = 1e6


def correlated(amount: float) -> list[tuple[float, float]]:
    """The patterns, with each one's two inputs moved this fraction of the way to their mean."""
    return [(p + amount * (q - p) / 2, q + amount * (p - q) / 2) for p, q in PATTERNS]


def error(weights: Vector, patterns: Patterns = PATTERNS) -> float:
    """The mean squared error, which is the bowl's height."""
    return mean_squared_error(weights, patterns, TARGETS)


def correlations(patterns: Patterns) -> list[float]:
    """A, B and C of the inputs' correlation matrix [[A, B], [B, C]], which shapes the bowl."""
    return [_mean([x[i] * x[j] for x in patterns]) for i, j in ((0, 0), (0, 1), (1, 1))]


def curvatures(patterns: Patterns) -> tuple[float, float, float]:
    """That matrix's larger and smaller eigenvalues, and the angle of the larger one's axis."""
    a, b, c = correlations(patterns)
    larger = (a + c) / 2 + hypot((a - c) / 2, b)
    return larger, a + c - larger, atan2(2 * b, a - c) / 2


def minimum(patterns: Patterns = PATTERNS) -> list[float]:
    """Where the gradient is zero: two equations in two unknowns."""
    a, b, c = correlations(patterns)
    p, q = (dot(TARGETS, column) / len(TARGETS) for column in zip(*patterns, strict=True))
    return [(c * p - b * q) / (a * c - b * b), (a * q - b * p) / (a * c - b * b)]


def contour(
    level: float, corners: int = 48, patterns: Patterns = PATTERNS
) -> list[tuple[float, float]]:
    """The ellipse on which the mean squared error equals `level`."""
    u, v = minimum(patterns)
    rise = level - error((u, v), patterns)
    larger, smaller, tilt = curvatures(patterns)
    points = []
    for n in range(corners + 1):
        angle = 2 * pi * n / corners
        a, b = sqrt(rise / larger) * cos(angle), sqrt(rise / smaller) * sin(angle)
        points.append((u + a * cos(tilt) - b * sin(tilt), v + a * sin(tilt) + b * cos(tilt)))
    return points


def gradients(weights: Vector, patterns: Patterns = PATTERNS) -> list[list[float]]:
    """The gradient of each pattern's own loss."""
    return [gradient(weights, x, y) for x, y in zip(patterns, TARGETS, strict=True)]


def mean_gradient(weights: Vector, patterns: Patterns = PATTERNS) -> list[float]:
    """The gradient of the mean squared error: the mean of each pattern's own gradient."""
    return [_mean(slopes) for slopes in zip(*gradients(weights, patterns), strict=True)]


def steepest_path(
    start: Vector, rate: float, steps: int, patterns: Patterns = PATTERNS
) -> list[Vector]:
    """Steepest descent: each step uses every pattern."""

    def step(weights: Vector, _: int) -> Vector:
        slopes = mean_gradient(weights, patterns)
        return [w - rate * slope for w, slope in zip(weights, slopes, strict=True)]

    return _path(start, step, steps)


def lms_path(
    start: Vector, rate: float, steps: int, seed: int, patterns: Patterns = PATTERNS
) -> list[Vector]:
    """LMS: each step uses one pattern."""

    def step(weights: Vector, n: int) -> Vector:
        i = example_at(n, len(patterns), seed)
        return lms_step(weights, patterns[i], TARGETS[i], rate)

    return _path(start, step, steps)


def steady_state_error(path: Sequence[Vector], patterns: Patterns = PATTERNS) -> float:
    """The error, averaged over the second half of a path, since LMS never quite stands still."""
    return _mean([error(weights, patterns) for weights in path[len(path) // 2 :]])


def _path(start: Vector, step: Callable[[Vector, int], Vector], steps: int) -> list[Vector]:
    path = [start]
    while len(path) <= steps and hypot(*path[-1]) < DIVERGED:
        path.append(step(path[-1], len(path) - 1))
    return path


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)
