"""What is drawn on the flat plane: one point's distance, and the lines of other rules."""

from collections.abc import Sequence

from engine import geometry, plane
from engine.lms import Vector
from widgets.kit import Content, Plot, h, number, read_as, shown, signed
from widgets.kit.signs import tone

from .names import NamedLine, name_lines
from .sheet import REACH

PERCEPTRON_EPOCHS = 60
# An arrow shorter than this has no direction worth drawing.
NO_ARROW = 1e-6


def draw_distance(plot: Plot, weights: Vector, point: Vector) -> Content:
    """Mark a point's distance from the line, and return the words for above the plot."""
    z, length = geometry.sum_at(weights, point), geometry.length(weights)
    result = h("b.tone-sum", signed(z), **read_as("z", z))
    if length <= NO_ARROW:
        return ["With no arrow, the sum is the bias: ", result]
    foot = geometry.foot(weights, point)
    plot.curve([point, foot], "ink thick dashed ruler", data_part="sum")
    middle = [max(-1.7, min(1.7, at)) for at in geometry.between(point, foot, 0.5)]
    far = z / length
    dx, dy = (15 * w / length for w in (weights[1], weights[0]))
    plot.label(
        middle, signed(far), "ink thick large", dx=-1.6 * dx, dy=-dy, **read_as("distance", far)
    )
    return h(
        "span.product",
        ["distance ", h("b", signed(far)), " × length ", h("b.tone-weights", number(length))],
        [" ≈ sum ", result],
    )


def draw_diagonals(plot: Plot, points: Sequence[Vector]) -> None:
    """A cut that keeps two points on one side keeps all that lies between them."""
    for label in (1, -1):
        plot.curve([p for p in points if p[2] == label], f"{tone(label)} dashed")


def draw_other_rules(plot: Plot, weights: Vector, points: Sequence[Vector], seed: int) -> str:
    """Draw the perceptron's line and the widest margin. If one is missing, return why."""
    labels = [point[2] for point in points]
    if len(set(labels)) == 1:
        return "There is only one label, so there is nothing to split."
    widest = geometry.widest_margin([point[:2] for point in points], labels)
    if not widest:
        return "No line has each label on a side of its own."
    lines = [NamedLine(weights, "LMS", "ink")]
    if shown("margin"):
        gap = min(abs(geometry.sum_at(widest, point)) for point in points)
        strip = geometry.square(REACH)
        for sign in (1, -1):
            strip = geometry.clip(strip, (*widest[:2], widest[2] + sign * gap), sign)
        plot.area(strip, "ink street")
        plot.curve(geometry.boundary(widest, REACH), "muted dashed")
        lines.append(NamedLine(widest, "widest margin", "muted"))
    if perceptron := plane.perceptron(points, PERCEPTRON_EPOCHS, seed):
        plot.curve(geometry.boundary(perceptron, REACH), "inputs perceptron")
        lines.append(NamedLine(perceptron, "perceptron", "inputs"))
    name_lines(plot, lines, points)
    too_slow = f"The perceptron needs more than {PERCEPTRON_EPOCHS} passes to find a cut."
    return "" if perceptron else too_slow
