"""How much one cut can hold: every labelling of a square, then random patterns on 17 weights."""

from functools import cache

from engine import geometry
from engine.adaline import KNOBS
from engine.capacity import cover, random_set_fits
from engine.separability import is_separable
from widgets.kit import (
    Content,
    Figure,
    Html,
    Integer,
    ListOf,
    Number,
    Plot,
    Sign,
    Toggle,
    action,
    button,
    controls,
    grid,
    h,
    note,
    number,
    readout,
    readouts,
    signed,
)
from widgets.kit.controls import flipping, pressing
from widgets.kit.signs import badge, tone

CORNERS = [(-1, 1), (1, 1), (-1, -1), (1, -1)]
NAMES = ["Top left", "Top right", "Bottom left", "Bottom right"]
REACH = 1.6
SIZES = (16, 22, 28, 31, 34, 37, 40, 46, 52)
SETS_A_SECOND = 15
BATCH = 20 * len(SIZES)
MOST_TRIALS = 100 * BATCH


def labelling(code: int) -> list[int]:
    return [1 if code >> corner & 1 else -1 for corner in range(4)]


@cache
def can_cut(*labels: int) -> bool:
    return is_separable(CORNERS, labels)


class Capacity(Figure):
    picture_height = 440

    labels = ListOf(Sign(), [1, 1, -1, 1])
    seed = Integer(1, 0, 10**6)
    trials = Integer(0, 0, MOST_TRIALS)
    fitted = ListOf(Integer(0, 0, MOST_TRIALS), [0] * len(SIZES))
    running = Toggle()
    owed = Number(0, 0, 2)

    @action(Integer(0, 0, 15))
    def label_as(self, code: int) -> None:
        self.labels = labelling(code)

    @action()
    def run(self) -> None:
        self.running = not self.running and self.trials < MOST_TRIALS

    @action()
    def clear(self) -> None:
        self.trials, self.fitted, self.running = 0, [0] * len(SIZES), False

    @action(Integer(1, 0, BATCH))
    def try_sets(self, count: int) -> None:
        """The sizes take turns, and each set is decided exactly."""
        for trial in range(self.trials, min(self.trials + count, MOST_TRIALS)):
            which = trial % len(SIZES)
            fits = random_set_fits(SIZES[which], KNOBS - 1, self.seed * MOST_TRIALS + trial)
            self.fitted[which] = min(self.fitted[which] + fits, MOST_TRIALS)
            self.trials += 1

    def is_running(self) -> bool:
        return self.running

    def tick(self, seconds: float) -> None:
        # One set can take a few frames to decide, so never more than one at a time.
        self.owed = min(self.owed + SETS_A_SECOND * seconds, 2)
        if self.owed >= 1:
            self.owed -= 1
            self.try_sets(1)
            self.running = self.trials % BATCH > 0

    def shares(self) -> list[tuple[int, float]]:
        tried = [len(range(which, self.trials, len(SIZES))) for which in range(len(SIZES))]
        return [
            (size, min(1, fit / n))
            for size, fit, n in zip(SIZES, self.fitted, tried, strict=True)
            if n
        ]

    def view(self) -> Content:
        return [
            h(
                "div.half",
                h("p.heading", h("b", "Two inputs."), " Four corners, sixteen labellings"),
                h(
                    "div.squares",
                    self.square(),
                    grid("div.all", "All sixteen labellings", 4, map(self.thumbnail, range(16))),
                ),
                note(
                    "One line can do it."
                    if can_cut(*self.labels)
                    else h("b.tone-error", "No line can do it: this is XOR.")
                ),
            ),
            h(
                "div.half",
                h("p.heading", h("b", "Sixteen inputs."), " Random patterns, random labels"),
                self.chart(),
                controls(
                    button("Pause" if self.running else "Try random sets", self.run, primary=True),
                    button("Clear", self.clear),
                    readouts(readout("trials", self.trials, "Tried")),
                ),
            ),
        ]

    def square(self) -> Html:
        plot = Plot((-REACH, REACH), (-REACH, REACH), ratio=1)
        cut = geometry.widest_margin(CORNERS, self.labels)
        if len(set(self.labels)) == 1:
            cut = [0, 0, self.labels[0]]
        for decision in (1, -1):
            plot.area(
                geometry.side(geometry.square(REACH), cut, decision) if cut else [], tone(decision)
            )
        plot.curve([*geometry.square(1), (-1, -1)], "muted thin dashed")
        plot.curve(geometry.boundary(cut, REACH) if cut else [], "ink")
        for i, corner in enumerate(CORNERS):
            name = f"{NAMES[i]} corner is +1"
            plot.place_control(
                corner,
                "button.handle.corner",
                badge(self.labels[i]),
                aria_label=name,
                **flipping(self, f"labels.{i}"),
            )
        return plot.draw("framed")

    def thumbnail(self, code: int) -> Html:
        labels = labelling(code)
        listed = ", ".join(signed(y, 0) for y in labels)
        dots = (
            h("circle.dot.tone-plus", cx=5 * x, cy=-5 * y, r=3.4)
            if label > 0
            else h("rect.dot.tone-minus", x=5 * x - 3, y=-5 * y - 1.5, width=6, height=3)
            for (x, y), label in zip(CORNERS, labels, strict=True)
        )
        return h(
            f"button.labelling.{'impossible' * (not can_cut(*labels))}",
            h("svg", dots, viewBox="-14 -14 28 28", aria_hidden=True),
            aria_label=f"Labels {listed}{'' if can_cut(*labels) else ': cannot be cut'}",
            aria_pressed=labels == self.labels,
            **pressing(self.label_as, code),
        )

    def chart(self) -> Html:
        plot = Plot((10, 58), (0, 1))
        plot.axes(
            (17, 34, 51),
            {0: "0", 0.5: "50%", 1: "100%"},
            "patterns in the set",
            "Sets that can be learned",
        )
        plot.curve(_cover_curve(), "ink")
        plot.label((38.5, 0.42), "Cover’s curve", "ink thick", "start")
        for place in self.shares():
            plot.dot(place, "weights", 4.5)
        if self.trials:
            plot.label((26, 0.8), "tried here", "weights thick", "end")
        return plot.draw("fill")

    def describe(self) -> str:
        cut = "can" if can_cut(*self.labels) else "cannot"
        text = (
            f"This labelling of the square {cut} be cut by one line. Cover’s curve falls "
            "through one half at 34 patterns."
        )
        if self.trials >= len(SIZES):
            shares = ", ".join(
                f"{number(100 * share, 0)}% of {size}" for size, share in self.shares()[::4]
            )
            text += (
                f" Of {self.trials} random sets tried, the share that can be learned is "
                f"{shares} patterns."
            )
        return text


@cache
def _cover_curve() -> list[tuple[int, float]]:
    return [(count, cover(count, KNOBS)) for count in range(10, 59)]
