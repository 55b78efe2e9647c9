"""Where an echo comes from, and where the canceller sits: follow one click down the line."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from engine import echo
from engine.geometry import between
from widgets.kit import (
    Content,
    Figure,
    Integer,
    Number,
    Plot,
    Point,
    Toggle,
    action,
    button,
    controls,
    h,
    note,
    slider,
    toggle,
)

from ..parts import call
from ..parts.call import HOME, HYBRID, LEAK, OUT, PREDICTION, THEM, YOU, rounded

DELAY, GAIN = 5, 0.6
POSITIONS = 50
# When the click passes the filter's tap, the hybrid, and the point of subtraction.
SPLITS, LEAKS, MEETS = 0.06, 0.36, 0.76
# When its copy comes out of the filter, to run level with the echo.
EMERGES = 0.6
MOUTH, EAR = (YOU[0] + 6, OUT), (YOU[0], OUT + 9)
TAPPED, KNOB = call.on_line(DELAY), call.at_knob(DELAY)
INSIDE = [KNOB, (KNOB[0], 57), (call.OUTLET, 57), PREDICTION[0]]


class Hybrid(Figure):
    picture_height = 620
    usually_shows = "follow time cancelling"

    time = Number(0.68, 0, 1, step=1 / POSITIONS, label="Follow a click")
    """How far the click has travelled."""
    cancelling = Toggle(True, label="Canceller")
    """Whether the canceller is on."""

    @action(Integer(POSITIONS, 1, POSITIONS), plays=5)
    def follow(self, steps: int) -> None:
        """Move the click on by this many steps. From the end, it starts again."""
        self.time = ((round(self.time * POSITIONS) + steps - 1) % POSITIONS + 1) / POSITIONS

    def view(self) -> Content:
        plot = call.circuit(connected=self.cancelling)
        taps = echo.impulse_response(DELAY, GAIN * self.cancelling)
        chart = call.tap_chart(taps)
        if any(taps):
            chart.label((DELAY, GAIN), f"{DELAY} late, {GAIN} as loud", "ink", "start", dx=12)
        call.mount(plot, taps, chart, "on" if self.cancelling else "off")
        self.leg(plot, [MOUTH, HYBRID], 0, LEAKS, "inputs", 1, part="inputs")
        self.leg(plot, [HYBRID, (THEM[0] - 5, OUT)], LEAKS, LEAKS + 0.08, "inputs", 0.85)
        self.leg(plot, rounded(LEAK), LEAKS, MEETS, "ink", GAIN)
        if self.cancelling:
            self.leg(plot, [TAPPED, KNOB], SPLITS, 0.2, "inputs", 1, trail=False)
            self.leg(plot, INSIDE, 0.2, EMERGES, "weights", GAIN, trail=False)
            self.leg(plot, rounded(PREDICTION), EMERGES, MEETS, "sum", GAIN)
        left = 0.12 if self.cancelling else GAIN
        self.leg(plot, rounded([*HOME[:2], EAR]), MEETS, 1, "error", left, part="error")
        to_go = POSITIONS - round(self.time * POSITIONS) % POSITIONS
        return (
            plot.draw("fill call"),
            note(self.describe()),
            controls(
                button("Play", self.follow, to_go, primary=True),
                slider(self, "time", text=""),
                toggle(self, "cancelling"),
            ),
        )

    def leg(
        self,
        plot: Plot,
        route: Sequence[Point],
        leaves: float,
        arrives: float,
        tone: str,
        loudness: float,
        *,
        part: str | None = None,
        trail: bool = True,
    ) -> None:
        """One stretch of the journey: the wire so far, and the click, as wide as it is loud."""
        covered = _covered(route, (self.time - leaves) / (arrives - leaves))
        if trail:
            plot.curve(
                covered, f"{tone} trail no-tween", data_part=part, opacity=min(1, 2 * loudness)
            )
        if leaves <= self.time < arrives or self.time == arrives == 1:
            dot = h("span", style=f"--loud:{loudness}")
            plot.place_control(covered[-1], f"div.click.no-tween.tone-{tone}", dot)

    def describe(self) -> str:
        if self.time < SPLITS:
            return "A click sets off towards the far end."
        if self.time < LEAKS:
            copied = ", and the filter keeps a copy" if self.cancelling else ""
            return f"It travels on{copied}."
        if self.time < MEETS:
            ready = " The filter has its own echo ready." if self.cancelling else ""
            return f"Part of it leaks back through the hybrid.{ready}"
        if self.cancelling:
            return "One is taken from the other, and almost nothing is left."
        return "You hear yourself, late."


def _covered(route: Sequence[Point], share: float) -> list[Point]:
    """The first `share` of a route."""
    if share < 0:
        return []
    left, points = share * sum(dist(a, b) for a, b in pairwise(route)), [route[0]]
    for a, b in pairwise(route):
        if left <= dist(a, b):
            return [*points, between(a, b, left / dist(a, b))]
        left -= dist(a, b)
        points.append(b)
    return points
