from tests.support.reader import LiveFigure


def test_the_delta_rule_replaces_a_value_that_addition_blurs(page):
    figure = LiveFigure(page, "fig-memory")
    assert (figure.value("adding-A"), figure.value("adding-B")) == (1, 0)
    figure.press("Write")
    assert figure.value("adding-B") == 1
    assert [figure.value(f"delta-{key}") for key in "ABC"] == [0, 0, 0]
