"""Do what the prose invites with each figure, and check its lesson."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.reader import RECORD_SOUND, TWO_FRAMES, LiveFigure, box, centre


def test_two_knobs_reach_a_target_by_hand_and_by_rule(page):
    figure = LiveFigure(page, "fig-two-knobs")
    figure.drag(figure.control("slider", "Knob 2"), 0, 168)
    assert figure.value("z") == pytest.approx(1)
    figure.press("Reset", "Train step", "Train step")
    assert figure.value("error") == pytest.approx(1.4 * 0.6**2)


def test_the_operators_shares_leave_no_error_and_the_six_patterns_converge(page):
    figure = LiveFigure(page, "fig-operator")
    figure.keys(figure.control("slider", "Knob, row 1, column 1"), *["ArrowUp"] * 7)
    figure.drag(figure.control("slider", "Knob, row 1, column 4"), 0, 20)
    assert (figure.value("left"), figure.value("error")) == pytest.approx((15, 60 * 15 / 17))
    figure.press("Finish the rest")
    assert figure.value("error") == pytest.approx(0, abs=1e-9)
    figure.press("Reset", *["Do all six"] * 5)
    expect(figure.root.locator(".description")).to_contain_text("over all six is 12.1")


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


def test_two_labellings_of_the_square_cannot_be_cut_and_trials_run(page):
    figure = LiveFigure(page, "fig-capacity")
    expect(figure.root.get_by_role("button", name="cannot be cut")).to_have_count(2)
    figure.flip("Top right corner is +1")
    expect(figure.root.locator(".remark")).to_contain_text("XOR")
    figure.press("Clear")
    figure.control("button", "Try random sets").click()
    figure.until("trials", "v >= 18")
    figure.press("Pause")
    assert figure.state()["fitted"][0] >= 2 > figure.state()["fitted"][-1]


def test_copper_resistance_and_weight_move_together_only_while_current_flows(page):
    figure = LiveFigure(page, "fig-memistor")
    page.mouse.move(*centre(figure.control("button", "Hold to plate")))
    page.mouse.down()
    figure.until("copper", "v > 0.35")
    page.mouse.up()
    expect(figure.root.locator(".remark")).to_contain_text("stays where it is")
    copper = figure.value("copper")
    assert (figure.value("weight"), figure.value("resistance")) == pytest.approx(
        (2 * copper - 1, 1 / (0.01 + 0.99 * copper))
    )

    figure.control("button", "Hold to strip").focus()
    page.keyboard.down("Space")
    figure.until("copper", "v < 0.3")
    page.keyboard.up("Space")
    figure.control("slider", "Target").press("PageDown")
    expect(figure.root.locator(".remark")).to_contain_text("No error")
    assert figure.value("weight") == pytest.approx(0.1, abs=0.002)


def test_each_letter_wakes_its_own_neuron_and_two_layers_equal_one(page):
    figure = LiveFigure(page, "fig-layer")
    for letter in "TJLGF":
        figure.press(f"Load {letter}")
        assert [other for other in "TJLGF" if figure.value(f"z-{other}") > 0] == [letter]
    figure = LiveFigure(page, "fig-collapse")
    figure.flip("Switch, row 2, column 3")
    figure.drag(figure.control("slider", "Second-layer knob for G"), 0, -60)
    expected = np.dot(
        [0.8, -0.5, 0.3, 0.5, -0.6], [figure.value(f"z-{letter}") for letter in "TJLGF"]
    )
    assert (figure.value("stacked"), figure.value("single")) == pytest.approx((expected, expected))


def test_xor_yields_to_madaline_and_full_correction_frees_a_trapped_start(page):
    figure = LiveFigure(page, "step-vote")
    assert figure.value("wrong") > 0
    figure.press("One step")
    expect(figure.root.locator(".remark")).to_contain_text("nearest to zero")
    expect(figure.root.locator(".cuts .picked")).to_have_count(1)
    figure.press("Train ×20 epochs")
    state = np.array(figure.state()["units"])
    corners = np.array([(-1, -1, 1), (-1, 1, 1), (1, -1, 1), (1, 1, 1)])
    assert np.sign(np.sign(corners @ state.T).sum(axis=1)).tolist() == [-1, 1, 1, -1]

    figure = LiveFigure(page, "step-trapped")
    figure.press(*["Train ×20 epochs"] * 3)
    assert figure.value("wrong") > 0
    figure.flip("Full correction")
    figure.press("Train ×20 epochs")
    assert figure.value("wrong") == 0
    figure.press("1960 pair", "New start", "Train ×20 epochs")
    assert (figure.value("wrong"), len(figure.state()["units"])) == (0, 2)


def test_adalines_slopes_are_ready_two_stages_before_the_networks(page):
    figure = LiveFigure(page, "fig-sweep")
    figure.press("Next point", "Next stage", "Next stage")
    assert figure.shown("adaline-slope") == figure.shown("adaline-nudged")
    assert figure.shown("network-slope") == "not yet"
    figure.press("Next stage", "Next stage")
    assert figure.shown("network-slope") == figure.shown("network-nudged")
    figure.press("Train ×100 epochs")
    assert figure.value("wrong") == 0


def test_a_click_comes_back_unless_the_canceller_meets_it(page):
    figure = LiveFigure(page, "fig-hybrid")
    figure.keys(figure.control("slider", "Follow a click"), "End")
    faint = box(figure.root.locator(".click"))["width"]
    figure.flip("Canceller")
    assert box(figure.root.locator(".click"))["width"] > 2 * faint
    expect(figure.root.locator(".remark")).to_contain_text("You hear yourself")


def test_one_tap_rises_at_the_delay_and_follows_a_drift(page):
    figure = LiveFigure(page, "step-cancelled")
    figure.press("Reset")
    figure.keys(figure.control("slider", "Delay"), "ArrowRight", "ArrowRight")
    figure.control("button", "Run").click()
    figure.until("cancellation", "v > 25")
    np.testing.assert_allclose(figure.state()["taps"], 0.6 * np.eye(16)[7], atol=0.04)
    figure.control("switch", "Drift").click()
    expect(figure.root.locator(".description")).to_contain_text(
        "Tap 8 is the tallest", timeout=30_000
    )


def test_the_delta_rule_replaces_a_value_that_addition_blurs(page):
    figure = LiveFigure(page, "fig-memory")
    assert (figure.value("adding-A"), figure.value("adding-B")) == (1, 0)
    figure.press("Write")
    assert figure.value("adding-B") == 1
    assert [figure.value(f"delta-{key}") for key in "ABC"] == [0, 0, 0]


def test_the_echo_that_is_heard_falls_as_the_taps_converge(visit):
    page = visit(script=RECORD_SOUND)
    figure = LiveFigure(page, "step-cancelled")
    assert page.evaluate("sounds") == []
    figure.press("Hear it raw")
    figure.press("Hear it cancelled")
    figure.keys(figure.control("slider", "Gain"), "End")
    figure.press("Tones", "Hear it raw")
    rates, sounds = zip(*page.evaluate("sounds"), strict=True)
    assert rates == (8000,) * 3
    assert 0.05 < np.abs(sounds).max() <= 0.25
    raw, cancelled = (
        np.mean(np.reshape(sound, (4, 4000))[:, 2000:3200] ** 2, axis=1) for sound in sounds[:2]
    )
    assert 10 * np.log10(raw / cancelled) == pytest.approx([4.5, 16, 28, 39], abs=1.5)


def test_a_running_figure_stops_off_screen_in_a_hidden_tab_and_when_paused(page):
    figure = LiveFigure(page, "step-talk")

    def advances():
        figure.settle()
        before = figure.state()["time"]
        for _ in range(10):
            page.evaluate(TWO_FRAMES)
        return figure.state()["time"] > before

    def set_hidden(hidden):
        page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        page.evaluate(TWO_FRAMES)

    figure.control("button", "Run").click()
    assert advances()
    LiveFigure(page, "fig-your-rule")
    assert not advances()
    figure.go()
    assert advances()
    set_hidden(True)
    assert not advances()
    set_hidden(False)
    assert advances()
    figure.press("Pause")
    assert not advances()


def test_a_symbol_lights_its_part_in_its_own_colour(page):
    figure = LiveFigure(page, "fig-two-knobs")
    knob, switch = (
        figure.root.locator(f'[data-part="{part}"]').first for part in ("weights", "inputs")
    )
    expect(knob).to_have_css("outline-style", "none")
    page.locator('#eq-two-knobs .katex [data-part="weights"]').first.hover()
    expect(knob).to_have_css("outline-style", "solid")
    expect(switch).to_have_css("outline-style", "none")
    page.locator("#eq-two-knobs").get_by_role("button", name="inputs").focus()
    expect(switch).to_have_css("outline-style", "solid")
    page.emulate_media(color_scheme="dark")
    colour = page.locator('#eq-two-knobs .katex [data-part="inputs"]').first.evaluate(
        "(e) => getComputedStyle(e).color"
    )
    expect(switch).to_have_css("outline-color", colour)
