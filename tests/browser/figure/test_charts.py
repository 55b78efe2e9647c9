"""A data story with no CSS for its layout: its charts on phones, and reading their values."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from site_builder.build import build
from site_builder.source import Source
from tests.support.reader import PHONE, LiveFigure, box, by_id, touch

INSPECT = (Path(__file__).parents[1] / "essay" / "inspect.js").read_text()
FIGURE = """
from datetime import date, timedelta
from random import Random
from widgets.kit import *

DAYS = [date(2024, 2, 22) + timedelta(n) for n in range(14)]
CASES = [1, 3, 8, 26, 76, 225, 1298.5, 258, None, 189, 128, 68, 29, 14]
NAMES = "Susceptible Infected Recovered Exposed Vaccinated".split()
PLACES = ["Yorkshire and the Humber, with the East Riding and both Ridings", "London", "Wales"]

class Story(Figure):
    show = Choice("cases", ["cases", "awkward", "heights", "model"])
    a, b, c, d, e, f = (Number(1, 0, 2, step=0.5, label=f"Days infectious {n}") for n in range(6))
    sliders = Integer(4, 4, 6)

    def describe(self): return "A chart"
    def view(self): return getattr(self, self.show)()

    def cases(self):
        plot = Plot()
        plot.axes(y_label="Cases")
        plot.bars(zip(DAYS, CASES), "muted")
        plot.curve([(day, 100 * self.a) for day in DAYS], "first", label="Beds")
        plot.band(x=DAYS[10:12], part="holiday")
        plot.dot((DAYS[1], 1000), label="Outlier")
        return plot.draw(), controls(slider(self, "a"))

    def model(self):
        plot = Plot((0, 9), (0, 1))
        plot.axes(x_label="Day")
        for n, (part, tone) in enumerate([("s", "first"), ("i", "pale"), ("r", "third")]):
            plot.curve([(x, n * x / 20) for x in range(10)], tone, NAMES[n], part=part)
        numbers = readouts(readout("a", 1, "Peak"), readout("b", 2, "In all"))
        return plot.draw(), numbers, [slider(self, name) for name in "abcdef"[: self.sliders]]

    def heights(self):
        for name in ("", "fill", "grow"):
            for has_axes in (False, True):
                plot = Plot((0, 1), (0, 1))
                if has_axes:
                    plot.axes()
                yield plot.draw(name), h("div", plot.draw(name))

    def awkward(self):
        for seed in range(12):
            random, plot = Random(seed), Plot()
            top = 10 ** random.randint(0, 7)
            step = random.choice([1, 7, 30])
            days = [DAYS[0] + timedelta(n * step) for n in range(random.randint(5, 40))]
            plot.axes(x=days if seed % 8 == 0 else "auto", x_label="When", y_label=PLACES[seed % 3])
            if seed % 4 == 0:  # Curves that all end at one point.
                for name, tone in zip(NAMES[: 3 + seed // 4], CATEGORIES):
                    start, last = random.random() * top, len(days) - 1
                    points = [(day, start * (1 - n / last)) for n, day in enumerate(days)]
                    plot.curve(points, tone, name)
            elif seed % 4 == 1:
                for name in NAMES * 4:
                    plot.dot((random.gauss(0, 1) * top, random.gauss(0, 1)), label=name)
            elif seed % 4 == 2:
                places = [days, NAMES, range(2001, 2025)][seed // 4]
                bars = [(place, random.randint(-top // 3, top)) for place in places]
                plot.bars(bars, "first", label="Cases", values=True)
                if seed > 2:
                    plot.bars([(place, top - n) for place, n in bars], "second", label=PLACES[0])
                    plot.line(y=top / 2, label="Limit")
            else:
                plot.bars([(random.randint(-top, top), name) for name in [PLACES, NAMES][seed > 3]])
            if seed % 4 == 3:
                yield plot.draw()
                continue
            for height in (12, 16, 24):
                box = f"display:grid;height:{height}rem"
                yield h(f"div.seed-{seed}", plot.draw("fill"), style=box)
"""
ESSAY = """---
title: Grippe
lang: de
---
::: {.figure name=story #cases}
[The holiday]{part=holiday}.
:::

:::: {.scene figure=story show=model}
::: {.step #four}
[Well]{part=s}, [ill]{part=i} and $\\part{r}{R}$.
:::
::: {.step sliders=6 #six}
Six.
:::
::::

::: {.figure name=story show=awkward #awkward}
:::

::: {.figure name=story show=heights #heights}
:::
"""
# Stricter than inspect.js: the whole boxes of a plot's labels stay apart, and inside the plot.
CROWDED = """(figure) => [...figure.querySelectorAll(".plot")].flatMap((plot, n) => {
    const edges = plot.getBoundingClientRect();
    const texts = [...plot.querySelectorAll("text")].filter((text) => text.checkVisibility())
        .map((text) => Object.assign(text.getBoundingClientRect(), { text }));
    const isLabel = ({ text }) => !text.matches(".axis > *, .tone-muted");
    return texts.flatMap((a, i) => [
        ...texts.slice(i + 1).filter((b) => (isLabel(a) || isLabel(b)) &&
            Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
            Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5
        ).map((b) => `${n}: ${a.text.textContent} overlaps ${b.text.textContent}`),
        ...a.left < edges.left - 1 || a.right > edges.right + 1
            ? [`${n}: ${a.text.textContent} is cut off`] : [],
    ]);
})"""
CONTRAST = """(words) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const light = (colour) => {
        pen.fillStyle = colour;
        pen.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((c) => (c / 255) ** 2.2);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const paper = light(getComputedStyle(document.body).backgroundColor);
    const ink = light(getComputedStyle(words).color);
    return Math.max(paper / ink, ink / paper);
}"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("story")
    (folder / "figures").mkdir()
    (folder / "figures" / "story.py").write_text(FIGURE, "utf-8")
    (folder / "essay.md").write_text(ESSAY, "utf-8")
    (folder / "style.css").write_text(":root { --pale: #ffd84d }")
    return build(Source.at(folder))


def at_bar(figure, n):
    area = box(figure.root.locator(".plot-area"))
    return area["x"] + area["width"] * (n + 0.5) / 14, area["y"] + 0.6 * area["height"]


def test_awkward_charts_stay_legible_at_every_width_without_scripts(visit):
    page = visit(until=None, java_script_enabled=False)
    figure = by_id(page, "awkward")
    for width in (320, 390, 768, 1440):
        page.set_viewport_size({"width": width, "height": 900})
        assert figure.evaluate(CROWDED) + figure.evaluate(INSPECT) == [], width
        for seed, curves in ((0, 3), (4, 4), (8, 5)):
            names = figure.locator(f".seed-{seed} :is(text.thick[class*=tone], .keyed)")
            assert names.filter(visible=True).count() == 3 * curves, (width, seed)
        for axis in figure.locator(".axis.x").all():
            assert axis.locator("text").filter(visible=True).count() >= 2, width


def test_every_kind_of_plot_has_a_height_on_screen_and_on_paper(visit):
    page = visit(until=None, java_script_enabled=False, **PHONE)
    areas = page.locator("#heights .plot-area, #four .plot-area")
    for media in ("screen", "print"):
        page.emulate_media(media=media)
        heights = areas.evaluate_all("(areas) => areas.map((area) => area.clientHeight)")
        assert len(heights) == 13
        assert all(150 < height < 560 for height in heights), (media, heights)


def test_sliders_leave_a_phone_a_large_plot_and_words_take_their_curves_colours(visit, python_held):
    page = visit(until=None, **PHONE)
    for step, least in (("six", 140), ("four", 190)):
        figure = LiveFigure(page, step)
        area = box(figure.root.locator(".plot-area"))
        assert area["width"] > 320 and area["height"] > least, (step, area)
        assert figure.root.evaluate(INSPECT) == []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert page.get_by_text("The holiday").evaluate(CONTRAST) > 10  # Grey would look disabled.
        for part in "sir":
            words = page.locator(f'#four .words [data-part="{part}"]')
            curve = figure.root.locator(f'path[data-part="{part}"]')
            assert words.evaluate(CONTRAST) > 4.5
            if (scheme, part) != ("light", "i"):  # Pale yellow is darkened, to be read.
                expect(words).to_have_css(
                    "color", curve.evaluate("(c) => getComputedStyle(c).stroke")
                )


def test_mouse_and_keys_read_values_before_python_and_follow_the_state_after(visit, python_held):
    page = visit(until=None)
    figure = LiveFigure(page, "cases")
    label, before = figure.root.locator(".value-label"), figure.markup()
    page.mouse.move(*at_bar(figure, 6))
    expect(label).to_have_text("Mi., 28. Feb. 2024Cases1.298,5Beds100")
    page.mouse.move(*(box(figure.root.locator("circle"))[side] for side in "xy"))
    expect(label).to_contain_text("Outlier")
    page.mouse.move(0, 0)
    expect(label).to_have_count(0)

    figure.root.get_by_role("slider").focus()
    page.keyboard.press("Shift+Tab")
    expect(label).to_contain_text("22. Feb.")
    for key, words in (("End", "6. März"), ("ArrowLeft", "5. März"), ("Home", "22. Feb.")):
        page.keyboard.press(key)
        expect(label).to_contain_text(words)
    expect(page.locator(".announcer")).to_have_text("Do., 22. Feb. 2024; Cases 1; Beds 100")
    page.keyboard.press("Escape")
    expect(label).to_have_count(0)
    assert figure.markup() == before

    python_held()
    page.keyboard.press("Tab")
    page.mouse.move(*at_bar(figure, 8))
    page.keyboard.press("End")
    expect(label).to_have_text("Fr., 1. März 2024Beds200", timeout=60_000)


def test_a_finger_reads_sideways_and_scrolls_upwards(visit, python_held):
    page = visit(until=None, **PHONE)
    figure = LiveFigure(page, "cases")
    label, frame = figure.root.locator(".value-label"), box(figure.root.locator(".frame"))
    for start, end, words in ((7, 13, "6. März"), (7, 0, "22. Feb."), (6, 6, "28. Feb.")):
        (x, y), (to, _) = at_bar(figure, start), at_bar(figure, end)
        touch(page, (x, y), *[((to - x) / 2, 0), (to - x, 0)] * (start != end))
        expect(label).to_contain_text(words)
        shown = box(label)
        left, top = shown["x"], shown["y"]
        right, bottom = left + shown["width"], top + shown["height"]
        assert frame["x"] <= left < right <= frame["x"] + frame["width"] + 0.5
        assert top >= frame["y"] - 0.5
        assert max(left - to, to - right, y - bottom, top - y) >= 30
    before = box(figure.root)["y"]
    touch(page, at_bar(figure, 3), (0, -30), (0, -90))
    expect(label).to_have_count(0)
    assert box(figure.root)["y"] < before - 40
