import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.reader import LiveFigure, engine_is

HEAD = "def lms_step(weights, inputs, target, rate):\n    "
HALF_RATE = (
    HEAD
    + "return [w + rate / 2 * (target - dot(weights, inputs)) * x for w, x in zip(weights, inputs)]"
)
FAULTS = [
    (HEAD + "return [1,\n  2 3]", "Python cannot read this", 3),
    (HEAD + "x = 1\n    return 1 / 0", "ZeroDivisionError", 3),
    (HEAD + "raise SystemExit('<img src=x>')", "SystemExit: <img src=x>", 2),
    (HEAD + "pass", "returned nothing", None),
    (HEAD + "return weights[1:]", "returned 16", None),
    (HEAD + "return [float('nan')] * 17", "stopped being an ordinary number", None),
    (HEAD + "while True: print('x' * 99)", "printed more than", 2),
    ("import numpy", "numpy is not on this page", 1),
    (HEAD + "while True: pass", "loop that never ends", None),
    (HEAD + "import os; os._exit(1)", "was stopped", None),
]


@pytest.fixture
def served(built):
    machine = "::: {.figure name=machine pattern=T train=2 #fig-opening}\n:::"
    return built(f"{machine}\n\n::: {{.figure name=your-rule preset=lms}}\n:::")


@pytest.fixture
def page(visit):
    """A page of its own, since what is typed here is kept for good."""
    return visit()


def run(figure, code):
    figure.root.get_by_role("textbox").fill(code)
    figure.press("Run")


def test_each_fault_gets_a_plain_message_and_loses_nothing(page):
    machine = LiveFigure(page, "fig-opening")
    machine.press("Train step")
    figure = LiveFigure(page, "fig-your-rule")
    for code, message, line in FAULTS:
        run(figure, code)
        expect(figure.root.locator(".remark.alarm")).to_contain_text(message)
        expect(figure.root.get_by_role("textbox")).to_have_value(code)
        expect(figure.root.locator(".marked span:first-child")).to_have_text(
            [str(line)] if line else []
        )
    run(figure, HALF_RATE)
    expect(figure.root.locator(".remark")).to_have_text("")
    machine.go()
    machine.press("Train step")
    assert machine.value("steps") == 4


def test_the_readers_code_cannot_change_any_other_computation(page):
    figure = LiveFigure(page, "fig-your-rule")
    original = figure.value("lms-error")
    run(
        figure,
        "import engine.lms, engine.adaline\nengine.adaline.lms_step = engine.lms.fsum = None\n"
        + HALF_RATE,
    )
    figure.press("LMS")
    figure.press("Run")
    assert figure.value("yours-error") == figure.value("lms-error") == original
    machine = LiveFigure(page, "fig-opening")
    error = machine.value("error")
    machine.press("Train step")
    assert machine.value("error") == pytest.approx(0.66 * error)


def test_the_presets_teach_their_lessons_and_travel_in_links(page, visit):
    figure = LiveFigure(page, "fig-your-rule")
    figure.press("Flip the sign")
    expect(figure.root.locator(".remark")).to_contain_text("Diverged")
    figure.press("Use the decision")
    assert figure.value("yours-wrong") == 0
    assert figure.value("yours-error") > 10 * figure.value("lms-error")
    opened = LiveFigure(visit(figure.copied()), "fig-your-rule")
    expect(opened.control("button", "Use the decision")).to_have_attribute("aria-pressed", "true")
    assert opened.markup() == figure.markup()


def test_the_exported_script_reproduces_the_weights(page, tmp_path):
    figure = LiveFigure(page, "fig-your-rule")
    before = figure.state()["knobs"]
    run(figure, HALF_RATE)
    (tmp_path / "rule.py").write_text(figure.copied("Copy as Python"), "utf-8")
    printed = subprocess.check_output([sys.executable, "-I", "-S", "rule.py"], cwd=tmp_path)
    assert json.loads(printed) == figure.state()["knobs"] != before


def test_the_readers_rule_survives_a_preset_and_a_reload_and_stays_out_of_links(page, visit):
    figure = LiveFigure(page, "fig-your-rule")
    figure.root.get_by_role("textbox").fill("")
    figure.root.get_by_role("textbox").press_sequentially(HALF_RATE)
    figure.press("Flip the sign")
    expect(figure.root.get_by_role("textbox")).not_to_have_value(HALF_RATE)
    figure.press("Yours")
    expect(figure.root.get_by_role("textbox")).to_have_value(HALF_RATE)
    figure.press("Run")
    knobs, link = figure.state()["knobs"], figure.copied()
    page.reload()
    engine_is(page, "ready")
    figure.go()
    expect(figure.root.get_by_role("textbox")).to_have_value(HALF_RATE)

    other = LiveFigure(visit(link), "fig-your-rule")
    expect(other.root.locator(".remark")).to_contain_text("from other code")
    assert other.state()["knobs"] == knobs
    assert "rate / 2" not in json.dumps(other.state())


def test_no_preset_space_tab_or_reload_overwrites_a_rule(page):
    figure = LiveFigure(page, "fig-your-rule")
    editor = figure.root.get_by_role("textbox")
    other = page.context.new_page()
    other.goto(page.url)
    page.bring_to_front()
    editor.fill(HALF_RATE)
    figure.press("Flip the sign")
    figure.keys(editor, "Control+End", "Space")
    expect(figure.control("button", "Yours 2")).to_have_count(0)
    figure.keys(editor, "#")
    second = editor.input_value()
    figure.press("Restore original")
    expect(figure.control("button", "LMS")).to_have_attribute("aria-pressed", "true")

    other.bring_to_front()
    engine_is(other, "ready")
    LiveFigure(other, "fig-your-rule").root.get_by_role("textbox").fill("# third")
    expect(other.get_by_role("button", name="Yours 3")).to_be_visible()
    later = page.context.new_page()
    later.goto(page.url)
    figure = LiveFigure(later, "fig-your-rule")
    for name, code in (("Yours", HALF_RATE), ("Yours 2", second), ("Yours 3", "# third")):
        figure.press(name)
        expect(figure.root.get_by_role("textbox")).to_have_value(code)
