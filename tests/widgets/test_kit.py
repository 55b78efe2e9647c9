import json

import pytest

from widgets.figures.machine import Machine
from widgets.kit import (
    Choice,
    Figure,
    Integer,
    ListOf,
    Number,
    Plot,
    Row,
    Sign,
    Text,
    Toggle,
    action,
    frames,
    h,
    number,
    signed,
)
from widgets.kit.fields import Invalid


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


def respond(*events):
    request = ["widgets.figures.machine", json.dumps(Machine().state()), events, True]
    return json.loads(frames.respond(json.dumps(request)))


def test_a_control_stops_at_its_fields_limits():
    knobs = json.loads(
        respond(["set", "knobs.0", 7], ["set", "knobs.1", -0.9], ["nudge", "knobs.1", -0.5])[
            "state"
        ]
    )["knobs"]
    assert knobs[:2] == [1, -1]


def test_a_goal_is_noticed_even_if_the_next_event_undoes_it():
    assert respond(["do", "train", 20], ["do", "reset"])["reached"] == ["one_letter"]


@pytest.mark.parametrize(
    "event",
    [["do", "view"], ["load", {"view": 1}], ["load", {"knobs": [2] * 17}], ["set", "__class__", 1]],
)
def test_only_declared_fields_and_actions_can_be_reached(event):
    with pytest.raises((KeyError, Invalid)):
        respond(event)


def test_figures_do_not_share_their_default_lists():
    Machine().assign("switches.0", -1)
    assert Machine().switches[0] == 1


def test_common_slips_in_a_figure_are_explained():
    with pytest.raises(TypeError, match=r"write @action\(\)"):
        action(lambda self: None)
    with pytest.raises(TypeError, match="cannot be called 'state'"):
        type("Bad", (Figure,), {"state": Toggle()})
