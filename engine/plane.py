"""Three sets of labelled points, and training on points in the plane."""

from collections.abc import Sequence
from math import dist
from random import Random

from engine.lms import Vector, lms_step, mistakes, perceptron_step, with_bias
from engine.schedule import pattern_at, shuffled

Labelled = tuple[float, float, int]

RATE = 0.05
XOR: list[Labelled] = [(-1, -1, -1), (-1, 1, 1), (1, -1, 1), (1, 1, -1)]
# Separable, but least squares gives up the lone point in order to please the nine others.
TRAP: list[Labelled] = [
    *((x, y, 1) for x, y in [(1.5, 1.5), (1, 1.75), (1.75, 1), (1, 1), (-0.5, -0.5)]),
    *((x, y, -1) for x, y in [(-1, -1.5), (-1.5, -1), (-1.5, -1.5), (-1.75, -0.5), (-0.5, -1.75)]),
]


def clusters(seed: int, each: int = 5, spread: float = 0.25) -> list[Labelled]:
    """Two clouds, round (1, 1) and (−1, −1), with no point hiding another."""
    random, points = Random(seed), list[Labelled]()
    while len(points) < 2 * each:
        label = 1 if len(points) < each else -1
        x, y = (round(random.gauss(label, spread), 2) for _ in range(2))
        if all(dist((x, y), other[:2]) > 0.3 for other in points):
            points.append((x, y, label))
    return points


def split(points: Sequence[Vector]) -> tuple[list[list[float]], list[float]]:
    """Labelled points as inputs, each with its bias input, and targets."""
    return [with_bias(point[:2]) for point in points], [point[2] for point in points]


def train(weights: Vector, points: Sequence[Vector], steps: range, seed: int) -> list[float]:
    patterns, targets = split(points)
    for step in steps:
        i = pattern_at(step, len(points), seed)
        weights = lms_step(weights, patterns[i], targets[i], RATE)
    return list(weights)


def lift(point: Vector) -> list[float]:
    """A point's inputs with their product as one more. It goes last, after the bias input."""
    return [*with_bias(point[:2]), point[0] * point[1]]


def train_lifted(weights: Vector, points: Sequence[Vector], steps: range, seed: int) -> list[float]:
    for step in steps:
        point = points[pattern_at(step, len(points), seed)]
        weights = lms_step(weights, lift(point), point[2], RATE)
    return list(weights)


def perceptron(
    points: Sequence[Vector], epochs: int, seed: int | None = None
) -> list[float] | None:
    """The first weights that get every point right, if the rule finds some in time.

    Given a seed, it meets the points in the order that `train` does.
    """
    patterns, targets = split(points)
    weights = [0.0, 0.0, 0.0]
    for epoch in range(epochs):
        for i in range(len(points)) if seed is None else shuffled(len(points), seed, epoch):
            weights = perceptron_step(weights, patterns[i], targets[i], RATE)
        if not mistakes(weights, patterns, targets):
            return weights
    return None
