"""Time to the first answer and to a live Python, and bytes on the wire."""

import re
from statistics import median
from typing import Any

from playwright.sync_api import Playwright

from bench import baselines
from bench.devices import PHONE_SLOWDOWN, cold_page
from bench.report import row
from tests.support import first_screen
from tests.support.host import Host, gzipped
from tests.support.reader import PHONE, open_side_trips

RUNTIME = re.compile(r"\.bin$")


def _first_frames(playwright: Playwright, address: str, on_phone: bool = False) -> list[float]:
    """Seconds until the first press is answered, and until Python is live."""
    device: dict[str, Any] = {"slowdown": PHONE_SLOWDOWN, **PHONE} if on_phone else {}
    with cold_page(playwright, **device) as page:
        page.goto(f"{address}?press", wait_until="commit")
        return [page.evaluate(f"probe.{moment}") / 1000 for moment in ("answered", "live")]


def _stock(playwright: Playwright, address: str) -> float:
    with cold_page(playwright) as page:
        page.goto(address, wait_until="commit")
        return float(page.evaluate("probe.live") / 1000)


def first_frames(playwright: Playwright, host: Host, site: dict[str, bytes], runs: int) -> None:
    ours, stock = host.publish(site), host.publish(baselines.stock(site), "/stock/")
    for content in host.files.values():
        gzipped(content)  # So that no run pays for the server's own work.

    host.bits_a_second, host.latency = 10e6, 0.04
    times = [(*_first_frames(playwright, ours), _stock(playwright, stock)) for _ in range(runs)]
    answered, live, theirs = map(median, zip(*times, strict=True))
    for measure, seconds, limit in (
        ("First press answered", answered, 0.1),
        ("Python live", live, 0.45),
    ):
        result = f"{seconds / theirs:.2f} × stock ({seconds:.2f} s against {theirs:.1f})"
        row(f"{measure}, at 10 Mbit/s", result, f"{limit:.2f} ×", seconds <= limit * theirs)

    host.bits_a_second, host.latency = 1.6e6, 0.15
    answered, live = _first_frames(playwright, ours, on_phone=True)
    row("The same two, on the phone at 1.6 Mbit/s", f"{answered:.1f} s and {live:.1f} s")
    host.bits_a_second, host.latency = None, 0


def weight(playwright: Playwright, host: Host, site: dict[str, bytes]) -> None:
    address = host.publish(site)
    with cold_page(playwright) as page:
        host.log.clear()
        page.goto(address)
        page.evaluate("probe.live")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        open_side_trips(page)
        for figure in page.locator("figure[data-figure]").all():
            figure.scroll_into_view_if_needed()
            page.wait_for_function(
                "(figure) => 'live' in figure.dataset", arg=figure.element_handle()
            )
        everything = sum(size for _, size in host.log)

        host.log.clear()
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(address)
        page.evaluate("probe.live")
        again = sum(size for path, size in host.log if RUNTIME.search(path))
    first, single = len(gzipped(first_screen.of(site))), len(site["offline.html"])
    row(
        "Sent before the first screen is complete",
        f"{first / 1e3:.0f} kB",
        "200 kB",
        first <= 200e3,
    )
    row("Everything", f"{everything / 1e6:.3f} MB", "4.8 MB", everything <= 4.8e6)
    row("Runtime fetched on a repeat visit", f"{again} bytes", "none", not again)
    row("`offline.html`", f"{single / 1e6:.2f} MB", "9 MB", single <= 9e6)
