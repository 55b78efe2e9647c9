import pytest

from widgets.kit import (
    Choice,
    Integer,
    ListOf,
    Number,
    Row,
    Sign,
    Text,
    Toggle,
)
from widgets.kit.fields import Invalid


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [
        (Number(0, -1, 1), ".05", 0.05),
        (Number(0, -1, 1), "−1", -1.0),
        (Sign(), "+1", 1),
        (Toggle(), "true", True),
        (Choice("a", ["a", "1"]), "1", "1"),
        (ListOf(Row(Integer(0, 0, 9), Sign()), most=2), "[[3, -1]]", [[3, -1]]),
    ],
)
def test_fields_read_what_authors_write(field, text, value):
    assert field.parse(text) == value


@pytest.mark.parametrize(
    ("field", "value"),
    [
        (Number(0, -1, 1), float("nan")),
        (Number(0, -1, 1), 10**400),
        (Number(0, -1, 1), "0"),
        (Number(0, -1, 1), True),
        (Integer(0, 0, 9), 1.5),
        (Sign(), 0),
        (Sign(), [1]),
        (Text(most=3), "four"),
        (ListOf(Sign(), [1, 1]), [1]),
        (ListOf(Sign(), most=2), [1, 1, 1]),
        (Row(Sign(), Sign()), {"0": 1, "1": 1}),
    ],
)
def test_fields_refuse_what_is_outside_their_limits(field, value):
    with pytest.raises(Invalid):
        field.check(value)


@pytest.mark.parametrize(
    ("field", "value", "fitted"),
    [
        (Number(0, -1, 1), 7, 1.0),
        (Number(0, -1, 1), float("-inf"), -1.0),
        (Integer(0, 0, 9), 2.7, 3),
        (Text(most=3), "four", "fou"),
        (
            ListOf(Row(Integer(0, 0, 9), Sign()), most=2),
            [(10, 1), (-1, -1), (5, 1)],
            [[9, 1], [0, -1]],
        ),
    ],
)
def test_what_a_figure_does_stops_at_its_fields_limits(field, value, fitted):
    assert repr(field.fit(value)) == repr(field.check(fitted)) == repr(fitted)
