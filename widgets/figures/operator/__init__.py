"""The reader is the learning rule: the 1960 routine, one knob at a time."""

from math import ceil

from engine.adaline import KNOBS, reading
from engine.lms import lms_step, with_bias
from widgets.kit import (
    Content,
    Figure,
    Html,
    Integer,
    ListOf,
    Number,
    Path,
    Plot,
    action,
    button,
    controls,
    h,
    number,
    read_as,
    readout,
    readouts,
    signed,
    then,
)
from widgets.kit.instrument import knob, legend, meter, panel
from widgets.kit.signs import value, whole

from ..parts.grid import bank, cell_name, pixels
from ..parts.words import counted
from .training_set import EXAMPLES, rms_error

WEIGHT = Number(0, -30, 30, step=0.5)
# A knob that comes this close to its mark clicks into place. Less than a step, so it can leave.
DETENT = 0.3
FULL_TINT = 14
CURVE_POINTS = 61


class Operator(Figure):
    shows_code = (lms_step,)
    usually_shows = "finish next-pattern go-round share error left"

    shown = Integer(0, 0, 10**6)
    knobs = ListOf(WEIGHT, [0.0] * KNOBS)
    # The knobs as they stood when this pattern was first shown, which set the shares.
    before = ListOf(WEIGHT, [0.0] * KNOBS)
    curve = ListOf(Number(0, 0, 1000), least=1, most=CURVE_POINTS, default=[0.0])
    # How far “Do all six” has got.
    lap = Integer(0, 0, len(EXAMPLES) - 1)

    def begin(self) -> None:
        self.reset()

    @property
    def example(self) -> tuple[str, list[int], int]:
        return EXAMPLES[self.shown % len(EXAMPLES)]

    def marks(self) -> list[float]:
        """Where the knobs stand once each has removed a seventeenth of the error: one LMS step."""
        _, pattern, target = self.example
        knobs = lms_step(self.before, with_bias(pattern), target, 1 / KNOBS)
        return [WEIGHT.clamp(w) for w in knobs]

    def remaining(self) -> list[int]:
        return [i for i, mark in enumerate(self.marks()) if self.knobs[i] != mark]

    def changed(self, path: Path) -> None:
        match path:
            case ("knobs", int(i)) if abs(self.knobs[i] - self.marks()[i]) < DETENT:
                self.knobs[i] = self.marks()[i]

    @action()
    def reset(self) -> None:
        """Set every knob to zero."""
        self.shown, self.knobs, self.before = 0, [0.0] * KNOBS, [0.0] * KNOBS
        self.curve, self.lap = [round(rms_error(self.knobs), 2)], 0

    @action()
    def finish(self) -> None:
        """Turn every knob to its mark."""
        self.knobs = self.marks()

    @action()
    def next_pattern(self) -> None:
        """Show the next pattern."""
        self.curve = [*self.curve[1 - CURVE_POINTS :], round(rms_error(self.knobs), 2)]
        self.shown, self.before = (self.shown + 1) % 10**6, list(self.knobs)

    @action(Integer(1, 1, 10))
    def rounds(self, count: int) -> None:
        """Go through all six patterns this many times."""
        self.go_round(count * len(EXAMPLES))

    @action(Integer(len(EXAMPLES), 1, 60), plays=2.4)
    def go_round(self, patterns: int) -> None:
        # Those that the reader has already done in this round are passed over.
        for _ in range(patterns):
            if self.shown % len(EXAMPLES) == self.lap:
                self.finish()
                self.next_pattern()
            self.lap = (self.lap + 1) % len(EXAMPLES)

    @action()
    def finish_round(self) -> None:
        """Do the patterns that are left in this round."""
        self.lap = self.shown % len(EXAMPLES)
        then(self.go_round, len(EXAMPLES) - self.lap)

    def dial(self, i: int, label: str, marks: list[float]) -> Html:
        guide = None if self.knobs[i] == marks[i] else marks[i] / WEIGHT.high
        label = f"{label}, mark at {signed(marks[i], 1)}"
        return knob(self, f"knobs.{i}", label, full=FULL_TINT, places=1, guide=guide)

    def view(self) -> Content:
        letter, pattern, target = self.example
        z, marks, left = reading(self.knobs, pattern), self.marks(), len(self.remaining())
        began = target - reading(self.before, pattern)
        dials = [self.dial(i, cell_name("Knob", i), marks) for i in range(16)]
        bias = legend("Bias", "b"), self.dial(16, "Bias knob", marks)
        return [
            panel(
                h(
                    "div.shown.labelled",
                    legend("Pattern"),
                    pixels(pattern),
                    h("span", f"{letter} should read ", _target(target)),
                ),
                bank("Weights", "w", "weights", dials),
                meter(z, target, 120, (-120, -60, 0, 60, 120), "sum"),
                h("div.labelled.bias", bias, data_part="weights"),
                readouts(
                    readout("began", began, "Error at the start", signed(began, 1)),
                    readout("share", began / KNOBS, "Each knob’s share", signed(began / KNOBS, 1)),
                    readout("error", target - z, "Error now", signed(target - z, 1), part="error"),
                    readout("left", left, "Knobs to go"),
                ),
                controls(
                    button("Finish the rest", self.finish, primary=left > 0),
                    button("Next pattern", self.next_pattern, primary=not left),
                    button("Do all six", self.finish_round, called="go-round"),
                    button("Reset", self.reset),
                ),
            ),
            h(
                "div.record",
                h("div.six", map(self.thumbnail, range(len(EXAMPLES)))),
                self.learning_curve(),
            ),
        ]

    def thumbnail(self, index: int) -> Html:
        _, pattern, target = EXAMPLES[index]
        return h(
            f"div.labelled.{'current' * (index == self.shown % len(EXAMPLES))}",
            h("span.muted", _target(target)),
            pixels(pattern),
            h("b", whole(reading(self.knobs, pattern))),
        )

    def learning_curve(self) -> Html:
        first = max(0, self.shown + 1 - len(self.curve))
        points = list(enumerate(self.curve, first))
        last = first + max(30, len(points) - 1)
        top = 60 * max(1, ceil(int(max(self.curve)) / 60))
        plot = Plot((first, last), (0, top))
        every = 6 if last - first <= 36 else 12
        plot.axes(
            {n: str(n // 6) for n in range(first, last + 1) if n % every == 0},
            (0, top),
            "rounds",
            "Typical error over all six",
            x_format=lambda shown: number(shown / 6, 1),
        )
        plot.curve(points, "error", name="Typical error")
        plot.dot(points[-1], "error")
        latest = self.curve[-1]
        dy, typical = -5 if latest < 10 else 0, read_as("typical", latest)
        plot.label(points[-1], number(latest, 0), "error thick", "start", 7, dy, **typical)
        return plot.draw("fill")

    def describe(self) -> str:
        letter, pattern, target = self.example
        return (
            f"The pattern is {letter}, which should read {signed(target, 0)}. The meter reads "
            f"{signed(reading(self.knobs, pattern), 1)}, and {len(self.remaining())} of 17 knobs "
            f"are off their marks. After {counted(self.shown, 'pattern')} the typical error over "
            f"all six is {number(self.curve[-1], 1)}."
        )


def _target(target: int) -> Content:
    return value(target, 0) if target else "0"
