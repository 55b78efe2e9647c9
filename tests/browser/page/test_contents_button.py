from playwright.sync_api import expect

from tests.support.reader import PHONE, LiveFigure, box, wheel


def test_on_a_phone_the_contents_button_never_covers_a_figure(visit, python_held):
    page = visit(until="loading", **PHONE)
    figure = LiveFigure(page, "fig-two-knobs")
    button = page.get_by_role("navigation", name="Where you are").get_by_role("button")
    wheel(page, -40)
    expect(button).to_have_css("opacity", "1")
    # Scrolling further back brings the figure down under the button.
    wheel(page, box(figure.root)["y"] + 100 - box(button)["y"])
    expect(button).to_have_css("opacity", "0")
    wheel(page, -200)
    expect(button).to_have_css("opacity", "1")
