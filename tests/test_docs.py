"""The manual is true to the product. tests/browser/test_manual.py uses its examples."""

import re
from html import unescape

import pytest
from markdown_it import MarkdownIt

from tests.conftest import ROOT
from tests.support import manual, reference
from widgets import kit
from widgets.kit.frames import figure_class


@pytest.mark.parametrize("path", reference.PAGES, ids=lambda path: path.name)
def test_a_reference_page_is_current(path):
    assert path.read_text("utf-8") == reference.PAGES[path](), (
        "run: python -m tests.support.reference"
    )


def test_the_kits_reference_has_every_name():
    listed = set(re.findall(r"```python\n(?:class )?(\w+)", reference.kit.page()))
    assert set(kit.__all__) - listed == {"CATEGORIES", "Content", "Point"}


def test_the_figures_reference_has_every_setting_that_the_essay_uses():
    missing = set()
    for name, (module, setups) in reference.figures.uses().items():
        described = reference.figures.descriptions(figure_class(module))
        for setup in setups:
            pairs = [pair for settings in setup.settings for pair in settings.pairs]
            used = {key.partition(".")[0] for key, _ in (*pairs, *setup.solution, *setup.on_paper)}
            missing |= {
                (name, key) for key in used - {"shows"} if key.replace("-", "_") not in described
            }
    assert missing == set()


def anchors(path):
    """As GitHub makes them."""
    headings = re.findall(r"<h\d>(.*?)</h\d>", MarkdownIt().render(path.read_text("utf-8")))
    return {re.sub(r"<.*?>|[^\w -]", "", unescape(h)).lower().replace(" ", "-") for h in headings}


@pytest.mark.parametrize("page", manual.PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(page):
    html = MarkdownIt().enable("table").render(page.read_text("utf-8"))
    for address in re.findall(r'<(?:a href|img src)="(?!https:)(.*?)"', html):
        name, _, anchor = address.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), address
        assert not anchor or anchor in anchors(target), address


def test_the_readme_leads_to_every_page():
    linked = set(re.findall(r"\(docs/([\w-]+\.md)", (ROOT / "README.md").read_text("utf-8")))
    assert linked == {path.name for path in (ROOT / "docs").glob("*.md")}


def test_no_example_is_out_of_the_tests_reach():
    """A new kind of example needs a test, and then a place in this list."""
    kinds = {
        (page.name, "file" if block.title else block.language)
        for page in manual.PAGES
        for block in manual.blocks(page)
        if block.title or page not in reference.PAGES
    }
    with_files = "built-in-figures charts engine examples figures publishing syntax teachers"
    assert kinds == {
        *((f"{name}.md", "file") for name in with_files.split()),
        *((f"{name}.md", "sh") for name in ("README", "start", "publishing", "teachers")),
        ("charts.md", "text"),
    }
    # Continuous integration runs `make test`, which builds the essay as `make` does.
    assert set(manual.commands(ROOT / "README.md")) <= {
        "make",
        "make test",
        *manual.commands("start.md"),
    }


def test_the_message_about_dates_is_the_real_one(tmp_path):
    (tmp_path / "flu.csv").write_text("Date,In bed\n03/04/2024,1\n04/04/2024,6\n")
    [message] = (block.text for block in manual.blocks("charts.md") if block.language == "text")
    with pytest.raises(ValueError, match=f"^{re.escape(message.strip())}$"):
        kit.table(tmp_path / "flu.csv")


def test_the_engines_example_halves_its_error():
    names = {}
    exec(manual.files("engine.md")["values.py"], names)
    assert names["weights"] == [0.5 - 0.5**11, 0.5**11 - 0.5]


def test_the_teachers_page_has_the_essays_own_chapters_and_minutes(site):
    html, page = site["index.html"].decode(), (ROOT / "docs" / "teachers.md").read_text("utf-8")
    contents = re.search(r'(?s)<nav class="contents.*?</nav>', html)[0]
    main_path = re.sub(r'(?s)<ul class="trips">.*?</ul>', "", contents).partition("After the end")[
        0
    ]
    entries = re.findall(
        r'(?:href="(#.*?)".*?<span>|"part-name">)(.*?)</span>.*?(\d+) min', main_path
    )
    rows = re.findall(r"(?m)^\| \**(.*?)\** \| (?:`(#.*?)` )?\| \**(\d+)", page)
    assert [(anchor, title, minutes) for title, anchor, minutes in rows] == entries
    assert re.search(r"The main path takes about \d+ minutes", page)[0] in re.sub("<.*?>", "", html)
    assert all(f' id="{anchor}"' in html for anchor in re.findall(r"`#([a-z-]+)`", page))
