"""Every screen size, both themes, screen readers and forced colours."""

import io
import re
from base64 import b64decode
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from site_builder.toolchain import deno
from tests.conftest import ROOT
from tests.support.reader import TWO_FRAMES, LiveFigure, all_laid_out, box, open_side_trips
from tests.support.variants import more

INSPECT = (Path(__file__).parent / "inspect.js").read_text("utf-8")
SCREENS = {
    "320": (320, 568),
    "320 tall": (320, 700),
    "390": (390, 844),
    "768": (768, 1024),
    "small laptop": (1180, 680),
    "1440": (1440, 900),
    "2560": (2560, 1440),
    "sideways phone": (844, 390),
    "1440 at 200% zoom": (720, 450),
}


def every_state(page):
    for anchor in page.locator("[data-step], figure.figure").evaluate_all(
        "(all) => all.map((e) => e.id)"
    ):
        yield anchor, LiveFigure(page, anchor)


WALK = f"""async () => {{
    const inspect = {INSPECT.partition(chr(10))[2]};
    const pinned = document.documentElement.dataset.scenes !== "stacked";
    await document.fonts.ready;
    const faults = inspect(document.body).map((fault) => `prose: ${{fault}}`);
    for (const place of document.querySelectorAll("[data-step], figure.figure")) {{
        place.scrollIntoView();
        await ({TWO_FRAMES})();
        const figure = place.closest(".scene")?.querySelector("figure") ?? place;
        const found = inspect(figure), {{ top, bottom }} = figure.getBoundingClientRect();
        if (figure !== place && !place.hasAttribute("aria-current")) found.push("it is not active");
        if (figure !== place && pinned && (top < -1 || bottom > innerHeight + 1)) {{
            found.push("the pinned figure is not all on screen");
        }}
        faults.push(...found.map((fault) => `${{place.id}}: ${{fault}}`));
    }}
    return faults;
}}"""


USUAL = ("390", "1440")


@pytest.mark.parametrize("screen", [*USUAL, *more(*(s for s in SCREENS if s not in USUAL))])
def test_nothing_overflows_overlaps_or_is_too_small(visit, python_held, screen):
    width, height = SCREENS[screen]
    page = visit(
        until="loading", viewport={"width": width, "height": height}, has_touch=width < 1000
    )
    open_side_trips(page)
    with all_laid_out(page):
        faults = page.evaluate(WALK)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("screen", "scheme"),
    [("page", "light"), *more(("page", "dark"), ("phone", "light"), ("phone", "dark"))],
)
def test_axe_finds_no_violations(request, scheme, screen):
    page = request.getfixturevalue(screen)
    page.emulate_media(color_scheme=scheme)
    open_side_trips(page)
    page.evaluate(
        (deno.package("axe-core", ROOT / "tests/tools") / "axe.min.js").read_text("utf-8")
    )
    audit = """async (within) => {
        axe.setup(within); // Or it maps the whole page each time.
        const { violations } = await axe.run(within, { resultTypes: ["violations"] });
        axe.teardown();
        return violations.flatMap((v) => v.nodes.map((n) => `${n.html} ${n.failureSummary}`));
    }"""
    # While a figure is pinned its stills are not shown, and they are half of the page.
    with all_laid_out(page):
        found = page.locator("html").evaluate(
            f"""async (html) => {{
                const stills = [...html.querySelectorAll(".slot > *")]
                    .map((still) => [still.parentNode, still]);
                for (const [, still] of stills) still.remove();
                try {{ return await ({audit})(html) }}
                finally {{ for (const [slot, still] of stills) slot.append(still) }}
            }}"""
        )
    for anchor in (
        "step-paths",
        "step-terraces",
        "step-trap",
        "step-rule-one",
        "step-talk",
        "ex-watch-the-error",
    ):
        figure = LiveFigure(page, anchor)
        found += figure.root.evaluate(audit)
    figure.press("Possible?")
    found += figure.root.evaluate(audit)
    assert not found, "\n".join(found)


def luminance(rgb):
    channels = np.asarray(rgb, float) / 255
    return np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4) @ [
        0.2126,
        0.7152,
        0.0722,
    ]


LETTERING = """(drawing) => {
    const origin = drawing.getBoundingClientRect(), found = [];
    const walker = document.createTreeWalker(drawing, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const element = walker.currentNode.parentElement, range = new Range();
        range.selectNode(walker.currentNode);
        const { left, top, width, height } = range.getBoundingClientRect();
        const style = getComputedStyle(element);
        if (!width || !height || style.visibility === "hidden") continue;
        if (!walker.currentNode.data.trim()) continue;
        const colour = element instanceof SVGElement ? style.fill : style.color;
        const place = [left - origin.left, top - origin.top, width, height];
        found.push([element.textContent, colour, ...place]);
    }
    return found;
}"""


@pytest.mark.parametrize("scheme", ["light", *more("dark")])
def test_lettering_inside_drawings_has_contrast_against_the_pixels_behind_it(
    visit, python_held, scheme
):
    """axe gives up on gradients and SVG, so measure each drawing with its text made transparent."""
    page = visit(until="loading", color_scheme=scheme)
    blank = (
        ".drawing * { -webkit-text-fill-color: transparent; text-shadow: none !important } "
        "text { fill-opacity: 0 } .messages { display: none !important }"
    )
    page.add_style_tag(content=blank)
    faint, camera = [], page.context.new_cdp_session(page)
    for anchor, figure in every_state(page):
        drawing = figure.root.locator(".drawing")
        clip = box(drawing) | {"scale": 1}
        clip["y"] += page.evaluate("scrollY")
        shot = camera.send("Page.captureScreenshot", {"clip": clip, "optimizeForSpeed": True})
        ground = np.asarray(Image.open(io.BytesIO(b64decode(shot["data"]))).convert("RGB"))
        for text, colour, x, y, width, height in drawing.evaluate(LETTERING):
            behind = ground[max(0, int(y)) : int(y + height), max(0, int(x)) : int(x + width) + 1]
            assert behind.size, f"{anchor}: {text!r} is outside its drawing"
            ink = luminance(re.findall(r"[\d.]+", colour)[:3])
            low, high = sorted([np.median(luminance(behind)), ink])
            if (high + 0.05) / (low + 0.05) < 4.5:
                faint.append(f"{anchor}: {text!r} has {(high + 0.05) / (low + 0.05):.2f}")
    assert not faint, "\n".join(faint)


def test_a_drag_is_announced_once_and_the_description_follows(visit, host, built):
    page = visit(host.publish(built("::: {.figure name=two-knobs}\n:::")))
    figure = LiveFigure(page, "fig-two-knobs")
    page.evaluate("""() => {
        window.said = [];
        const region = document.querySelector("[role=status]");
        new MutationObserver(() => said.push(region.textContent))
            .observe(region, { childList: true });
    }""")
    knob = figure.control("slider", "Knob 2")
    knob.hover()
    page.mouse.down()
    page.clock.install()
    page.mouse.move(
        box(knob)["x"] + box(knob)["width"] / 2,
        box(knob)["y"] + box(knob)["height"] / 2 + 168,
        steps=20,
    )
    page.clock.fast_forward(2000)
    assert page.evaluate("said") == []
    page.mouse.up()
    expect(page.get_by_role("status")).to_contain_text("+1.00, on its target")
    assert page.evaluate("said") == [figure.root.locator(".description").text_content()]


def test_forced_colours_leave_the_drawings_as_they_are(visit, python_held):
    pictures = []
    for forced in ("active", "none"):
        page = visit(until="loading", forced_colors=forced)
        page.evaluate("document.fonts.ready")
        pictures.append(
            LiveFigure(page, "fig-opening").root.locator(".weights .square").screenshot()
        )
    forced, usual = (np.asarray(Image.open(io.BytesIO(p)).convert("RGB"), float) for p in pictures)
    assert np.abs(forced - usual).mean() < 2
