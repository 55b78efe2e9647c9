"""What a figure can import, draw and be shown in."""

import gzip
import re
import sys
from html import unescape

import numpy as np
import pytest

from site_builder.runtime import archives
from tests.support.essays import FIGURE, own_figure
from widgets.figures.one_knob import OneKnob

ARRAYS = """
    points = ListOf(Number(0, -9, 9), [0, 0])
    count = Integer(0, 0, 9)
    def begin(self):
        self.points, self.count = np.random.default_rng(1).normal(size=2), np.int64(3)
    @action(Integer(1, 0, 9))
    def add(self, n): self.count = np.sum([n, self.count])
    def view(self):
        plot = Plot(np.array([0.0, 1]), (np.float32(0), 1))
        plot.axes(np.arange(2))
        plot.curve(np.eye(2))
        plot.heat(np.eye(2), 2, 1)
        size = np.linalg.norm(self.points) + np.fft.fft([0, 0]).real[0]
        return plot.draw(), readout("size", size, np.int64(7)), button("Add", self.add, np.int8(1))
"""


def test_numpy_gives_the_hosts_digits_and_the_kit_takes_its_values(built):
    files = built(FIGURE, own_figure(ARRAYS, "import numpy as np\n"))
    html = files["index.html"].decode()
    size = float(re.search(r'data-readout="size" data-value="(.*?)"', html)[1])
    assert size == pytest.approx(np.linalg.norm(np.random.default_rng(1).normal(size=2)), 1e-14)
    assert 'data-plane="0.0 1.0 0.0 1"' in html
    [licences] = [content.decode() for name, content in files.items() if "licences" in name]
    assert "NumPy Developers" in licences


def test_a_pure_package_comes_with_what_it_needs_and_nothing_of_this_machine(built):
    view = "def view(self): return markdown_it.MarkdownIt().renderInline('*a*')"
    files = built(FIGURE, own_figure(view, "import markdown_it\n"))
    assert b"&lt;em&gt;a" in files["index.html"]
    shipped = {n: c for n, c in files.items() if re.match("assets/(mdurl|markdown|numpy)", n)}
    inside = [name for c in shipped.values() for name in archives.contents(gzip.decompress(c))]
    assert len(shipped) == 2
    assert {name.partition("/")[2] for name in inside if "-info/" in name} <= {
        "METADATA",
        "entry_points.txt",
    }
    [licences] = [content.decode() for name, content in files.items() if "licences" in name]
    assert "Vitaly Puzrin" in licences


def test_any_other_is_refused_at_its_line_with_what_to_do(mistakes):
    """The advice for pandas and torch is the same whether or not they are installed."""
    imported = ("matplotlib.pyplot", "jinja2", "nosuch", "pandas", "torch.nn")
    reports = mistakes(FIGURE, own_figure("pass", "".join(f"import {name}\n" for name in imported)))
    causes = [
        "needs compiled code.*values.py",
        "it needs markupsafe, which needs compiled",
        f"If it is pure Python, run `.*{re.escape(sys.executable)}.* -m pip install nosuch`",
        r"it needs compiled code.* with table\(\), from widgets.kit$",
        "it needs compiled code.*Use it in values.py",
    ]
    for line, (report, cause) in enumerate(zip(reports, causes, strict=True), 1):
        assert re.match(rf"figures/own\.py:{line}: the browser will not have .*{cause}", report)


def test_a_package_that_values_lacks_is_installed_by_its_own_name_in_this_python(mistakes):
    [report] = mistakes("[]{value=x}", {"values.py": "import cv2"})
    assert report.startswith("values.py:1: ModuleNotFoundError: No module named 'cv2'")
    assert re.search(f"{re.escape(sys.executable)}.* -m pip install opencv-python`", report)


def test_a_picture_that_is_not_there_is_reported(mistakes):
    [report] = mistakes(FIGURE, own_figure('def view(self): return h("img", src="gone.png")'))
    assert report.startswith("figures/own.py:4: the page will not have 'gone.png'")


PLOTS = """
    import matplotlib.pyplot as plt
    def sales():
        _, axes = plt.subplots()
        axes.plot([1, 2])
        return axes
    rate = 1
"""


def test_a_matplotlib_figure_is_a_numbered_picture_and_the_same_in_every_build(built):
    text = "::: {.figure value=sales}\nThey *rose*.\n:::\n\n@fig-sales"
    files = built(text, {"values.py": PLOTS})
    html = files["index.html"].decode()
    address = re.search(r'class="plotted" src="(.*?)" alt="They rose."', html)[1]
    assert b"<svg" in files[address]
    assert re.search(r"Figure 1</a> They <em>rose.*Figure\s1", html, re.S)
    assert built(text, {"values.py": PLOTS}) == files


def test_a_number_is_not_a_picture(mistakes):
    [report] = mistakes("::: {.figure value=rate}\nA\n:::", {"values.py": "rate = 1"})
    assert report == "essay.md:4: 'rate' in values.py must be a matplotlib figure; return it"


def test_a_notebook_gets_the_still_with_its_styles():
    figure = OneKnob()
    page = unescape(re.search('srcdoc="([^"]*)"', figure._repr_html_())[1])
    assert f'title="{figure.describe()}"' in unescape(figure._repr_html_())
    assert all(
        part in page for part in ('class="drawing fig-one-knob"', ".fig-one-knob", 'id="kit_knob"')
    )
