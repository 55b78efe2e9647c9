"""How quickly each figure answers a first press, a drag and a run, on a slow phone."""

from collections.abc import Callable
from math import cos, sin
from statistics import mean

from playwright.sync_api import Page, Playwright, expect

from bench.devices import PHONE_SLOWDOWN, cold_page
from bench.report import row
from tests.support.reader import PHONE, LiveFigure, centre

BUDGET = 1.5
FRAMES, ROUNDS = 20, 2
# A reader takes an answer within this time to be immediate.
IMMEDIATE_MS = 100
# For each figure, an anchor and what to drag there.
DRAGS = {
    "machine": ("ex-watch-the-error", '[data-field="knobs.5"]'),
    "two-knobs": ("fig-two-knobs", "[data-drag]"),
    "operator": ("fig-operator", "[data-drag]"),
    "one-knob": ("fig-one-knob", "[data-drag]"),
    "bowl": ("step-paths", '[data-field^="start."]'),
    "plane": ("step-many-cuts", '[data-field^="points.0."]'),
    "layer": ("fig-collapse", "[data-drag]"),
    "warp": ("step-moons", "[data-drag]"),
    "scanner": ("step-zigzag", "[data-drag]"),
}
# And for those that move by themselves, the button in the prose that starts them.
RUNS = {
    "memistor": ("fig-memistor", "let the error drive"),
    "digits": ("step-more-data", "Show it"),
    "madaline": ("step-trapped", "Train"),
    "sweep": ("step-sweep-train", "Train"),
    "warp": ("step-moons", "Train"),
    "broom": ("step-clumsy", "Give"),
    "hybrid": ("fig-hybrid", "Send a click"),
    "echo": ("step-drift", "Run"),
    "voice": ("step-cleaned", "Listen"),
}
# The longest runs: the step, and the readout that counts its progress.
LONG_RUNS = {"network": ("step-features", "steps"), "next-letter": ("step-runs", "letters")}


def _drag(page: Page, anchor: str, handle: str) -> list[float]:
    figure = LiveFigure(page, anchor)
    x, y = centre(figure.root.locator(handle).filter(visible=True).first)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 10, y)
    figure.settle()
    figure.root.locator(".drawing").evaluate("(drawing) => probe.time(drawing, 'pointermove')")
    for n in range(FRAMES):
        page.mouse.move(x + 50 * cos(n / 8), y + 50 * sin(n / 8))
    page.mouse.up()
    return list(page.evaluate("probe.timesOnceStill()"))


def _run(page: Page, anchor: str, words: str) -> list[float]:
    """A short run is repeated, to get enough frames."""
    figure, times = LiveFigure(page, anchor), list[float]()
    expect(figure.root).to_have_attribute("data-live", "")
    button = page.locator(f'[data-on="{anchor}"]').filter(has_text=words).first
    while len(times) < FRAMES:
        times += button.evaluate(
            "(words, [figure, enough]) => probe.run(words, figure, enough)",
            [figure.root.element_handle(), 2 * FRAMES],
        )
        page.keyboard.press("Escape")  # The run may end, and Stop vanish, under a click.
        figure.settle()
        figure.restore()
    return times


def _first_presses(page: Page) -> None:
    """Press the first main button of each kind of figure, but for `your-rule`, which is a run."""
    places = page.evaluate("probe.firstButtons()")
    times = {}
    for name, anchor in places.items():
        figure = LiveFigure(page, anchor)
        expect(figure.root).to_have_attribute("data-live", "")
        if name != "your-rule":
            times[name] = figure.root.evaluate("(figure) => probe.press(figure)")
            figure.restore()
    slowest = sorted(times.items(), key=lambda pair: -pair[1])
    result = ", ".join(f"`{name}` {ms:.0f}" for name, ms in slowest)
    row("A first press, in ms", result, f"{IMMEDIATE_MS} ms", slowest[0][1] <= IMMEDIATE_MS)


def _compare(
    measure: str, timed: Callable[..., list[float]], place: tuple[str, str], new: Page, old: Page
) -> None:
    ours, theirs = list[float](), list[float]()
    # They take turns, because this computer's speed varies from moment to moment.
    for _ in range(ROUNDS):
        ours += timed(new, *place)
        theirs += timed(old, *place)
    ratio = mean(ours) / mean(theirs)
    result = f"{ratio:.2f} × ({mean(ours):.0f} ms against {mean(theirs):.0f})"
    row(measure, result, f"{BUDGET} ×", ratio <= BUDGET)


def _open(page: Page, address: str) -> None:
    page.goto(address)
    page.evaluate("probe.live")


def frames(playwright: Playwright, new_address: str, old_address: str) -> None:
    with (
        cold_page(playwright, PHONE_SLOWDOWN, service_workers="block", **PHONE) as new,
        cold_page(playwright, PHONE_SLOWDOWN, service_workers="block", **PHONE) as old,
    ):
        for page, address in ((new, new_address), (old, old_address)):
            _open(page, address)
            _drag(page, *DRAGS["machine"])  # The browser is still optimising its wasm.
        for name, place in DRAGS.items():
            _compare(f"A drag on `{name}`", _drag, place, new, old)
        for name, place in RUNS.items():
            _compare(f"A tick of `{name}`", _run, place, new, old)


def presses(playwright: Playwright, address: str) -> None:
    with cold_page(playwright, PHONE_SLOWDOWN, service_workers="block", **PHONE) as page:
        _open(page, address)
        _first_presses(page)


def long_runs(playwright: Playwright, address: str) -> None:
    with cold_page(playwright, PHONE_SLOWDOWN, service_workers="block", **PHONE) as page:
        _open(page, address)
        for name, (anchor, readout) in LONG_RUNS.items():
            expect(LiveFigure(page, anchor).root).to_have_attribute("data-live", "")
            button = page.locator(f'[data-on="{anchor}"]').first
            first, total = button.evaluate("(words, name) => probe.replay(words, name)", readout)
            row(f"The whole run of `{name}`", f"{total:.1f} s; first progress after {first:.1f} s")
        first, total = _six_jobs(page)
        row("Run, in `your-rule`", f"{total:.1f} s; first result after {first:.1f} s")
    with cold_page(playwright, service_workers="block") as page:
        _open(page, address)
        first, total = _six_jobs(page)
        row("The first result of `your-rule`, at full speed", f"{first:.1f} s", "2 s", first <= 2)
        row("All six results, at full speed", f"{total:.1f} s", "10 s", total <= 10)


def _six_jobs(page: Page) -> tuple[float, float]:
    """Seconds from a press of Run to the reader's first result, and to the last."""
    figure = LiveFigure(page, "fig-your-rule")
    expect(figure.root).to_have_attribute("data-live", "")
    first, total = figure.control("button", "Run").evaluate("(run) => probe.jobs(run)")
    return first, total
