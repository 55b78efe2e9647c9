"""A language model made of 27 Adalines: one for each letter, and one for the space.

Each is taught 1 when its letter comes next, and 0 when another does, so its sum estimates the
probability of that letter. An input is 1 or 0, and has a name, such as "the" for "the last three
letters were t, h, e". Only a few are 1 at a time, and the rule is given only those, since an input
of 0 neither adds to a sum nor moves a weight.
"""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from math import fsum
from random import Random

from engine.layer import layer_step, winner
from engine.lms import Rule, Vector

ALPHABET = "abcdefghijklmnopqrstuvwxyz "
# How many letters back the inputs reach.
CONTEXT = 5
RATE = 0.05
TARGETS = {letter: [float(own == letter) for own in ALPHABET] for letter in ALPHABET}
UNTRAINED = (0.0,) * len(ALPHABET)

# For each input that has been met, by its name, its weight in each of the 27 neurons.
Weights = Mapping[str, Vector]
# From the last few letters to the names of the inputs that are 1.
Features = Callable[[str], list[str]]


def single_letters(context: str) -> list[str]:
    """An input for each letter in each place: "t··" is a t three letters back. "" is the bias."""
    return ["", *(letter + "·" * back for back, letter in enumerate(reversed(context)))]


def runs(context: str) -> list[str]:
    """An input for each run of letters that ends here, such as "e", "he" and "the"."""
    return ["", *(context[-length:] for length in range(1, len(context) + 1))]


def simplify(text: str) -> str:
    """Lower case and without accents, with one space for whatever stands between two words.

    Apostrophes, and letters that have no form from a to z, are left out.
    """
    kept = []
    for sign in unicodedata.normalize("NFKD", text).casefold():
        if sign in TARGETS:
            kept.append(sign)
        elif sign not in "'’" and unicodedata.category(sign)[0] not in "LM":
            kept.append(" ")
    words = "".join(kept)
    # A space at the end matters, since it says that the last word is over.
    return " ".join(words.split()) + " " * (words.endswith(" ") and not words.isspace())


def context_at(text: str, place: int) -> str:
    """The letters just before a place in the text."""
    return text[max(0, place - CONTEXT) : place]


def predict(weights: Weights, features: Features, context: str) -> list[float]:
    """Each neuron's sum. Plain `sum` would break ties differently from one Python to another."""
    rows = [weights.get(name, UNTRAINED) for name in features(context)]
    return list(map(fsum, zip(*rows, strict=True)))


def guess(weights: Weights, features: Features, context: str) -> str:
    """The letter whose Adaline has the highest sum."""
    return ALPHABET[winner(predict(weights, features, context))]


def train(
    rule: Rule, weights: Weights, features: Features, text: str, places: range, rate: float = RATE
) -> Weights:
    """Read these places of a text, taking one step for each letter."""
    weights = dict(weights)
    for place in places:
        names = features(context_at(text, place))
        layer = list(zip(*[weights.get(name, UNTRAINED) for name in names], strict=True))
        stepped = layer_step(rule, layer, [1.0] * len(names), TARGETS[text[place]], rate)
        weights.update(zip(names, zip(*stepped, strict=True), strict=True))
    return weights


def accuracy(weights: Weights, features: Features, text: str) -> float:
    """The share of a text's letters that it guesses from the letters before them."""
    guesses = (guess(weights, features, context_at(text, place)) for place in range(len(text)))
    return sum(a == b for a, b in zip(guesses, text, strict=True)) / len(text)


def write(
    weights: Weights, features: Features, text: str, count: int, choose: Callable[[Vector], int]
) -> str:
    """Carry a text on by `count` letters. `choose` picks a neuron, given all their sums."""
    for _ in range(count):
        text += ALPHABET[choose(predict(weights, features, text[-CONTEXT:]))]
    return text


def sample(sums: Sequence[float], random: Random) -> int:
    """Pick a neuron at random. A negative sum counts as zero, and squaring favours the highest."""
    chances = [max(0.0, z) ** 2 for z in sums]
    return random.choices(range(len(sums)), chances if any(chances) else None)[0]
