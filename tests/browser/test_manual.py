"""Build each page's examples just as they are printed, and use them."""

import re
import subprocess
from math import exp

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from site_builder.build import build
from site_builder.cli import main
from site_builder.source import Source
from tests.conftest import ADDRESS, ROOT
from tests.support import manual
from tests.support.reader import PHONE, LiveFigure, centre, engine_is
from tests.support.variants import more


@pytest.fixture
def served():
    """These tests publish essays of their own."""
    return {}


@pytest.fixture
def opened(visit, host):
    return lambda folder, **options: visit(host.publish(build(Source.at(folder))), **options)


def test_the_syntax_page(opened, write):
    picture = {"panel.svg": (ROOT / "content/icon.svg").read_bytes()}
    folder = write(files=manual.files("syntax.md") | picture)
    page = opened(folder)
    article = page.locator("article")
    expect(article).to_contain_text("By Equation 1, each step leaves 0.66 of the error")
    expect(article).to_contain_text("return 1 - 17 * 0.02")
    page.get_by_role("button", name="Show me").click()
    expect(page.locator(".outcome")).to_be_visible()

    german = build(Source.at(folder / "german"))["index.html"].decode()
    assert re.search("(?s)>Anmerkung<.*„Anführungszeichen“", german)


def test_the_charts(opened, write):
    page = opened(write(files=manual.files("charts.md")), **PHONE)
    bars = LiveFigure(page, "fig-outbreak")
    expect(bars.root).to_contain_text("The bars reach 293 on the sixth day.")
    page.touchscreen.tap(*centre(bars.root.locator(".plot-area")))
    expect(page.get_by_text(re.compile("^(258|236)$")).filter(visible=True)).to_have_count(1)
    trend = LiveFigure(page, "fig-trend")
    trend.keys(trend.control("slider", "Days to average"), "End")
    expect(trend.root).to_contain_text("its average over 7 days")
    weeks = LiveFigure(page, "fig-weeks").root
    page.touchscreen.tap(*centre(weeks.locator(".plot-area")))
    expect(weeks.locator(".value-label")).to_have_text("WedFirst week73Second week69")
    expect(LiveFigure(page, "step-worst").root.get_by_text("Over 200").first).to_be_visible()


def test_the_first_figure(opened, write):
    page = opened(write(files=manual.files("figures.md")))
    figure = LiveFigure(page, "ex-far")
    figure.keys(figure.control("slider", "Angle"), "PageUp", "PageUp", "PageUp")
    assert figure.value("range") == pytest.approx(12**2 / 9.81)
    expect(figure.place).to_have_attribute("data-done", "")
    expect(LiveFigure(page, "fig-aim").root.get_by_role("slider")).to_have_count(0)


def test_the_further_figures(opened, write):
    page = opened(write(files=manual.files("examples.md")))
    triangle = LiveFigure(page, "fig-triangle")
    triangle.drag(triangle.control("button", "Corner C"), 80, 0)
    assert triangle.state()["corners"][2][0] > 3.5
    assert triangle.value("area") == pytest.approx(6 * 3 / 2, abs=0.05)

    tea = LiveFigure(page, "fig-cooling")
    tea.press("Wait 20 minutes")
    assert tea.value("degrees") == pytest.approx(20 + 70 * exp(-25 / 20))
    tea.control("switch", "Run").click()
    tea.until("degrees", "v < 38")
    tea.control("switch", "Run").click()

    growth = LiveFigure(page, "fig-growth")
    growth.keys(growth.control("slider", "Degree"), "Home")
    assert growth.value("forecast") == pytest.approx((2.1 + 3.9 + 6.2 + 7.8) / 4)

    calculator = LiveFigure(page, "fig-calculator")
    calculator.press("Run")
    expect(calculator.root.locator(".remark")).to_have_text("1024")


def test_the_built_in_figure(opened, write, python_held):
    page = opened(write(files=manual.files("built-in-figures.md")), until="loading")
    state = LiveFigure(page, "fig-machine").state()
    assert (state["steps"], state["knobs"][16]) == (20, 0.5)


def test_the_embedded_figure(visit, host, site):
    lesson = manual.files("publishing.md")["lesson.html"].replace(ADDRESS.encode(), b"")
    page = visit(
        host.publish(site | {"index.html": b'<link rel="icon" href="data:,">' + lesson}), until=None
    )
    engine_is(frame := page.frames[1], "ready")
    frame.get_by_role("button", name="Train step").click()
    expect(frame.locator('[data-readout="steps"]')).to_have_text("3")


@pytest.mark.parametrize("size", ["part one", *more("whole")])
def test_a_teacher_can_cut_a_copy_down_and_change_it(opened, tmp_path, monkeypatch, size):
    def edit(name, old, new):
        text = (path := tmp_path / "class" / name).read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new), "utf-8")

    monkeypatch.chdir(tmp_path)
    copy, cut = manual.commands("teachers.md")
    assert CliRunner().invoke(main, copy.split()[1:]).exit_code == 0
    if size == "part one":
        subprocess.run(cut, shell=True, check=True)
        opening = (tmp_path / "class" / "00-opening.md").read_text("utf-8")
        edit("00-opening.md", re.search(r"(?s)::: \{\.route.*?\n:::", opening)[0], "")
    [(name, change)] = manual.files("teachers.md").items()
    edit(name, *(line[1:] for line in change.decode().strip().splitlines()))
    edit("figures/machine/__init__.py", '"Train step"', '"Learn"')
    edit("figures/machine/machine.css", ".fig-machine {", ".fig-machine { --mine: 17;")

    machine = LiveFigure(opened(tmp_path / "class"), "fig-opening")
    assert machine.state()["switches"][-4:] == [-1, -1, 1, -1]
    expect(machine.root.locator(".drawing")).to_have_css("--mine", "17")
    machine.press("Learn")
    assert machine.value("steps") == 3
