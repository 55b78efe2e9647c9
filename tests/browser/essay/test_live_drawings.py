"""With motion on, a figure shows its state: while it runs, after Stop, and after a second press."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.reader import PHONE, LiveFigure, open_side_trips
from tests.support.variants import more

FRESH_DRAWING = Path(__file__).with_name("fresh_drawing.js").read_text()
BUTTONS = "xpath=//*[@data-do]"
DESCRIBE = """(buttons) => buttons.map(({ dataset: { on, do: moves } }) => {
    const place = document.getElementById(on);
    const figure = place.closest(".scene")?.querySelector("figure") ?? place;
    return [on, figure.dataset.figure, moves];
})"""
LONGER_THAN_ANY_RUN_MS = 20_000


def kind_of(figure, moves):
    """Its figure and its last action. All buttons that only set fields are of one kind."""
    actions = [name for verb, name, *_ in json.loads(moves) if verb == "do"]
    return figure, *actions[-1:]


def faults_of(page, button, anchor):
    figure = LiveFigure(page, anchor)
    expect(figure.root).to_have_attribute("data-live", "")

    def look(when, check):
        return [f"{when}: {fault}" for fault in figure.root.evaluate(f"(f) => {check}(f)")]

    if not button.is_visible():  # It is in the answer to a question.
        button.locator("xpath=ancestor::*[@role='group'][1]//summary").first.click()
    button.click()
    faults = look("running", "stuckWhileRunning")
    page.keyboard.press("Escape")  # Unlike the Stop button, this is there even if the run is over.
    faults += look("stopped", "wrongAtRest")
    button.click(click_count=2)
    page.evaluate("skipTime", LONGER_THAN_ANY_RUN_MS)
    faults += look("pressed again", "wrongAtRest")
    return [f"“{button.inner_text()}” at #{anchor}, {fault}" for fault in faults]


FIRST = "the first of each kind"


@pytest.mark.parametrize(
    ("which", "screen"), [(FIRST, "desktop"), *more(("the others", "desktop"), (FIRST, "phone"))]
)
def test_every_prose_button_leaves_a_true_picture(visit, which, screen):
    device = PHONE if screen == "phone" else {}
    page = visit(reduced_motion="no-preference", script=FRESH_DRAWING, **device)
    open_side_trips(page)
    buttons = page.locator(BUTTONS)
    anchors, figures, moves = zip(*buttons.evaluate_all(DESCRIBE), strict=True)
    kinds = list(map(kind_of, figures, moves))
    wants_first = which == FIRST
    chosen = [n for n, kind in enumerate(kinds) if (kinds.index(kind) == n) == wants_first]
    assert chosen
    for n in chosen:
        faults = faults_of(page, buttons.nth(n), anchors[n])
        assert not faults, "\n".join(faults)
