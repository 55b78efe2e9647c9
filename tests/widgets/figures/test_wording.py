import re

import pytest

from widgets.kit import frames

ONE_OF_EACH = {
    "digits": ["do", "teach", 1],
    "operator": ["do", "next_pattern"],
    "plane": ["do", "train", 1],
    "scanner": ["do", "scan", 1],
    "warp": ["do", "train", 1],
}


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_a_description_counts_one_step_in_the_singular(name):
    figure = frames.fresh(frames.figure_class(f"widgets.figures.{name}"))
    frames.apply(figure, ONE_OF_EACH[name])
    assert re.search(r"After 1 (step|pattern|ray|epoch)\b", figure.describe())
