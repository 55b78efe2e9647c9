"""A network of any layer sizes, trained by backpropagation on the squared error.

A network is a list of layers, a layer is a list of units, and a unit is its weights and then its
bias. Hidden layers pass their sums through an activation function. The last layer does not, so its
units are Adalines.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice, pairwise
from math import tanh
from random import Random
from typing import NamedTuple

from engine.layer import Layer, outputs
from engine.lms import Vector, dot, lms_step, sign, with_bias
from engine.schedule import example_at

Network = Sequence[Layer]
# Some inputs, and a target for each unit of the last layer.
Example = tuple[Vector, Vector]


class Activation(NamedTuple):
    """What a hidden unit does to its sum, and that function's derivative."""

    function: Callable[[float], float]
    # The function's derivative, given the function's output.
    slope: Callable[[float], float]


TANH = Activation(tanh, lambda a: 1 - a * a)
RELU = Activation(lambda z: max(0.0, z), lambda a: float(a > 0))


def forward(network: Network, inputs: Vector, activation: Activation = TANH) -> list[list[float]]:
    """The inputs, then the outputs of each layer in turn. The last are the network's answer."""
    values = [list(inputs)]
    for layer in network[:-1]:
        values.append(list(map(activation.function, outputs(layer, with_bias(values[-1])))))
    return [*values, outputs(network[-1], with_bias(values[-1]))]


def backward(
    network: Network, values: Sequence[Vector], targets: Vector, activation: Activation = TANH
) -> list[list[float]]:
    """Each unit's blame, usually called its delta, layer by layer. `values` come from `forward`.

    The slope of the loss along a weight is minus its unit's delta times its input.
    """
    deltas = [[y - z for y, z in zip(targets, values[-1], strict=True)]]
    for n in reversed(range(1, len(network))):
        # For each unit below layer n, the weights on its wires to that layer. The biases come last.
        *onward, _ = zip(*network[n], strict=True)
        units = zip(onward, values[n], strict=True)
        deltas.insert(0, [dot(wires, deltas[0]) * activation.slope(a) for wires, a in units])
    return deltas


def step(
    network: Network, inputs: Vector, targets: Vector, rate: float, activation: Activation = TANH
) -> Network:
    """Backpropagation: every unit takes an LMS step, with its delta as its error."""
    values = forward(network, inputs, activation)
    deltas = backward(network, values, targets, activation)
    return [
        [unit_step(unit, x, delta, rate) for unit, delta in zip(layer, errors, strict=True)]
        for layer, x, errors in zip(network, map(with_bias, values[:-1]), deltas, strict=True)
    ]


def unit_step(weights: Vector, inputs: Vector, delta: float, rate: float) -> Vector:
    """The unit's target is its own sum plus its delta. An inactive ReLU has nothing to learn."""
    return lms_step(weights, inputs, dot(weights, inputs) + delta, rate) if delta else weights


def train(
    network: Network,
    examples: Sequence[Example],
    steps: range,
    rate: float,
    seed: int,
    activation: Activation = TANH,
) -> Network:
    """Stochastic gradient descent: one example for each step, in shuffled epochs."""
    for n in steps:
        inputs, targets = examples[example_at(n, len(examples), seed)]
        network = step(network, inputs, targets, rate, activation)
    return network


def misclassified(network: Network, examples: Iterable[Example]) -> list[bool]:
    """For each example, whether a tanh network's one output has the wrong sign."""
    return [sign(forward(network, inputs)[-1][0]) != target for inputs, [target] in examples]


def random_network(sizes: Sequence[int], seed: int, spread: float = 1) -> Network:
    """`sizes` counts the inputs, then each layer's units. The weights lie within ±`spread`."""
    random = Random(seed)
    return unflatten([random.uniform(-spread, spread) for _ in range(weight_count(sizes))], sizes)


def weight_count(sizes: Sequence[int]) -> int:
    """How many weights, biases included, a network has with layers of these sizes."""
    if len(sizes) < 2 or min(sizes) < 1:
        raise ValueError(f"a network needs inputs and a layer, none of them empty, not {sizes}")
    return sum((inputs + 1) * units for inputs, units in pairwise(sizes))


def flatten(network: Network) -> list[float]:
    """All the weights as one list, which is how a figure stores them."""
    return [weight for layer in network for unit in layer for weight in unit]


def unflatten(weights: Vector, sizes: Sequence[int]) -> Network:
    """The inverse of `flatten`, made of tuples so that it can be the key of a cache."""
    if len(weights) != weight_count(sizes):
        raise ValueError(f"sizes {sizes} need {weight_count(sizes)} weights, not {len(weights)}")
    rest = iter(weights)
    return tuple(
        tuple(tuple(islice(rest, inputs + 1)) for _ in range(units))
        for inputs, units in pairwise(sizes)
    )
