"""Three Adalines and a vote, or the pair of 1960, learning XOR.

The weights move in `engine.madaline.adapt`, which calls `lms_step`.
"""

from collections.abc import Sequence
from itertools import pairwise, product
from math import atan2, degrees, dist
from typing import Any

from engine import geometry, madaline
from engine.lms import lms_step
from engine.plane import XOR
from widgets.kit import (
    Choice,
    Content,
    Figure,
    Html,
    Integer,
    ListOf,
    Number,
    Path,
    Plot,
    Point,
    Toggle,
    action,
    button,
    choice,
    controls,
    h,
    note,
    readout,
    readouts,
    shown,
    signed,
    toggle,
)
from widgets.kit.signs import badge, tone

from ..parts.projection import draw_lines, padded
from . import panels
from .panels import NAMES, REACH

WEIGHT = Number(0, -9, 9)
CORNERS = ("bottom left", "top left", "bottom right", "top right")


class Madaline(Figure):
    shows_code = (madaline.adapt, lms_step)
    usually_shows = "step train restart wrong"
    picture_height = 620

    mode = Choice("vote", {"vote": "Three vote", "pair": "1960 pair"}, label="Network")
    """Three neurons and a vote, or two and a fixed gate."""
    full = Toggle(label="Full correction")
    """Correct the whole error in one step."""
    shuffle = Toggle(True, label="Shuffle")
    """Show the points in a random order."""
    seed = Integer(11413, 0, 10**9)
    """The seed for the starting weights and the order of the points."""
    units = ListOf(ListOf(WEIGHT, [0.0] * 3), madaline.TRAPPED, least=2, most=3)
    steps = Integer(0, 0, 10**9)
    # The last single step: which point it showed, and which units it picked.
    shown = Integer(-1, -1, 3)
    picked = ListOf(Integer(0, 0, 2), most=3)
    # The weights as that step found them.
    before = ListOf(ListOf(WEIGHT, [0.0] * 3), most=3)
    beside = Choice(
        "table",
        {"parts": "Neurons", "network": "Network", "table": "Table"},
        label="Beside the plane",
    )
    """What is drawn beside the plane."""

    def begin(self) -> None:
        self.changed(("seed",))

    def changed(self, path: Path) -> None:
        if path in (("mode",), ("seed",)):
            self.full = self.full or self.mode == "pair"
            self.start_from(madaline.random_units(3 if self.mode == "vote" else 2, self.seed))

    def open_link(self, fields: dict[str, Any]) -> None:
        """An older link does not say where its last step began, so none is drawn."""
        super().open_link({"before": []} | fields if "units" in fields else fields)

    def start_from(self, units: list[list[float]]) -> None:
        self.units, self.steps, self.shown, self.picked = [list(w) for w in units], 0, -1, []

    @action()
    def restart(self) -> None:
        """Start again with the next seed."""
        self.assign("seed", (self.seed + 1) % 10**9)

    @action()
    def trapped(self) -> None:
        """Start from weights where training gets stuck."""
        self.mode, self.full, self.shuffle = "vote", False, False
        self.start_from(madaline.TRAPPED)

    def advance(self, count: int) -> None:
        rate = madaline.FULL_CORRECTION if self.full else madaline.SMALL_STEP
        steps = range(self.steps, self.steps + count)
        units = madaline.train(self.units, steps, rate, self.seed if self.shuffle else None)
        self.units, self.steps = [[WEIGHT.clamp(w) for w in unit] for unit in units], steps.stop

    @action(Integer(1, 1, 100))
    def step(self, count: int) -> None:
        """Take this many steps, and show what the last one did."""
        self.advance(count - 1)
        self.shown = madaline.shown_at(self.steps, self.seed if self.shuffle else None)
        self.picked, self.before = madaline.choose(self.units, XOR[self.shown]), self.units
        self.advance(1)

    @action(Integer(20, 0, 200), plays=4)
    def train(self, epochs: int) -> None:
        """Go through the four points this many times."""
        self.advance(epochs * len(XOR))
        self.shown, self.picked = -1, []

    def view(self) -> Content:
        wrong = madaline.mistakes(self.units)
        return [
            self.panel(),
            self.cuts(),
            h(
                "div.status-line",
                readouts(
                    readout("wrong", wrong, "Wrong", f"{wrong} of 4", part="error"),
                    readout("epochs", self.steps // len(XOR), "Epochs"),
                ),
                note(self.reason()),
            ),
            controls(
                button("One step", self.step, 1, primary=not shown("train")),
                button("Train ×20 epochs", self.train, 20, primary=True),
                button("New start", self.restart),
                choice(self, "mode"),
                toggle(self, "full"),
                toggle(self, "shuffle"),
                choice(self, "beside"),
            ),
        ]

    def panel(self) -> Html:
        if self.beside == "parts":
            return panels.parts(self.units, self.shown, self.before, self.picked)
        if self.beside == "network":
            return panels.network(self.units, self.shown, self.picked)
        return panels.table(self.units, self.shown)

    def cuts(self) -> Html:
        plot = Plot((-REACH, REACH), (-REACH, REACH), ratio=1)
        taken: list[Point] = [point[:2] for point in XOR]
        cells = [self.shade(plot, ballots) for ballots in product((1, -1), repeat=len(self.units))]
        border = []
        for i in range(len(self.units)):
            self.draw_line(plot, i, taken)
            border += madaline.boundary_segments(self.units, i, REACH)
        draw_lines(plot, border, "ink border")
        for i in self.picked:
            if i < len(self.before):
                plot.curve(geometry.boundary(self.before[i], REACH), "error thin dashed")
        if shown("tallies"):
            for ayes, cell in cells:
                _tally(plot, f"{ayes} of {len(self.units)}", cell, taken)
        for i, point in enumerate(XOR):
            wrong = madaline.gate(madaline.votes(self.units, point)) != point[2]
            plot.place_control(
                point, f"span.point.{'shown' * (i == self.shown)}", badge(point[2], wrong=wrong)
            )
        return plot.draw("framed cuts")

    def shade(self, plot: Plot, ballots: Sequence[int]) -> tuple[int, list[geometry.Point]]:
        """The part of the plane that gets just these votes, deeper where they are all alike."""
        cell = geometry.square(REACH)
        for weights, ballot in zip(self.units, ballots, strict=True):
            cell = geometry.clip(cell, weights, ballot)
        depth = "unanimous" * (len(set(ballots)) == 1)
        plot.area(padded(cell, 7), f"{tone(madaline.gate(ballots))} {depth}")
        return ballots.count(1), cell

    def draw_line(self, plot: Plot, unit: int, taken: list[Point]) -> None:
        weights = self.units[unit]
        ends = geometry.boundary(weights, REACH)
        # Two names for one animation, so that a unit picked twice in a row flashes twice.
        flash = f"picked flash{self.steps % 2}" * (unit in self.picked)
        plot.curve(ends, f"ink thin {flash}")
        if inner := geometry.boundary(weights, REACH - 0.25) or ends:
            towards = f"rotate({-degrees(atan2(weights[1], weights[0])):.0f})"
            taken.append(max(inner, key=lambda end: _clearance(end, taken)))
            plot.pin(
                taken[-1],
                h("path.dot.tone-ink", d="M9-8 22 0 9 8z", transform=towards),
                h("circle.dot.hollow.tone-ink", r=11),
                h("text.tone-ink.thick", NAMES[unit], text_anchor="middle"),
            )

    def reason(self) -> str:
        if self.shown < 0:
            if not madaline.mistakes(self.units):
                return "All four are right."
            return "Stuck? Try full correction." if self.steps >= 80 and not self.full else ""
        point, names = XOR[self.shown], " and ".join(NAMES[i] for i in sorted(self.picked))
        where = f"The {CORNERS[self.shown]} point"
        if len(self.units) == 2:
            if point[2] < 0:
                return f"{where} wants −1, so both units adapted."
            return f"{where} wants +1. {names} had the smaller error, and adapted."
        if not names:
            return f"{where} was already right, so nothing changed."
        return (
            f"{where} was voted wrong. {names} adapted: of the wrong voters, the nearest to zero."
        )

    def describe(self) -> str:
        codes = "; ".join(
            f"{corner} {' '.join(signed(b, 0) for b in madaline.votes(self.units, point))}"
            for corner, point in zip(CORNERS, XOR, strict=True)
        )
        return (
            f"{len(self.units)} lines cut the plane, and {madaline.mistakes(self.units)} of "
            f"XOR’s 4 points are wrong. {self.reason()} The units vote: {codes}."
        )


def _clearance(place: Point, taken: list[Point]) -> float:
    return min(dist(place, other) for other in taken)


def _tally(plot: Plot, text: str, cell: list[geometry.Point], taken: list[Point]) -> None:
    """Write in a cell, near its middle, if there is room."""
    if not cell:
        return
    middle = [sum(values) / len(cell) for values in zip(*cell, strict=True)]

    def room(place: Point) -> float:
        walls = (
            ((b[0] - a[0]) * (place[1] - a[1]) - (b[1] - a[1]) * (place[0] - a[0])) / dist(a, b)
            for a, b in pairwise([*cell, cell[0]])
            if a != b
        )
        return min([*walls, _clearance(place, taken) - 0.25])

    places = (
        geometry.between(middle, corner, share) for corner in cell for share in (0, 0.25, 0.5)
    )
    if room(best := max(places, key=room)) > 0.2:
        plot.label(best, text, "ink tally")
        taken.append(best)
