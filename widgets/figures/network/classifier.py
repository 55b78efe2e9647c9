"""A model with its weights and the reader's corrections, and what it makes of pictures."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from engine import network
from engine.digits import MARGIN, for_raw_pixels, lead_of
from engine.layer import winner
from engine.network import RELU, Network

from ..parts import mnist
from . import datasets
from .encoding import decode
from .training import Model, learn

# The step size in each round of corrections. It starts small, so as to disturb little else, and
# grows for those that resist. Corrections that contradict each other use up all the rounds.
CORRECTION_RATES = [0.001 * n for n in range(1, 41)]


class Classifier(NamedTuple):
    model: Model
    weights: str
    # Pictures, each with the digit that the reader says it is.
    corrections: tuple[tuple[bytes, int], ...] = ()

    def layers(self) -> Network:
        return _corrected(self)

    def outputs(self, picture: bytes) -> list[list[float]]:
        """The inputs, then what each layer gives out. The last are the ten sums."""
        return _outputs(self.layers(), picture)

    def read(self, picture: bytes) -> int:
        return winner(self.outputs(picture)[-1])

    def errors(self, test_set: str) -> Mapping[int, int]:
        """The number of each picture that is misread, with what it is read as."""
        return _errors(self, test_set)

    def score(self, test_set: str) -> float:
        return 1 - len(self.errors(test_set)) / len(datasets.test_set(test_set))


def _outputs(layers: Network, picture: bytes) -> list[list[float]]:
    return network.forward(layers, datasets.inputs(picture), RELU)


@lru_cache(maxsize=4)
def _corrected(classifier: Classifier) -> Network:
    """Goes round all the corrections until each is read rightly, so that none undoes another."""
    layers = decode(classifier.weights, classifier.model.sizes)
    for rate in CORRECTION_RATES:
        before = layers
        for picture, digit in classifier.corrections:
            if lead_of(_outputs(layers, picture)[-1], digit) < MARGIN:
                layers = learn(layers, picture, digit, rate)
        if layers is before:
            break
    return layers


@lru_cache(maxsize=32)
def _errors(classifier: Classifier, test_set: str) -> Mapping[int, int]:
    """Cached, so that picking or drawing a digit does not classify the whole test set again."""
    first, *others = classifier.layers()
    layers = [for_raw_pixels(first, mnist.mean()), *others]
    pictures = datasets.test_set(test_set)
    answers = (winner(network.forward(layers, picture, RELU)[-1]) for picture in pictures)
    return {n: answer for n, answer in enumerate(answers) if answer != n % 10}
