"""Use the essay as a reader does: by real clicks, drags and keys, waiting on the page's state."""

import base64
import json
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar

from playwright.sync_api import FloatRect, Locator, Page, expect

Points = Sequence[Sequence[float]]

expect.set_options(timeout=15_000)
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

SETTLED = """async (figure) => {
    const began = performance.now();
    while (document.documentElement.dataset.engine === "ready" && "busy" in figure.dataset) {
        if (performance.now() - began > 30_000) throw new Error("The figure is still busy");
        await new Promise((changed) => {
            const watcher = new MutationObserver(() => changed(watcher.disconnect()));
            watcher.observe(figure, { attributes: true });
            setTimeout(changed, 250);
        });
    }
}"""
GO = f"""async (place) => {{
    const trip = place.closest(".side-trip:not([open])");
    if (trip) await new Promise((opened) => {{
        trip.addEventListener("toggle", opened, {{ once: true }});
        trip.querySelector("summary").click();
    }});
    place.scrollIntoView();
    await ({TWO_FRAMES})();
    await ({SETTLED})(place.closest(".scene")?.querySelector("figure") ?? place);
    return !("step" in place.dataset) || place.getAttribute("aria-current") === "step";
}}"""
CANONICAL = """(root) => {
    // An editor replaces its text area, and its markup is its own.
    const write = (node) => node.nodeType === 3 ? node.data
    : node.matches(".editor") ? "" : `<${node.nodeName} ${
        [...node.attributes].map((a) => `${a.name}=${a.value}`).sort()
    }>${[...node.childNodes].map(write).join("")}</>\\n`;
    return [...root.childNodes].map(write).join("");
}"""
DESKTOP = {"width": 1440, "height": 900}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
RECORD_SOUND = """
    window.sounds = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
        sounds.push([this.buffer.sampleRate, [...this.buffer.getChannelData(0)]]);
        start.call(this);
    };
"""


def by_id(page: Page, name: str) -> Locator:
    """Playwright's CSS selectors search every element for shadow roots, which is slow here."""
    return page.locator(f'xpath=id("{name}")')


def box(locator: Locator) -> FloatRect:
    found = locator.bounding_box()
    assert found
    return found


def centre(locator: Locator) -> tuple[float, float]:
    found = box(locator)
    return found["x"] + found["width"] / 2, found["y"] + found["height"] / 2


def engine_is(page: Page, state: str, timeout: float = 60_000) -> None:
    """Each time that `expect` found another state, it would describe the page for its message."""
    page.locator(f'xpath=/html[@data-engine="{state}"]').wait_for(state="attached", timeout=timeout)


def open_side_trips(page: Page) -> None:
    """Press every closed card, for a check that must reach the whole essay."""
    closed = page.locator("xpath=//details[@class='side-trip' and not(@open)]/summary")
    for _ in range(closed.count()):
        closed.first.press("Enter")


@contextmanager
def all_laid_out(page: Page) -> Iterator[None]:
    """For a check of the whole page at once, since a far block's height is only an estimate."""
    style = page.add_style_tag(content="[data-distance] { content-visibility: visible !important }")
    try:
        yield
    finally:
        style.evaluate("(style) => style.remove()")


def close_side_trips(page: Page) -> None:
    opened = page.locator("xpath=//details[@class='side-trip' and @open]/summary")
    for _ in range(opened.count()):
        opened.first.press("Enter")


class LiveFigure:
    """The figure at an anchor, which may be a figure's own or a step's. It opens a side trip."""

    # The anchors at which each page's figures may have been changed.
    used: ClassVar[dict[Page, set[str]]] = {}

    def __init__(self, page: Page, anchor: str) -> None:
        self.anchor = anchor
        self.used.setdefault(page, set()).add(anchor)
        self.page, self.place = page, by_id(page, anchor)
        scene = self.place.evaluate("(place) => place.closest('.scene')?.id")
        self.root = by_id(page, scene).locator("xpath=.//figure") if scene else self.place
        self.go()

    def go(self) -> None:
        assert self.place.evaluate(GO), "Scrolling to a step did not make it the active one"

    def settle(self) -> None:
        self.root.evaluate(SETTLED)

    def restore(self) -> None:
        if (more := self.root.locator('.more[aria-expanded="true"]')).count():
            more.click()
        button = self.root.locator(".restore")
        while button.is_visible() and button.inner_text() != "Undo":
            button.click()
        self.settle()

    def control(self, role: Any, name: str) -> Locator:
        """One that this step does not show is found behind "More", which this opens."""
        found = self.root.get_by_role(role, name=re.compile(f"^{re.escape(name)}($|,)"))
        closed = self.root.locator('.more[aria-expanded="false"]')
        if not found.count() and closed.is_visible():
            closed.click()
        return found

    def say(self, words: str) -> None:
        """Press the words in the prose that act on this figure."""
        buttons = self.page.locator(f'xpath=//*[@data-on="{self.anchor}"]')
        buttons.filter(has_text=re.compile(f"^{re.escape(words)}$")).first.click()
        self.settle()

    def press(self, *names: str) -> None:
        for name in names:
            self.control("button", name).click()
        self.settle()

    def flip(self, *names: str) -> None:
        for name in names:
            self.control("switch", name).click()
        self.settle()

    def keys(self, control: Locator, *keys: str) -> None:
        for key in keys:
            control.press(key)
        self.settle()

    def drag(self, control: Locator, dx: float, dy: float) -> None:
        x, y = centre(control)
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + dx, y + dy, steps=6)
        self.page.mouse.up()
        self.settle()

    def value(self, name: str) -> float:
        return float(
            self.root.locator(f'[data-readout="{name}"]').get_attribute("data-value") or ""
        )

    def shown(self, name: str) -> str:
        return str(self.root.locator(f'[data-readout="{name}"]').text_content()).replace("−", "-")

    def until(self, name: str, condition: str) -> None:
        """Wait for a readout's value, `v`, to meet a condition in JavaScript."""
        self.page.wait_for_function(
            f"""(root) => {{
                const v = Number(root.querySelector('[data-readout="{name}"]').dataset.value);
                return {condition};
            }}""",
            arg=self.root.element_handle(),
        )

    def write(self, code: str) -> None:
        self.root.locator(".cm-content").press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)
        self.settle()

    def code(self) -> str:
        """What the editor shows."""
        expect(self.root.locator(".cm-content")).to_be_visible()
        return "\n".join(self.root.locator(".cm-line").all_text_contents())

    def state(self) -> Any:
        return json.loads(self.root.locator(".drawing").get_attribute("data-state") or "")

    def markup(self) -> str:
        return canonical(self.root.locator(".drawing"))

    def copied(self, name: str = "Copy link") -> str:
        self.page.evaluate("() => navigator.clipboard.writeText('')")
        self.root.get_by_role("button", name=name).click()
        self.page.wait_for_function("() => navigator.clipboard.readText()")
        expect(self.page.locator(".notice")).to_contain_text(re.compile("copied", re.I))
        return str(self.page.evaluate("() => navigator.clipboard.readText()"))


def touch(
    page: Page, start: tuple[float, float], *moves: tuple[float, float], rest: bool = False
) -> None:
    """A finger goes down, passes through these offsets, and stops before it lifts."""
    finger, (x, y) = page.context.new_cdp_session(page), start

    def send(kind: str, *points: tuple[float, float]) -> None:
        places = [{"x": x + dx, "y": y + dy} for dx, dy in points]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": places})

    send("touchStart", (0, 0))
    if rest:
        expect(page.locator(".drawing[data-held]")).to_have_count(1)
    for move in moves:
        send("touchMove", move)
    for _ in range(3 * bool(moves)):
        page.evaluate(TWO_FRAMES)
    send("touchEnd")
    finger.detach()


def on_pad(figure: LiveFigure, stroke: Points) -> list[tuple[float, float]]:
    """Where on the screen these points of the figure's sketch are."""
    pad = box(figure.root.locator(".sketch"))
    scale = pad["width"] / 1000
    return [(pad["x"] + x * scale, pad["y"] + y * scale) for x, y in stroke]


def draw_by_mouse(figure: LiveFigure, strokes: Sequence[Points]) -> None:
    mouse = figure.page.mouse
    for stroke in strokes:
        first, *rest = on_pad(figure, stroke)
        mouse.move(*first)
        mouse.down()
        for point in rest:
            mouse.move(*point)
        mouse.up()
    figure.settle()


def draw_by_finger(figure: LiveFigure, strokes: Sequence[Points]) -> None:
    for stroke in strokes:
        (x, y), *rest = on_pad(figure, stroke)
        touch(figure.page, (x, y), *((u - x, v - y) for u, v in rest))
    figure.settle()


def wheel(page: Page, distance: float) -> None:
    """`scrollY` cannot say when it is over, since it shifts as far blocks take their heights."""
    page.evaluate("""() => {
        window.wheeled = false;
        addEventListener("scrollend", () => wheeled = true, { once: true });
    }""")
    page.mouse.wheel(0, distance)
    page.wait_for_function("() => wheeled")
    page.evaluate(TWO_FRAMES)


def link(
    fields: object, figure: str = "machine", anchor: str = "fig-opening", version: int = 1
) -> str:
    payload = base64.urlsafe_b64encode(zlib.compress(json.dumps([figure, fields]).encode()))
    return f"#{anchor}~{version}~{payload.decode().rstrip('=')}z"


def canonical(drawing: Locator) -> str:
    """Its markup, whatever the order of the attributes."""
    return str(drawing.evaluate(CANONICAL))
