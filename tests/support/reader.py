"""Use the essay as a reader does: by real clicks, drags and keys, waiting on the page's state."""

import json
import re
from typing import Any

from playwright.sync_api import FloatRect, Locator, Page, expect

expect.set_options(timeout=15_000)
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def box(locator: Locator) -> FloatRect:
    found = locator.bounding_box()
    assert found
    return found


def centre(locator: Locator) -> tuple[float, float]:
    found = box(locator)
    return found["x"] + found["width"] / 2, found["y"] + found["height"] / 2


def engine_is(page: Page, state: str, timeout: float = 60_000) -> None:
    expect(page.locator("html")).to_have_attribute("data-engine", state, timeout=timeout)


class LiveFigure:
    """The figure at an anchor, which may be a figure's own or a step's."""

    def __init__(self, page: Page, anchor: str) -> None:
        self.page, self.place = page, page.locator(f"#{anchor}")
        self.root = page.locator(f"figure#{anchor}, .scene:has(#{anchor}) figure[data-figure]")
        self.go()

    def go(self) -> None:
        self.place.evaluate("(element) => element.scrollIntoView()")
        if self.place.get_attribute("data-step") is not None:
            expect(self.place).to_have_attribute("aria-current", "step")
        self.page.evaluate(TWO_FRAMES)
        self.settle()

    def settle(self) -> None:
        if self.page.locator("html").get_attribute("data-engine") == "ready":
            expect(self.root).not_to_have_attribute("data-busy", "")

    def control(self, role: Any, name: str) -> Locator:
        return self.root.get_by_role(role, name=re.compile(f"^{re.escape(name)}($|,)"))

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
        return self.root.locator(f'[data-readout="{name}"]').inner_text().replace("−", "-")

    def until(self, name: str, condition: str) -> None:
        """Wait for a readout's value, `v`, to meet a condition in JavaScript."""
        self.page.wait_for_function(
            f"""(root) => {{
                const v = Number(root.querySelector('[data-readout="{name}"]').dataset.value);
                return {condition};
            }}""",
            arg=self.root.element_handle(),
        )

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


def canonical(drawing: Locator) -> str:
    """Its markup, whatever the order of the attributes."""
    return str(
        drawing.evaluate("""(root) => {
            const write = (node) => node.nodeType === 3 ? node.data : `<${node.nodeName} ${
                [...node.attributes].map((a) => `${a.name}=${a.value}`).sort()
            }>${[...node.childNodes].map(write).join("")}</>\\n`;
            return [...root.childNodes].map(write).join("");
        }""")
    )
