"""The mean squared error as a landscape over two weights, and the ways down it.

The weights move in `engine.bowl.lms_path`, which calls `lms_step`.
"""

from engine import bowl
from engine.bowl import PATTERNS, TARGETS, Patterns
from engine.lms import Vector, lms_step, mistakes
from widgets.kit import (
    Camera,
    Choice,
    Content,
    Figure,
    Html,
    Integer,
    Number,
    Path,
    Plot,
    Row,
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
    slider,
    toggle,
)

from .paths import draw_arrows, draw_paths
from .surface import ACROSS, MOST_TILT, UP, bowl_camera, landscape, name_weights, on_surface
from .terraces import terrace_camera, terraces

STEPS = 40
CALM_RATE = 0.2
# A path that ends higher than this, and than it began, has left the bowl.
TOO_HIGH = 12
MEAN = h("span", "Mean ", maths("e^2"))


class Bowl(Figure):
    shows_code = (bowl.lms_path, lms_step)
    usually_shows = "show decisions rate steepest lms"
    picture_height = 620

    start = Row(Number(-1.4, *ACROSS, step=0.05), Number(0.6, *UP, step=0.05))
    """The two weights that both paths start from."""
    show = Choice("paths", {"bowl": "Bowl", "arrows": "Arrows", "paths": "Paths"}, label="Show")
    """What is drawn: the bowl alone, each pattern's gradient, or the two paths down."""
    decisions = Toggle(label="Count mistakes")
    """Draw the number of mistakes in place of the squared error."""
    rate = Number(CALM_RATE, 0.02, 1.6, step=0.02, label="Step size")
    """The step size."""
    seed = Integer(1, 0, 10**9)
    """The seed for the order of the patterns."""
    tilt = Number(0, 0, MOST_TILT, step=2, label="Tilt")
    """The angle of view, in degrees from straight above."""
    alike = Number(0, 0, 0.8, step=0.02, label="Inputs alike")
    """How alike the two inputs are, which stretches the bowl into a valley."""
    # How much of each path is drawn.
    taken = Integer(STEPS, 1, STEPS)

    def changed(self, path: Path) -> None:
        if path == ("rate",):
            self.show = "paths"
        if path in (("rate",), ("show",), ("alike",)):
            self.decisions = False
        # A valley is far longer than the picture is wide, so it is drawn only as a map.
        if path == ("alike",):
            self.tilt = 0
        if path in (("tilt",), ("decisions",)):
            self.alike = 0

    @action()
    def calm(self) -> None:
        """Go back to a small step size."""
        self.rate = CALM_RATE

    @action()
    def settle(self) -> None:
        """Start both paths at the bottom of the bowl."""
        self.start = bowl.minimum(self.patterns())

    @action(Integer(STEPS, 1, STEPS), plays=5)
    def descend(self, steps: int) -> None:
        """Draw this many more steps of both paths. After the last comes the first again."""
        self.show, self.decisions = "paths", False
        self.taken = (self.taken + steps - 1) % STEPS + 1

    def patterns(self) -> Patterns:
        return bowl.correlated(self.alike)

    def height(self, weights: Vector) -> float:
        return bowl.error(weights, self.patterns())

    def paths(self) -> tuple[list[Vector], list[Vector]]:
        return (
            bowl.steepest_path(self.start, self.rate, STEPS, self.patterns()),
            bowl.lms_path(self.start, self.rate, STEPS, self.seed, self.patterns()),
        )

    def diverged(self, path: list[Vector]) -> bool:
        return self.height(path[-1]) > max(self.height(self.start), TOO_HIGH)

    def view(self) -> Content:
        plot, tilt = Plot(ACROSS, UP, ratio=1), 0 if self.alike else self.tilt
        ground = terraces(tilt) if self.decisions else landscape(tilt, self.alike)
        plot.curves += ground.curves
        plot.marks += ground.marks
        camera = terrace_camera(tilt) if self.decisions else bowl_camera(tilt)
        above = self.draw_count(plot, camera) if self.decisions else self.draw_descent(plot, camera)
        plot.handle(
            self, "start.0", "start.1", "The starting weights", style="weights", data_part="weights"
        )
        if not tilt:
            name_weights(plot)
        return [
            h("div.above", above),
            plot.draw("tilted" if tilt else "framed"),
            controls(
                button("Run", self.descend, STEPS - self.taken or STEPS, primary=True),
                button("Go to the bottom", self.settle),
                choice(self, "show"),
                toggle(self, "decisions"),
                slider(self, "rate"),
                slider(self, "tilt", text=f"{tilt:.0f}°"),
                slider(self, "alike", text=f"{self.alike:.0%}"),
            ),
        ]

    def draw_count(self, plot: Plot, camera: Camera) -> Content:
        count = mistakes(self.start, PATTERNS, TARGETS)
        plot.ground = lambda place: camera((place[0], place[1], count))
        return h("p", "Mistakes here: ", h("b", count, **read_as("mistakes", count)), " of 4")

    def draw_descent(self, plot: Plot, camera: Camera) -> Content:
        plot.ground, height = camera, self.height(self.start)
        ball = camera(on_surface(self.start))
        if camera.upright:
            plot.curve([camera(self.start), ball], "muted thin dashed")
            plot.dot(ball, "weights ball", 8)
        if self.show == "paths":
            return self.draw_both_paths(plot, camera)
        if self.show == "arrows":
            draw_arrows(plot, camera, self.start, self.patterns())
        elif camera.upright and all(3 < share < 97 for share in plot.place(ball)):
            left = ball[0] > 0.5
            text, anchor = number(height), "end" if left else "start"
            plot.label(ball, text, "ink thick large", anchor, -16 if left else 16)
        error = h("b.tone-error", number(height), **read_as("start-error", height))
        return h("p", "Mean squared error here: ", error, data_part="error")

    def draw_both_paths(self, plot: Plot, camera: Camera) -> Content:
        paths = steepest, lms = self.paths()
        draw_paths(plot, camera, [path[: self.taken + 1] for path in paths])
        if self.alike:
            plot.callout(bowl.minimum(self.patterns()), "the bottom", -34, 24, "ink thick")
        numbers = readouts(
            self.final_error(
                "steepest", steepest, [MEAN, f", steps {STEPS // 2}–{STEPS}: steepest"]
            ),
            self.final_error("lms", lms, h("span.tone-weights", "LMS")),
        )
        if not any(map(self.diverged, paths)):
            return numbers
        way_back = button("Take smaller steps", self.calm, called=None)
        remark = "Diverged: the steps overshoot by more than they gain."
        return numbers, h("div.runaway", note(remark, alarm=True), controls(way_back))

    def final_error(self, name: str, path: list[Vector], label: Content) -> Html:
        height = bowl.steady_state_error(path, self.patterns())
        text = "diverged" if self.diverged(path) else number(height, 3 if height < 1 else 2)
        return readout(name, height, label, text)

    def describe(self) -> str:
        place = f"The weights start at {number(self.start[0])} and {number(self.start[1])}"
        if self.decisions:
            wrong = mistakes(self.start, PATTERNS, TARGETS)
            return f"Flat terraces, with cliffs between. {place}, with {wrong} of 4 patterns wrong."
        shape = "A bowl over its contour map" if self.tilt else "A contour map of a bowl"
        text = (
            f"{'A contour map of a long valley' if self.alike else shape}. {place}, where the "
            f"mean squared error is {number(self.height(self.start))}."
        )
        if self.show == "arrows":
            return f"{text} Four arrows show each pattern’s way down. Their mean is the true one."
        if self.show == "paths":
            steepest, lms = (
                "diverges"
                if self.diverged(path)
                else f"averages {number(bowl.steady_state_error(path, self.patterns()), 3)}"
                for path in self.paths()
            )
            return (
                f"{text} At step size {number(self.rate)}, over steps {STEPS // 2} to {STEPS}, "
                f"steepest descent {steepest} and LMS {lms}."
            )
        return text
