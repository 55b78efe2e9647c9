"""Two weights as a map, on which the settings that get a pattern right make a line."""

from math import dist, hypot

from engine.lms import Vector, nlms_step
from widgets.kit import Figure, Html, Plot, Point, maths, number, read_as

PATTERNS, TARGETS = ((1, 2), (3, 2)), (4, 8)
CROSSING = (2, 1)
LOW, HIGH = -0.6, 3.4
# Wider than it is tall, to fill a phone. Both axes have one scale, or right angles would lean.
LEFT, RIGHT = -1, 3.8


def on_line(across: float, pattern: int = 0) -> list[float]:
    a, b = PATTERNS[pattern]
    return [across, (TARGETS[pattern] - a * across) / b]


def path(start: Vector, steps: int) -> list[Vector]:
    """Every setting on the way, as the patterns are fully corrected in turn."""
    settings = [start]
    for n in (step % len(PATTERNS) for step in range(steps)):
        settings.append(nlms_step(settings[-1], PATTERNS[n], TARGETS[n], rate=1, eps=0))
    return settings


def nearest(start: Vector) -> Vector:
    return path(start, 1)[-1]


def _map() -> Plot:
    plot = Plot((LEFT, RIGHT), (LOW, HIGH), (RIGHT - LEFT) / (HIGH - LOW))
    plot.axes(range(4), range(4), maths("w_1"), maths("w_2"))
    plot.curve([on_line(LEFT), on_line(RIGHT)], "inputs thick")
    return plot


def _beside(plot: Plot, ends: tuple[Point, Point], away: Point, name: str, style: str) -> None:
    """A move's length, beside its middle, on the side that faces away from a point."""
    (a, b), (c, d) = ends
    length, middle = dist(*ends), ((a + c) / 2, (b + d) / 2)
    if length > 0.3:
        x, y = (d - b) / length, (a - c) / length
        if x * (middle[0] - away[0]) + y * (middle[1] - away[1]) < 0:
            x, y = -x, -y
        anchor = "start" if x > 0.5 else "end" if x < -0.5 else "middle"
        text = f"{name} {number(length)}"
        plot.label(middle, text, style, anchor, 10 * x, -16 * y, **read_as(name, length))


def shortest(figure: Figure, start: Vector, other: Vector) -> Html:
    """The rule's correction, and another that the reader picks, with the triangle between them."""
    plot, foot = _map(), nearest(start)
    reach = dist(start, foot)
    # As complex numbers, multiplying by 1j is a quarter turn.
    ring = (complex(*start) + reach * 1j ** (n / 16) for n in range(65))
    plot.area([(p.real, p.imag) for p in ring], "weights faintly")
    plot.area([start, foot, other], "muted")
    # The mark of a right angle.
    sides = [(p[0] - foot[0], p[1] - foot[1]) for p in (start, other)]
    u, v = (0.13 * complex(*side) / max(0.13, hypot(*side)) for side in sides)
    plot.curve([(foot[0] + p.real, foot[1] + p.imag) for p in (u, u + v, v)], "ink thin")
    beyond = (foot[0] + 0.4 * PATTERNS[0][0], foot[1] + 0.4 * PATTERNS[0][1])
    plot.arrow(foot, beyond, "inputs thin")
    plot.label(beyond, ["the direction of ", maths("x")], "inputs", "start", 8, 4)
    plot.arrow(start, other, "ink dashed")
    plot.arrow(start, foot, "weights thick")
    plot.callout(on_line(-0.4), "every setting here is right", 26, -44, "inputs")
    _beside(plot, (start, foot), other, "rule", "weights thick")
    if dist(foot, other) > 0.1:
        _beside(plot, (start, other), foot, "yours", "ink thick")
    plot.handle(figure, "start.0", "start.1", "The weights", style="weights")
    plot.handle(figure, "other.0", "other.1", "Another correction")
    return plot.draw("grow", readable=False)


def crossing(figure: Figure, start: Vector, steps: int) -> Html:
    plot, way = _map(), path(start, steps)
    plot.curve([on_line(LOW, 1), on_line(HIGH, 1)], "inputs thick dashed")
    plot.label(on_line(-0.8), "first example", "inputs", "start", 12, -14)
    plot.label(on_line(0.6, 1), "second example", "inputs", "start", 12)
    plot.curve(way, "weights")
    plot.dot(CROSSING, "ink hollow", 6)
    plot.dot(way[-1], "weights", 5)
    plot.callout(CROSSING, "both right", 30, -40, gap=12)
    plot.handle(figure, "start.0", "start.1", "The starting weights", style="weights")
    return plot.draw("grow", readable=False)
