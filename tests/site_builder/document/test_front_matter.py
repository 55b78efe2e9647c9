import re
from html import unescape

import pytest


@pytest.mark.parametrize(
    "title",
    [
        "Knobs: a history",
        "Part #2",
        "1960",
        "'Tis the season",
        "No",
        "[Draft] Knobs",
        '"Adaline" at 60',
        "*Stars* & <b>tags</b>",
        "It's 100% \\o/",
        "Ἀδαλίνη 神经元",
        '</title><script>"x',
    ],
)
def test_titles_as_people_type_them_stay_text(page, title):
    html = page(front=f"title: {title}")
    for pattern in ("<title>([^<]*)</title>", "<h1>([^<]*)</h1>", 'og:title" content="([^"]*)"'):
        assert unescape(re.search(pattern, html)[1]) == title


@pytest.mark.parametrize(
    "date", ["2026-03-04", "4 March 2026", "03/04/2026", "2026-13-45", "Spring 2026"]
)
def test_dates_are_shown_as_typed(page, date):
    html = page(front=f"title: A\ndate: {date}")
    assert date in html.partition("<footer")[2]
    assert "year = {2026}" in html


def test_backslashes_in_a_quoted_title_are_kept(page):
    assert r"<h1>The \theta and \alpha &quot;rule&quot;</h1>" in page(
        front=r'title: "The \theta and \alpha \"rule\""'
    )


@pytest.mark.parametrize(
    ("front", "expected"),
    [
        ("title: [unclosed", "essay.md:2: the front matter is not YAML"),
        (
            "title: A\nsubtitel: B",
            "essay.md:3: unknown setting 'subtitel'; did you mean 'subtitle'",
        ),
        ("title: A\nurl: example.org", "essay.md:3: 'url' must be a whole address"),
        ("title: A\nlang: English", "essay.md:3: 'lang' must be a language code"),
        ("date: 2020", "essay.md:2: the front matter needs a title"),
        ("title: A\ntitle: B", "essay.md:3: 'title' is given twice"),
    ],
)
def test_in_front_matter(mistakes, front, expected):
    [report] = mistakes(front=front)
    assert report.startswith(expected)


@pytest.mark.parametrize(
    ("given", "byline"),
    [("date: May 2026", "May 2026"), ("author: A", "A"), ("author: A\ndate: 2026", "A · 2026")],
)
def test_the_byline_has_whatever_was_given(page, given, byline):
    assert f'<p class="byline">{byline}</p>' in page(front=f"title: T\n{given}")
