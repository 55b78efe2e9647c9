"""What is far from the screen is not laid out, and a reader cannot tell."""

import pytest
from playwright.sync_api import expect

from tests.support.reader import PHONE, TWO_FRAMES, box, by_id

IS_LAID_OUT = "(element) => element.checkVisibility({ contentVisibilityAuto: true })"
# Safari does not keep the text still when something above it changes its height.
NO_ANCHORING = """addEventListener("DOMContentLoaded", () => {
    document.documentElement.style.overflowAnchor = "none";
})"""


def test_a_far_scene_is_not_laid_out_or_parsed_until_its_words_are_found(visit, python_held):
    page = visit(until="loading", **PHONE)
    step = by_id(page, "step-paths")
    assert not step.evaluate(IS_LAID_OUT)
    expect(step.locator(".drawing")).to_have_count(0)
    words = " ".join(step.locator(".words p").first.text_content().split()[:5])
    assert page.evaluate("(words) => find(words)", words)
    expect(step.locator(".words p").first).to_be_in_viewport()
    expect(step.locator("xpath=ancestor::section")).to_have_attribute("data-distance", "near")
    expect(step.locator(".drawing")).to_have_count(1)
    page.evaluate(TWO_FRAMES)
    assert not by_id(page, "fig-opening").locator(".drawing").evaluate(IS_LAID_OUT)


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
def test_a_link_lands_exactly_and_nothing_jumps_on_the_way_back_up(visit, python_held, size):
    screen = PHONE | {"viewport": dict(zip(("width", "height"), size, strict=True))}
    page = visit("#step-paths", until="loading", script=NO_ANCHORING, **screen)
    step = by_id(page, "step-paths")
    page.evaluate(TWO_FRAMES)
    top = step.evaluate("(step) => parseFloat(getComputedStyle(step).scrollMarginTop)")
    assert box(step)["y"] == pytest.approx(top, abs=1)

    # Each of these is on the screen before a scroll, and must move just as far as the page does.
    jumps = page.evaluate(f"""async () => {{
        const jumps = [];
        for (let n = 0; n < 40; n++) {{
            const seen = [...document.querySelectorAll("article > *")]
                .find((block) => block.getBoundingClientRect().bottom > 0);
            const before = seen.getBoundingClientRect().top;
            scrollBy(0, -150);
            await ({TWO_FRAMES})();
            jumps.push(Math.abs(seen.getBoundingClientRect().top - before - 150));
        }}
        return jumps;
    }}""")
    assert max(jumps) <= 1


def test_a_reload_straight_after_scrolling_returns_to_the_same_line(visit, python_held):
    page = visit("#step-paths", until="loading", script=NO_ANCHORING)
    before = box(by_id(page, "step-paths"))["y"]
    page.mouse.wheel(0, 130)
    page.wait_for_function(
        "(y) => document.getElementById('step-paths').getBoundingClientRect().top < y - 129",
        arg=before,
    )
    page.reload()
    page.evaluate(TWO_FRAMES)
    assert box(by_id(page, "step-paths"))["y"] == pytest.approx(before - 130, abs=1)


def test_the_opening_does_not_share_the_line_with_python(visit, host, small_site):
    """This essay is all opening."""
    page = visit(host.publish(small_site))
    parsed, asked = page.evaluate("""() => [
        performance.getEntriesByType("navigation")[0].domInteractive,
        performance.getEntriesByType("resource").find((r) => r.name.includes("wasm")).startTime,
    ]""")
    assert parsed < asked
