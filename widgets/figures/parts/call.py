"""One drawing of a call: two people, the line, its leak, and the filter with its sixteen knobs.

Places are in percent of the drawing, from its top left.
"""

from collections.abc import Sequence
from math import dist

from engine.echo import TAPS
from engine.geometry import between
from widgets.kit import Html, Plot, Point, h, maths
from widgets.kit.instrument import knob_style, legend
from widgets.kit.signs import tone

# Samples on the wires, how far apart they are, and how far a sample of 1 leaves its wire.
TRACE, PITCH, SWING = 96, 0.66, 3.0
OUT, GUESS, BACK = 14.0, 77.0, 88.0
YOU, HYBRID, THEM, MINUS = (6.5, OUT), (82.0, OUT), (93.5, OUT), (43.0, BACK)
SCORE = (24.0, GUESS)
# The filter's panel. call.css gives it the same size.
LEFT, RIGHT, TOP, BOTTOM, MARGIN = 11.0, 78.0, 28.0, 66.0, 2.0
# Where it ends when the line's own echo is drawn under it.
SHORT = 52.0
NEWEST, OUTLET = 14.5, 76.0

LEAK = [HYBRID, (HYBRID[0], BACK), MINUS]
PREDICTION = [(OUTLET, SHORT), (OUTLET, GUESS), (MINUS[0], GUESS), MINUS]
HOME = [MINUS, (YOU[0], BACK), YOU]


def on_line(tap: int) -> tuple[float, float]:
    """Where a tap reads the outgoing wire."""
    return NEWEST + PITCH * tap, OUT


def at_knob(tap: int) -> tuple[float, float]:
    return LEFT + MARGIN + (RIGHT - LEFT - 2 * MARGIN) * (tap + 0.5) / TAPS, TOP


def rounded(route: Sequence[Point]) -> list[Point]:
    """A route with its corners turned, as a wire's are."""
    points = [route[0]]
    for before, corner, after in zip(route, route[1:], route[2:], strict=False):
        a, b = (between(corner, end, 2.5 / dist(corner, end)) for end in (before, after))
        points += [
            between(between(a, corner, n / 5), between(corner, b, n / 5), n / 5) for n in range(6)
        ]
    return [*points, route[-1]]


def circuit(*, talking: bool = False, connected: bool = True) -> Plot:
    """The call with nothing on its wires, ready for more marks."""
    plot, off = Plot((0, 100), (100, 0)), "" if connected else " off"
    fan = "".join(
        f"M{10 * x:.0f} {10 * y:.0f}C{10 * x:.0f} 250 {10 * u:.0f} 210 {10 * u:.0f} {10 * v:.0f}"
        for (x, y), (u, v) in ((on_line(tap), at_knob(tap)) for tap in range(TAPS))
    )
    plot.curves.append(h("path.stroke.thin.tone-inputs.fan", d=fan, class_=off.strip()))
    plot.curve([YOU, HYBRID], "inputs cable")
    plot.curve([HYBRID, THEM], "ink cable")
    plot.curve(rounded(LEAK), "ink cable")
    plot.curve(rounded(PREDICTION), f"sum cable{off}")
    plot.curve(rounded(HOME), "error cable")
    plot.arrow((HYBRID[0], 22), (HYBRID[0], 56), "ink thin")
    plot.arrow((YOU[0], 80), (YOU[0], 50), "error thin")
    for at, name, who in ((YOU, "you", "inputs"), (THEM, "far end", "muted")):
        person = h(f"use.scaled.tone-{who}", href="#call_person", class_="facing" * (at == THEM))
        plot.pin(at, person)
        plot.label((at[0], 3), name, f"{who} thick")
    plot.pin(HYBRID, h("use.scaled", href="#call_hybrid"))
    plot.pin(MINUS, h("use.scaled", href="#call_minus"))
    plot.label((HYBRID[0] - 3, 3), "hybrid", "ink thick")
    plot.label((HYBRID[0], 44), "leak", "ink thick", "start", dx=10)
    plot.label((46, 3), ["sent ", maths("x")], "inputs thick")
    plot.label((62, 97), ["comes back ", maths("y")], "ink thick")
    plot.label((SCORE[0], 97), ["you hear ", maths("e")], "error thick")
    # Marks are matched from frame to frame by their order, so those that come and go are last.
    if connected:
        plot.label((59, 70.5), ["predicted ", maths("z")], "sum thick")
    if talking:
        plot.pin(THEM, h("use.scaled", href="#call_speech"))
        plot.label((THEM[0], 28), "talking", "ink")
    return plot


def traces(
    plot: Plot, sent: Sequence[float], returned: Sequence[float], left: Sequence[float]
) -> None:
    """Each sample moves along as it ages, so a wave goes into the subtraction and comes out."""

    def trace(samples: Sequence[float], x: float, y: float, pitch: float, style: str) -> None:
        points = (
            f"{round(10 * (x + pitch * age))},{round(10 * (y - SWING * max(-2.6, min(2.6, s))))}"
            for age, s in enumerate(reversed(samples))
        )
        part = None if style == "ink" else style
        route = f"M{' '.join(points)}"
        plot.curves.append(h(f"path.stroke.wave.no-tween.tone-{style}", d=route, data_part=part))

    half = TRACE // 2
    predicted = [y - e for y, e in zip(returned[half:], left[half:], strict=True)]
    trace(sent, NEWEST, OUT, PITCH, "inputs")
    trace(predicted, OUTLET - 1, GUESS, -PITCH * 0.95, "sum")
    trace(returned[half:], OUTLET - 1, BACK, -PITCH * 0.95, "ink")
    trace(left[:half], MINUS[0] - 2.5, BACK, -PITCH, "error")


def tap_chart(taps: Sequence[float]) -> Plot:
    """A bar under each knob."""
    plot = Plot((-0.5, TAPS - 0.5), (-0.2, 1.0))
    plot.curve([(-0.5, 0), (TAPS - 0.5, 0)], "muted thin")
    plot.bars(enumerate(taps), "weights", 0.56)
    for tap in range(0, TAPS, 5):
        plot.label((tap, -0.2), str(tap), "muted", dy=4)
    return plot


def mount(
    plot: Plot, taps: Sequence[float], chart: Plot, doing: str, bottom: float = BOTTOM
) -> None:
    """Put the filter's panel in its place."""
    plot.place_control(
        ((LEFT + RIGHT) / 2, (TOP + bottom) / 2),
        "div.panel.filter",
        knobs(taps),
        h("div.bars", chart.draw("fill", readable=("delay", "weight")), data_part="weights"),
        h("div.plate", legend(f"Filter, {doing}"), h("span", "delay")),
    )


def knobs(taps: Sequence[float]) -> Html:
    row = (
        h(f"use.tone-{tone(w)}", href="#kit_knob", x=64 * tap, style=knob_style(w, 1, full=0.6))
        for tap, w in enumerate(round(weight, 2) for weight in taps)
    )
    return h("svg.taps", row, viewBox=f"-32 -32 {64 * TAPS} 64", aria_hidden=True)
