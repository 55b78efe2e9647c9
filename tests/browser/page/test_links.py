import base64
import json
import zlib

import pytest
from playwright.sync_api import expect

from tests.conftest import ADDRESS, ROOT
from tests.support.reader import PHONE, TWO_FRAMES, LiveFigure, engine_is, link
from tests.support.variants import more


@pytest.mark.parametrize("device", ["phone", *more("desktop")])
def test_every_anchor_lands_in_view_and_uncovered(visit, python_held, device):
    """On a new page, where the side trips are closed and most heights are still estimates."""
    page = visit(until="loading", **(PHONE if device == "phone" else {}))
    landed = page.evaluate(f"""async () => {{
        const found = {{}}, kinds = "h2, h3, [data-step], .figure, .equation, .note";
        for (const element of document.querySelectorAll(`article :is(${{kinds}})`)) {{
            location.hash = element.id;
            await ({TWO_FRAMES})();
            const step = element.closest("[data-step]");
            const {{ left, top, width }} = element.getBoundingClientRect();
            const uppermost = document.elementFromPoint(left + width / 2, top + 8);
            found[element.id] = element.contains(uppermost)
                && (!step || step.hasAttribute("aria-current"));
        }}
        return found;
    }}""")
    assert len(landed) > 70
    assert [anchor for anchor in landed if not landed[anchor]] == []


@pytest.mark.parametrize("anchor", ["ex-two-letters", *more("fig-opening", "step-lamps")])
def test_a_link_carries_a_trained_machine_to_another_browser(page, visit, anchor):
    figure = LiveFigure(page, anchor)
    figure.press("Load G", "Train ×20", "Load F")
    figure.flip("Target is +1")
    figure.press("Train step")
    other = visit(figure.copied())
    expect(other.locator(f"#{anchor}")).to_be_in_viewport()
    opened = LiveFigure(other, anchor)
    opened.until("steps", f"v === {figure.value('steps')}")
    assert (opened.state(), opened.markup()) == (figure.state(), figure.markup())


def test_a_link_from_the_single_file_uses_the_published_address(visit, on_disk):
    page = visit((on_disk / "offline.html").as_uri())
    assert LiveFigure(page, "fig-opening").copied().startswith(f"{ADDRESS}#fig-opening~1~")


def test_links_and_progress_saved_in_format_one_still_open(visit):
    """Never regenerate these. If a change breaks one, it needs a migration."""
    saved = json.loads((ROOT / "tests/format_1/saved.json").read_text("utf-8"))
    page = visit(
        script=f"if (location.host) Object.assign(localStorage, {json.dumps(saved['storage'])})"
    )
    expect(page.locator("[data-exercise][data-done]")).to_have_count(6)
    assert LiveFigure(page, "fig-your-rule").code() == "# mine"
    for fragment in saved["links"]:
        anchor, _, payload = fragment[1:].split("~")
        _, fields = json.loads(zlib.decompress(base64.urlsafe_b64decode(payload[:-1] + "==")))
        if anchor == "fig-your-rule":  # Of its race on three letters, only the rule is left.
            fields = {"made_by": fields["made_by"]}
        page.evaluate("(hash) => location.hash = hash", fragment)
        figure = LiveFigure(page, anchor)
        page.wait_for_function(
            """([root, fields]) => {
                const state = JSON.parse(root.querySelector(".drawing").dataset.state);
                return Object.keys(fields)
                    .every((key) => JSON.stringify(state[key]) === JSON.stringify(fields[key]));
            }""",
            arg=[figure.root.element_handle(), fields],
        )
    expect(page.locator(".notice")).to_be_hidden()


GOOD = link({"steps": 7})
BAD = {
    "cut off": GOOD[:-6],
    "cut at the version": "#fig-opening~1",
    "edited": GOOD[:20] + "AAAA" + GOOD[24:],
    "oversized": GOOD[:-1] + "A" * 100_000 + "z",
    "a decompression bomb": link({"steps": " " * 20_000_000}),
    "out of range": link({"knobs": [9] * 17}),
    "too long a list": link({"taught": [[[1] * 16, 1]] * 500}),
    "markup": link({"target": "<img src=x onerror=alert(1)>"}),
    "an unknown field": link({"__class__": 1}),
    "for another figure": link({}, figure="plane"),
    "for no figure": link({}, anchor="gone"),
    "not a state": link(None),
}


def test_a_bad_link_opens_the_essay_with_a_notice_that_does_not_outlive_it(visit, host, small_site):
    page = visit(host.publish(small_site))
    figure = LiveFigure(page, "fig-opening")
    figure.press("Train step")
    before = figure.markup()
    cases = [
        *((fragment, "cut off or changed") for fragment in BAD.values()),
        (link({}, version=2), "newer version"),
        ("#%E0%A4%A", "no place"),
    ]
    for fragment, notice in cases:
        page.evaluate("(hash) => location.hash = hash", fragment)
        expect(page.locator(".notice")).to_contain_text(notice)
        page.get_by_role("button", name="Dismiss").click()
        assert figure.markup() == before
    page.evaluate("(hash) => location.hash = hash", BAD["edited"])
    expect(page.locator(".notice")).to_be_visible()
    page.evaluate("(hash) => location.hash = hash", GOOD)
    figure.until("steps", "v === 7")
    expect(page.locator(".notice")).to_be_hidden()
    page.evaluate("(hash) => location.hash = hash", link({"steps": 8}))
    figure.until("steps", "v === 8")
    figure.press("Undo")
    assert figure.markup() == before


def test_with_python_down_a_link_says_that_it_waits_and_is_copied_as_it_came(
    visit, host, small_site
):
    page = visit(
        host.publish(small_site) + GOOD, until="failed", script="delete window.WebAssembly"
    )
    figure = LiveFigure(page, "fig-opening")
    expect(figure.root.locator(".waiting")).to_be_visible()
    opened = LiveFigure(visit(figure.copied()), "fig-opening")
    opened.until("steps", "v === 7")
    expect(opened.root.locator(".waiting")).to_be_hidden()


def test_a_file_with_no_address_says_that_its_link_is_local(visit, small_site, tmp_path):
    (tmp_path / "copy.html").write_bytes(small_site["offline.html"])
    page = visit((tmp_path / "copy.html").as_uri())
    assert LiveFigure(page, "fig-opening").copied().startswith("file:")
    expect(page.locator(".notice")).to_contain_text("only on this computer")


def test_a_link_cannot_carry_code(visit, host, built):
    address = host.publish(built("::: {.figure name=your-rule}\n:::"))
    page = visit(
        address
        + link({"code": "print(1)", "draft": "x", "made_by": 5}, "your-rule", "fig-your-rule")
    )
    engine_is(page, "ready")
    figure = LiveFigure(page, "fig-your-rule")
    expect(figure.root.locator(".remark")).to_contain_text("from other code")
    assert figure.state()["code"].startswith("def lms_step")
    assert figure.state()["draft"] == ""
