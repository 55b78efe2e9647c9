import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.reader import RECORD_SOUND, TWO_FRAMES, LiveFigure, box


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
