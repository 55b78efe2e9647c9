from playwright.sync_api import expect

from tests.support.reader import LiveFigure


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
