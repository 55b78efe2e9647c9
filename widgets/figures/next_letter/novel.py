"""The model reads six chapters of Sense and Sensibility, and is tested on a much later one.

It ends with some 700,000 weights, which is too many for a figure's state. But they follow from how
far it has read, so the state holds that, and a report of what the weights could do.
"""

from functools import cache, partial
from random import Random
from typing import NamedTuple

from engine import text
from engine.layer import winner
from engine.lms import lms_step
from engine.text import Weights

from ..parts.novel import OPENING, SEED, TEST_TEXT, TRAINING_TEXT

FEATURES = {"letters": text.single_letters, "runs": text.runs}

# The reading is done in strides, and the model is tested after some of them.
STRIDES = 120
CHECKPOINTS = (0, 1, 5, 20, 60, STRIDES)
# Places in the test text for the reader to guess at: the letter after each of these.
QUESTIONS = [
    TEST_TEXT.index(words) + len(words)
    for words in (
        "may be told to consi",
        "had always admitted a ho",
        "some resolution of his o",
        "day after day pa",
        "it was a gent",
        "her eyes to the win",
    )
]
WRITTEN_LETTERS = 240


class Report(NamedTuple):
    input_count: int
    unseen: float
    # What it writes by drawing lots, and by always taking the highest sum.
    sampled: str
    greedy: str
    # For each question, the 27 sums.
    sums: list[list[float]]


def letters_read(strides: int) -> int:
    return len(TRAINING_TEXT) * strides // STRIDES


# For each kind of input, the latest stride that was read and the weights after it.
_latest: dict[str, tuple[int, Weights]] = {}


def weights_after(inputs: str, strides: int) -> Weights:
    """Each stride carries on from the one before, even if the other inputs were tried between."""
    done, weights = _latest.get(inputs, (0, {}))
    if done > strides:
        done, weights = 0, {}
    for stride in range(done, strides):
        places = range(letters_read(stride), letters_read(stride + 1))
        weights = text.train(lms_step, weights, FEATURES[inputs], TRAINING_TEXT, places)
    _latest[inputs] = strides, weights
    return weights


@cache
def read_to(inputs: str, strides: int) -> Report | None:
    """Read up to the end of this stride, and report if it is a checkpoint."""
    weights, features = weights_after(inputs, strides), FEATURES[inputs]
    if strides not in CHECKPOINTS:
        return None
    write = partial(text.write, weights, features, OPENING, WRITTEN_LETTERS - len(OPENING))
    contexts = (text.context_at(TEST_TEXT, place) for place in QUESTIONS)
    return Report(
        input_count=len(weights),
        unseen=text.accuracy(weights, features, TEST_TEXT),
        sampled=write(partial(text.sample, random=Random(SEED))),
        greedy=write(winner),
        sums=[text.predict(weights, features, context) for context in contexts],
    )
