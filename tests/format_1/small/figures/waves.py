"""A square wave, built from sine waves."""

from math import fsum, pi, sin

from widgets.kit import Content, Figure, Integer, Plot, action, button, controls, readout, slider

MOST = 30
TIMES = [2 * pi * i / 360 for i in range(361)]


class Waves(Figure):
    # The state. Markdown, the slider and copied links all use this one line.
    terms = Integer(1, 1, MOST, label="Waves")

    @action()
    def add(self) -> None:
        self.terms = min(self.terms + 1, MOST)

    def wave(self, t: float) -> float:
        return 4 / pi * fsum(sin(k * t) / k for k in range(1, 2 * self.terms, 2))

    def peak(self) -> float:
        return round(self.wave(pi / (2 * self.terms)), 6)

    def view(self) -> Content:
        plot = Plot(x=(0, 2 * pi), y=(-1.5, 1.5))
        plot.axes(x={0: "0", pi: "π", 2 * pi: "2π"}, y=[-1, 0, 1])
        plot.curve([(0, 1), (pi, 1), (pi, -1), (2 * pi, -1)], "muted dashed")
        plot.curve([(t, self.wave(t)) for t in TIMES], "sum thick", data_part="sum")
        return [
            plot.draw(),
            readout("peak", self.peak(), "Highest point"),
            controls(slider(self, "terms"), button("Add a wave", self.add)),
        ]

    def describe(self) -> str:
        return (
            f"The sum of {self.terms} sine waves follows a square wave, peaking at "
            f"{self.peak():.2f}."
        )
