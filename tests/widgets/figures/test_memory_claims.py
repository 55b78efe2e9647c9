"""The working of a write, read back from its pictures."""

import re

import numpy as np
import pytest

from engine.adaline import LETTERS
from engine.memory import KEYS
from widgets.figures._memory_write import DONE, picture
from widgets.figures.memory import Memory
from widgets.kit import frames


def pictures(figure):
    return re.findall(r'<svg class="picture".*?</svg>', frames.frame(figure)["html"])


@pytest.mark.parametrize("rule", ["delta", "adding"])
def test_a_write_is_drawn_a_phase_at_a_time(rule):
    figure = Memory()
    figure.store("B", "T")
    figure.key, figure.letter, figure.rule = "B", "J", rule
    t, j, key = np.array(LETTERS["T"]), np.array(LETTERS["J"]), KEYS["B"]
    old, change = np.outer(key, t), np.outer(key, j - t if rule == "delta" else j)
    for phase in range(1, DONE + 1):
        figure.work(1)
        first = [j, t, (j - t) * (phase >= 2)] if rule == "delta" else [j]
        filled = [row * (phase >= 3 + i) for i, row in enumerate(change)]
        working = [*first, *filled, *old, *(old + change) * (phase == DONE)]
        assert pictures(figure)[:-6] == [picture(values.tolist()) for values in working]
        assert figure.blur("adding", "B") == (phase == DONE)
