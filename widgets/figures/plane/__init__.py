"""Two inputs make a plane, the sum is a sheet over it, and the neuron is one straight cut.

The weights move in `engine.plane.train`, which calls `lms_step`.
"""

from collections.abc import Sequence
from random import Random

from engine import geometry, plane
from engine.capacity import least_squares
from engine.lms import Vector, dot, lms_step, mean_squared_error, mistakes, sign
from engine.schedule import example_at
from widgets.kit import (
    Camera,
    Choice,
    Content,
    Figure,
    Integer,
    ListOf,
    Mark,
    Number,
    Path,
    Plot,
    Row,
    Sign,
    Toggle,
    action,
    button,
    choice,
    controls,
    h,
    maths,
    note,
    number,
    read_as,
    readout,
    readouts,
    shown,
    signed,
    slider,
    toggle,
)
from widgets.kit.controls import flipping
from widgets.kit.signs import badge, tone
from widgets.kit.tones import classes

from ..parts.words import counted
from . import saddle, sheet
from .lines import NO_ARROW, draw_diagonals, draw_distance, draw_other_rules
from .sheet import FLOOR, REACH

PLACE = Number(0, -FLOOR, FLOOR, step=0.05)
WEIGHT = Number(0, -REACH, REACH, step=0.05)
START = (-0.6, 0.1, 0.3)
MOST_POINTS = 24


class Plane(Figure):
    shows_code = (plane.train, lms_step)
    usually_shows = "data train reset mistakes mse margin"
    picture_height = 620

    data = Choice(
        "separable", {"separable": "Separable", "xor": "XOR", "trap": "The trap"}, label="Points"
    )
    """The set of points. Setting it resets the weights."""
    points = ListOf(Row(PLACE, PLACE, Sign()), [[0, 0, 1]], least=1, most=MOST_POINTS)
    """Each point's x, y and label."""
    weights = ListOf(WEIGHT, START)
    """The two weights, and then the bias."""
    steps = Integer(0, 0, 10**9)
    seed = Integer(1, 0, 10**9)
    """The seed for the separable points and for the order of training."""
    chosen = Integer(0, 0, MOST_POINTS - 1)
    """The point whose distance is shown."""
    pen = Choice(1, {1: "+1", -1: "−1"}, label="Label of a new point")
    distance = Toggle(label="Distance")
    """Show the chosen point's distance from the line."""
    compare = Toggle(label="Compare")
    """Show the perceptron's line too."""
    tilted = Mark(label="Tilt")
    """Draw the sum as a sheet in three dimensions."""
    stalks = Mark(label="Errors")
    """Draw each point's error."""
    turn = Number(-24, -80, 10, step=2, label="Turn")
    """The angle of view when it is tilted, in degrees."""
    lifted = Toggle(label="Third input")
    """Add the product of the two inputs as a third input."""
    # The weight of the third input, and the share of its height that is drawn.
    third = WEIGHT
    raised = Number(1, 0, 1, step=0.05, label="Lift")

    def begin(self) -> None:
        self.changed(("data",))

    def changed(self, path: Path) -> None:
        match path:
            case ("data" | "seed",):
                sets = {
                    "separable": plane.clusters(self.seed),
                    "xor": plane.XOR,
                    "trap": plane.TRAP,
                }
                self.points = [list(point) for point in sets[self.data]]
                self.chosen = 0
                self.reset()
            case ("points", int(index), _):
                self.chosen = index
                self.follow_points()
            case ("stalks",) if self.stalks:
                self.tilted = True

    def follow_points(self) -> None:
        """The other rules' cuts are always finished ones, so beside them LMS's must be too."""
        if self.compare and not self.lifted:
            patterns, targets = [p[:2] for p in self.points], [p[2] for p in self.points]
            self.weights = least_squares(patterns, targets)

    @action()
    def reset(self) -> None:
        """Put the weights back."""
        self.weights, self.third, self.steps = list(START), 0, 0

    @action(Integer(50, 0, 1000), plays=4)
    def train(self, steps: int) -> None:
        """Take this many steps."""
        run = range(self.steps, self.steps + steps)
        if self.lifted:
            weights = self.every_weight()
            *trained, self.third = plane.train(weights, self.points, run, self.seed, plane.lift)
        else:
            trained = plane.train(self.weights, self.points, run, self.seed)
        self.weights, self.steps = trained, run.stop

    @action(Number(0, -REACH, REACH), Number(0, -REACH, REACH))
    def add_at(self, x: float, y: float) -> None:
        """Add a point here."""
        if len(self.points) < MOST_POINTS:
            self.points.append([x, y, self.pen])
            self.chosen = len(self.points) - 1
            self.follow_points()

    @action()
    def add(self) -> None:
        """Add a point at a random place."""
        random = Random(len(self.points))
        self.add_at(round(random.uniform(-1, 1), 1), round(random.uniform(-1, 1), 1))

    @action()
    def remove(self) -> None:
        """Remove the point that was touched last."""
        if len(self.points) > 1:
            self.points.remove(self.chosen_point())
            self.chosen = len(self.points) - 1
            self.follow_points()

    def chosen_point(self) -> list[float]:
        return self.points[min(self.chosen, len(self.points) - 1)]

    def every_weight(self) -> list[float]:
        return [*self.weights, self.third if self.lifted else 0]

    def uncut(self) -> bool:
        """A step may show the saddle alone, until there has been some training to see."""
        return shown("uncut") and self.lifted and self.tilted and not self.steps

    def scores(self) -> tuple[int, float]:
        task = [plane.lift(p) for p in self.points], [p[2] for p in self.points]
        return mistakes(self.every_weight(), *task), mean_squared_error(self.every_weight(), *task)

    def view(self) -> Content:
        plot = Plot((-REACH, REACH), (-REACH, REACH), ratio=1)
        remark = self.draw_lifted(plot) if self.lifted else self.draw_plain(plot)
        full = len(self.points) == MOST_POINTS
        wrong, error = self.scores()
        numbers = [
            readout("mistakes", wrong, "Mistakes"),
            readout("mse", error, "Mean squared error", part="error"),
            readout("bias", self.weights[2], ["Bias ", h("var", "b")], signed(self.weights[2])),
            readout("steps", self.steps, "Steps"),
        ]
        if not self.distance or self.lifted:
            length = geometry.length(self.weights)
            numbers.append(readout("length", length, ["Length of ", h("var", "w")], part="weights"))
        remark = remark or (f"The plane holds {MOST_POINTS} points." if full else "")
        return [
            h("div.above", readouts(numbers), remark and note(remark)),
            plot.draw("tilted") if self.tilted else plot.draw("framed", on_click=self.add_at),
            controls(
                button("Train ×50", self.train, 50, primary=True),
                button("Reset", self.reset),
                choice(self, "data"),
                button("Add", self.add, aria_disabled=full),
                choice(self, "pen"),
                button("Remove", self.remove),
                self.tilted and slider(self, "turn", text=f"{number(self.turn, 0)}°"),
                self.tilted and self.lifted and slider(self, "raised", text=f"{self.raised:.0%}"),
                toggle(self, "lifted"),
                not self.lifted and [toggle(self, "distance"), toggle(self, "compare")],
            ),
        ]

    def draw_plain(self, plot: Plot) -> Content:
        camera, w = sheet.sheet_camera(self.turn) if self.tilted else Camera(), self.weights
        sheet.draw_sheet(plot, camera, w, striped=not self.compare)
        self.draw_arrow(plot, camera)
        names = sheet.name_axes(plot, camera, FLOOR if self.tilted else REACH, "the sum")
        tops = self.points if self.stalks else [point[:2] for point in self.points]
        self.draw_points(plot, camera, tops)
        if not self.compare or self.tilted:
            sheet.name_stripes(plot, camera, w, tops, names)
        if self.tilted:
            if self.stalks:
                sheet.draw_posts(plot, camera, self.points)
                sheet.draw_stalks(plot, camera, w, self.points)
            else:
                sheet.draw_heights(plot, camera, w, self.points)
            return ""
        if shown("diagonals") and len(self.points) == len(plane.XOR):
            draw_diagonals(plot, self.points)
        remark = draw_other_rules(plot, w, self.points, self.seed) if self.compare else ""
        return draw_distance(plot, w, self.chosen_point()) if self.distance else remark

    def draw_lifted(self, plot: Plot) -> Content:
        camera, reach = Camera(), REACH
        tops = [(x, y, self.raised * x * y) for x, y, _ in self.points]
        if self.tilted:
            reach = saddle.saddle_reach(self.points)
            camera = saddle.saddle_camera(self.turn, reach)
            cut = None if self.uncut() else self.every_weight()
            saddle.draw_saddle(plot, camera, reach, self.raised, cut)
            sheet.draw_posts(plot, camera, tops)
        else:
            saddle.draw_regions(plot, self.every_weight())
        sheet.name_axes(plot, camera, reach, maths("x_1 x_2"), along=-0.55)
        self.draw_points(plot, camera, tops)
        return ""

    def draw_arrow(self, plot: Plot, camera: Camera) -> None:
        w, length = self.weights[:2], geometry.length(self.weights)
        if length > NO_ARROW:
            plot.arrow(camera((0, 0)), camera(w), "weights thick", data_part="weights")
            dx, dy = 17 * w[1] / length, 17 * w[0] / length
            plot.label(camera((0.7 * w[0], 0.7 * w[1])), "w", "weights symbol", dx=dx, dy=dy)
        if self.distance:
            place, reading = camera((w[0] / 2, w[1] / 2)), read_as("length", length)
            plot.label(place, number(length), "weights thick large", "middle", 0, -17, **reading)
        plot.ground = camera
        tip = "The tip of the arrow w"
        plot.handle(self, "weights.0", "weights.1", tip, h("span.ring"), style="weights")

    def draw_points(self, plot: Plot, camera: Camera, tops: Sequence[Vector]) -> None:
        """In the air a point can only be relabelled: a drag could not tell far from high."""
        weights, judged = self.every_weight(), not self.uncut()
        last = example_at(self.steps - 1, len(self.points), self.seed) if self.steps else None
        lighting = shown("latest")
        for i, (point, top) in enumerate(zip(self.points, tops, strict=True)):
            label = point[2]
            wrong = judged and sign(dot(weights, plane.lift(point))) != label
            name = (
                f"Point {i + 1}, labelled {signed(label, 0)}{', wrong' * wrong}; press to relabel"
            )
            style = f"{tone(label)}{' lit' * (i == last and lighting)}"
            mark, flip = badge(label, wrong=wrong), flipping(self, f"points.{i}.2")["data_send"]
            if self.tilted and (self.stalks or self.lifted):
                tag = f"button.handle.{classes(style)}"
                plot.place_control(camera(top), tag, mark, aria_label=name, data_send=flip)
            else:
                x, y = f"points.{i}.0", f"points.{i}.1"
                plot.handle(self, x, y, name, mark, style=style, data_send=flip)

    def describe(self) -> str:
        wrong, error = self.scores()
        picture = {
            (False, False): "in a plane, cut by a line",
            (False, True): "float at their targets, and the sum is a flat sheet tilted among them",
            (True, False): "in a plane, with a border that a third input lets bend",
            (True, True): "on a saddle, each as high as the product of its inputs",
        }[self.lifted, self.tilted]
        return (
            f"{counted(len(self.points), 'point')} {picture}. "
            f"After {counted(self.steps, 'step')} the neuron gets "
            f"{wrong} of them wrong, the mean squared error is {number(error)}, and "
            f"the arrow w has length {number(geometry.length(self.weights))}."
        )
