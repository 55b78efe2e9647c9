import re

from hypothesis import example, given
from hypothesis import strategies as st

from widgets.figures.two_knobs import TwoKnobs
from widgets.kit import frames

WEIGHT, SIGN = st.floats(-1, 1), st.sampled_from([-1, 1])


@given(st.tuples(WEIGHT, WEIGHT), st.tuples(SIGN, SIGN))
@example((0.946, 0.054), (1, -1))
@example((0.499, 0.501), (1, -1))
def test_what_is_written_adds_up_and_agrees_with_the_lamp(knobs, switches):
    html = frames.frame(TwoKnobs({"knobs": list(knobs), "switches": list(switches), "target": 1}))[
        "html"
    ]
    written = re.sub("<[^>]*>", "", html.partition('class="written"')[2]).replace("−", "-")
    w1, x1, w2, x2, z, error = map(float, re.findall(r"[+-][\d.]+", written))
    assert (round(w1 * x1 + w2 * x2, 2), round(1 - z, 2)) == (z, error)
    assert ("The +1 lamp is lit" in html) == (z >= 0)
