"""Are these patterns linearly separable? Decided exactly, in integers, with a proof either way.

Give each pattern its bias input and multiply it by its label. By Gordan's theorem exactly one
of two things is true: some weights make every one of these vectors read above zero, or some
mixture of the vectors adds up to zero. The first phase of the simplex method looks for the
mixture. If there is none, its dual solution gives the weights.
"""

from collections.abc import Sequence
from math import gcd, lcm
from typing import NamedTuple

from engine.lms import Vector, with_bias


class Cut(NamedTuple):
    """Weights, bias last, under which every pattern reads strictly on its own side of zero."""

    weights: list[int]


class Conflict(NamedTuple):
    """How many copies of each pattern make the two classes add up to the same vector."""

    copies: list[int]


def is_separable(patterns: Sequence[Vector], labels: Vector) -> bool:
    """Whether some weights and a bias give every pattern its label, +1 or −1."""
    return isinstance(separate(patterns, labels), Cut)


def separate(patterns: Sequence[Vector], labels: Vector) -> Cut | Conflict:
    """Weights that separate the patterns, or else a proof that none do."""
    if any(label not in (-1, 1) for label in labels):
        raise ValueError("each label must be +1 or -1")
    vectors = _as_integers(
        [[y * x for x in with_bias(p)] for p, y in zip(patterns, labels, strict=True)]
    )
    count = len(vectors)

    # One equation for each coordinate (the mixture is zero there), and one to make it sum to 1.
    equations = [[*row, 0] for row in zip(*vectors, strict=True)] + [[1] * (count + 1)]
    size = len(equations)
    # Each equation gets a slack variable. The last row holds the reduced costs.
    table = [
        [*row[:-1], *(int(i == k) for k in range(size)), row[-1]] for i, row in enumerate(equations)
    ]
    totals = [-sum(column) for column in zip(*equations, strict=True)]
    table.append([*totals[:-1], *[0] * size, totals[-1]])
    basis = list(range(count, count + size))
    scale = _minimise(table, basis, count)

    if table[-1][-1]:
        return Cut(_lowest_terms([price - scale for price in table[-1][count:-2]]))
    amounts = {column: row[-1] for column, row in zip(basis, table, strict=False)}
    return Conflict(_lowest_terms([amounts.get(column, 0) for column in range(count)]))


def _minimise(table: list[list[int]], basis: list[int], columns: int) -> int:
    """Pivot in place until no column helps, and return the table's common denominator.

    The column that helps most is quickest, but could cycle. So after a while this takes the first
    that helps, which with the lowest tied row (Bland's rule) cannot.
    Each division by the previous pivot is exact (Bareiss), so no fractions appear.
    """
    scale, greedy_pivots = 1, 3 * len(basis)
    while helpful := [j for j in range(columns) if table[-1][j] < 0]:
        greedy_pivots -= 1
        entering = min(helpful, key=table[-1].__getitem__) if greedy_pivots > 0 else helpful[0]
        leaving, *others = (i for i in range(len(basis)) if table[i][entering] > 0)
        for i in others:
            row, best = table[i], table[leaving]
            if (row[-1] * best[entering], basis[i]) < (best[-1] * row[entering], basis[leaving]):
                leaving = i
        pivot_row = table[leaving]
        pivot = pivot_row[entering]
        for i, row in enumerate(table):
            if i != leaving:
                lead = row[entering]
                table[i] = [
                    (a * pivot - lead * b) // scale for a, b in zip(row, pivot_row, strict=True)
                ]
        basis[leaving], scale = entering, pivot
    return scale


def _as_integers(vectors: list[list[float]]) -> list[list[int]]:
    """Every float is a fraction, so one common factor makes them all whole."""
    ratios = [
        [(int(x) if x == int(x) else x).as_integer_ratio() for x in vector] for vector in vectors
    ]
    factor = lcm(*(below for vector in ratios for _, below in vector))
    return [[above * factor // below for above, below in vector] for vector in ratios]


def _lowest_terms(numbers: list[int]) -> list[int]:
    common = gcd(*numbers) or 1
    return [n // common for n in numbers]
