"""Scrolling, and the page before Python arrives."""

import threading
from math import asinh, sinh

import pytest
from playwright.sync_api import expect

from tests.support.host import in_two_parts
from tests.support.reader import (
    CANONICAL,
    GO,
    SETTLED,
    TWO_FRAMES,
    LiveFigure,
    box,
    canonical,
    centre,
    engine_is,
    open_side_trips,
)
from tests.support.variants import more

AT_REST = """async () => {
    for (let still = 0; still < 20;) {
        const before = scrollY;
        await new Promise(requestAnimationFrame);
        still = scrollY === before ? still + 1 : 0;
    }
}"""
# An event that changes nothing makes Python draw this very state, which takes the probe away.
REDRAWN = """async (drawing) => {
    const probe = document.createElement("aside");
    probe.dataset.send = '["set"]';
    drawing.appendChild(probe).click();
    await settled(drawing.closest("figure"));
    return canonical(drawing);
}"""


def still_of(figure):
    return canonical(figure.place.locator(".still .drawing"))


def walk(page, look):
    """From each step's and figure's id to what `look` makes of its live drawing and its place."""
    return page.evaluate(f"""async () => {{
        const found = {{}}, canonical = {CANONICAL}, settled = {SETTLED};
        for (const place of document.querySelectorAll("[data-step], figure.figure")) {{
            if (!await ({GO})(place)) throw new Error(`${{place.id}} is not active`);
            const figure = place.closest(".scene")?.querySelector("figure") ?? place;
            found[place.id] = await ({look})(figure.querySelector(".drawing"), place);
        }}
        return found;
    }}""")


def test_every_step_works_before_python_and_equals_its_first_live_frame(visit, python_held):
    page = visit(until="loading")
    both = "(live, place) => [live, place.querySelector('.drawing')].map(canonical)"
    pairs = walk(page, both)
    assert [anchor for anchor, (live, still) in pairs.items() if live != still] == []
    assert len({live for live, _ in pairs.values()}) > 70

    python_held()
    engine_is(page, "ready")
    for anchor, redrawn in walk(page, REDRAWN).items():
        assert redrawn == pairs[anchor][0], anchor


def test_what_is_done_while_python_loads_is_applied_in_order(visit, host, small_site, python_held):
    page = visit(host.publish(small_site), until="loading")
    expect(page.locator(".status")).to_contain_text("Loading Python")
    figure = LiveFigure(page, "fig-opening")
    figure.press("Reset", "Load J", "Train step", "Train step", "Train step")
    figure.keys(figure.control("slider", "Bias knob"), "End", "ArrowDown", "ArrowDown")
    figure.drag(figure.control("slider", "Knob, row 1, column 1"), 0, 300)
    figure.flip("Switch, row 4, column 4", "Switch, row 4, column 4", "Switch, row 4, column 4")
    expect(page.locator(".status")).to_contain_text("Your changes will follow")
    python_held()
    engine_is(page, "ready")
    figure.settle()
    state = figure.state()
    assert (state["steps"], state["knobs"][0], state["knobs"][16], state["switches"][12:]) == (
        3,
        -1,
        0.98,
        [1] * 4,
    )
    expect(page.locator(".status")).to_be_hidden()


def test_any_way_of_reaching_a_step_gives_the_same_picture(visit):
    page = visit("#step-many-cuts", reduced_motion="no-preference")
    step = page.locator("#step-many-cuts")
    expect(step).to_have_attribute("aria-current", "step")
    figure = LiveFigure(page, "step-many-cuts")
    expected, place = still_of(figure), page.evaluate("scrollY")

    def arrives():
        expect(step).to_have_attribute("aria-current", "step")
        figure.settle()
        assert figure.markup() == expected

    def wheel(distance, notches):
        page.mouse.move(1300, 500)
        page.evaluate(AT_REST)  # A turn of the wheel while the page still glides is lost.
        for _ in range(notches):
            goal = page.evaluate("scrollY") + round(distance / notches)
            page.mouse.wheel(0, round(distance / notches))
            page.wait_for_function("(goal) => Math.abs(scrollY - goal) < 2", arg=goal)

    arrives()
    neighbour = LiveFigure(page, "step-trap")
    neighbour.press("XOR", "Train ×50")
    figure.go()
    wheel(-1500, 1)
    wheel(1500, 15)
    arrives()
    page.locator("#step-many-cuts p").first.click()
    for key, at_end in (
        ("End", "scrollY + innerHeight >= document.body.scrollHeight - 2"),
        ("Home", "scrollY === 0"),
    ):
        page.keyboard.press(key)
        page.wait_for_function(f"() => {at_end}")
        wheel(place - page.evaluate("scrollY"), 1)
        arrives()
    page.reload()
    arrives()


def test_a_jump_in_the_first_moments_keeps_its_place(visit, python_held):
    page = visit(until="loading")
    for anchor in ("step-vote", "step-cancelled", "copper", "fig-memory"):
        page.goto(f"{page.url.partition('?')[0]}?{anchor}", wait_until="domcontentloaded")
        landed = page.evaluate(
            """(id) => {
                document.getElementById(id).scrollIntoView();
                return document.getElementById(id).getBoundingClientRect().top;
            }""",
            anchor,
        )
        assert box(page.locator(f"#{anchor}"))["y"] == pytest.approx(landed, abs=2)


def test_a_scene_moves_smoothly_unless_motion_is_reduced(page):
    watch = """(root) => {
        window.seen = new Set();
        const arrow = root.querySelector("line.tone-weights");
        window.watcher?.disconnect();
        window.watcher = new MutationObserver(() => seen.add(arrow.getAttribute("x2")));
        watcher.observe(arrow, { attributes: true });
    }"""
    counts = []
    for motion in ("no-preference", "reduce"):
        page.emulate_media(reduced_motion=motion)
        LiveFigure(page, "step-distance").root.evaluate(watch)
        LiveFigure(page, "step-many-cuts")
        counts.append(page.evaluate("seen.size"))
    assert counts[0] > 2
    assert counts[1] == 1


def test_focus_and_a_drag_survive_redraws(page):
    figure = LiveFigure(page, "fig-opening")
    knob = figure.control("slider", "Bias knob")
    figure.keys(knob, "Home")
    x, y = centre(knob)
    page.mouse.move(x, y)
    page.mouse.down()
    for turn in (1, 2, 3):
        page.mouse.move(x, y - 60 * turn)
        value = round(0.06 * sinh((turn / 2 - 1) * asinh(1 / 0.06)), 2)
        expect(knob).to_have_attribute("aria-valuenow", str(value))
    page.mouse.up()
    expect(knob).to_be_focused()
    page.mouse.move(x, y)
    figure.press("Train step")
    expect(figure.control("button", "Train step")).to_be_focused()


def test_on_a_phone_the_text_stays_below_the_figure_and_the_address_bar_moves_nothing(phone):
    page = phone
    figure = LiveFigure(page, "step-sum")

    def places():
        page.evaluate(TWO_FRAMES)
        return box(figure.root), box(figure.place), page.evaluate("document.body.scrollHeight")

    stage, step, _ = before = places()
    assert 0 <= stage["y"] < stage["y"] + stage["height"] <= min(step["y"] + 4, 0.52 * 844)
    page.set_viewport_size({"width": 390, "height": 844 - 90})
    assert places() == before
    expect(figure.place).to_have_attribute("aria-current", "step")


@pytest.mark.parametrize(("width", "height"), [(844, 390), *more((320, 568))])
def test_on_a_short_screen_the_live_figure_takes_the_place_of_the_steps_still(phone, width, height):
    page = phone
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(TWO_FRAMES)
    # The page's own length is partly an estimate, which changes as it is scrolled.
    scene = LiveFigure(page, "step-sum").place.locator("xpath=ancestor::section")
    length = scene.evaluate("(scene) => scene.offsetHeight")
    figure = LiveFigure(page, "step-one-step")
    expect(scene.locator("#step-one-step figure")).to_be_visible()
    assert scene.evaluate("(scene) => scene.offsetHeight") == length
    figure.control("button", "Train step").tap()
    figure.until("steps", "v === 2")


def test_the_step_whose_words_fill_the_screen_is_the_active_one(phone):
    """With each step's first line just under the pinned figure, and a little either way."""
    open_side_trips(phone)
    wrong = phone.evaluate(
        f"""async () => {{
            const wrong = [];
            for (const step of document.querySelectorAll("[data-step]")) {{
                for (const gap of [-12, 0, 60]) {{
                    step.scrollIntoView();
                    const stage = step.closest(".scene").querySelector(".stage");
                    const first = step.querySelector("h3") ?? step.querySelector("p");
                    scrollBy(0, first.getBoundingClientRect().top - stage.offsetHeight - gap);
                    await ({TWO_FRAMES})();
                    if (!step.hasAttribute("aria-current")) wrong.push([step.id, gap]);
                }}
            }}
            return wrong;
        }}"""
    )
    assert wrong == []


def test_a_press_counts_while_the_rest_of_the_page_is_still_on_its_way(visit, host, python_held):
    the_rest = threading.Event()

    host.publish({"index.html": b'<link rel="icon" href="data:,">'}, "/blank/")
    page = visit(f"{host.origin}/blank/", until=None)
    host.faults["index.html"] = in_two_parts(b'<div class="step" id="step-lamps"', the_rest)
    page.goto(f"{host.url}index.html", wait_until="commit")
    machine = LiveFigure(page, "fig-opening")
    machine.press("Train step", "Train step")
    machine.until("steps", "v === 4")
    step = LiveFigure(page, "step-switches")
    step.press("Train step")
    # No precomputed frame answers so many different presses.
    for n in (5, 6, 9):
        machine.root.get_by_role("switch").nth(n).click()
    expect(page.locator(".status")).to_contain_text("Your changes will follow")
    python_held()
    step.until("steps", "v === 1")
    assert (page.evaluate("document.readyState"), machine.value("steps")) == ("loading", 4)
    page.get_by_role("button", name="Contents").click()
    page.locator(".rail").get_by_role("link", name="made of copper").click()
    expect(page.locator(".notice")).to_contain_text("on its way")
    page.mouse.wheel(0, 50)
    the_rest.set()
    expect(page.locator("#copper")).to_be_in_viewport()
    assert LiveFigure(page, "step-picture").value("steps") == 20
