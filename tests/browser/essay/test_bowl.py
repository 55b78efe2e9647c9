from itertools import combinations

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.reader import LiveFigure, box, centre

X, Y = np.array([(1.4, 0.4), (0.6, 1.2), (-0.9, 0.6), (-1.2, -1.0)]), np.array([1, 1, -1, -1])
BEST = np.linalg.lstsq(X, Y)[0]


def height(weights):
    return np.mean((Y - X @ weights) ** 2)


def ring(figure):
    return figure.control("button", "The starting weights")


def drag_to_the_pink_dot(figure):
    goal = centre(figure.root.locator(".dot.tone-error"))
    figure.drag(ring(figure), *np.subtract(goal, centre(ring(figure))))


def test_the_ball_rides_the_tilted_bowl_to_least_squares_and_the_bowl_tilts_into_its_map(page):
    figure = LiveFigure(page, "step-bowl")
    high = centre(figure.root.locator(".ball"))[1]
    drag_to_the_pink_dot(figure)
    assert figure.state()["start"] == pytest.approx(BEST, abs=0.03)
    assert figure.value("start-error") == pytest.approx(height(BEST), abs=1e-3)
    assert centre(figure.root.locator(".ball"))[1] > high + 200
    figure.keys(figure.control("slider", "Tilt"), "Home")
    expect(figure.root.locator(".body")).to_have_css("opacity", "0")


def test_the_bottom_of_the_map_is_least_squares(page):
    figure = LiveFigure(page, "step-arrows")
    drag_to_the_pink_dot(figure)
    assert figure.value("start-error") == pytest.approx(height(BEST), abs=1e-3)


def test_at_the_bottom_the_arrows_reach_well_past_the_ring_on_a_phone_and_cancel(phone):
    figure = LiveFigure(phone, "step-arrows")
    figure.say("the bottom of the bowl")
    arrows = np.array(
        figure.root.locator("line.tone-weights").evaluate_all("""(all) => all.map((a) =>
            [a.x2.baseVal.value - a.x1.baseVal.value, a.y1.baseVal.value - a.y2.baseVal.value])""")
    )
    pulls = (Y - X @ BEST)[:, None] * X
    assert arrows == pytest.approx(pulls * arrows[0, 0] / pulls[0, 0], abs=0.5)
    assert arrows.sum(axis=0) == pytest.approx([0, 0], abs=0.5)
    assert np.linalg.norm(arrows, axis=1).min() > 1.5 * box(figure.root.locator(".grip"))["width"]


def test_both_paths_are_run_again_from_the_top_and_end_near_the_bottom(page):
    figure = LiveFigure(page, "step-paths")
    page.emulate_media(reduced_motion="no-preference")
    figure.place.get_by_role("button", name="Run them both").click()
    page.wait_for_function(
        "(drawing) => JSON.parse(drawing.dataset.state).taken < 20",
        arg=figure.root.locator(".drawing").element_handle(),
    )
    page.keyboard.press("Escape")
    figure.settle()
    assert figure.state()["taken"] < 40
    page.emulate_media(reduced_motion="reduce")
    figure.press("Run")
    assert figure.state()["taken"] == 40
    assert height(BEST) < figure.value("steepest") < 0.1
    assert height(BEST) < figure.value("lms") < 0.1


def test_a_terrace_is_level_and_its_labels_stay_apart_on_a_phone(phone):
    figure = LiveFigure(phone, "step-terraces")
    for tilt in ("End", "Home"):
        figure.keys(figure.control("slider", "Tilt"), tilt)
        labels = [box(text) for text in figure.root.locator(".plot text").all()]
        for a, b in combinations(labels, 2):
            assert any(
                a[at] + a[size] <= b[at] or b[at] + b[size] <= a[at]
                for at, size in (("x", "width"), ("y", "height"))
            )
    counts = []
    for keys in (["ArrowDown"], ["ArrowRight"] * 31):
        figure.keys(ring(figure), *keys)
        counts.append(figure.value("mistakes"))
        assert counts[-1] == np.sum(np.sign(X @ figure.state()["start"]) != Y)
    assert counts[0] == 4 > counts[1]


def test_inputs_that_are_alike_leave_both_paths_short_of_the_bottom(page):
    figure = LiveFigure(page, "step-valley")
    assert min(figure.value("steepest"), figure.value("lms")) > 3 * height(BEST)
    figure.say("the inputs as they were")
    assert max(figure.value("steepest"), figure.value("lms")) < 1.2 * height(BEST)


def test_large_steps_diverge_and_the_way_back_fits_a_phone(phone):
    figure = LiveFigure(phone, "step-size")
    assert figure.value("lms") > 1.5 * figure.value("steepest")
    figure.say("1.5")
    assert (figure.shown("lms"), figure.shown("steepest")) == ("diverged", "diverged")
    expect(figure.root.locator(".remark")).to_contain_text("overshoot")
    way_back = box(figure.control("button", "Take smaller steps"))
    assert way_back["x"] + way_back["width"] < 390
    figure.press("Take smaller steps")
    assert figure.value("lms") < 0.1
