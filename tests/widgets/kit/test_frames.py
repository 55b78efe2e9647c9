import json

import pytest

from widgets.figures.machine import Machine
from widgets.figures.your_rule import YourRule
from widgets.kit import (
    Figure,
    Integer,
    Toggle,
    action,
    frames,
    hurried,
)
from widgets.kit.fields import Invalid


def respond(*events):
    request = ["widgets.figures.machine", json.dumps(Machine().state()), events, True, None]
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


class Overshooting(Figure):
    n = Integer(0, 0, 9)

    @action()
    def grow(self):
        self.n += 100

    def begin(self):
        self.n -= 100

    def changed(self, path):
        self.n += 100

    def is_running(self):
        return True

    def tick(self, seconds):
        self.n += 100


@pytest.mark.parametrize("event", [["do", "grow"], ["set", "n", 1], ["tick", 1]])
def test_no_event_leaves_a_state_that_a_link_could_not_carry(event):
    figure = frames.fresh(Overshooting)
    assert figure.n == 0
    frames.apply(figure, event)
    assert figure.n == 9


def test_an_isolated_action_runs_only_in_a_python_that_can_be_thrown_away():
    request = json.dumps(
        ["widgets.figures.your_rule", json.dumps(YourRule().state()), [["do", "do_job"]], 0, None]
    )
    assert json.loads(frames.respond(request)) == {"isolate": True}
    assert "html" in json.loads(frames.respond(request, disposable=True))


def test_a_frame_is_rough_only_in_the_midst_of_a_run_and_if_its_figure_asked():
    def rough(name, event, *occasion):
        module = f"widgets.figures.{name}"
        state = json.dumps(frames.fresh(frames.figure_class(module)).state() | settings[name])
        request = json.dumps([module, state, [event], False, None])
        return json.loads(frames.respond(request, False, *occasion)).get("rough", False)

    settings, train = {"warp": {"cut": True}, "machine": {}}, ["do", "train", 2]
    assert not rough("warp", train)
    assert rough("warp", train, 99, True)
    assert rough("warp", train, 0), "it ran out of time, so more is to come"
    assert not rough("machine", train, 99, True)
    assert not hurried()


class CatchingUp(Figure):
    """Its first forty steps take no time, as if they were cached, and each other takes 0.2 s."""

    taken = Integer(0, 0, 120)
    clock = 0.0

    @action(Integer(120, 1, 120), plays=6)
    def read(self, steps):
        for _ in range(steps):
            self.taken += 1
            CatchingUp.clock += 0.2 * (self.taken > 40)

    def view(self):
        return str(self.taken)

    def describe(self):
        return "It reads."


def test_a_run_breaks_off_soon_after_its_steps_turn_slow(monkeypatch):
    monkeypatch.setattr(frames, "figure_class", lambda module: CatchingUp)
    monkeypatch.setattr(frames, "monotonic", lambda: CatchingUp.clock)
    request = json.dumps(["", '{"taken": 0}', [["do", "read", 120]], False, None])
    reply = json.loads(frames.respond(request, seconds=0.1))
    taken = json.loads(reply["state"])["taken"]
    assert 40 < taken <= 43
    assert reply["unfinished"] == [0, ["do", "read", 120 - taken]]
