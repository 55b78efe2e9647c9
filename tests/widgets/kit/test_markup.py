import pytest

from widgets.kit import (
    Plot,
    h,
    number,
    signed,
)


def test_text_and_attributes_are_escaped():
    assert h("p.a.b", "<i>&", h("b"), None, title='"><x', hidden=False, aria_pressed=False) == (
        '<p class="a b" title="&quot;&gt;&lt;x" aria-pressed="false">&lt;i&gt;&amp;<b></b></p>'
    )


def test_numbers_are_content_too():
    assert h("p", 3, " of ", 4.5) == "<p>3 of 4.5</p>"


def test_numbers_have_real_minus_signs_and_no_negative_zero():
    assert [number(-1234.5), signed(-0.001), signed(2, 0)] == ["−1,234.50", "+0.00", "+2"]


@pytest.mark.parametrize("value", [float("nan"), float("inf")])
def test_what_is_not_finite_cannot_be_drawn(value):
    with pytest.raises(ValueError, match="cannot draw"):
        h("circle", r=value)
    with pytest.raises(ValueError, match="cannot draw"):
        Plot((0, 1), (0, 1)).curve([(0, 0), (1, value)])


def test_a_plot_measures_from_the_top_left():
    assert Plot((-1, 3), (0, 10)).place((0, 9)) == (25, 10)


def test_void_elements_have_no_end_tag():
    assert h("p", h("br"), h("img", alt="a")) == '<p><br/><img alt="a"/></p>'
    with pytest.raises(TypeError, match="cannot hold"):
        h("input", "text")


def test_a_keyword_can_be_an_attribute_and_classes_add_up():
    assert h("label.a", class_="b c", for_="x") == '<label class="a b c" for="x"></label>'
    assert h("p", **{"class": '"'}) == '<p class="&quot;"></p>'
    with pytest.raises(ValueError, match="not a tag"):
        h("div#name")


@pytest.mark.parametrize("value", [0.004, -0.00001234, 1.004, 100.0, 123456.78, 0.0])
def test_an_attribute_keeps_its_value_at_any_scale(value):
    written = h("circle", r=value).split('"')[1]
    assert float(written) == value
    assert "e" not in written
