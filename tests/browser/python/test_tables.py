"""Figures that read tables, live. Only the columns that they name are anywhere in the site."""

import gzip
import lzma
import re
from base64 import b64decode
from contextlib import suppress
from datetime import date

import pytest
from openpyxl import Workbook

from site_builder.build import build
from site_builder.publish.output import write
from site_builder.runtime import archives
from site_builder.source import Source
from tests.support.reader import LiveFigure

FILES = {
    "essay.md": """---
title: Rain
---
::: {.figure name=years #fig-years}
:::

::: {.figure name=towns #fig-towns}
In all, []{value=total} fell.
:::
""",
    "values.py": "from figures.towns import TOWNS\ntotal = sum(t['Rain'][0] for t in TOWNS)",
    "figures/years.py": """
from widgets.kit import *
class Years(Figure):
    data_files = ["years/*.csv"]
    n = Integer(0, 0, 3, label="Year")
    def describe(self): return "Rain"
    def view(self):
        rain = table(f"years/{self.n}.csv", columns=["Rain"])["Rain"]
        return slider(self, "n"), readout("rain", sum(rain), "Rain")
""",
    **{f"years/{n}.csv": f"A hush-hush title\n\nRain;hush-hush\n{n},5;hush-hush" for n in range(4)},
    "figures/towns/__init__.py": """
from pathlib import Path
from widgets.kit import Figure, Integer, action, button, readout, table
FILES = sorted(Path(__file__).parent.glob("*.xlsx"))
TOWNS = [table(file, ["Day", "Rain"], sheet="Rain") for file in FILES]
class Towns(Figure):
    day = Integer(0, 0, 31)
    @action()
    def look(self): self.day = table("bern.xlsx", ["Day"], sheet="Rain")["Day"][0].day
    def describe(self): return "Rain"
    def view(self): return button("Look", self.look), readout("day", self.day + len(TOWNS), "Day")
""",
    "figures/towns/bern.xlsx.license": "By the Weather Office",
}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rain")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    book = Workbook()
    book.active.append(["hush-hush"])
    sheet = book.create_sheet("Rain")
    sheet.append(["Day", "Rain", "Observer"])
    sheet.append([date(2024, 3, 20), 47, "hush-hush"])
    book.save(folder / "figures/towns/bern.xlsx")
    return build(Source.at(folder))


def unpacked(content):
    """These bytes, and all that is compressed, archived or embedded in them."""
    yield content
    inside = [b64decode(found) for found in re.findall(rb";base64,([\w+/]{8,}=*)", content)]
    for unpack in (gzip.decompress, lzma.decompress):
        with suppress(OSError, lzma.LZMAError):
            inside += filter(None, [unpack(content)])
    if content.startswith(b"PK"):
        inside = archives.contents(content).values()
    for each in inside:
        yield from unpacked(each)


def test_only_the_named_columns_are_published_and_the_summary_lists_them(served):
    assert served.summary.endswith(
        "Columns published from figures/towns/bern.xlsx: Day, Rain.\n"
        + "\n".join(f"Columns published from years/{n}.csv: Rain." for n in range(4))
    )
    for contents in ([served["offline.html"]], [served[n] for n in served if n != "offline.html"]):
        everything = b"".join(part for content in contents for part in unpacked(content))
        assert b'["Rain","number",[2.5]]' in everything
        assert b"By the Weather Office" in everything
        assert b"hush-hush" not in everything
    assert b"In all, 47 fell" in served["index.html"]


@pytest.mark.parametrize("is_single_file", [False, True])
def test_a_control_chooses_a_table_and_an_action_reads_one(visit, served, tmp_path, is_single_file):
    write(served, tmp_path)
    page = visit((tmp_path / "offline.html").as_uri() if is_single_file else "")
    years = LiveFigure(page, "fig-years")
    years.keys(years.control("slider", "Year"), "ArrowRight", "ArrowRight")
    assert years.value("rain") == 2.5
    towns = LiveFigure(page, "fig-towns")
    towns.press("Look")
    assert towns.value("day") == 21
