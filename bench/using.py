"""How the page behaves in use: latency, layout shift, memory and idleness."""

import threading
from math import cos, sin
from statistics import median, quantiles

from playwright.sync_api import Page, Playwright

from bench.loading import cold_page
from bench.report import row
from tests.support.host import Host, Reply
from tests.support.reader import TWO_FRAMES, LiveFigure, centre

FRAME_MS = 1000 / 60
FRAMES = 240
DRAGS = {
    "machine": ("ex-watch-the-error", '[data-field="knobs.5"]'),
    "plane": ("step-many-cuts", '[data-field^="points.0."]'),
    "bowl": ("step-paths", '[data-field^="start."]'),
}
KEEP_MEMORY = """() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...details) => {
        const made = await instantiate(...details);
        self.memory ??= made.instance?.exports.memory;
        return made;
    };
}"""


def _circle(figure: LiveFigure, handle: str) -> None:
    mouse = figure.page.mouse
    x, y = centre(figure.root.locator(handle))
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 10, y)
    figure.settle()
    figure.root.locator(".drawing").evaluate("(drawing) => probe.time(drawing, 'pointermove')")
    for n in range(FRAMES):
        mouse.move(x + 50 * cos(n / 8), y + 50 * sin(n / 8))
    mouse.up()


def latency(playwright: Playwright, address: str) -> None:
    def report(measure: str, page: Page) -> None:
        times = page.evaluate("probe.times")
        middle, slow = median(times), quantiles(times, n=20)[-1]
        met = middle <= FRAME_MS and slow <= 2 * FRAME_MS
        result = (
            f"median {middle / FRAME_MS:.2f} frames ({middle:.1f} ms), 95th percentile "
            f"{slow / FRAME_MS:.2f}"
        )
        row(measure, result, "1 and 2", met)

    with cold_page(playwright) as page:
        page.goto(address)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        for name, (anchor, handle) in DRAGS.items():
            _circle(LiveFigure(page, anchor), handle)
            report(f"A drag on `{name}`", page)

        figure = LiveFigure(page, "step-drift")
        figure.root.locator(".drawing").evaluate("(drawing) => probe.time(drawing, 'request')")
        figure.control("button", "Run").click()
        page.wait_for_function(f"() => probe.times.length >= {FRAMES}", polling=500)
        report("A frame of `echo`", page)

        # The slowest running figure, on a screen tall enough to show it with another.
        page.set_viewport_size({"width": 1440, "height": 5000})
        figure = LiveFigure(page, "step-sandbox")
        page.get_by_role("button", name="Try random sets").click()
        _circle(figure, DRAGS["plane"][1])
        report("A drag on `plane` while `capacity` runs", page)


def shift(playwright: Playwright, address: str) -> None:
    for width, height in ((1440, 900), (390, 844)):
        with cold_page(playwright, viewport={"width": width, "height": height}) as page:
            page.goto(address)
            page.evaluate("probe.live")
            for _ in range(page.evaluate("document.body.scrollHeight") // 120):
                page.evaluate("scrollBy(0, 120)")
                page.evaluate(TWO_FRAMES)
            total = page.evaluate("probe.shift")
        row(
            f"Layout shift, loading and scrolling at {width} px",
            f"{total:.4f}",
            "0.01",
            total < 0.01,
        )


def memory_and_idleness(playwright: Playwright, host: Host, address: str) -> None:
    hooked = threading.Event()

    def held(reply: Reply, content: bytes) -> None:
        hooked.wait(30)
        reply.send(content)

    host.faults[".wasm"] = held
    with cold_page(playwright, reduced_motion="reduce", service_workers="block") as page:
        with page.expect_worker() as started:
            page.goto(address)
        started.value.evaluate(KEEP_MEMORY)
        hooked.set()
        host.faults.clear()
        page.evaluate("probe.live")
        browser = page.context.new_cdp_session(page)
        browser.send("Performance.enable")

        def metrics() -> dict[str, float]:
            return {
                m["name"]: m["value"] for m in browser.send("Performance.getMetrics")["metrics"]
            }

        sizes = []
        for count in (1000, 9000):
            page.evaluate("(count) => probe.act(document.querySelector('.drawing'), count)", count)
            page.get_by_role("button", name="Reset").first.click()
            page.wait_for_timeout(1500)
            browser.send("HeapProfiler.collectGarbage")
            sizes.append(
                (
                    metrics()["JSHeapUsedSize"],
                    metrics()["Nodes"],
                    started.value.evaluate("memory.buffer.byteLength"),
                )
            )
        ratios = [late / early for early, late in zip(*sizes, strict=True)]
        result = "page heap {:.2f} ×, nodes {:.2f} ×, Python's memory {:.2f} ×".format(*ratios)
        row("After 10,000 actions against 1,000", result, "flat", max(ratios) < 1.1)

        before, work = metrics(), page.evaluate("probe.work")
        page.wait_for_timeout(5000)
        after = metrics()
        done = (
            page.evaluate("probe.work")
            - work
            + sum(after[n] - before[n] for n in ("LayoutCount", "RecalcStyleCount"))
        )
        row("Messages, frames and layouts in five idle seconds", f"{done:.0f}", "none", not done)
