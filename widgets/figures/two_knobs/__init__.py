"""The smallest machine that can be wrong: two switches, two knobs and a meter."""

from engine.lms import dot, lms_step, sign
from widgets.kit import (
    Choice,
    Content,
    Figure,
    Html,
    ListOf,
    Number,
    Sign,
    action,
    button,
    choice,
    controls,
    h,
    readout,
    signed,
)
from widgets.kit.instrument import knob, lamps, legend, meter, panel, switch
from widgets.kit.signs import value

RATE = 0.2
START = [0.3, 0.7]
CLOSE = 0.025


class TwoKnobs(Figure):
    shows_code = (lms_step,)
    picture_height = 380

    switches = ListOf(Sign(), [1, -1])
    """The two inputs."""
    knobs = ListOf(Number(0, -1, 1, step=0.05), START)
    """The two weights."""
    target = Choice(1, {-1: "−1", 0: "0", 1: "+1"}, label="Target")
    """What the meter should read."""

    @action()
    def train(self) -> None:
        """Take one step of training."""
        self.knobs = lms_step(self.knobs, self.switches, self.target, RATE)

    @action()
    def reset(self) -> None:
        """Put the knobs back."""
        self.knobs = list(START)

    def dials(self) -> list[float]:
        return [round(w, 2) for w in self.knobs]

    def reading(self) -> float:
        """The sum of the knobs as they are shown, so that what is written always adds up."""
        return round(dot(self.dials(), self.switches), 2)

    def channel(self, i: int) -> Html:
        x, w = (legend(h("var", symbol, h("sub", i + 1))) for symbol in "xw")
        lever = switch(self, f"switches.{i}", f"Switch {i + 1}")
        dial = knob(self, f"knobs.{i}", f"Knob {i + 1}", full=1)
        return h(
            "div.channel",
            h("div.labelled", x, lever, data_part="inputs"),
            h("span.times", "×", aria_hidden=True),
            h("div.labelled", w, dial, data_part="weights"),
            h("span.product", value(self.switches[i] * self.knobs[i])),
        )

    def view(self) -> Content:
        z, exact = self.reading(), dot(self.knobs, self.switches)
        terms = [
            h("span.term", "(", value(w), ")(", value(x, 0), ")")
            for w, x in zip(self.dials(), self.switches, strict=True)
        ]
        working = [h("var", "z", data_part="sum"), " = ", terms[0], " + ", terms[1], " ="]
        error = self.target - exact
        return [
            panel(
                h("div.channels", self.channel(0), self.channel(1)),
                h("div.wires", h("span.junction", "+"), aria_hidden=True),
                h("div.output", meter(z, self.target, 2, (-2, -1, 0, 1, 2), "sum"), lamps(sign(z))),
                controls(
                    h("div.targets", legend("Target"), choice(self, "target")),
                    button("Train step", self.train, primary=True),
                    button("Reset", self.reset),
                ),
            ),
            h(
                "div.written",
                readout("z", exact, working, signed(z)),
                readout("error", error, "error", signed(self.target - z), part="error"),
            ),
        ]

    def describe(self) -> str:
        z = self.reading()
        place = "on" if abs(self.target - z) < CLOSE else "below" if z < self.target else "above"
        return (
            f"The switches are {signed(self.switches[0], 0)} and {signed(self.switches[1], 0)}, "
            f"and the knobs {signed(self.knobs[0])} and {signed(self.knobs[1])}. The needle reads "
            f"{signed(z)}, {place} its target."
        )
