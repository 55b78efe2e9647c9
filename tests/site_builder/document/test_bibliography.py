import re
from html import unescape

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
            "Jörg Müller, J. D. van der Waals and The Example Society. The LMS rule: 100% "
            "<b>fast</b> & Café. Proc. IEEE 78(9), 1415–1442, 1990."
        ),
        "Imanol Schlag et al. Linear α things. International conference, 1–2, 2021.",
        "Dated. 2014.",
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
        "Using numpy in class for $5 or $10.",
        "A: B. Whole, here, 1999.",
    ]
    assert 'href="https://example.org/~me"' in entries[0]
