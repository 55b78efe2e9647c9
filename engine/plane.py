"""Sets of labelled points in the plane, and one neuron trained on them."""

from collections.abc import Callable, Sequence
from math import cos, dist, pi, sin
from random import Random

from engine.lms import Vector, lms_step, mistakes, perceptron_step, with_bias
from engine.schedule import epoch_order, example_at

Labelled = tuple[float, float, int]

RATE = 0.05
XOR: list[Labelled] = [(-1, -1, -1), (-1, 1, 1), (1, -1, 1), (1, 1, -1)]
STRAY = (-0.5, -0.5)
# Separable, but least squares gives up the stray point in order to fit the nine others better.
TRAP: list[Labelled] = [
    *((x, y, 1) for x, y in [(1.5, 1.5), (1, 1.75), (1.75, 1), (1, 1), STRAY]),
    *((x, y, -1) for x, y in [(-1, -1.5), (-1.5, -1), (-1.5, -1.5), (-1.75, -0.5), (-0.5, -1.75)]),
]
_ARC = [(1.1 * cos(pi * n / 11) - 0.5, 1.45 * sin(pi * n / 11) - 0.4) for n in range(12)]
MOONS: list[Labelled] = [(label * x, label * y, label) for label in (1, -1) for x, y in _ARC]


def clusters(seed: int, each: int = 5, spread: float = 0.25) -> list[Labelled]:
    """Two clouds, round (1, 1) and (−1, −1), with no point hiding another."""
    random, points = Random(seed), list[Labelled]()
    while len(points) < 2 * each:
        label = 1 if len(points) < each else -1
        x, y = (round(random.gauss(label, spread), 2) for _ in range(2))
        if all(dist((x, y), other[:2]) > 0.3 for other in points):
            points.append((x, y, label))
    return points


def plain(point: Vector) -> list[float]:
    """A point's inputs: its two coordinates, and the bias input."""
    return with_bias(point[:2])


def lift(point: Vector) -> list[float]:
    """A point's plain inputs, and then the product of its coordinates as one more."""
    return [*plain(point), point[0] * point[1]]


def split(points: Sequence[Vector]) -> tuple[list[list[float]], list[float]]:
    """The points' plain inputs, and their labels."""
    return [plain(point) for point in points], [point[2] for point in points]


def as_examples(points: Sequence[Vector]) -> list[tuple[Vector, Vector]]:
    """The points as `engine.network` takes them."""
    return [(point[:2], point[2:]) for point in points]


def train(
    weights: Vector,
    points: Sequence[Vector],
    steps: range,
    seed: int,
    inputs_of: Callable[[Vector], Vector] = plain,
) -> list[float]:
    """Take one step of LMS on one point, for each of `steps`."""
    for step in steps:
        point = points[example_at(step, len(points), seed)]
        weights = lms_step(weights, inputs_of(point), point[2], RATE)
    return list(weights)


def perceptron(points: Sequence[Vector], epochs: int, seed: int) -> list[float] | None:
    """The first weights that get every point right, if Rosenblatt's rule finds some in time.

    It meets the points in the order that `train` does.
    """
    patterns, targets = split(points)
    weights = [0.0, 0.0, 0.0]
    for epoch in range(epochs):
        for i in epoch_order(len(points), seed, epoch):
            weights = perceptron_step(weights, patterns[i], targets[i], RATE)
        if not mistakes(weights, patterns, targets):
            return weights
    return None
