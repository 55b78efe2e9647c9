"""Ten Adalines read handwriting. Each is trained to give +1 for its own digit and −1 for the rest.

The answer is the digit whose Adaline has the highest sum.
"""

from collections.abc import Iterable, Sequence

from engine.ink import BLACK, PIXELS
from engine.layer import Layer, layer_step, one_against_rest, outputs, winner
from engine.lms import Rule, Vector, dot, normalised, with_bias

DIGITS = range(10)
UNTRAINED: Layer = [[0.0] * (PIXELS + 1)] * len(DIGITS)
# After a correction, the right digit's sum leads the others by this much.
MARGIN = 0.2

# A picture's inputs, and its label.
Example = tuple[Vector, int]


def train(rule: Rule, layer: Layer, examples: Iterable[Example], rate: float) -> Layer:
    """For each example, the rule is applied to each of the ten Adalines in turn."""
    for inputs, label in examples:
        layer = layer_step(rule, layer, inputs, one_against_rest(label, len(DIGITS)), rate)
    return layer


def classify(layer: Layer, inputs: Vector) -> int:
    """The digit whose Adaline has the highest sum."""
    return winner(outputs(layer, inputs))


def lead_of(sums: Vector, digit: int) -> float:
    """How far this digit's sum is above the highest of the others."""
    return sums[digit] - max(z for other, z in enumerate(sums) if other != digit)


def correct(rule: Rule, layer: Layer, inputs: Vector, digit: int) -> Layer:
    """One step, just large enough for LMS to make this digit the answer.

    A step that removes a fraction f of every error turns a lead of g into g + f (2 − g).
    """
    if (lead := lead_of(outputs(layer, inputs), digit)) >= MARGIN:
        return layer
    return train(rule, layer, [(inputs, digit)], normalised((MARGIN - lead) / (2 - lead), inputs))


def mean_picture(pictures: Sequence[bytes]) -> list[float]:
    """The mean of each pixel."""
    if not pictures:
        raise ValueError("a mean needs at least one picture")
    return [sum(pixel) / len(pictures) for pixel in zip(*pictures, strict=True)]


def centred(picture: bytes, mean: Vector) -> list[float]:
    """Each pixel's darkness less its mean. What all digits share would only slow learning."""
    if len(picture) != PIXELS:
        raise ValueError(f"a picture has {PIXELS} pixels, not {len(picture)}")
    return [(ink - usual) / BLACK for ink, usual in zip(picture, mean, strict=True)]


def inputs_of(picture: bytes, mean: Vector) -> list[float]:
    """A picture's pixels, less their means, and then the bias input."""
    return with_bias(centred(picture, mean))


def for_raw_pixels(layer: Layer, mean: Vector) -> Layer:
    """Weights that give the same sums from a picture's own bytes, followed by a 1.

    The mean goes into the biases, which is quicker than taking it from each of many pictures.
    """
    return [
        [*(w / BLACK for w in weights), bias - dot(weights, mean) / BLACK]
        for *weights, bias in layer
    ]
