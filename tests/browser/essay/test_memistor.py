import pytest
from playwright.sync_api import expect

from tests.support.reader import LiveFigure, box, centre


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


def test_the_error_grows_the_coat_towards_the_target(page):
    figure = LiveFigure(page, "fig-memistor")
    thin = box(figure.root.locator(".coat"))["width"]
    figure.say("let the error drive")
    figure.until("copper", "v > 0.4")
    assert box(figure.root.locator(".coat"))["width"] > thin + 4
    figure.flip("Let the error drive")
    expect(figure.root.locator(".remark")).to_contain_text("stays where it is")
    assert figure.value("error") == pytest.approx(0.6 - (2 * figure.value("copper") - 1))
