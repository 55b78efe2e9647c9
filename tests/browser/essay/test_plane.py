import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.reader import LiveFigure, box, centre


def drawn(figure, selector):
    """A path's corners, in the plot's own units."""
    route = figure.root.locator(selector).get_attribute("d")
    corners = np.array([end.split(",") for end in route.replace("M", " ").split()], float)
    return corners / 1000 * [4.5, -4.5] + [-2.25, 2.25]


def errors(figure):
    state = figure.state()
    points, (*w, b) = np.array(state["points"]), state["weights"]
    return points[:, 2] - points[:, :2] @ w - b


def stalks(figure):
    ends = drawn(figure, ".stalks")
    return ends[::2, 1] - ends[1::2, 1]


def test_the_border_stays_at_right_angles_to_a_dragged_arrow(page):
    figure = LiveFigure(page, "step-cut")
    figure.drag(figure.control("button", "The tip of the arrow w"), -200, -90)
    *w, b = figure.state()["weights"]
    assert w[0] < 0
    assert drawn(figure, ".border") @ w + b == pytest.approx([0, 0], abs=0.01)


def test_the_sum_is_distance_times_length(page):
    figure = LiveFigure(page, "step-distance")
    figure.drag(figure.control("button", "Point 1"), 30, -40)
    distance = np.linalg.norm(np.subtract(*drawn(figure, ".ruler")))
    assert float(figure.shown("distance")) == pytest.approx(distance, abs=0.015)
    assert figure.value("z") == pytest.approx(figure.value("distance") * figure.value("length"))
    assert figure.value("z") == pytest.approx(1 - errors(figure)[0])


def test_training_shrinks_the_stalks_which_are_the_errors(page):
    figure = LiveFigure(page, "step-turning")
    assert figure.value("mistakes") > 0
    before = stalks(figure)
    scale = before[0] / errors(figure)[0]
    figure.say("Train")
    assert figure.value("mistakes") == 0 < figure.value("mse")
    assert stalks(figure) == pytest.approx(scale * errors(figure), abs=0.01)
    assert (abs(stalks(figure)) < abs(before)).all()
    expect(figure.root.locator(".handle.lit")).to_have_count(1)


def test_lms_spoils_a_line_that_was_right(page):
    figure = LiveFigure(page, "step-stray")
    before = figure.value("mse")
    assert figure.value("mistakes") == 0
    figure.place.get_by_text("Leave it alone").click()
    figure.say("Train")
    assert figure.value("mistakes") == 1
    assert figure.value("mse") < before


def test_the_trap_defeats_lms_and_the_perceptrons_line_clears_the_ringed_point(phone):
    figure = LiveFigure(phone, "step-trap")
    figure.say("train")
    assert figure.value("mistakes") == 1
    a, b = drawn(figure, ".perceptron")
    points = np.array(figure.state()["points"])
    across = (points[:, :2] - a) @ [(b - a)[1], -(b - a)[0]] / np.linalg.norm(b - a)
    assert abs(np.sign(across) @ points[:, 2]) == 10
    pixels = box(figure.root.locator(".plot-area"))["width"] / 4.5
    assert abs(across[4]) * pixels > box(figure.root.locator(".badge.wrong"))["width"]


def test_rescuing_the_stray_lengthens_every_blue_stalk_and_training_undoes_it(page):
    figure = LiveFigure(page, "step-rescue")
    before = abs(stalks(figure))
    figure.say("Rescue the stray")
    assert figure.value("mistakes") == 0
    assert (abs(stalks(figure)) > before)[5:].all()
    expect(figure.place).to_contain_text(f"to {figure.shown('mse')}.")
    figure.say("Train")
    assert figure.value("mistakes") == 1


def test_with_one_label_it_does_not_say_that_no_line_will_do(page):
    figure = LiveFigure(page, "step-xor")
    figure.flip("Compare")
    expect(figure.root.locator(".remark")).to_contain_text("No line")
    figure.press("Point 1", "Point 4")
    expect(figure.root.locator(".remark")).to_contain_text("only one label")


def test_xor_defeats_one_neuron_until_a_point_is_relabelled(page):
    figure = LiveFigure(page, "step-flailing")
    figure.say("Train")
    assert figure.value("mistakes") > 0
    assert (figure.value("mse"), figure.value("length")) == pytest.approx((1, 0), abs=0.1)
    figure.press("Point 4", "Train ×50")
    assert figure.value("mistakes") == 0


def test_the_product_parts_xors_corners_and_lms_then_cuts_between_them(page):
    figure = LiveFigure(page, "step-lift")

    def heights():
        return np.array([-centre(figure.control("button", f"Point {n}"))[1] for n in range(1, 5)])

    lifted = heights()
    assert min(lifted[[0, 3]]) > max(lifted[[1, 2]])
    figure.keys(figure.control("slider", "Lift"), "Home")
    assert np.sign(lifted - heights()).tolist() == [1, -1, -1, 1]

    figure = LiveFigure(page, "step-lifted-cut")
    figure.press("Reset")
    assert figure.value("mistakes") > 0
    figure.say("Start again")
    assert (figure.value("mistakes"), figure.shown("mse")) == (0, "0.00")


def test_points_are_added_moved_and_removed_and_xor_needs_the_third_input(page):
    figure = LiveFigure(page, "step-sandbox")
    figure.flip("Third input")
    figure.press("Train ×50")
    assert figure.value("mistakes") > 0
    x, y = centre(figure.root.locator(".plot-area"))
    page.mouse.click(x + 190, y)
    figure.settle()
    figure.keys(figure.control("button", "Point 5"), "ArrowUp", "ArrowUp", "Enter")
    assert figure.state()["points"][4][1:] == pytest.approx([0.1, -1], abs=0.01)
    figure.press("Remove")
    assert len(figure.state()["points"]) == 4


# For each name, the lines that run through any of its letters.
CROSSED = """(figure) => [...figure.querySelectorAll(".pin > text[transform]")].map((name) => [
    name.textContent,
    [...figure.querySelectorAll(".border, .perceptron, .stroke.dashed")].filter((line) => {
        const toLine = line.getScreenCTM().inverse().multiply(name.getScreenCTM());
        const [a, b] = [line.getPointAtLength(0), line.getPointAtLength(1e6)];
        const { x, y, width, height } = name.getBBox();
        const sides = [x, x + width].flatMap((u) => [0.3, 0.7].map((share) => {
            const p = new DOMPoint(u, y + share * height).matrixTransform(toLine);
            return Math.sign((p.x - a.x) * (b.y - a.y) - (p.y - a.y) * (b.x - a.x));
        }));
        return new Set(sides).size > 1;
    }).length,
])"""


def test_no_line_crosses_the_name_of_a_line(phone):
    figure = LiveFigure(phone, "step-many-cuts")
    for dx, dy in [(0, 0), (-40, 30), (30, 25), (-50, -40)]:
        if dx:
            figure.drag(figure.control("button", "Point 1"), dx, dy)
        assert dict(figure.root.evaluate(CROSSED)) == {
            "LMS": 0,
            "widest margin": 0,
            "perceptron": 0,
        }
