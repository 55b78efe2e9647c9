import re
from io import BytesIO

import pytest
from PIL import Image

from site_builder.document.front_matter import FrontMatter
from site_builder.errors import BuildError
from site_builder.publish import card
from widgets.kit.maths import tex_as_text

BODY = r"""
    ## On $\alpha$ {opens="Part $P$"}

    ## Two

    ::: {.callout-note title="Box $B$"}
    Words.
    :::

    ::: {.side-trip title="Trip $f'(x)$ -- why?"}
    Words.
    :::

    ::: {.route title="Route $W$"}
    1. [Two](#two) Why.
    :::
"""
FRONT = r"title: What $R_0$ costs" + "\n" + r"subtitle: $5 or $10, \$x\$ and $\beta^2$"


def test_every_title_takes_maths_and_is_plain_text_where_it_must_be(page):
    html = page(BODY, front=FRONT)
    for opening in (
        "<h1>What ",
        'subtitle">$5 or $10, $x$ and ',
        'part-name">Part ',
        "<span>On ",
        "<span>Trip ",
        'callout-title">Box ',
        'trip-title">Trip ',
        ':title">Route ',
    ):
        assert f'{opening}<span class="katex">' in html
    assert "f&#x27;(x)</annotation>" in html
    assert "KaTeX_Math" in html.partition("<body>")[0]
    assert "<title>What R₀ costs</title>" in html
    assert "<cite>What R₀ costs.</cite>" in html
    assert 'content="$5 or $10, $x$ and β²"' in html
    assert re.findall('data-title="(.*?)"', html)[:3] == ["On α", "Two", "Trip f&#39;(x) – why?"]


def test_bad_maths_in_a_title_is_reported_at_its_line(built):
    with pytest.raises(BuildError, match=r"essay.md:2: bad TeX"):
        built(front=r"title: $\nosuch$")


def test_any_formula_has_a_plain_text():
    assert tex_as_text(r"\frac{a+b}{2} \leq \mathbf{x}_{\text{max}}^{-1}") == "(a+b)/2 ≤ x_max⁻¹"


def test_a_title_with_a_subscript_is_on_the_sharing_card():
    def ink(title):
        return len(Image.open(BytesIO(card.draw(FrontMatter(title), None, ""))).getcolors(9999))

    assert ink("R₀") > ink(" ")
