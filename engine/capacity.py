"""How many patterns can one neuron hold?"""

from collections.abc import Sequence
from itertools import product
from math import comb
from operator import mul
from random import Random

from engine.lms import Vector, dot, with_bias
from engine.separability import is_separable

# Of 10,000 random sets of each size, the share that 17 weights at the bottom of the bowl get all
# right. It has no formula, and is too slow to sample on the page. The tests sample it afresh.
LMS_SHARES = dict(enumerate([
    0.999, 1.0, 1.0, 0.999, 0.999, 0.998, 0.999, 0.998, 0.957, 0.88, 0.77, 0.658, 0.54, 0.422,
    0.323, 0.239, 0.172, 0.132, 0.089, 0.063, 0.039, 0.027, 0.018, 0.011, 0.008, 0.006, 0.003,
    0.002, 0.001, 0.001, 0.001, 0.001, 0.0,
], start=10))  # fmt: skip
# Picks the shortest weights when the bottom is a trough, as LMS does from zero.
RIDGE = 1e-6
# A sum nearer to zero than this is a tie, which no hovering set of weights reliably wins.
TIE = 1e-4


def cover(patterns: int, weights: int) -> float:
    """Cover's share of labellings that can be cut, for points in general position.

    Switch patterns can line up as general points do not, so for them it is an upper bound.
    """
    return sum(comb(patterns - 1, k) for k in range(weights)) / (1 << (patterns - 1))


def random_set(patterns: int, inputs: int, seed: int) -> tuple[list[list[int]], list[int]]:
    """Switch patterns and their labels, drawn by coin toss."""
    random = Random(seed)
    rows = [random.choices((-1, 1), k=inputs + 1) for _ in range(patterns)]
    return [row[1:] for row in rows], [row[0] for row in rows]


def least_squares(patterns: Sequence[Vector], labels: Vector) -> list[float]:
    """The bottom of the bowl, bias last: where every slope is zero, found by elimination."""
    columns = list(zip(*map(with_bias, patterns), strict=True))
    rows = [[sum(map(mul, a, b)) for b in (*columns, labels)] for a in columns]
    for i in range(len(rows)):
        rows[i][i] += RIDGE
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]


def lms_fits(patterns: Sequence[Vector], labels: Vector) -> bool:
    """Whether the setting that LMS heads for gets every pattern right."""
    weights = least_squares(patterns, labels)
    return all(y * dot(weights, with_bias(x)) > TIE for x, y in zip(patterns, labels, strict=True))


def random_set_fits(patterns: int, inputs: int, seed: int) -> bool:
    """Can any setting get all of a random set right?"""
    return is_separable(*random_set(patterns, inputs, seed))


def separable_labellings(inputs: int) -> int:
    """Of all the ways to label the corners of a cube, how many one cut can make."""
    corners = list(product((-1, 1), repeat=inputs))
    # The pairs of corners that differ in one input alone, for each input.
    edges = [
        [(i, i | 1 << k) for i in range(len(corners)) if not i >> k & 1] for k in range(inputs)
    ]

    def one_way(labels: tuple[int, ...]) -> bool:
        """A weight has one sign, so raising its input cannot help here and hurt there."""
        return not any({labels[b] - labels[a] for a, b in pairs} >= {-2, 2} for pairs in edges)

    candidates = filter(one_way, product((-1, 1), repeat=len(corners)))
    return sum(is_separable(corners, labels) for labels in candidates)
