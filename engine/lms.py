"""One neuron, and the rules that train it. Every figure that learns calls `lms_step`.

The bias is an ordinary weight whose input is always 1; `with_bias` appends that input.
"""

import math
import sys
from collections.abc import Callable, Sequence
from operator import mul

Vector = Sequence[float]
# A learning rule takes the weights, the inputs, a target and a rate, and returns new weights.
Rule = Callable[[Vector, Vector, float, float], list[float]]


def dot(a: Vector, b: Vector) -> float:
    """The weighted sum. `sumprod` is twice as fast as `fsum`, and agrees to about 16 digits."""
    if len(a) != len(b):
        raise ValueError(f"{len(a)} weights need as many inputs, not {len(b)}")
    if sys.version_info >= (3, 12):
        return float(math.sumprod(a, b))
    return math.fsum(map(mul, a, b))


def sign(z: float) -> int:
    """The decision: +1 or −1, with zero counted as +1."""
    return 1 if z >= 0 else -1


def with_bias(inputs: Vector) -> list[float]:
    """The inputs, and then the constant 1 that the bias multiplies."""
    return [*inputs, 1.0]


def lms_step(weights: Vector, inputs: Vector, target: float, rate: float) -> list[float]:
    """Widrow and Hoff's rule: move each weight by rate × error × its input."""
    error = target - dot(weights, inputs)
    return [w + rate * error * x for w, x in zip(weights, inputs, strict=True)]


def normalised(rate: float, inputs: Vector, eps: float = 0) -> float:
    """The rate divided by ε + x·x, so that the size of the inputs does not matter."""
    size = eps + dot(inputs, inputs)
    # A sound that is dying away gets too small to divide by before it gets to zero.
    return rate / size if abs(size) > 1e-300 else 0.0


def nlms_step(
    weights: Vector, inputs: Vector, target: float, rate: float, eps: float
) -> list[float]:
    """Normalised LMS. With no ε, a rate of 1 leaves no error on these inputs."""
    return lms_step(weights, inputs, target, normalised(rate, inputs, eps))


def perceptron_step(weights: Vector, inputs: Vector, target: float, rate: float) -> list[float]:
    """Rosenblatt's rule: the same shape, with the error measured after the decision."""
    error = target - sign(dot(weights, inputs))
    return [w + rate * error * x for w, x in zip(weights, inputs, strict=True)]


def gradient(weights: Vector, inputs: Vector, target: float) -> list[float]:
    """The slope of one pattern's loss, error² / 2, along each weight."""
    error = target - dot(weights, inputs)
    return [-error * x for x in inputs]


def mean_squared_error(weights: Vector, patterns: Sequence[Vector], targets: Vector) -> float:
    """The mean, over the patterns, of the square of the target minus the sum."""
    errors = [y - dot(weights, x) for x, y in zip(patterns, targets, strict=True)]
    return dot(errors, errors) / len(errors)


def mistakes(weights: Vector, patterns: Sequence[Vector], targets: Vector) -> int:
    """How many patterns get the wrong decision."""
    return sum(sign(dot(weights, x)) != y for x, y in zip(patterns, targets, strict=True))
