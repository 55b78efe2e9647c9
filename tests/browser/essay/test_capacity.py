import numpy as np
from playwright.sync_api import expect

from engine.capacity import random_set
from tests.support.reader import LiveFigure
from widgets.figures.capacity import MOST_TRIALS, SIZES


def test_two_labellings_of_the_square_cannot_be_cut(page):
    figure = LiveFigure(page, "fig-labellings")
    expect(figure.root.get_by_role("button", name="cannot be cut")).to_have_count(2)
    figure.flip("Top right corner is +1")
    expect(figure.root.locator(".remark")).to_contain_text("XOR")
    figure.press("Labels +1, +1, −1, −1")
    expect(figure.root.locator(".remark")).to_contain_text("One line can do it")


def test_trials_count_the_sets_that_fit_and_those_that_least_squares_gets_right(page):
    figure = LiveFigure(page, "fig-capacity")
    figure.press("Clear")
    figure.control("button", "Try random sets").click()
    figure.until("trials", "v >= 18")
    figure.press("Pause")
    state, found = figure.state(), [0] * len(SIZES)
    assert state["fitted"][0] >= 2 > state["fitted"][-1]
    for trial in range(state["trials"]):
        which = trial % len(SIZES)
        patterns, labels = random_set(SIZES[which], 16, MOST_TRIALS + trial)
        x = np.c_[patterns, np.ones(len(labels))]
        found[which] += (x @ np.linalg.lstsq(x, labels)[0] * labels > 1e-4).all()
    assert state["lms_fitted"] == found


def test_the_chart_gives_its_curves_and_its_trials_at_each_size(page):
    figure = LiveFigure(page, "fig-capacity")
    keys = "Home", "PageDown", "PageDown", *["ArrowRight"] * 4
    figure.keys(figure.root.get_by_role("application"), *keys)
    label = figure.root.locator(".value-label")
    expect(label).to_contain_text("patterns in the set: 34Some setting fits50%")
    expect(label).to_contain_text("LMS, in trials")
