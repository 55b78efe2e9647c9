"""Citations, notes, anchors, links and scenes."""

import re

import pytest

BIB = {
    "refs.bib": (
        "@article{ab, author={Abel, N. and Bohr, H.}, title={First}, year=1900}\n@book{c, "
        "title={Second}}"
    )
}


def test_a_scenes_settings_come_before_each_steps(article):
    html = article(
        ":::: {.scene figure=machine train=3}\n::: {.step train=2}\nA\n:::\n::: step\nB\n:::\n::::"
    )
    assert re.findall(r'data-readout="steps" data-value="(\d+)"', html) == ["5", "5", "3"]


def test_citations_are_numbered_in_order_of_first_use(article):
    html = article("[@c] then [see @ab, p. 3; @c] and @ab.", BIB)
    assert re.sub("<[^>]*>", "", html).startswith(
        "[1] then\u00a0[see 2, p. 3, 1] and Abel and Bohr [2]."
    )
    assert re.findall(r'<li id="ref-(\w+)"', html) == ["c", "ab"]


def test_a_note_follows_the_block_that_cites_it(article):
    html = article("One[^a] two.[^b]\n\nThree.[^a]\n\n[^b]: Bee $x$\n\n    more\n[^a]: Ay")
    assert re.findall(r"One|Three|Ay|Bee|more", html) == ["One", "Ay", "Bee", "more", "Three"]
    assert html.count('href="#note-a"') == 2


def test_anchors_are_unique_and_the_authors_own_win(article):
    html = article(
        "## Été\n## Été\n## 第一章\n## हिन्दी\n## Other {#été}\n## References\n\n[@c]", BIB
    )
    assert re.findall(r'<h2 id="(.*?)"', html) == [
        "été-2",
        "été-3",
        "第一章",
        "हिन्दी",
        "été",
        "references",
        "references-2",
    ]


def test_anchors_survive_an_insertion(article):
    scene = ":::: {{.scene figure=two-knobs}}\n{}::: step\nKept step\n:::\n::::\n\n{}$$a$$"
    before = set(re.findall(r' id="(.*?)"', article(scene.format("", ""))))
    assert before < set(
        re.findall(r' id="(.*?)"', article(scene.format("::: step\nNew\n:::\n", "$$b$$\n\n")))
    )


def test_links_between_chapters_become_anchors(article):
    html = article(
        "[a](two.md) [b](two.md#deep) [c](data.csv)",
        {"two.md": "## Two\n### Deep", "data.csv": "1"},
    )
    assert re.search(r'"#two">a.*"#deep">b.*"assets/data\.\w+\.csv">c', html)


def test_files_named_in_raw_html_are_published(article):
    html = article(
        "<img src='a b.svg' alt=x width=200> <a href=essay.md>top</a>", {"a b.svg": "<svg/>"}
    )
    assert re.fullmatch(
        r'<p><img src="assets/a-b\.\w+\.svg" alt=x width=200> <a href="#top">top</a></p>', html
    )


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("[@ab, @c]", "[1, 2]"),
        ("[@ab][@c]", "[1][2]"),
        ("[@ab; p. 3]", "[1; p. 3]"),
        ("[@ab, {pp. iv} and after]", "[1, pp. iv and after]"),
        ("[@ab{ii}; @c, {}, 99 on]", "[1, ii, 2, 99 on]"),
    ],
)
def test_citations_as_people_group_them(article, text, shown):
    assert re.sub("<[^>]*>", "", article(text, BIB)).splitlines()[0] == shown


def test_a_reference_to_a_heading_includes_its_value(article):
    html = article(
        "## Since []{value=day} {#sec-a}\n\n@sec-a",
        {"values.py": "from datetime import date\nday = date(1960, 8, 23)"},
    )
    assert '<a href="#sec-a">Since <span>August 23, 1960</span></a>' in html


def test_a_link_to_a_repeated_heading_leads_to_the_chapter_that_is_meant(article):
    links = "[a](#summary) [b](essay.md#summary) [c](two.md#summary) [d](#summary-2) [e](#chosen)"
    two = f"## Summary\n## Chosen\n{links} <a href=two.md#chosen>f</a>"
    html = article(f"## Summary\n## Mine {{#chosen}}\n{links}", {"two.md": two})
    assert re.findall('<h2 id="(.*?)"', html) == ["summary", "chosen", "summary-2", "chosen-2"]
    assert re.findall('href="#([^"]*)">[a-f]<', html) == [
        *("summary", "summary", "summary-2", "summary-2", "chosen"),
        *("summary-2", "summary", "summary-2", "summary-2", "chosen", "chosen-2"),
    ]


def test_a_link_never_leads_to_another_chapter_than_it_names(mistakes):
    reports = mistakes("## Summary\n[a](two.md#summary)", {"two.md": "## Other"})
    assert reports == ["essay.md:5: '#summary' is in essay.md, and not in two.md"]
