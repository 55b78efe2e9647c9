import re
from itertools import combinations
from math import cos, pi, sin
from random import Random
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from site_builder.paths import WIDGETS
from widgets.kit import CATEGORIES, Camera, Plot, heat, maths, surface
from widgets.kit.scales import ticks


def drawn(plot, tag):
    return [e for e in ElementTree.fromstring(plot.draw()).iter(tag) if e.get("display") != "none"]


@given(st.floats(-1e6, 1e6), st.floats(1e-3, 1e6))
def test_ticks_are_few_round_evenly_spaced_and_inside(low, span):
    found = np.array(ticks(low, low + span))
    steps = np.diff(found)
    assert 2 <= len(found) <= 6
    assert low - 1e-6 * span <= found[0] < found[-1] <= low + span * (1 + 1e-6)
    assert steps == pytest.approx(steps[0], rel=1e-4)
    assert f"{steps[0]:.2e}"[:4] in ("1.00", "2.00", "5.00")


def test_a_log_scale_gives_each_power_of_ten_the_same_room():
    plot = Plot((0, 1), (0.01, 100), log="y")
    plot.axes()
    labels = {e.text: e.get("y") for e in drawn(plot, "g")[1]}
    assert labels == {"0.01": "100%", "0.1": "75%", "1": "50%", "10": "25%", "100": "0%"}
    with pytest.raises(ValueError, match="above zero"):
        Plot((0, 1), (0, 1), log="y")


def test_nothing_is_painted_outside_a_plot():
    plot = Plot((0, 1), (0, 1))
    plot.dot((0.5, 1.2))
    plot.label((-1, 0), "far")
    plot.callout((2, 0), "far", 9, 9)
    plot.arrow((2, 0), (3, 1))
    plot.arrow((0.5, 0.5), (0.5, 3))
    assert drawn(plot, "circle") == [] == [e for e in drawn(plot, "svg") if e.get("class") == "pin"]
    [arrow] = drawn(plot, "line")
    assert (arrow.get("y2"), arrow.get("marker-end")) == ("-0.5%", None)


def test_bars_stand_on_their_base():
    plot = Plot((0, 10), (-1, 1))
    plot.bars([(5, -0.5)], width=2)
    assert drawn(plot, "path")[0].get("d") == "M400,500 400,750 600,750 600,500Z"


def test_a_heat_map_is_small_and_holds_every_cell():
    random = Random(1)
    values = [random.uniform(-1, 1) for _ in range(32 * 32)]
    markup, seen = heat(values, 32, 1), np.zeros((32, 32))
    for path in ElementTree.fromstring(markup):
        x = y = 0
        for dx, dy, length in np.array(re.findall(r"m(\S+) (\d+)h(\d+)", path.get("d")), int):
            x, y = x + dx + length, y + dy
            seen[y, x - length : x] = float(path.get("opacity")) * (-1) ** (
                "minus" in path.get("class")
            )
    assert np.abs(seen.ravel() - values).max() < 0.05
    assert len(markup) < 10 * len(values)


def test_a_camera_is_a_rotation_and_a_surface_is_lit_from_the_left():
    a, b = pi / 6, pi / 3
    turn = np.array([[cos(a), -sin(a), 0], [sin(a), cos(a), 0], [0, 0, 1]])
    tilt = np.array([[1, 0, 0], [0, cos(b), sin(b)]])
    assert Camera(30, 60)((1, 2, 3)) == pytest.approx(tilt @ turn @ [1, 2, 3])
    zoomed = Camera(30, 60, centre=(1, 1), zoom=2, aim=(5, 7))
    assert zoomed((2, 3, 3)) == pytest.approx(2 * tilt @ turn @ [1, 2, 3] + [5, 7])
    ridge = [[(x, y, -abs(x)) for x in (-1, 0, 1)] for y in (0, 1)]
    left, right = map(int, re.findall(r"by:(\d+)", surface(Plot((-1, 1), (0, 1)), Camera(), ridge)))
    assert left > 2 * right


def test_maths_has_italic_letters_and_scripts_in_a_page_and_in_a_plot():
    label = maths(r"\eta x_1^{-n} \text{<ok>}")
    assert re.sub("</?span[^>]*>", "", label) == (
        "<var>η</var> <var>x</var><sub>1</sub><sup>−</sup><sup><var>n</var></sup> &lt;ok&gt;"
    )
    plot = Plot((0, 1), (0, 1))
    plot.label((0, 0), ["at ", label])
    assert sum(float(e.get("dy", 0)) for e in drawn(plot, "tspan")) == pytest.approx(0)


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"\bar{A}\hat y\bar{x}_1", "Āŷx\u0304₁"),
        (r"\frac{V}{t}", "V/t"),
        (r"\frac{dV}{dt}<0", "dV/dt<0"),
        (r"\frac12x", "(1/2)x"),
        (r"\frac{a+b}{2c}", "(a+b)/(2c)"),
        (r"\frac{\bar{x}}{\sigma_{1}}", "x\u0304/σ₁"),
        (r"\frac{1}{\frac{a}{b}}", "1/(a/b)"),
        (r"\sqrt{x+1}\sqrt2", "√(x+1)√2"),
        (r"\mathrm{m^3s^{-1}}", "m³s⁻¹"),
    ],
)
def test_accents_and_fractions_keep_their_meaning_on_one_line(tex, text):
    assert maths(tex).text == text
    assert ("<var>" in maths(tex)) != ("mathrm" in tex)


@pytest.mark.parametrize("tex", [r"\int x", r"\mathbf{x}", r"\bar{xy}", r"\sqrt[3]{x}"])
def test_maths_that_a_label_cannot_show_is_refused(tex):
    with pytest.raises(ValueError, match=r"in the caption|only one letter"):
        maths(tex)


# Machado, Oliveira and Fernandes (2009): no red cones, no green cones, no blue cones.
SIGHTS = [
    np.eye(3),
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
]


def lab(name, theme, sight):
    css = (WIDGETS / "styles" / "theme.css").read_text("utf-8")
    code = re.search(rf"--{name}: light-dark\(#(\w+), #(\w+)\)", css)[theme]
    rgb = np.array(list(bytes.fromhex(code))) / 255
    seen = np.clip(
        sight @ np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4), 0, 1
    )
    xyz = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]] @ seen
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("theme", [1, 2], ids=["light", "dark"])
@pytest.mark.parametrize("sight", SIGHTS, ids=["usual", "protan", "deutan", "tritan"])
def test_category_colours_stay_apart_in_every_kind_of_sight(theme, sight):
    for a, b in combinations(CATEGORIES, 2):
        assert np.linalg.norm(lab(a, theme, np.array(sight)) - lab(b, theme, np.array(sight))) > 25
    assert np.linalg.norm(lab("plus", theme, np.eye(3)) - lab("accent", theme, np.eye(3))) > 25


def test_a_long_route_is_written_as_steps_that_add_up_to_its_points():
    points = np.array([(n / 3, n**2 / 70) for n in range(25)])
    start, _, steps = Plot((0, 10), (10, 0)).route(points).removeprefix("M").partition(" l")
    pairs = np.array([pair.split(",") for pair in (start, *steps.split())], int)
    assert pairs.cumsum(axis=0).tolist() == np.round(100 * points).tolist()
