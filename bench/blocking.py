"""How long the page cannot answer a reader, while it loads and when the phone is turned."""

import json
from collections.abc import Callable
from statistics import median

from playwright.sync_api import Page, Playwright

from bench.devices import PHONE_SLOWDOWN, cold_page
from bench.report import row
from tests.support.reader import PHONE, TWO_FRAMES, LiveFigure

MEASURES = ("loading", "turning the phone", "turning it back")
LONG_TASK_MS = 50
TARGET = 1 / 3


def _blocked(page: Page, act: Callable[[], object]) -> float:
    """Milliseconds beyond the first 50 of each task, by the processor time of the page's thread."""
    browser = page.context.browser
    assert browser
    browser.start_tracing(categories=["disabled-by-default-devtools.timeline", "blink.user_timing"])
    act()
    page.evaluate("document.fonts.ready")
    page.evaluate(TWO_FRAMES)
    # Without a timeout, a browser need never call back.
    page.evaluate("new Promise((idle) => requestIdleCallback(idle, { timeout: 5000 }))")
    page.evaluate("void performance.mark('end')")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    thread = next((e["pid"], e["tid"]) for e in events if e["name"] == "end")
    tasks = (e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) == thread)
    return float(sum(max(0, PHONE_SLOWDOWN * e.get("tdur", 0) / 1e3 - LONG_TASK_MS) for e in tasks))


def _visit(playwright: Playwright, address: str) -> list[float]:
    with cold_page(playwright, 1, **PHONE) as page:
        loading = _blocked(page, lambda: page.goto(address))
        page.evaluate("probe.live")
        LiveFigure(page, "step-paths")
        turning = _blocked(page, lambda: page.set_viewport_size({"width": 844, "height": 390}))
        back = _blocked(page, lambda: page.set_viewport_size({"width": 390, "height": 844}))
        return [loading, turning, back]


def load_and_turn(playwright: Playwright, new: str, old: str, runs: int) -> None:
    pairs = [(_visit(playwright, new), _visit(playwright, old)) for _ in range(runs)]
    for n, measure in enumerate(MEASURES):
        ours, theirs = (median(pair[side][n] for pair in pairs) for side in (0, 1))
        result = f"{ours / theirs:.2f} × ({ours:.0f} ms against {theirs:.0f})"
        row(f"Blocked while {measure}", result, f"{TARGET:.2f} ×", ours <= TARGET * theirs)
