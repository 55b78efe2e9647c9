"""Do what the prose invites with each figure, and check its lesson."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.reader import LiveFigure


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
