from tests.support.reader import LiveFigure


def test_adalines_slopes_are_ready_two_stages_before_the_networks(page):
    figure = LiveFigure(page, "fig-sweep")
    figure.press("Next point", "Next stage", "Next stage")
    assert figure.shown("adaline-slope") == figure.shown("adaline-nudged")
    assert figure.shown("network-slope") == "not yet"
    figure.press("Next stage", "Next stage")
    assert figure.shown("network-slope") == figure.shown("network-nudged")
    figure.press("Train ×100 epochs")
    assert figure.value("wrong") == 0
