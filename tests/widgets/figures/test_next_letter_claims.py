"""What the chapter on the language model says, against a second implementation in numpy."""

import re
from collections import Counter, defaultdict
from functools import cache, partial
from random import Random
from statistics import mean

import numpy as np
import pytest

from engine import text
from widgets.figures.next_letter import NextLetter, novel, own_text
from widgets.figures.next_letter.novel import STRIDES, TEST_TEXT, TRAINING_TEXT


def runs_at(letters, n, longest):
    return [letters[n - length : n] for length in range(min(n, longest) + 1)]


def places_at(letters, n, longest):
    return [None, *((back, letters[n - back]) for back in range(1, min(n, longest) + 1))]


@cache
def numpy_scores(inputs, longest=5):
    """On the first part of what it read, and on the test chapter."""
    weights, targets = defaultdict(partial(np.zeros, 27)), np.eye(27)
    for n, letter in enumerate(TRAINING_TEXT):
        rows = [weights[name] for name in inputs(TRAINING_TEXT, n, longest)]
        step = 0.05 * (targets[text.ALPHABET.index(letter)] - sum(rows))
        for row in rows:
            row += step

    def score(letters):
        sums = [
            sum(map(weights.__getitem__, inputs(letters, n, longest))) for n in range(len(letters))
        ]
        return np.mean(np.argmax(sums, axis=1) == [*map(text.ALPHABET.index, letters)])

    return score(TRAINING_TEXT[:7000]), score(TEST_TEXT)


@pytest.fixture(scope="module")
def trained():
    figure = NextLetter()
    figure.read(STRIDES)
    return figure, novel.weights_after("runs", STRIDES)


def test_runs_guess_half_of_an_unseen_chapter_and_single_letters_far_fewer(trained):
    assert TEST_TEXT[:60] not in TRAINING_TEXT
    scores = [score for score, _ in trained[0].log]
    assert scores == sorted(scores)
    assert scores[-1] == pytest.approx(numpy_scores(runs_at)[1], abs=5e-4)
    assert scores[-1] > 0.5 > 0.4 > numpy_scores(places_at)[1]


def test_longer_runs_memorise_and_help_little():
    (seen, unseen), (seen_long, unseen_long) = numpy_scores(runs_at), numpy_scores(runs_at, 10)
    assert seen_long - seen > 0.05 > 0.015 > unseen_long - unseen
    counts = Counter(TRAINING_TEXT[n : n + 6] for n in range(len(TRAINING_TEXT) - 5))
    assert mean(count == 1 for count in counts.values()) > 0.5


def test_the_four_pairs_are_an_xor():
    def then_space(pair):
        return TRAINING_TEXT.count(f"{pair} ") / TRAINING_TEXT.count(pair)

    assert min(map(then_space, ["to", "ch"])) > 0.6
    assert max(map(then_space, ["th", "co"])) < 0.1


def test_the_highest_needle_goes_round_in_a_circle_and_lots_give_mostly_real_words(trained):
    figure, weights = trained
    assert re.search(r"(.{5,}?)\1{3}", figure.greedy)
    vocabulary = set(TRAINING_TEXT.split())
    for seed in range(20):
        words = text.write(
            weights, text.runs, "she ", 600, partial(text.sample, random=Random(seed))
        )
        assert mean(word in vocabulary for word in words.split()) > 0.6


def test_the_needles_are_spread_over_own_only_and_opinion_and_a_few_are_negative(trained):
    sums = trained[0].sums[2]
    assert {text.ALPHABET[n] for n in np.argsort(sums)[-3:]} == {*"wnp"}
    assert -0.2 < min(sums) < 0
    assert sum(sums) == pytest.approx(1, abs=0.05)


def test_a_made_up_word_is_finished_for_the_reader_the_second_time():
    def is_finished(seed, typed):
        word = "".join(
            map(Random(seed).choice, ["bfgkvz", "aeiou", "lmnr", "bgkpz", "aeiou", "xz"])
        )
        letters, weights, _ = own_text.learn_from(f"I met a {word} in town. The {word[:typed]}")
        return own_text.completion(weights, letters) == word[typed:]

    assert mean(is_finished(seed, 2) for seed in range(100)) > 0.8
    assert all(is_finished(seed, 4) for seed in range(100))


def test_what_it_learns_from_a_text_does_not_depend_on_how_that_was_typed():
    whole = own_text.learn_from(TEST_TEXT[:130])
    for length in (200, 3, 129):
        own_text.learn_from(TEST_TEXT[:length])
    assert own_text.learn_from(TEST_TEXT[:130]) == whole


def test_a_stopped_reading_carries_on_after_the_other_inputs_were_tried(monkeypatch):
    """Reading all of it again in one request would take so long that the page gave Python up."""
    strides = []
    monkeypatch.setattr(novel, "_latest", {})
    monkeypatch.setattr(text, "train", lambda *arguments: strides.append(arguments[-1]))
    for inputs, stride in [("runs", 100), ("letters", 1), ("letters", 2), ("letters", 3)]:
        novel.weights_after(inputs, stride)
    strides.clear()
    novel.weights_after("runs", 101)
    assert strides == [range(novel.letters_read(100), novel.letters_read(101))]
