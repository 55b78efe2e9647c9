"""Adalines with a fixed gate after them: Madaline's majority vote, and the pair of 1960."""

from collections.abc import Sequence
from random import Random

from engine import geometry
from engine.layer import Layer, outputs
from engine.lms import Vector, lms_step, sign
from engine.plane import XOR, plain
from engine.schedule import example_at

SMALL_STEP = 0.05
# With three inputs of ±1, bias included, this rate takes the sum all the way to its target.
FULL_CORRECTION = 1 / 3
# From here, small steps through the patterns in fixed order cycle for ever.
TRAPPED = [[-0.25, 0.41, -0.32], [0.65, -0.54, 0.74], [0.01, 0.45, 0.07]]


def random_units(count: int, seed: int) -> list[list[float]]:
    """Random weights for this many neurons, each with two inputs and a bias."""
    random = Random(seed)
    return [[random.uniform(-1, 1) for _ in range(3)] for _ in range(count)]


def votes(units: Layer, point: Vector) -> list[int]:
    """Each neuron's decision about a point."""
    return [sign(z) for z in outputs(units, plain(point))]


def gate(ballots: Sequence[int]) -> int:
    """The majority. A tie counts as +1, which makes the gate of a pair an OR."""
    return sign(sum(ballots))


def mistakes(units: Layer) -> int:
    """How many of XOR's four points the network gets wrong."""
    return sum(gate(votes(units, point)) != point[2] for point in XOR)


def boundary_segments(
    units: Layer, unit: int, reach: float
) -> list[tuple[geometry.Point, geometry.Point]]:
    """The parts of one unit's line along which its vote decides the gate's output."""
    others, ends = [*units[:unit], *units[unit + 1 :]], geometry.boundary(units[unit], reach)

    def decides(place: Vector) -> bool:
        return gate([*votes(others, place), 1]) != gate([*votes(others, place), -1])

    segments = geometry.split_segment(ends[0], ends[1], others) if ends else []
    return [(a, b) for a, b in segments if decides(geometry.between(a, b, 0.5))]


def rule_one(units: Layer, point: Vector) -> list[int]:
    """Madaline Rule I: just enough wrong units to correct the vote, those nearest zero first."""
    sums, target = outputs(units, plain(point)), point[2]
    against = sorted(
        (i for i, z in enumerate(sums) if sign(z) != target), key=lambda i: abs(sums[i])
    )
    return against[: max(0, len(against) - len(units) // 2)]


def rule_of_1960(units: Layer, point: Vector) -> list[int]:
    """For +1, the unit with the smaller error. For −1, both."""
    sums = outputs(units, plain(point))
    return [0, 1] if point[2] < 0 else [min(0, 1, key=lambda i: abs(1 - sums[i]))]


def choose(units: Layer, point: Vector) -> list[int]:
    """Which units are to learn from this point."""
    return (rule_of_1960 if len(units) == 2 else rule_one)(units, point)


def adapt(units: Layer, point: Vector, rate: float) -> list[list[float]]:
    """The chosen units each take an ordinary LMS step. No error passes through any of them."""
    chosen, inputs = choose(units, point), plain(point)
    return [
        lms_step(w, inputs, point[2], rate) if i in chosen else list(w) for i, w in enumerate(units)
    ]


def shown_at(step: int, seed: int | None) -> int:
    """Which of XOR's points a step shows: shuffled, or in fixed order if there is no seed."""
    return step % len(XOR) if seed is None else example_at(step, len(XOR), seed)


def train(units: Layer, steps: range, rate: float, seed: int | None) -> Layer:
    """Adapt to one of XOR's points at each step. With no seed, they come in a fixed order."""
    for step in steps:
        units = adapt(units, XOR[shown_at(step, seed)], rate)
    return units
