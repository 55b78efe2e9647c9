import numpy as np
import pytest

from tests.support.reader import LiveFigure, centre


def test_training_cuts_the_clusters_and_the_sum_is_distance_times_length(page):
    figure = LiveFigure(page, "step-turning")
    figure.press("Reset")
    assert figure.value("mistakes") > 0
    figure.press("Train ×50")
    assert figure.value("mistakes") == 0 < figure.value("mse")
    figure.flip("Distance")
    figure.drag(figure.control("button", "Point 1"), 30, -40)
    distance = float(figure.root.locator("text.tone-sum").text_content())
    assert figure.value("z") == pytest.approx(distance * figure.value("length"), abs=0.01)


def test_the_trap_defeats_lms_but_not_the_perceptron(page):
    figure = LiveFigure(page, "step-trap")
    figure.press(*["Train ×50"] * 4)
    assert figure.value("mistakes") == 1
    route = figure.root.locator("path.tone-inputs").get_attribute("d")
    a, b = (
        np.array(end.split(","), float) / 1000 * [4.5, -4.5] + [-2.25, 2.25]
        for end in route[1:].split()
    )
    points = np.array(figure.state()["points"])
    sides = np.sign((points[:, :2] - a) @ [(b - a)[1], -(b - a)[0]])
    assert abs(sides @ points[:, 2]) == 10


def test_xor_defeats_one_neuron_until_a_point_is_relabelled(page):
    figure = LiveFigure(page, "step-flailing")
    figure.press(*["Train ×50"] * 3)
    assert figure.value("mistakes") > 0
    assert (figure.value("mse"), figure.value("length")) == pytest.approx((1, 0), abs=0.1)
    figure.press("Point 4", "Train ×50")
    assert figure.value("mistakes") == 0

    x, y = centre(figure.root.locator(".plot-area"))
    page.mouse.click(x + 190, y)
    figure.settle()
    figure.keys(figure.control("button", "Point 5"), "ArrowUp", "ArrowUp", "Enter")
    assert figure.state()["points"][4][1:] == pytest.approx([0.1, -1], abs=0.01)
    figure.press("Remove")
    assert len(figure.state()["points"]) == 4
