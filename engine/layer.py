"""Several neurons that look at the same inputs. A layer is a list of their weights."""

from collections.abc import Sequence

from engine.lms import Rule, Vector, dot

Layer = Sequence[Vector]


def outputs(layer: Layer, inputs: Vector) -> list[float]:
    """Each neuron's weighted sum."""
    return [dot(weights, inputs) for weights in layer]


def layer_step(
    rule: Rule, layer: Layer, inputs: Vector, targets: Vector, rate: float
) -> list[list[float]]:
    """Each neuron takes one step towards its own target."""
    return [rule(w, inputs, y, rate) for w, y in zip(layer, targets, strict=True)]


def one_against_rest(label: int, classes: int) -> list[int]:
    """Targets for a layer with a neuron for each class: +1 for this one, and −1 for the rest."""
    if not 0 <= label < classes:
        raise ValueError(f"a label must be from 0 to {classes - 1}, not {label}")
    return [1 if n == label else -1 for n in range(classes)]


def winner(sums: Vector) -> int:
    """The neuron with the highest sum. The first wins a tie."""
    return sums.index(max(sums))


def collapse(second: Vector, first: Layer) -> list[float]:
    """The one neuron that equals a neuron fed with a layer's sums."""
    return [dot(second, column) for column in zip(*first, strict=True)]
