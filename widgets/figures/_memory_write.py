"""The working of one write, laid out as a sum. The 64 weights are four pictures, one for each
number of the key."""

from math import sqrt
from typing import NamedTuple

from engine.adaline import LETTERS
from engine.layer import Layer, outputs
from engine.lms import Vector
from engine.memory import KEYS
from widgets.kit import Content, Html, h
from widgets.kit.instrument import legend

# The phases of a write. Between ERROR and DONE, the change is found for one input at a time.
READ, ERROR, DONE = 1, 2, 7
BLANK = [0.0] * 16


class Write(NamedTuple):
    key: str
    letter: str
    # What the key gave back beforehand, in words.
    held: str
    before: Layer
    after: Layer


def picture(values: Vector) -> Html:
    """A plus is an amber square and a minus a blue bar, each with an area that shows its size."""
    squares, bars = [], []
    for i, value in enumerate(values):
        x, y, size = 100 * (i % 4) + 50, 100 * (i // 4) + 50, min(49, round(36 * sqrt(abs(value))))
        # Every cell is in both paths, so that a picture grows into the next.
        half, long, thin = (size, 0, 0) if value > 0 else (0, size, round(size / 4))
        squares.append(f"M{x - half} {y - half}H{x + half}V{y + half}H{x - half}z")
        bars.append(f"M{x - long} {y - thin}H{x + long}V{y + thin}H{x - long}z")
    paths = h("path.tone-plus", d="".join(squares)), h("path.tone-minus", d="".join(bars))
    return h("svg.picture", paths, viewBox="-16 -16 432 432", aria_hidden=True)


def working(write: Write, delta: bool, phase: int) -> Html:
    key, value = KEYS[write.key], LETTERS[write.letter]
    read = outputs(write.before, key)
    error = [wanted - got for wanted, got in zip(value, read, strict=True)]
    before, after = (list(zip(*m, strict=True)) for m in (write.before, write.after))
    written = error if delta else value
    sums = [
        _cell(value, ["value ", h("b", write.letter)], phase, 0),
        _cell(read, [f"{write.key} gave ", h("b", write.held)], phase, READ, "−"),
        _cell(error, h("b.tone-error", "error"), phase, ERROR, "="),
    ]
    changes = (
        _cell([k * w for w in written], f"× {'+' if k > 0 else '−'}½", phase, ERROR + 1 + i)
        for i, k in enumerate(key)
    )
    name = "error" if delta else "value"
    return h(
        "div.working",
        legend(
            f"Writing {write.letter} to {write.key} by {'the delta rule' if delta else 'addition'}"
        ),
        _row(
            ["Read, and subtract"] if delta else "Nothing is read",
            sums if delta else sums[:1],
            0 < phase <= ERROR,
        ),
        _row(
            [f"{name.capitalize()} × ", h("span.tone-inputs", f"key\u00a0{write.key}")],
            changes,
            ERROR < phase < DONE,
            "keyed",
        ),
        _row(["plus the old ", _WEIGHTS], (_cell(w, None, phase, 0) for w in before), False),
        _row(
            ["makes the new ", _WEIGHTS],
            (_cell(w, None, phase, DONE) for w in after),
            False,
            "total",
        ),
    )


_WEIGHTS = h("span.tone-weights", "weights")


def _row(title: Content, cells: Content, active: bool, kind: str = "") -> Html:
    part = "weights" if kind == "total" else None
    return h(f"div.row.{kind}.{'active' * active}", h("p", title), cells, data_part=part)


def _cell(values: Vector, name: Content, phase: int, known_at: int, sign: str = "") -> Html:
    return h(
        "div.cell",
        name and h("span.name", name),
        h(
            "div.framed",
            sign and h("span.sign", sign),
            picture(values if phase >= known_at else BLANK),
        ),
    )
