from playwright.sync_api import expect

from tests.support.reader import TWO_FRAMES, LiveFigure


def test_tab_leaves_a_pinned_figure_at_the_step_being_read(page):
    figure = LiveFigure(page, "ex-one-knob")
    figure.root.locator("figcaption button:visible").last.press("Tab")
    page.keyboard.press("Tab")
    expect(figure.place.get_by_role("button", name="Start")).to_be_focused()
    expect(figure.place).to_have_attribute("aria-current", "step")


def test_there_is_a_way_back_into_the_figure_from_any_step(page):
    figure = LiveFigure(page, "step-lamps")
    figure.flip("Switch, row 1, column 1")
    before = figure.state()
    figure.control("button", "Restore original").press("Tab")
    page.keyboard.press("Shift+Tab")
    expect(figure.control("button", "Restore original")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(figure.control("switch", "Switch, row 1, column 1")).to_be_focused()
    assert figure.state() == before


def test_each_grid_is_one_stop_with_arrows_inside(page):
    figure = LiveFigure(page, "ex-two-letters")
    figure.place.get_by_role("button", name="Start").press("Enter")
    for keys, role, name in (
        (["ArrowDown", "ArrowRight", "ArrowRight"], "switch", "Switch, row 2, column 3"),
        (["Tab", *["ArrowRight"] * 5, "ArrowUp"], "slider", "Knob, row 2, column 2"),
        (["Shift+Tab"], "switch", "Switch, row 1, column 1"),
        (["Tab"] * 9, "button", "Train step"),
    ):
        for key in keys:
            page.keyboard.press(key)
        expect(figure.control(role, name)).to_be_focused()
    assert figure.state()["turned"] == [5]


def test_no_key_changes_a_figure_other_than_the_one_it_was_meant_for(page):
    figure = LiveFigure(page, "ex-by-hand")
    top = page.evaluate("scrollY")
    figure.keys(figure.control("slider", "Bias knob"), "Space", "PageDown", "End")
    page.evaluate(TWO_FRAMES)
    assert (page.evaluate("scrollY"), figure.state()["knobs"][16]) == (top, 1)
    following = LiveFigure(page, "ex-impossible")
    before = following.state()
    page.keyboard.press("ArrowUp")
    following.settle()
    assert following.state() == before


def test_going_back_from_the_figure_leads_to_the_step_before(page):
    LiveFigure(page, "ex-impossible").control("switch", "Switch, row 1, column 1").press(
        "Shift+Tab"
    )
    expect(page.locator("#ex-by-hand").get_by_role("button", name="Show me")).to_be_focused()
    expect(page.locator("#ex-by-hand")).to_have_attribute("aria-current", "step")
