import gzip
import json
import lzma
import re
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest

from site_builder.build import build
from site_builder.compute import controls, smoke_test
from site_builder.runtime import archives, programs
from site_builder.runtime.pyodide import Pyodide
from site_builder.source import Source
from tests.support.essays import FIGURE, own_figure
from tests.support.variants import more


def unpacked(files, name):
    [content] = [c for path, c in files.items() if path.startswith(f"assets/{name}.")]
    return lzma.decompress(content)


@pytest.mark.parametrize("name", ["engine.py", "engine/__init__.py"])
def test_an_authors_own_engine_is_the_one_that_is_drawn_and_shipped(built, name):
    files = own_figure("def view(self): return engine.WORD", "import engine\n")
    files = built(FIGURE, files | {name: "WORD = 'steam'  # To do"})
    assert b">steam<" in files["index.html"]
    shipped = archives.contents(unpacked(files, "figures"))
    assert [path for path in shipped if path.startswith("engine")] == [f"{name}c"]
    assert b"steam" in shipped[f"{name}c"]


def test_an_authors_annotations_are_kept(built):
    typed = "def f(x: int): pass\n"
    files = built(FIGURE, own_figure("def view(self): return str(f.__annotations__)", typed))
    assert b"{'x': &lt;class 'int'&gt;}" in files["index.html"]


def test_an_engine_that_lacks_what_a_built_in_figure_needs_is_named(mistakes):
    reports = mistakes("::: {.figure name=two-knobs}\n:::", {"engine.py": ""})
    assert any(report.endswith("there is no module 'engine.lms' in engine") for report in reports)


# A press of either takes seconds. Their own browser tests run them on the trimmed library too.
SLOW = ("next-letter", "your-rule")


@pytest.mark.parametrize(("presses", "skipped"), [(10, SLOW), *more((25, ()))])
def test_the_built_in_figures_need_no_more_of_the_library_than_is_shipped(
    site, tmp_path, presses, skipped
):
    """They have no whole library to fall back on, so use each at random in what readers get."""
    assert not [path for path in site if "whole-library" in path]
    with Pyodide(unpacked(site, "library")) as python:
        python.install(unpacked(site, "figures"))
        for data in json.loads(re.search(rb'essay:config">(.*?)</', site["index.html"])[1])[
            "extras"
        ].values():
            python.install(gzip.decompress(site[data["url"]]))
        for name, (module, _) in programs.available(tmp_path).items():
            random, frame = (
                Random(1),
                python.call(smoke_test.CHILD, "attempt", "draw", module, [[]], None, [], [], []),
            )
            for _ in range(0 if name in skipped else presses):
                uses = controls.uses(frame["html"]) or [[]]
                events = [*random.choice(uses), ["tick", 0.05]]
                frame = python.call(
                    smoke_test.CHILD, "attempt", "respond", module, frame["state"], events, None
                )
                assert "fault" not in frame, (module, events, frame)


def only(files, prefix):
    [content] = [content for name, content in files.items() if name.startswith(prefix)]
    return content


def test_an_essay_ships_only_the_figures_that_it_uses(write):
    files = build(Source.at(write("::: {.figure name=two-knobs}\n:::")))
    names = ZipFile(BytesIO(lzma.decompress(only(files, "assets/figures")))).namelist()
    assert sorted(n for n in names if "figures/" in n) == [
        "widgets/figures/__init__.pyc",
        "widgets/figures/two_knobs/__init__.pyc",
    ]
    assert b".fig-machine" not in files["index.html"]
