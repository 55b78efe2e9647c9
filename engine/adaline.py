"""The essay's machine: sixteen switches, seventeen knobs that stop at ±1, and five letters."""

from random import Random

from engine.lms import Vector, dot, lms_step, with_bias

KNOBS = 17
RATE = 0.02
MAX_WEIGHT = 1.0
# Learned weights are about 1/17, so larger initial ones would hide the picture that they make.
INITIAL_SPREAD = 0.02


def switches(picture: str) -> list[int]:
    """Read a picture row by row: `#` is a switch that is up (+1), `.` one that is down (−1)."""
    return [1 if mark == "#" else -1 for mark in picture if mark in "#."]


LETTERS = {
    "T": switches("#### .##. .##. .##."),
    "J": switches("..#. ..#. #.#. ###."),
    "L": switches("#... #... #... ####"),
    "G": switches("#### #... #..# ####"),
    "F": switches("#### #... ###. #..."),
}


def random_knobs(seed: int) -> list[float]:
    """Small random weights to start from."""
    random = Random(seed)
    return [random.uniform(-INITIAL_SPREAD, INITIAL_SPREAD) for _ in range(KNOBS)]


def reading(knobs: Vector, pattern: Vector) -> float:
    """The sum z that the meter shows."""
    return dot(knobs, with_bias(pattern))


def train(
    knobs: Vector, pattern: Vector, target: float, steps: int = 1, rate: float = RATE
) -> list[float]:
    """LMS on one pattern. A knob that reaches its stop stays there."""
    inputs = with_bias(pattern)
    for _ in range(steps):
        knobs = [
            max(-MAX_WEIGHT, min(MAX_WEIGHT, w)) for w in lms_step(knobs, inputs, target, rate)
        ]
    return list(knobs)
