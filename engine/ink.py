"""Prepare handwriting: wherever and however a digit was written, make it SIDE × SIDE inputs.

Scanned digits and the reader's strokes go through the same steps. x runs right, and y down.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor, fsum, hypot, sqrt
from typing import NamedTuple

SIDE = 12
PIXELS = SIDE * SIDE
# A pixel is a whole number from 0, for paper, to this.
BLACK = 15
# The standard deviation of prepared ink about its centre, in pixels.
SPREAD_DOWN, SPREAD_ACROSS = 2.9, 2.1
# Width is stretched at most this much more than height, or a 1 would become a blob.
MAX_STRETCH = 1.6
MAX_SLANT = 1.0
# The Euclidean norm of a prepared picture, with black as 1, before any pixel is capped.
NORM = 5.0
# A pen's radius, as a fraction of the drawing's size. It is about that of the scanned digits.
PEN_RADIUS = 0.06

Point = Sequence[float]
# x, y, and how much ink is there.
Dot = tuple[float, float, float]


class Transform(NamedTuple):
    """The affine map that centres some ink, takes out its slant and scales it to the pixels."""

    x: float
    y: float
    slant: float
    across: float
    down: float

    def place(self, x: float, y: float) -> tuple[float, float]:
        x, y = x - self.x, y - self.y
        return SIDE / 2 + self.across * (x - self.slant * y), SIDE / 2 + self.down * y


def fit_transform(dots: Sequence[Dot]) -> Transform:
    """From the mean and the covariance of the ink."""
    total = fsum(ink for _, _, ink in dots)
    if total <= 0:
        raise ValueError("there is no ink to prepare")
    cx, cy = (fsum(dot[axis] * dot[2] for dot in dots) / total for axis in (0, 1))
    xx = fsum(ink * (x - cx) * (x - cx) for x, _, ink in dots) / total
    xy = fsum(ink * (x - cx) * (y - cy) for x, y, ink in dots) / total
    yy = fsum(ink * (y - cy) * (y - cy) for _, y, ink in dots) / total
    slant = max(-MAX_SLANT, min(MAX_SLANT, xy / yy)) if yy else 0.0
    width = sqrt(max(1e-9, xx - 2 * slant * xy + slant * slant * yy))
    # The width limits the stretch in height, or a dash would become a block.
    down = SPREAD_DOWN / max(sqrt(yy), width / 2)
    return Transform(cx, cy, slant, min(SPREAD_ACROSS / width, MAX_STRETCH * down), down)


def pixels(dots: Sequence[Dot], transform: Transform) -> bytes:
    """Share each dot among its four nearest pixels, then normalise the amount of ink."""
    grid = [0.0] * PIXELS
    for x, y, ink in dots:
        x, y = transform.place(x, y)
        left, top = floor(x - 0.5), floor(y - 0.5)
        u, v = x - 0.5 - left, y - 0.5 - top
        for row, down in ((top, 1 - v), (top + 1, v)):
            for column, across in ((left, 1 - u), (left + 1, u)):
                if 0 <= row < SIDE and 0 <= column < SIDE:
                    grid[row * SIDE + column] += ink * down * across
    length = sqrt(fsum(ink * ink for ink in grid)) or 1
    return bytes(min(BLACK, round(BLACK * NORM * ink / length)) for ink in grid)


def prepare(dots: Sequence[Dot]) -> bytes:
    """Fit a drawing's ink into the frame, and return its pixels."""
    return pixels(dots, fit_transform(dots))


def rasterise(strokes: Sequence[Sequence[Point]]) -> list[Dot]:
    """The ink that a pen leaves along some strokes. Going over a line twice adds none."""
    points = [point for stroke in strokes for point in stroke]
    if not points:
        return []
    size = max(max(axis) - min(axis) for axis in zip(*points, strict=True)) or 1
    spacing = PEN_RADIUS * size / 2
    path = {
        (round((a + (c - a) * n / count) / spacing), round((b + (d - b) * n / count) / spacing))
        for stroke in strokes
        for (a, b), (c, d) in pairwise([*stroke[:1], *stroke])
        for count in [ceil(hypot(c - a, d - b) / spacing) + 1]
        for n in range(count + 1)
    }
    pen = [(i, j) for i in range(-2, 3) for j in range(-2, 3) if hypot(i, j) <= 2]
    inked = {(x + i, y + j) for x, y in path for i, j in pen}
    return [(x * spacing, y * spacing, 1.0) for x, y in sorted(inked)]


def shifted(picture: bytes, by: int) -> bytes:
    """Moved right by some pixels, or left if `by` is negative. Ink that leaves is lost."""
    if abs(by) > SIDE:
        raise ValueError(f"a picture is only {SIDE} pixels wide")
    rows = (bytes(SIDE) + picture[n : n + SIDE] + bytes(SIDE) for n in range(0, len(picture), SIDE))
    return b"".join(row[SIDE - by : 2 * SIDE - by] for row in rows)
