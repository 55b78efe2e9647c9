"""Side trips and routes, on one small essay."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from site_builder.build import build
from site_builder.source import Source
from tests.support.reader import PHONE, TWO_FRAMES, LiveFigure, box, by_id, link, wheel

FILLER = ("Some words that take up room on the page. " * 12 + "\n\n") * 5
ESSAY = f"""---
title: Trips
---
::: {{.route title="The short route" #short}}
1. [The start](#one) First sentence.
2. [A step](#step-main) Second sentence.
3. [Inside](#step-b) Third sentence.
:::

## One {{opens="Part one"}}

[A plain link](#step-b), @eq-inside and [a button]{{do=train=1 on=step-b}}.

{FILLER}
:::: {{.scene figure=machine #fig-main}}
::: {{.step #step-first}}
Before [words that can be pressed, and that run on for more than one line]{{do=train=1}} after.
:::
::: {{.step #step-main}}
{"A long step has many words. " * 20}
:::
::: {{.step #step-last}}
Last.
:::
::::

::: {{.side-trip title="What is inside?" #aside}}
Hidden words.[^a]

$$ x = 1 $$ {{#eq-inside}}

:::: {{.scene figure=machine #fig-inside}}
::: {{.step #step-a}}
A.
:::
::: {{.step #step-b}}
B. [Away](#two)
:::
::::

::: {{.figure name=digits #fig-data}}
:::
:::

The main path resumes.[^b]

## Two

## Three

{FILLER}
[^a]: A note inside.

[^b]: A note outside.
"""
NO_STORAGE = "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error() } })"
# Chromium opens a <details> that a link leads into. Older browsers leave that to the page.
WATCH_LINKS = """addEventListener("DOMContentLoaded", () => addEventListener("click", () => {
    window.openInTime = document.getElementById("aside").open;
}))"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    path = tmp_path_factory.mktemp("trips") / "essay.md"
    path.write_text(ESSAY)
    return build(Source.at(path))


@pytest.fixture
def held(visit, python_held):
    return lambda where="", **options: visit(where, until="loading", **options)


def card(page):
    return page.locator("#aside > summary")


def is_at(page, step):
    expect(by_id(page, step)).to_have_attribute("aria-current", "step")
    expect(by_id(page, step).locator(".words > p")).to_be_in_viewport()


def close(page):
    card(page).click()
    expect(by_id(page, "aside")).not_to_have_attribute("open", "")


def place_is_saved(page):
    page.evaluate(TWO_FRAMES)
    page.wait_for_function("() => history.state?.place")


def test_a_closed_trip_fetches_and_runs_nothing_and_a_shared_link_opens_it(visit, host):
    page = visit()
    card(page).scroll_into_view_if_needed()
    expect(page.locator("#fig-main figure")).to_have_attribute("data-live", "")
    assert 120 <= box(by_id(page, "aside"))["height"] <= 140
    at_work = "#aside > .trip-body :is([data-live], [data-distance=near], [aria-current])"
    expect(page.locator(at_work)).to_have_count(0)
    assert not [path for path, _ in host.log if "digits" in path and path.endswith(".gzip")]

    page.goto(page.url + link({"steps": 7}, anchor="step-b"))
    is_at(page, "step-b")
    LiveFigure(page, "step-b").until("steps", "v === 7")
    close(page)
    page.get_by_role("button", name="a button").click()
    is_at(page, "step-b")
    LiveFigure(page, "step-b").until("steps", "v === 8")
    close(page)
    expect(LiveFigure(page, "fig-data").root).to_have_attribute("data-live", "")
    close(page)
    expect(page.locator("#aside > .trip-body [data-distance=near]")).to_have_count(0)


def test_every_way_into_a_trip_opens_it(held):
    page = held("#step-b", script=WATCH_LINKS)
    is_at(page, "step-b")
    for _ in range(2):
        close(page)
        page.get_by_role("link", name="A plain link").click()
        assert page.evaluate("openInTime")
        is_at(page, "step-b")

    place_is_saved(page)
    page.get_by_role("link", name="Away").click()
    close(page)
    page.go_back()
    is_at(page, "step-b")

    close(page)
    page.get_by_role("link", name=re.compile(r"Equation\sA1")).click()
    expect(by_id(page, "eq-inside")).to_be_in_viewport()
    close(page)
    page.locator(".contents").get_by_role("link", name="What is inside?").click()
    expect(page.get_by_text("Hidden words")).to_be_in_viewport()
    expect(page.locator(".rail [aria-current]")).to_have_text("What is inside?")
    page.locator(".contents").get_by_role("link", name="Two").click()
    expect(page.locator(".rail [aria-current]")).to_have_text("Two")


def test_words_that_the_browser_finds_open_their_trip(held):
    """A link to some words takes the same path as the browser's find, which a test cannot press."""
    page = held("#:~:text=Hidden%20words")
    expect(page.get_by_text("Hidden words")).to_be_in_viewport()
    expect(by_id(page, "fig-inside").locator("figure .drawing")).not_to_have_attribute("inert", "")


def test_a_scene_from_a_trip_works_on_a_page_of_its_own(visit):
    figure = LiveFigure(visit("fig-inside.embed.html"), "step-b")
    figure.press("Train step")
    assert figure.value("steps") == 1


def test_a_reload_keeps_a_trip_open_or_closed_and_the_place_in_it(held):
    page = held("#step-b")
    is_at(page, "step-b")
    close(page)
    place_is_saved(page)
    page.reload()
    expect(card(page)).to_be_in_viewport()
    expect(page.get_by_text("Hidden words")).to_be_hidden()
    card(page).press("Enter")
    by_id(page, "one").scroll_into_view_if_needed()
    place_is_saved(page)
    page.reload()
    expect(page.get_by_text("Hidden words")).to_be_visible()


def test_with_no_storage_a_reload_or_a_turn_still_finds_a_place_inside_a_trip(held):
    page = held(script=NO_STORAGE, **PHONE)
    LiveFigure(page, "step-b")
    place_is_saved(page)
    page.reload()
    is_at(page, "step-b")
    page.set_viewport_size({"width": 844, "height": 390})
    expect(page.locator("#step-b figure")).to_be_attached()
    is_at(page, "step-b")


def test_opening_and_closing_move_nothing_and_the_inside_is_laid_out_as_the_outside(held):
    page = held()
    card(page).scroll_into_view_if_needed()
    expect(card(page)).to_have_attribute("data-distance", "near")
    page.evaluate("() => document.fonts.ready")
    before = box(card(page))
    card(page).click()
    assert box(card(page)) == before
    for inside, outside in (
        ("#fig-inside .stage", "#fig-main .stage"),
        ("#note-a", "#note-b"),
    ):
        a, b = box(page.locator(inside)), box(page.locator(outside))
        assert (a["x"], a["width"]) == (b["x"], b["width"])

    end = page.get_by_role("button", name="Close it and read on")
    end.evaluate("(button) => button.scrollIntoView({ block: 'center' })")
    resumes = box(page.get_by_text("The main path resumes"))["y"]
    end.click()
    expect(card(page)).to_be_focused()
    expect(end).to_be_hidden()
    assert box(page.get_by_text("The main path resumes"))["y"] == pytest.approx(resumes, abs=1)


@pytest.mark.parametrize("how", ["by the stylesheet", "by the script"])
def test_a_closed_trip_and_a_route_are_printed_in_full(visit, host, served, python_held, how):
    if how == "by the script":
        older = served["index.html"].replace(b"trip::details-content", b"trip::unheard-of")
        script = "CSS.supports = (what) => !what.includes('details-content')"
        page = visit(host.publish(served | {"index.html": older}), until="loading", script=script)
    else:
        page = visit(until=None, java_script_enabled=False)
    paper = " ".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages)
    for words in ("Hidden words", "Figure A2", "Third sentence"):
        assert words in paper
    assert "Close it" not in paper
    expect(page.get_by_text("Hidden words")).to_be_hidden()
    card(page).click()
    expect(page.get_by_text("Hidden words")).to_be_visible()


def test_a_route_leads_by_keyboard_through_a_reload_and_back_to_its_end(held):
    page = held()
    guide = page.get_by_role("group", name="Route")
    page.get_by_role("button", name="Start").press("Enter")
    expect(guide).to_be_focused()
    expect(guide).to_contain_text("1 of 3")
    expect(page.get_by_role("status")).to_contain_text("1 of 3: The start. First sentence.")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    is_at(page, "step-main")
    place_is_saved(page)
    page.reload()
    expect(guide).to_contain_text("Second sentence")
    expect(guide).to_be_in_viewport(ratio=1)
    is_at(page, "step-main")

    page.get_by_role("button", name="Next: Inside").click()
    is_at(page, "step-b")
    page.go_back()
    expect(guide).to_contain_text("2 of 3")
    is_at(page, "step-main")
    guide.get_by_role("button", name="Back").click()
    expect(by_id(page, "one")).to_be_in_viewport()
    page.get_by_role("link", name="Inside", exact=True).click()
    guide.get_by_role("button", name="Finish").click()
    expect(page.locator(".notice")).to_contain_text("end of the route")
    is_at(page, "step-b")
    page.reload()
    expect(page.locator(".route-guide")).to_have_count(0)


def test_on_a_phone_the_guide_covers_nothing_and_the_way_on_follows_a_reader_who_strays(held):
    page = held(**PHONE)
    page.get_by_role("link", name="A step").tap()
    is_at(page, "step-main")
    floating = page.locator("main > .route-onward")
    stage, guide, words = (
        box(page.locator(part))
        for part in ("#fig-main .stage", ".route-guide[role]", "#step-main .words > p")
    )
    assert stage["y"] + stage["height"] <= guide["y"] <= words["y"] - guide["height"]
    expect(floating).to_be_hidden()

    by_id(page, "two").evaluate("(heading) => heading.scrollIntoView()")
    expect(floating.get_by_role("button", name="Next: Inside")).to_be_in_viewport(ratio=1)
    before = box(by_id(page, "two"))["y"]
    floating.get_by_role("button", name="Leave").tap()
    expect(page.locator(".route-guide")).to_have_count(0)
    assert box(by_id(page, "two"))["y"] == pytest.approx(before, abs=1)


def test_steps_stand_close_and_each_has_its_turn_beside_the_whole_figure(held):
    page = held("#step-first")
    is_at(page, "step-first")
    assert box(by_id(page, "step-last"))["y"] - box(by_id(page, "step-main"))["y"] <= 0.55 * 900
    turns = []
    while box(page.locator("#fig-main .stage"))["y"] >= 0:
        turns.append(page.locator("#fig-main [aria-current]").get_attribute("id"))
        wheel(page, 60)
    assert list(dict.fromkeys(turns)) == ["step-first", "step-main", "step-last"]
    assert min(map(turns.count, turns)) >= 2


def test_a_button_in_the_prose_wraps_like_words_and_keeps_the_lines_even(held):
    words = held().locator("#step-first .words > p")
    assert words.locator("[data-do]").evaluate("(button) => button.getClientRects().length") == 2
    line = words.evaluate("(p) => parseFloat(getComputedStyle(p).lineHeight)")
    assert box(words)["height"] == pytest.approx(2 * line, abs=0.1)
