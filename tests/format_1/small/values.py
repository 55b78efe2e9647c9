"""Numbers for the prose: `[]{value=NAME}` prints NAME, or what it returns if it is a function."""

from math import pi, sin


def overshoot() -> str:
    terms = 10_000
    peak = 4 / pi * sum(sin(k * pi / (2 * terms)) / k for k in range(1, 2 * terms, 2))
    return f"{(peak - 1) / 2:.1%}"
