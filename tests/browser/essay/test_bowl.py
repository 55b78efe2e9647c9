import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.reader import LiveFigure, box


def test_the_bowl_is_lowest_at_least_squares_and_explains_divergence(page):
    x, y = np.array([(1.4, 0.4), (0.6, 1.2), (-0.9, 0.6), (-1.2, -1.0)]), np.array([1, 1, -1, -1])
    best = np.linalg.lstsq(x, y)[0]
    figure = LiveFigure(page, "step-arrows")
    scale = box(figure.root.locator(".plot-area"))["width"] / 5
    figure.drag(
        figure.control("button", "The starting weights"), *scale * (best - [-1.4, 0.6]) * [1, -1]
    )
    assert figure.value("start-error") == pytest.approx(np.mean((y - x @ best) ** 2), abs=1e-3)

    figure = LiveFigure(page, "step-size")
    figure.drag(figure.root.locator(".thumb"), 400, 0)
    assert (figure.shown("lms"), figure.shown("steepest")) == ("diverged", "diverged")
    expect(figure.root.locator(".remark")).to_contain_text("overshoot")
    figure.press("Take smaller steps")
    assert figure.value("lms") < 0.1
