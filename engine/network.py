"""Two inputs, three tanh units and a linear output, trained by backpropagation.

The thirteen weights are one list: (w1, w2, bias) for each hidden unit, then the output's three
weights and its bias.
"""

from collections.abc import Callable
from math import tanh
from random import Random
from typing import NamedTuple

from engine.lms import Vector, dot, sign, with_bias
from engine.plane import XOR
from engine.schedule import pattern_at

RATE = 0.1


class Sweep(NamedTuple):
    hidden: list[float]
    output: float
    error: float
    # The share of the error that reaches each hidden unit.
    blame: list[float]
    gradient: list[float]


def fresh_weights(seed: int, scatter: float = 1) -> list[float]:
    random = Random(seed)
    return [random.uniform(-scatter, scatter) for _ in range(13)]


def sweep(weights: Vector, inputs: Vector, target: float) -> Sweep:
    """Forwards to the error, keeping the hidden values, then backwards through them."""
    x, outer = with_bias(inputs), weights[9:]
    hidden = [tanh(dot(weights[i : i + 3], x)) for i in (0, 3, 6)]
    output = dot(outer, with_bias(hidden))
    error = target - output
    blame = [error * v * (1 - a * a) for v, a in zip(outer, hidden, strict=False)]
    gradient = [-b * xi for b in blame for xi in x] + [-error * a for a in with_bias(hidden)]
    return Sweep(hidden, output, error, blame, gradient)


def train(weights: Vector, steps: range, seed: int) -> list[float]:
    for step in steps:
        x1, x2, target = XOR[pattern_at(step, len(XOR), seed)]
        slopes = sweep(weights, (x1, x2), target).gradient
        weights = [w - RATE * slope for w, slope in zip(weights, slopes, strict=True)]
    return list(weights)


def wrong(weights: Vector) -> int:
    return sum(sign(sweep(weights, (x1, x2), y).output) != y for x1, x2, y in XOR)


def nudged_slope(loss: Callable[[Vector], float], weights: Vector, index: int) -> float:
    """A slope found with no calculus: move one weight a little each way, and compare."""
    nudge = 1e-5
    up, down = ([w + d * (i == index) for i, w in enumerate(weights)] for d in (nudge, -nudge))
    return (loss(up) - loss(down)) / (2 * nudge)


class Chain(NamedTuple):
    """The links from a first-layer weight to the loss. Its slope is minus their product."""

    input: float
    tanh_slope: float
    onward: float
    error: float


def chain(weights: Vector, inputs: Vector, target: float, source: int, unit: int) -> Chain:
    """The path from one input, through one hidden unit, to the output."""
    found = sweep(weights, inputs, target)
    return Chain(inputs[source], 1 - found.hidden[unit] ** 2, weights[9 + unit], found.error)
