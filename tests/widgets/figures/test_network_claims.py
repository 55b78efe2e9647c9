"""What the chapter on reading with hidden units says, against the same training in numpy."""

import re
from random import Random

import numpy as np
import pytest

from engine import ink
from engine.ink import PIXELS
from tests.support import numpy_network as twin
from tests.support.handwriting import drawings
from tests.support.variants import more
from widgets.figures.network import MOST_CORRECTIONS, Network, datasets, drawing, training
from widgets.figures.network.classifier import Classifier
from widgets.figures.network.encoding import LARGEST_WEIGHT, decode, encode
from widgets.figures.network.training import ADALINES, NETWORK
from widgets.kit import frames
from widgets.kit.fields import Invalid

MODELS = pytest.mark.parametrize("model", [NETWORK, ADALINES], ids=lambda model: model.name)
SEEDS = pytest.mark.parametrize("seed", [0, 1, 2, *more(*range(3, 20))])


def figure_with(**fields):
    figure = Network()
    for name, value in fields.items():
        figure.assign(name, value)
    return figure


def readouts(figure):
    found = re.findall(r'data-readout="(.*?)" data-value="(.*?)"', frames.frame(figure)["html"])
    return {name: float(value) for name, value in found}


def as_array(picture):
    return np.frombuffer(picture, np.uint8).reshape(1, 12, 12)


@MODELS
@pytest.mark.parametrize("lessons", datasets.NAMES)
def test_the_stored_weights_and_their_scores_are_those_that_numpy_reaches(model, lessons):
    classifier = Classifier(model, training.trained_weights(model, lessons))
    for ours, theirs in zip(classifier.layers(), twin.trained(model.name, lessons, 0), strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-12)
    for exam in datasets.NAMES:
        assert classifier.score(exam) == pytest.approx(twin.score(model.name, lessons, exam, 0))


@pytest.mark.more
@MODELS
@pytest.mark.parametrize("lessons", datasets.NAMES)
def test_training_from_the_start_reaches_the_stored_weights(model, lessons):
    """In `make test`, a browser test trains the network on the scans and compares its weights."""
    assert training.train_from_start(model, lessons) == training.trained_weights(model, lessons)


@pytest.mark.parametrize("name", datasets.NAMES)
def test_the_data_sets_are_numpys_and_no_test_picture_is_ever_taught(name):
    assert b"".join(datasets.training_set(name)) == twin.training_set(name).tobytes()
    assert b"".join(datasets.test_set(name)) == twin.TEST_SETS[name].tobytes()
    assert not {*datasets.test_set(name)} & {*datasets.training_set("shifted")}


@SEEDS
def test_scans_alone_fail_on_a_pens_digits_and_more_writers_cure_it(seed):
    def score(model, lessons, exam):
        return twin.score(model, lessons, exam, seed)

    assert score("network", "scans", "scans") >= 0.95 > score("adalines", "scans", "scans")
    assert 1 - score("network", "scans", "pens") >= 4 * (1 - score("network", "scans", "scans"))
    assert score("network", "pens", "pens") >= 0.95
    assert score("network", "pens", "scans") >= 0.95
    from_lessons = score("network", "pens", "pens") - score("network", "scans", "pens")
    from_units = score("network", "pens", "pens") - score("adalines", "pens", "pens")
    assert from_lessons > from_units > 0.05


@SEEDS
def test_a_shift_takes_both_hidden_units_and_shifted_copies(seed):
    def score(model, lessons, exam="shifted"):
        return twin.score(model, lessons, exam, seed)

    assert max(score("network", "pens"), score("adalines", "pens")) < 0.75
    assert score("network", "shifted") >= 0.9 > score("adalines", "shifted") > 0.8
    assert score("adalines", "shifted", "scans") < score("adalines", "pens", "scans") - 0.02


@MODELS
@pytest.mark.parametrize(
    ("lessons", "exam"),
    [
        ("scans", "scans"),
        ("scans", "pens"),
        ("pens", "pens"),
        ("pens", "shifted"),
        ("shifted", "shifted"),
    ],
)
def test_the_pictures_on_show_are_about_as_hard_as_their_test_set(model, lessons, exam):
    errors = figure_with(lessons=lessons).classifier(model).errors(exam)
    expected = datasets.SAMPLE_SIZE * (1 - twin.score(model.name, lessons, exam, 0))
    assert sum(n in errors for n in datasets.sample(exam)) == pytest.approx(expected, abs=2)


def test_before_training_the_answers_are_no_better_than_guesses():
    figure = Network()
    figure.reset()
    assert readouts(figure) == pytest.approx({"unseen": 0.1, "steps": 0}, abs=0.03)


def test_the_votes_and_the_bias_make_the_highest_needle_and_digits_share_units():
    layers, firing = twin.trained("network", "scans", 0), []
    for held in range(10):
        picture = twin.TEST_SETS["scans"][[datasets.sample("scans")[held]]]
        [sums], figure = twin.sums(layers, picture), figure_with(held=held, votes=True)
        shown = readouts(figure)
        assert (shown["answer"], shown["bias"]) == (sums.argmax(), layers[1][sums.argmax(), -1])
        assert (shown["votes"] + shown["bias"], shown["needle"]) == pytest.approx([sums.max()] * 2)
        firing.append(twin.sums(layers[:1], picture)[0] > 0)
        dim = re.findall(r'class="screen( dim)?"', frames.frame(figure)["html"])
        assert [not each for each in dim] == firing[-1].tolist()
    assert np.sum(firing, axis=0).max() >= 3


def test_the_three_that_the_text_describes_has_votes_for_and_against():
    figure = figure_with(held=13, votes=True)
    assert readouts(figure)["answer"] == 3
    wires = re.findall(r"<path[^>]*tone-(\w+)", frames.frame(figure)["html"])
    assert {"plus", "minus"} <= {*wires}


def test_a_run_that_is_stopped_shows_its_true_score_and_goes_on_as_if_it_had_not_been():
    straight, paused = Network(), Network()
    for event in [["do", "train"], *[["tick", 0.01]] * 10]:
        frames.apply(straight, event)
    for event in [["do", "train"], *[["tick", 0.25]] * 7, ["do", "stop"], ["tick", 0.25]]:
        frames.apply(paused, event)
    layers = [np.array(layer) for layer in decode(paused.weights, NETWORK.sizes)]
    answers = twin.sums(layers, twin.TEST_SETS["scans"]).argmax(1)
    expected = {"steps": 175, "unseen": np.mean(answers == np.arange(600) % 10)}
    assert readouts(paused) == pytest.approx(expected)
    for event in [["do", "train"], *[["tick", 0.25]] * 3]:
        frames.apply(paused, event)
    assert (paused.weights, paused.steps) == (straight.weights, 250)


def test_a_run_that_has_just_begun_claims_no_score():
    figure = Network()
    figure.train()
    assert ">–</b>" in frames.frame(figure)["html"]
    assert "%" not in figure.describe()


def test_a_half_trained_network_is_never_compared_with_the_adalines():
    figure = Network()
    figure.train()
    figure.tick(0.1)
    figure.assign("show", "exam")
    assert not figure.is_running()
    assert readouts(figure)["unseen"] == pytest.approx(twin.score("network", "scans", "scans", 0))


@SEEDS
def test_only_the_network_reads_the_curly_nine(seed):
    picture = as_array(ink.prepare(ink.rasterise(drawing.SAMPLE)))
    adalines, network = (
        twin.sums(twin.trained(model, "pens", seed), picture).argmax()
        for model in ("adalines", "network")
    )
    assert network == 9 != adalines


def test_the_pad_reads_digits_of_any_size_slant_and_place():
    figure, right = figure_with(show="pad", lessons="pens"), []
    for digit, strokes in drawings(12, seed=0):
        figure.strokes = strokes
        right.append(figure.classifier().read(figure.drawn_picture()) == digit)
    assert np.mean(right) >= 0.95


@pytest.mark.parametrize("digit", range(10))
def test_both_machines_take_any_correction_and_can_forget_it(digit):
    figure = figure_with(show="pad", lessons="pens", strokes=drawing.SAMPLE)
    before = readouts(figure)
    figure.tell((digit + 1) % 10)
    figure.tell(digit)
    after = readouts(figure)
    assert (after["answer"], after["adalines-answer"], len(figure.corrections)) == (digit, digit, 1)
    assert after["unseen"] > 0.9
    figure.forget()
    assert readouts(figure) == before


def test_a_later_correction_does_not_undo_an_earlier_one():
    figure = figure_with(show="pad", lessons="pens")
    told = [(strokes, (digit + 1) % 10) for digit, strokes in drawings(1, seed=0)[:5]]
    for figure.strokes, digit in told:
        figure.tell(digit)
    for figure.strokes, digit in told:
        assert readouts(figure)["answer"] == digit


def test_the_oldest_correction_makes_room_and_none_counts_off_the_pad():
    figure, told = figure_with(show="pad", lessons="pens"), drawings(3, seed=0)
    for digit, figure.strokes in told:
        figure.tell(9 - digit)
    assert [d for _, d in figure.corrections] == [9 - d for d, _ in told[-MOST_CORRECTIONS:]]
    figure.assign("show", "exam")
    assert readouts(figure)["unseen"] == pytest.approx(twin.score("network", "pens", "scans", 0))


@pytest.mark.parametrize("strokes", [[], [[[500, 500]]], [[[500, 500], [510, 520]]]])
def test_a_dot_or_an_empty_pad_gets_no_answer_and_no_correction(strokes):
    figure = figure_with(show="pad", strokes=strokes)
    figure.tell(3)
    assert (readouts(figure).keys(), figure.corrections) == ({"unseen", "adalines-unseen"}, [])


def test_encoding_keeps_each_weight_to_a_byte_and_limits_those_that_run_away():
    random = Random(0)
    layer = [[random.gauss(0, size) for _ in range(PIXELS + 1)] for size in (0, 0.01, 1)]
    [decoded] = decode(encode([layer]), (PIXELS, 3))
    for before, after in zip(layer, decoded, strict=True):
        np.testing.assert_allclose(after, before, atol=np.abs(before).max() / 250)
    [[limited]] = decode(encode([[[1e9, -np.inf, np.nan]]]), (2, 1))
    assert np.abs(limited) == pytest.approx(LARGEST_WEIGHT, rel=1e-3)


@pytest.mark.parametrize("text", ["AAAA", "not base 64", "é"])
def test_a_link_with_damaged_weights_is_refused(text):
    with pytest.raises(Invalid, match="weights of the network"):
        Network().open_link({"weights": text})
