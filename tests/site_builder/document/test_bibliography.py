import re
from html import unescape

import pytest

from site_builder.document import bibliography

EXPORTS = r"""
% Exported by me@example.org
@comment{jabref-meta: databaseType:bibtex;}
@string{ieee = "Proc. IEEE"}

@article{muller_lms_1990,
	title = {The {LMS} rule: 100\%
		{\textless}b{\textgreater}fast{\textless}/b{\textgreater} \& {Caf\'{e}}},
	volume = {78},
	url = {https://example.org/a_b?x=1%202&y=~z},
	abstract = {Some 50% of {nested {braces}} and a@b.},
	number = {9},
	journal = ieee,
	author = {M{\"u}ller, Jörg and van der Waals, J. D. and {The Example Society}},
	month = sep,
	year = {1990},
	pages = {1415--1442},
	file = {Full Text:C\:\\Users\\me\\a.pdf:application/pdf},
}

@inproceedings{scholar2021linear,
  title={Linear $\alpha$ things},
  author={Schlag, Imanol and others},
  booktitle={International conference},
  pages={1--2},
  year={2021},
  url={javascript:alert(1)},
  organization={PMLR}
}
@online{biblatex, title = {Dated}, date = {2014-04-06}, doi = {https://doi.org/10.1/a\_b}}
"""


def test_bibtex_as_zotero_and_google_scholar_export_it(page):
    html = page(
        "[@muller_lms_1990; @scholar2021linear; @biblatex]", {"My Library.bib": EXPORTS.encode()}
    )
    entries = re.findall(r'<li id="ref-.*?</li>', html, re.S)
    assert [" ".join(unescape(re.sub("<[^>]*>", "", entry)).split()) for entry in entries] == [
        (
            "J. Müller, J. D. van der Waals, and The Example Society, “The LMS rule: 100% "
            "<b>fast</b> & Café,” Proc. IEEE, vol. 78, no. 9, pp. 1415–1442, Sep. 1990."
        ),
        "I. Schlag et al., “Linear α things,” in International conference, 2021, pp. 1–2.",
        "“Dated,” Apr. 06, 2014.",
    ]
    assert [unescape(link) for link in re.findall('href="(.*?)"', "".join(entries))] == [
        "https://example.org/a_b?x=1%202&y=~z",
        "https://doi.org/10.1/a_b",
    ]


BY_HAND = r"""
@misc{o'neil, title = {Using \texttt{numpy} in \mbox{class} for $5 or $10}, month = Sept,
  howpublished = {\url{https://example.org/~me}}, keywords = {a}, keywords = {b},
  abstract = {One
  @two}}
@incollection{part, title = {A}, subtitle = {B}, crossref = {whole},
  note = {\href{https://example.org}{here}}}
@book{whole, title = {Whole}, year = 1999}
"""


def test_bibtex_as_people_write_it(page):
    entries = re.findall(
        r'<li id="ref-.*?</li>', page("[@o'neil; @part]", {"a.bib": BY_HAND.encode()}), re.S
    )
    assert [" ".join(re.sub("<[^>]*>", "", entry).split()) for entry in entries] == [
        "“Using numpy in class for $5 or $10.”",
        "“A: B,” in Whole, 1999. here.",
    ]
    assert 'href="https://example.org/~me"' in entries[0]


def listed(html):
    entries = re.findall(r'<li id="ref-.*?</li>', html, re.S)
    return [" ".join(unescape(re.sub("<[^>]*>", "", entry)).split()) for entry in entries]


KINDS = r"""
@inproceedings{a, author={Lee, Ann}, title={T}, booktitle={Crypto}, series={LNCS}, volume={249},
  year=2009, % the year of printing
  pages={1--2}}
@book{b, editor={Lee, Ann}, title={Essays}, publisher={P}, year=2001}
@phdthesis{c, author={Lee, Ann}, title={Roots}, school={MIT}, year=1999}
@article{d, author={Lee, Ann}, title={The \enquote{best} self\hyphen test at $10^{-3}$}, year=1}
"""


def test_each_kind_of_work_reads_as_what_it_is(article):
    a, b, c, d = listed(article("[@a; @b; @c; @d]", {"a.bib": KINDS.encode()}))
    assert a == "A. Lee, “T,” in Crypto, in LNCS, vol. 249. 2009, pp. 1–2."
    assert b == "A. Lee, Ed., Essays. P, 2001."
    assert c == "A. Lee, “Roots,” PhD thesis, MIT, 1999."
    assert d.startswith("A. Lee, “The ‘best’ self-test at ⟦10^{-3}⟧")


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ("csl: nature.csl", "Lee, A. Roots. (MIT, 1999)."),
        ("csl: nature-physics", "Lee, A. Roots. (MIT, 1999)."),
        ("lang: de", "A. Lee, „Roots“, Dissertation, MIT, 1999."),
    ],
)
def test_the_style_and_the_language_can_be_chosen(page, setting, expected):
    assert listed(page("[@c]", {"a.bib": KINDS.encode()}, f"title: A\n{setting}")) == [expected]


def test_an_unknown_style_gets_a_suggestion(mistakes):
    [report] = mistakes("[@c]", {"a.bib": KINDS.encode()}, "title: A\ncsl: natrue")
    assert report == "essay.md:3: there is no style 'natrue'; did you mean 'nature'?"


def test_of_a_whole_library_only_what_is_cited_is_read(page, monkeypatch):
    read, reference = [], bibliography.reference
    monkeypatch.setattr(
        bibliography, "reference", lambda *e: read.append(e[0]["id"]) or reference(*e)
    )
    entries = [f"@book{{k{n}, title={{T{n}}}, abstract={{{'word ' * 400}}}}}" for n in range(5000)]
    entries[7:9] = ["@book{broken, title = {never closed", "@book{k1, title={Twice}}"]
    assert listed(page("[@k4999]", {"a.bib": "\n".join(entries).encode()})) == ["T4999."]
    assert read == ["k4999"]


WORK = "author={Lee, Ann}, title={T}, year=1990"
# An entry's type and fields, and how it is listed.
READ_AS = [
    ("article", WORK + r", journal={\apj}", "A. Lee, “T,” ApJ, 1990."),
    ("inproceedings", "title={T}, crossref={CONF}", "B. Roe, Ed., “T,” in Meeting, 2001."),
    ("book", "title={T}, date={1984/1991}", "T. 1984–1991."),
    ("book", "title={T}, date={1984-03/1991}", "T. 1984-03–1991."),
    ("book", "title={T}, date={1984/}", "T. 1984–."),
    ("book", "title={T}, date={06-04-2014}", "T. 06-04-2014."),
    ("book", WORK + ", translator={Roe, Bo}", "A. Lee, T. 1990. Translated by B. Roe."),
    ("book", WORK + ", publisher={Taylor and Francis}", "A. Lee, T. Taylor and Francis, 1990."),
    ("online", WORK + ", urldate={2020-01-02}", "A. Lee, “T,” 1990. Accessed January 2, 2020."),
    ("article", WORK + ", journal={J}, eid={e12}", "A. Lee, “T,” J, Art. no. e12, 1990."),
    ("software", WORK + ", version={2.1}", "A. Lee, T. (1990). Version 2.1."),
    ("misc", WORK + ", eprint={1706.03762}", "A. Lee, “T,” 1990. arXiv:1706.03762."),
    (
        "misc",
        WORK + ", month={Sept.}, note={Status: lost}",
        "A. Lee, “T,” Sep. 1990. Status: lost.",
    ),
    ("manual", "title={T}, organization={Acme}", "Acme, T."),
    ("book", "title={T}, author={family=Gennep, given=Arnold, prefix=van}", "A. van Gennep, T."),
    (
        "book",
        r"title={T}, author={{\'E}mile Garc\'{\i}a and \AA{}sa Ek}",
        "É. García and Å. Ek, T.",
    ),
    ("book", r"title={R \&amp; D &amp; a < b\ldots\ $\le$ \S 2}", "R & D & a < b… ≤ §2."),
    ("book", r"title={T}, annote={\secret}, abstract=undefined", "T."),
]
PARENT = "@proceedings{conf, title={Meeting}, editor={Roe, Bo}, year=2001}\nWrite to me@example.org"


def test_each_field_is_listed_as_it_was_meant(article):
    entries = [f"@{kind}{{k{n}, {fields}}}" for n, (kind, fields, _) in enumerate(READ_AS)]
    cited = " ".join(f"[@k{n}]" for n in range(len(entries)))
    html = article(cited, {"a.bib": "\n".join([*entries, PARENT]).encode()})
    assert listed(html) == [expected for *_, expected in READ_AS]


def test_a_title_keeps_its_italics_and_links_to_its_whole_doi(article):
    fields = "title={On <i>E. coli</i> <script>}, doi={10.1002/1(2)3:4<5::A>3.0.CO;2-#}"
    html = article("[@a]", {"a.bib": f"@article{{a, {fields}}}"})
    assert "On <i>E. coli</i> &lt;script&#62;" in html
    assert 'href="https://doi.org/10.1002/1(2)3:4%3C5::A%3E3.0.CO;2-%23"' in html


def test_what_cannot_be_listed_is_reported_at_its_line(mistakes):
    entries = r"""
@article{a, title={T},
  journal={\unheard}}
@article{b, title={T},
  crossref={nowhere}}
@article{c, title={T},
  journal=undefined}
@article{d, title={$\nonsense$}}
@string{broken = "a" "b"}
@article{e, title={T}, journal=broken}
@article{f, title={T},
  note={never closed}
"""
    reports = mistakes("[@a; @b; @c; @d; @e; @f]", {"a.bib": entries.encode()})
    expected = {3: r"\unheard is not", 5: "crossref names 'nowhere'", 7: "no @string defines"}
    expected |= {8: r"\nonsense", 9: "a comma, brace", 12: "a comma, brace"}
    for report, (line, cause) in zip(reports, expected.items(), strict=True):
        assert report.startswith(f"a.bib:{line}: ")
        assert cause in report
