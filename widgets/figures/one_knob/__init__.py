"""One knob's loss is a parabola, and a training step goes against its slope."""

from itertools import pairwise

from engine.lms import gradient, lms_step
from widgets.kit import (
    Content,
    Figure,
    Html,
    ListOf,
    Number,
    Path,
    Plot,
    Sign,
    action,
    button,
    controls,
    h,
    number,
    read_as,
    readout,
    readouts,
    signed,
)
from widgets.kit.controls import sliding
from widgets.kit.instrument import knob, legend, meter, panel, switch
from widgets.kit.signs import whole

TARGET = 1
RATE = 0.5
START = -0.7
WEIGHT = Number(START, -2, 2, step=0.05)
ACROSS, UP = (-2.1, 2.1), (0.0, 4.7)
# The tangent reaches this far to either side.
REACH = 1.15
GENTLE = 1.0


class OneKnob(Figure):
    shows_code = (gradient, lms_step)
    picture_height = 440

    weight = WEIGHT
    """The knob's setting."""
    input = Sign(1)
    """The switch's setting."""
    # Where the knob stood before each of the latest steps.
    trail = ListOf(WEIGHT, most=6)

    def changed(self, path: Path) -> None:
        self.trail = []

    @action()
    def step(self) -> None:
        """Take one step of training."""
        self.trail = [*self.trail[-5:], self.weight]
        [self.weight] = lms_step([self.weight], [self.input], TARGET, RATE)

    @action()
    def reset(self) -> None:
        """Put the knob back."""
        self.weight, self.trail = START * self.input, []

    def error(self, weight: float) -> float:
        return TARGET - weight * self.input

    def on_curve(self, weight: float) -> tuple[float, float]:
        return weight, self.error(weight) ** 2 / 2

    def slope(self) -> float:
        return gradient([self.weight], [self.input], TARGET)[0]

    def view(self) -> Content:
        plot = Plot(ACROSS, UP)
        plot.axes({n: whole(n) for n in range(-2, 3)}, range(5), "", "loss")
        plot.label((ACROSS[1], 0), ["knob ", h("tspan.symbol", "w")], "weights", "end", -4, 31)
        curve = [self.on_curve(ACROSS[0] + n * 0.1) for n in range(43)]
        plot.area([(ACROSS[0], 0), *curve, (ACROSS[1], 0)], "error")
        plot.curve(curve, "error thick")
        self.draw_tangent(plot)
        self.draw_error(plot)
        for start, end in pairwise([*self.trail, self.weight]):
            plot.dot(self.on_curve(start), "weights hollow", 4.5 if abs(end - start) > 0.02 else 0)
        place = sliding(self, "weight", "The knob’s place on the curve", signed(self.weight))
        del place["style"]
        ball = "div.handle.tone-weights"
        plot.place_control(
            self.on_curve(self.weight), ball, h("span.grip"), **place, data_drag="point"
        )
        return [self.instrument(), plot.draw("fill", readable=False)]

    def draw_tangent(self, plot: Plot) -> None:
        """The triangle is one unit wide, so its height is the slope."""
        (weight, loss), slope = self.on_curve(self.weight), self.slope()
        plot.curve([(weight + d, loss + slope * d) for d in (-REACH, REACH)], "ink")
        left = min(weight + 0.5, ACROSS[1] - 0.1) - 1 if slope > 0 else weight - 0.5
        ends = [(x, loss + slope * (x - weight)) for x in (left, left + 1)]
        low, high = sorted(ends, key=lambda end: end[1])
        plot.curve([high, (low[0], high[1]), low], "ink thin dashed")
        if abs(slope) < GENTLE:
            # There is no room beside so short a rise.
            at, anchor, dx, dy = (max(-1.4, min(1.4, weight)), high[1] + 0.45), "middle", 0, -16
        else:
            at = low[0], min(UP[1] - 0.2, max(0.55, (high[1] + loss) / 2 - 0.1))
            anchor, dx, dy = ("start", 8, 0) if slope < 0 else ("end", -8, 0)
        plot.label(at, "rise, or slope", "muted", anchor, dx, dy - 19)
        value = h("tspan.value", signed(slope), **read_as("slope", slope))
        plot.label(at, value, "ink thick large", anchor, dx, dy)
        plot.label((left + 0.5, high[1]), "1", "ink thick", dy=-10)

    def draw_error(self, plot: Plot) -> None:
        """With the switch at ±1, the way left to the bottom is as long as the error."""
        error, bottom = self.error(self.weight), TARGET * self.input
        plot.curve([self.on_curve(self.weight), (self.weight, 0)], "weights thin dashed")
        plot.arrow((self.weight, 0), (bottom, 0), "error thick", opacity=int(abs(error) > 0.12))
        if abs(error) > 1.3:
            anchor, dx = ("start", 7) if self.weight < bottom else ("end", -7)
            plot.label((self.weight, 0), "error", "error thick", anchor, dx, -11)

    def instrument(self) -> Html:
        error, z = self.error(self.weight), self.weight * self.input
        return panel(
            meter(z, TARGET, 2, (-2, -1, 0, 1, 2), "sum"),
            h(
                "div.channel",
                h("div.labelled", legend("", "x"), switch(self, "input", "The switch is up")),
                h("span.times", "×", aria_hidden=True),
                h("div.labelled", legend("", "w"), knob(self, "weight", "The knob", full=1)),
            ),
            readouts(
                readout("error", error, "error", signed(error), part="error"),
                readout("loss", error**2 / 2, "loss"),
            ),
            controls(button("Step", self.step, primary=True), button("Reset", self.reset)),
        )

    def describe(self) -> str:
        weight, loss = self.on_curve(self.weight)
        return (
            f"The loss is a parabola, lowest where the knob is {signed(self.input, 0)}. The knob "
            f"is at {signed(weight)}, so the error is {signed(self.error(weight))}, the loss "
            f"{number(loss)} and the slope {signed(self.slope())}."
        )
