import re
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageFont

from site_builder import language
from site_builder.document.front_matter import FrontMatter
from site_builder.publish import card
from site_builder.publish.lettering import Lettering
from tests.support import labels
from tests.support.essays import FIGURE, own_figure

CODES = ["de", "es", "fr", "it", "ja", "nl", "pl", "pt", "ru", "uk", "zh"]
COUNTER = """
    def view(self):
        plot = Plot((0, 0.5), (0, 1))
        plot.axes([0.25], [])
        return plot.draw(), readout("n", 1234.5, "N")
"""


def test_each_language_has_every_label_with_its_blanks():
    said = labels.in_the_source()
    for code in CODES:
        words = language.translations(code)
        assert set(words) == set(said), code
        for english, own in words.items():
            assert set(re.findall(r"\{\w+\}", own)) == set(re.findall(r"\{\w+\}", english))


def test_the_page_its_values_and_its_figures_speak_the_language(page):
    files = own_figure(COUNTER) | {"values.py": "rate = 0.25"}
    front = "title: A\nlang: de-DE\nlabels:\n  Figure: Abb.\n  Copy link: Teilen"
    html = page(f'"Wort" []{{value=rate}} @fig-own\n\n{FIGURE}', files, front)
    body = re.sub("(?s)<script.*?</script>|<[^>]*>", " ", html.partition("<article>")[2])
    assert re.search(
        r"„Wort“ +0,25 +Abb\.\s1 +0,25 +N +1\.234,50.*Teilen.*Zitieren",
        " ".join(body.split(" ")).replace("\n", " "),
    )
    assert 'data-value="1234.5"' in html
    assert [
        english for english in labels.in_the_source() if " " in english and english in body
    ] == []


def test_dates_from_values_are_written_out(page):
    values = "from datetime import *\nday = date(2024, 11, 17)\nat = datetime(2024, 3, 1, 14, 5)"
    front = "title: A\nlang: de"
    html = page("[]{value=day} []{value=at}", {"values.py": values}, front)
    assert "<span>17. November 2024</span> <span>1. März 2024, 14:05</span>" in html


@pytest.mark.parametrize(
    ("code", "written"),
    [("fr", "1\u202f234,5"), ("de-CH", "1'234.5"), ("sv", "1\xa0234,5"), ("xx", "1,234.5")],
)
def test_numbers_follow_the_region_with_or_without_a_translation(code, written):
    assert language.Language.of(code, {}).number("1,234.5").replace("’", "'") == written


@pytest.mark.parametrize(
    ("title", "code"),
    [
        ("Łańcuchy Markowa", "pl"),
        ("Цепи Ωμέγα Việt", "ru"),
        ("马尔可夫链", "zh"),
        ("マルコフ連鎖", "ja"),
    ],
)
def test_a_sharing_card_loses_no_letter(title, code):
    def drawn(text):
        return Image.open(BytesIO(card.draw(FrontMatter(text, lang=code), None, "")))

    assert Lettering(title, code).is_whole
    # Each letter in turn adds ink to the right of all that came before it.
    starts = [title[: n + 1] for n, letter in enumerate(title) if letter != " "]
    edges = [ImageChops.difference(drawn(start), drawn(" ")).getbbox()[2] for start in starts]
    assert edges == sorted(set(edges))


@pytest.mark.parametrize(
    ("title", "code"), [("שרשראות מרקוב!", "he"), ("زنجیره\u200cها!", "fa-IR")]
)
def test_a_right_to_left_card_is_written_from_the_right(title, code):
    def drawn(text):
        return Image.open(BytesIO(card.draw(FrontMatter(text, lang=code), None, "")))

    whole = ImageChops.difference(drawn(title), drawn(" ")).getbbox()
    last_mark = ImageChops.difference(drawn(title), drawn(title[:-1])).getbbox()
    assert whole[2] == pytest.approx(card.SIZE[0] - card.MARGIN, abs=10)
    assert last_mark[0] == whole[0] < whole[2] - 200


def test_a_title_that_no_font_can_write_is_left_off_the_card_whole():
    assert card.draw(FrontMatter("Markov سلاسل"), None, "") == card.draw(FrontMatter(" "), None, "")


def test_letters_that_a_figure_shows_only_later_have_the_pages_font(built):
    view = """
        late = Toggle()
        def view(self): return toggle(self, "late"), ("Цепи", open("a.txt").read()) * self.late
    """
    plain = built(FIGURE, own_figure("def view(self): return 'a'"))
    files = built(FIGURE, own_figure(view) | {"a.txt": "L\u0301o\u0301dz\u0301"})
    faces = [site["offline.html"].count(b"@font-face") for site in (plain, files)]
    assert faces[1] - faces[0] == 2 * faces[0]
    assert re.search(rb"source-sans-3-greek-400", plain["index.html"])


def test_a_font_is_cut_down_to_the_essays_letters_and_the_whole_stands_behind_it(built):
    def regular_faces(site):
        page = site["index.html"].decode()
        found = re.findall(
            r"Serif 4'; font-style: normal;[^}]*400; src:url\((.*?)\).*?range: (.*?);", page
        )
        return [
            (site[url] if url in site else b64decode(url.partition(",")[2]), letters)
            for url, letters in found
            if letters.startswith(("U+0-", "U+0080-"))
        ]

    def draws(font, letter):
        face = ImageFont.truetype(BytesIO(font), 40)
        return bytes(face.getmask(letter)) != bytes(face.getmask("\U0010fffd"))

    ((cut, letters),) = regular_faces(built("A café."))
    assert {"U+E9", "U+C9"} <= {*letters.split(",")} and "U+F1" not in letters
    assert [draws(cut, letter) for letter in "zéÉñ"] == [True, True, True, False]
    # A reader may type any letter into a figure.
    (whole, _), (cut, _) = regular_faces(built(FIGURE, own_figure("def view(self): return 'a'")))
    assert draws(whole, "ñ") and not draws(cut, "ñ")
