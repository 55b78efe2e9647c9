import numpy as np
from playwright.sync_api import expect

from tests.support.reader import LiveFigure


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
