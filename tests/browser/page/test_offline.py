"""From disk, from the cache, from any path, and without scripts."""

import io
import re
import shutil
import threading
import wave
from functools import partial

import numpy as np
import pypdfium2
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from site_builder.build import build
from site_builder.source import Source
from site_builder.toolchain import deno
from tests.conftest import ROOT
from tests.support.reader import RECORD_SOUND, LiveFigure, engine_is, open_side_trips
from tests.support.variants import more


@pytest.fixture
def visit(visit):
    return partial(visit, service_workers="allow")


def learns(page, anchor="fig-opening"):
    engine_is(page, "ready")
    machine = LiveFigure(page, anchor)
    error = machine.value("error")
    machine.press("Train step")
    return machine.value("error") == pytest.approx(0.66 * error)


def wait_until_cached(page):
    page.wait_for_function(
        "() => navigator.serviceWorker.controller?.scriptURL === new "
        "URL('service-worker.js', location).href"
    )


def test_the_single_file_is_whole_and_live_with_no_network(visit, on_disk, tmp_path):
    alone = tmp_path / "a copy.html"
    shutil.copy(on_disk / "offline.html", alone)
    page = visit(alone.as_uri(), offline=True, script=RECORD_SOUND)
    assert learns(page)
    open_side_trips(page)
    for figure in page.locator("figure[data-figure]").all():
        figure.scroll_into_view_if_needed()
        expect(figure).to_have_attribute("data-live", "")
    LiveFigure(page, "step-echo").press("Hear it raw")
    assert page.evaluate("sounds.length") == 1
    rule = LiveFigure(page, "fig-your-rule")
    rule.write("1 / 0")
    rule.press("Run")
    expect(rule.root.locator(".remark")).to_contain_text("ZeroDivisionError")
    loaded = page.evaluate(
        "[...document.fonts].filter((f) => f.status === 'loaded').map((f) => f.family)"
    )
    assert {"KaTeX_Main", "KaTeX_Math", "Jost", "Source Serif 4"} <= set(loaded)


def test_double_clicking_the_index_ends_in_a_live_essay_at_the_same_place(visit, on_disk):
    page = visit((on_disk / "index.html").as_uri() + "#step-one-step")
    expect(page.locator("#step-one-step")).to_have_attribute("aria-current", "step")
    assert learns(page, "step-one-step")


def test_the_page_offers_the_single_file(page, site):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the essay").click()
    assert download.value.path().read_bytes() == site["offline.html"]


@pytest.mark.parametrize("path", ["/", *more("/a/b/")])
def test_after_one_visit_at_any_path_it_reloads_with_the_network_off(visit, host, small_site, path):
    page = visit(host.publish(small_site, path))
    wait_until_cached(page)
    assert len([name for name, size in host.log if ".wasm" in name and size]) == 1
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.down = True
    page.goto(f"{host.origin}{path}index.html?from=mail")
    assert learns(page)


def test_after_one_visit_and_a_closed_tab_every_figure_works_offline(visit, host):
    first = visit()
    wait_until_cached(first)
    asked = [path for path, _ in host.log]
    assert asked.index("/repo/service-worker.js") < min(
        n for n, path in enumerate(asked) if path.endswith(".zip.bin") and "/digits." in path
    ), "The figures' data held up Python"
    first.context.new_cdp_session(first).send("Network.clearBrowserCache")
    first.close()
    host.down = True

    page = first.context.new_page()
    page.goto(host.url)
    engine_is(page, "ready")
    open_side_trips(page)
    for figure in page.locator("xpath=//figure[@data-figure]").all():
        figure.evaluate("(figure) => figure.scrollIntoView()")
        expect(figure).to_have_attribute("data-live", "")
    with page.expect_download() as download:
        LiveFigure(page, "fig-your-rule").press("Download as a notebook")
    assert "lms_step" in download.value.path().read_text("utf-8")


def small_essay(write, words, figure="machine"):
    return build(Source.at(write(f"{words}\n\n::: {{.figure name={figure} #fig-opening}}\n:::")))


def test_a_new_publication_shows_on_the_next_visit_and_then_works_offline(visit, host, write):
    page = visit(host.publish(small_essay(write, "Old words", "two-knobs")))
    wait_until_cached(page)
    [old] = page.evaluate("caches.keys()")
    host.publish(small_essay(write, "New words"))
    page.goto(host.url + "?")
    expect(page.get_by_text("New words")).to_be_visible()
    assert learns(page)
    replaced = """async (old) => {
        for (let frame = 0; frame < 2000 && await caches.has(old); frame++) {
            await new Promise(requestAnimationFrame);
        }
        return caches.keys();
    }"""
    page.evaluate("() => navigator.serviceWorker.ready.then((r) => r.update()).then(() => {})")
    [new] = page.evaluate(replaced, old)
    assert new != old
    host.down = True
    page.goto(host.url)
    expect(page.get_by_text("New words")).to_be_visible()
    assert learns(page)


def test_a_half_finished_publication_never_replaces_the_cached_one(visit, host, write):
    page = visit(host.publish(small_essay(write, "Old words")), tolerate="404")
    wait_until_cached(page)
    new = small_essay(write, "New words", "two-knobs")
    host.publish({name: content for name, content in new.items() if "figures." not in name})
    outcome = page.evaluate("""async () => {
        const worker = (await (await navigator.serviceWorker.ready).update()).installing;
        await new Promise((changed) => worker.onstatechange = changed);
        return worker.state;
    }""")
    assert outcome == "redundant"
    host.down = True
    page.reload()
    expect(page.get_by_text("Old words")).to_be_visible()
    assert learns(page)


@pytest.mark.parametrize("stalls", ["in its body", *more("before its headers")])
def test_a_connection_that_hangs_falls_back_on_the_cached_copy(visit, host, small_site, stalls):
    page = visit(host.publish(small_site))
    wait_until_cached(page)
    over = threading.Event()

    def hang(reply, content):
        if stalls == "in its body":
            reply.send_response(200)
            reply.end_headers()
            reply.wfile.write(content[:100])
        over.wait(60)

    host.faults["/"] = hang
    page.reload(timeout=10_000)
    assert learns(page)
    over.set()


def test_a_large_linked_file_is_not_fetched_unasked_and_a_cached_sound_can_seek(visit, host, built):
    with wave.open(sound := io.BytesIO(), "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(bytes(8000 * 20))
    files = {"paper.pdf": bytes(2_000_000), "a.wav": sound.getvalue()}
    page = visit(host.publish(built('[Paper](paper.pdf) <audio src="a.wav"></audio>', files)))
    wait_until_cached(page)
    assert not [path for path, _ in host.log if path.endswith(".pdf")]
    host.down = True
    page.reload()
    assert page.evaluate("""async () => {
        const audio = document.querySelector("audio");
        const part = await fetch(audio.src, { headers: { Range: "bytes=8-11" } });
        if (!audio.readyState) await new Promise((done) => audio.onloadedmetadata = done);
        audio.currentTime = 15;
        await new Promise((done) => audio.onseeked = done);
        return [part.status, await part.text(), audio.currentTime];
    }""") == [206, "WAVE", 15]


def test_two_essays_on_one_origin_leave_each_other_alone(visit, host, small_site):
    page = visit(host.publish(small_site))
    wait_until_cached(page)
    LiveFigure(page, "ex-one-letter").press("Load T", "Train ×20")
    inner = host.publish(small_site, "/repo/second/")
    page.goto(inner)
    wait_until_cached(page)
    expect(page.locator("[data-done]")).to_have_count(0)
    host.down = True
    page.reload()
    assert learns(page)
    page.goto(host.url)
    assert learns(page)
    expect(page.locator("[data-done]")).to_have_count(1)


def test_the_policy_keeps_the_page_and_its_python_to_their_own_origin(visit, host, small_site):
    host.publish(small_site)
    page = visit(tolerate="Content Security Policy|^http://localhost")
    elsewhere = host.url.replace("127.0.0.1", "localhost") + "offline.html"
    attempt = (
        "(url) => new Promise((done) => Object.assign(new EventSource(url), { onerror: () => "
        "done() }))"
    )
    for scope in (page, page.workers[0]):
        scope.evaluate(attempt, elsewhere)
    assert not [path for path, _ in host.log if path.endswith("offline.html")]


def test_on_paper_every_still_is_shown_and_no_button(page):
    page.emulate_media(media="print")
    expect(page.locator(".still .drawing:visible")).to_have_count(
        page.locator("[data-step]").count()
    )
    expect(page.locator(".controls:visible, .copy-link:visible, .show-me:visible")).to_have_count(0)


def test_without_scripts_each_step_has_its_still_and_no_control_pretends(visit):
    page = visit(until=None, java_script_enabled=False)
    open_side_trips(page)
    steps = page.locator("[data-step]").count()
    expect(page.locator(".still .drawing:visible")).to_have_count(steps)
    expect(page.locator(".outcome:visible")).to_have_count(6)
    expect(
        page.locator(
            ".stage:visible, .controls:visible, .copy-link:visible, .show-me:visible, "
            ".status:visible"
        )
    ).to_have_count(0)
    expect(page.locator(".drawing:not([inert], [inert] *)")).to_have_count(0)
    expect(page.locator(".still-number:visible")).to_have_count(steps)
    expect(page.locator("#step-sum .still-number")).to_have_text("Figure 4, 2 of 5")
    expect(page.locator(".stills-only:visible")).to_have_count(1)


def test_the_printed_pages_are_full_and_have_every_figure_and_answer(visit, python_held):
    page = visit(until="loading")
    paper = page.pdf(format="A4")
    pages = [sheet.extract_text() for sheet in PdfReader(io.BytesIO(paper)).pages]
    text = " ".join(" ".join(pages).split())
    # The only step of a scene is not numbered.
    steps = page.locator("[data-step]:not(:only-child)").count()
    assert len(re.findall(r"Figure [A-Z]*\d+ ?, \d+ of", text)) == steps
    # A label is printed twice: its halo, and then itself.
    assert text.count("echo down by") == 2 * page.locator(".still .fig-echo").count()
    assert text.count("Answer:") == page.locator(".question").count()
    assert "η" in text
    assert "Copy link" not in text
    assert "Show me" not in text
    assert all(sheet.strip() for sheet in pages)
    figures = set(page.locator("figure .figure-number").all_text_contents())
    assert set(re.findall(r"Figure [A-Z]*\d+", text)) == figures
    assert len(figures) == page.locator("figure").count()
    main = page.locator("figure:not(.side-trip *)").count()
    assert {int(n) for n in re.findall(r"Figure (\d+)", text)} == set(range(1, main + 1))
    for number, sheet in enumerate(list(pypdfium2.PdfDocument(paper))[:-1]):
        inked = np.flatnonzero((sheet.render(0.5).to_numpy()[..., :3] < 200).any(axis=(1, 2)))
        assert inked[-1] > 0.68 * sheet.get_height() * 0.5, pages[number + 1][:200]


def test_a_reader_view_keeps_the_prose_and_gets_a_picture_for_every_still(visit, host, python_held):
    page = visit(until="loading")
    assert not [path for path, _ in host.log if "stills-" in path]
    stills = page.locator("[data-step], .figure").count()
    paragraphs = page.locator(
        "article p:not(.description, .drawing *, .title *, .exercise-number, .waiting)"
    ).count()
    library = (
        deno.package("@mozilla/readability", ROOT / "tests/tools") / "Readability.js"
    ).read_text("utf-8")
    html = page.evaluate(
        f"() => {{ {library}; return new Readability(document.cloneNode(true)).parse().content }}"
    )
    host.publish(
        {"index.html": f'<meta charset="utf-8"><link rel="icon" href="data:,">{html}'.encode()},
        "/reader/",
    )
    page.goto(f"{host.origin}/reader/")
    expect(page.locator("svg:not(math *), button").filter(visible=True)).to_have_count(0)
    assert page.locator("p").count() >= paragraphs
    assert (
        page.evaluate(
            "Promise.all([...document.images].map((i) => (i.loading = 'eager', "
            "i.decode().then(() => i.naturalWidth))))"
        )
        == [800] * stills
    )
