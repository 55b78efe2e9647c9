"""A blank model learns from the reader's own text, guessing each letter before it is told."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from engine import text
from engine.layer import winner
from engine.lms import lms_step
from engine.text import ALPHABET, CONTEXT, Weights

from ..parts.words import counted

MOST_CHARACTERS = 2000
SAMPLE = "A flumbrig lives in my garden. Every morning I feed the flu"
# Larger than for the novel, since a word met once has to be enough.
RATE = 0.15
# It offers to finish a word only while its highest sum is above this.
CONFIDENT = 0.3
BLOCK = 40


class Learnt(NamedTuple):
    letters: str
    weights: Weights
    # Whether it guessed each letter.
    foreseen: tuple[bool, ...]


def learn_from(typed: str) -> Learnt:
    # Simplifying can lengthen a text, as when "ß" becomes "ss".
    return _learn(text.simplify(typed)[: 2 * MOST_CHARACTERS])


@lru_cache(maxsize=4)
def _learn(letters: str) -> Learnt:
    """It works in blocks, so that a key press reads only the last few letters again."""
    if not letters:
        return Learnt("", {}, ())
    start = (len(letters) - 1) // BLOCK * BLOCK
    _, weights, foreseen = _learn(letters[:start])
    for place in range(start, len(letters)):
        guess = text.guess(weights, text.runs, text.context_at(letters, place))
        foreseen += (bool(weights) and guess == letters[place],)
        weights = text.train(lms_step, weights, text.runs, letters, range(place, place + 1), RATE)
    return Learnt(letters, weights, foreseen)


def completion(weights: Weights, letters: str) -> str:
    """How it expects the last word to end."""
    rest = ""
    while len(rest) < 16 and not rest.endswith(" "):
        sums = text.predict(weights, text.runs, (letters + rest)[-CONTEXT:])
        if max(sums) < CONFIDENT:
            break
        rest += ALPHABET[winner(sums)]
    return rest.rstrip()


def remark(typed: str) -> str:
    """What the reader should know about any of their text that was not read."""
    foreign = (s for s in typed if unicodedata.category(s)[0] == "L" and not text.simplify(s))
    skipped = sum(1 for _ in foreign)
    remarks = []
    # A browser counts the box's length in UTF-16, where an emoji is two, and will not split one.
    if len(typed.encode("utf-16-le", "surrogatepass")) // 2 >= MOST_CHARACTERS - 1:
        remarks.append(f"The box is full: it takes the first {MOST_CHARACTERS:,} characters.")
    if skipped:
        letters = counted(skipped, "other letter")
        remarks.append(f"It knows only a to z, so it skipped {letters}.")
    elif not text.simplify(typed):
        remarks.append("It has nothing to learn from yet. Type a few words, in letters a to z.")
    return " ".join(remarks)
