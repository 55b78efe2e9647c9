"""The lamp's step beside the dimmer's curve, both given the same sum."""

from collections.abc import Callable, Sequence
from math import tanh

from engine.lms import sign
from widgets.kit import (
    Content,
    Figure,
    Html,
    Number,
    Plot,
    Point,
    controls,
    h,
    read_as,
    signed,
    slider,
)
from widgets.kit.signs import tone

REACH = 3.0
# The tangent reaches this far to either side.
TANGENT = 0.9


class Dimmer(Figure):
    picture_height = 340

    total = Number(0.6, -REACH, REACH, step=0.1, label="Sum")
    """The sum that goes into both."""

    def slope(self) -> float:
        return round(1 - tanh(self.total) ** 2, 7)

    def view(self) -> Content:
        step = [(-REACH, -1), (0, -1), (0, 1), (REACH, 1)]
        curve = [(REACH * n / 15, tanh(REACH * n / 15)) for n in range(-15, 16)]
        return [
            h(
                "div.pair",
                self.chart("lamp", "The lamp", step, sign, 0),
                self.chart("dimmer", "The dimmer, tanh", curve, tanh, self.slope()),
            ),
            controls(slider(self, "total", text=signed(self.total, 1))),
        ]

    def chart(
        self,
        name: str,
        title: str,
        curve: Sequence[Point],
        output: Callable[[float], float],
        slope: float,
    ) -> Html:
        plot, z, out = Plot((-REACH, REACH), (-1.3, 1.3)), self.total, output(self.total)
        plot.axes({-2: "−2", 0: "0", 2: "+2"}, {-1: "−1", 0: "0", 1: "+1"}, "sum", "output")
        plot.curve(curve, "sum thick")
        plot.curve([(z + run, out + slope * run) for run in (-TANGENT, TANGENT)], "ink")
        plot.dot((z, out), tone(out), 7)
        reading = read_as(f"{name}-slope", slope)
        plot.label((REACH, -0.4), "slope", "muted", "end", dx=-4)
        plot.label((REACH, -0.7), f"{slope:.2f}", "ink thick large", "end", -4, 0, **reading)
        return h("div", h("p.heading", h("b", title)), plot.draw("fill", readable=False))

    def describe(self) -> str:
        return (
            f"At a sum of {signed(self.total, 1)}, the lamp gives {signed(sign(self.total), 0)} "
            f"and has no slope. The dimmer, an S-shaped curve, gives {signed(tanh(self.total))} "
            f"and has a slope of {self.slope():.2f}."
        )
