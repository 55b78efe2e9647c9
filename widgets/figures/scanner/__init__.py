"""A full correction is the shortest way to a line. Enough of them see inside a head.

The picture is rebuilt in `reconstruction.py`, which hands `lms_step` to `engine.tomography.scan`.
"""

from math import dist

from engine import tomography
from engine.lms import Vector, lms_step
from engine.tomography import SIDE
from widgets.kit import (
    Choice,
    Content,
    Figure,
    Html,
    Integer,
    ListOf,
    Number,
    Path,
    Stroke,
    Strokes,
    Toggle,
    action,
    button,
    choice,
    controls,
    h,
    number,
    read_as,
    shown,
    sketch,
    then,
    toggle,
)
from widgets.kit.instrument import legend, panel
from widgets.kit.sketch import Line

from ..parts.film import film, greys
from ..parts.words import counted
from . import head, lines, reconstruction, screens

SHOWS = {"shortest": "One example", "crossing": "Two examples", "slice": "A slice"}
ANGLES = (2, 4, 8, 16, 48)
PASSES = 4
MOST_RAYS = PASSES * SIDE * max(ANGLES)
MOST_CORRECTIONS = 40
WEIGHT = Number(0, lines.LOW + 0.2, lines.HIGH - 0.2, step=0.1)


class Scanner(Figure):
    shows_code = (tomography.scan, lms_step)
    picture_height = 580
    usually_shows = "scan reset angles"

    show = Choice("slice", SHOWS)
    """Which view is drawn."""
    start = ListOf(WEIGHT, [0.4, 0.3])
    """The two weights that the corrections start from."""
    # Another setting that gets the first pattern right.
    other = ListOf(WEIGHT, [2.6, 0.7])
    fixes = Integer(0, 0, MOST_CORRECTIONS)
    angles = Choice(48, ANGLES, label="Angles")
    """The number of directions that rays come from."""
    rays = Integer(0, 0, MOST_RAYS)
    organs = Toggle(True, label="Organs")
    """Whether the head has anything in it."""
    strokes = Strokes(most=200)

    def changed(self, path: Path) -> None:
        if path[0] == "other":
            # A drag sets one coordinate and then the other, and a key only one.
            across = self.other[0] if path[-1] == 0 else lines.nearest(self.other)[0]
            self.other = lines.on_line(round(WEIGHT.clamp(across), 3))
        elif path[0] in ("angles", "organs"):
            self.rays = 0
            then(self.scan, self.whole_scan())

    @action(Integer(1, 1, MOST_CORRECTIONS), plays=5)
    def correct(self, fixes: int) -> None:
        """Make this many full corrections, in the views with two weights."""
        self.fixes += fixes

    @action(Integer(1, 1, MOST_RAYS), plays=8)
    def scan(self, rays: int) -> None:
        """Learn from this many more rays."""
        self.rays = min(self.rays + rays, self.whole_scan())
        # Worked out now and not as it is drawn, so that a long run can pause for other figures.
        self.weights()

    @action()
    def rescan(self) -> None:
        """Finish this scan or, if it is finished, do it again."""
        self.rays %= self.whole_scan()
        then(self.scan, self.whole_scan() - self.rays)

    @action()
    def reset(self) -> None:
        """Forget the rays and the corrections."""
        self.rays = self.fixes = 0

    @action(Stroke())
    def paint(self, stroke: Line) -> None:
        self.strokes, self.rays = [*self.strokes, stroke], 0

    @action()
    def clear(self) -> None:
        """Rub out what the reader has painted."""
        self.strokes, self.rays = [], 0

    def whole_scan(self) -> int:
        return PASSES * SIDE * self.angles

    def painting(self) -> head.Painting:
        return tuple(tuple(map(tuple, stroke)) for stroke in self.strokes)

    def hidden(self) -> Vector:
        return head.hidden(self.organs, self.painting())

    def weights(self) -> Vector:
        return reconstruction.weights(self.organs, self.painting(), self.angles, self.rays)

    def error(self) -> float:
        return round(tomography.relative_error(self.weights(), self.hidden()), 6)

    def view(self) -> Content:
        if self.show == "slice":
            picture = self.slice_view()
            own = [
                button("One ray", self.scan, 1, called="ray"),
                button("Scan", self.rescan, primary=True, called="scan"),
                button("Reset", self.reset),
                button("Clear", self.clear),
                shown("angles") and h("span.heading", "Angles"),
                choice(self, "angles"),
                toggle(self, "organs"),
            ]
        elif self.show == "crossing":
            picture = lines.crossing(self, self.start, self.fixes)
            fix = button("Correct one", self.correct, 1, primary=True)
            own = [fix, button("Reset", self.reset)]
        else:
            picture, own = lines.shortest(self, self.start, self.other), []
        return picture, controls(own, choice(self, "show"))

    def slice_view(self) -> Html:
        weights, hidden, error = self.weights(), self.hidden(), self.error()
        angle, latest = tomography.ray_order(max(0, self.rays - 1), self.angles)
        place = latest if 0 < self.rays < self.whole_scan() else None
        gantry = screens.gantry(angle, place, self.angles)
        prompt = "" if self.strokes else "Paint here"
        pad = shown("paint") and sketch(self.paint, [], "Paint in the slice", nib=75, prompt=prompt)

        def screen(name: str, picture: Html, over: Content, *words: Content) -> Html:
            port = h("div.port", picture, gantry, over)
            return h(f"div.screen.{name}", legend(f"The {name}"), port, h("p", words))

        count = h("b", f"{self.rays:,}", **read_as("rays", self.rays))
        gap = h("b.tone-error", f"{error:.0%}", **read_as("error", error))
        instrument = panel(
            screen("slice", film(greys(hidden)), pad, count, " ray" if self.rays == 1 else " rays"),
            screen("weights", film(greys(weights)), None, gap, " from the truth"),
            screens.readings_chart(weights, hidden, angle, place),
        )
        return h("div.plot.fill.screens", h("div.plot-area", instrument))

    def describe(self) -> str:
        at = f"The weights start at {number(self.start[0])}, {number(self.start[1])}."
        if self.show == "shortest":
            rule, yours = (dist(self.start, p) for p in (lines.nearest(self.start), self.other))
            return (
                f"A line of settings gets one pattern right. {at} The rule meets the line at a "
                f"right angle, by a move of {number(rule)}. Your move is {number(yours)}."
            )
        if self.show == "crossing":
            gap = dist(lines.path(self.start, self.fixes)[-1], lines.CROSSING)
            return (
                f"Two patterns make two lines. {at} After {counted(self.fixes, 'correction')}, "
                f"from line to line, they are {number(gap)} from the crossing."
            )
        return (
            f"A slice through a head{', with your paint in it' * bool(self.strokes)}, beside the "
            f"picture that the weights make. After {counted(self.rays, 'ray')} of a scan at "
            f"{counted(self.angles, 'angle')}, the picture is {self.error():.0%} from the truth."
        )
