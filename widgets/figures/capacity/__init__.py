"""How many random patterns 17 weights can hold, and how many LMS gets them to hold."""

from engine.adaline import KNOBS
from engine.capacity import LMS_SHARES, cover, lms_fits, random_set
from engine.separability import is_separable
from widgets.kit import (
    Content,
    Html,
    Integer,
    ListOf,
    Number,
    Plot,
    Toggle,
    action,
    button,
    controls,
    number,
    readout,
    readouts,
    shown,
)

from ..parts.labelled_square import LabelledSquare
from ..parts.words import counted

SIZES = (16, 22, 28, 31, 34, 37, 40, 46, 52)
SETS_A_SECOND = 15
BATCH = 20 * len(SIZES)
MOST_TRIALS = 100 * BATCH
COUNT = Integer(0, 0, MOST_TRIALS)
SPAN = range(10, 55)
SOME_SETTING = [(size, cover(size, KNOBS)) for size in SPAN]
LMS = [(size, LMS_SHARES.get(size, 0)) for size in SPAN]


class Capacity(LabelledSquare):
    """Where a step asks for the `square`, it stands over the chart."""

    usually_shows = "square run clear trials"
    picture_height = 480

    seed = Integer(1, 0, 10**6)
    """The seed for the random patterns."""
    trials = Integer(0, 0, MOST_TRIALS)
    fitted = ListOf(COUNT, [0] * len(SIZES))
    # Counted apart from `trials`, since a link may carry trials that LMS had no part in.
    lms_tried = ListOf(COUNT, [0] * len(SIZES))
    lms_fitted = ListOf(COUNT, [0] * len(SIZES))
    running = Toggle()
    answered = Toggle(True, label="The answer")
    """Show the answer. Turn it off while the reader guesses."""
    # How many sets are due to be tried, by the clock.
    owed = Number(0, 0, 2)

    @action()
    def run(self) -> None:
        """Start or pause trying random sets of patterns."""
        self.running = not self.running and self.trials < MOST_TRIALS

    @action()
    def clear(self) -> None:
        """Forget the sets that have been tried."""
        self.trials, self.running = 0, False
        self.fitted, self.lms_tried, self.lms_fitted = ([0] * len(SIZES) for _ in range(3))

    @action(Integer(1, 0, BATCH))
    def try_sets(self, count: int) -> None:
        """Try this many random sets. The sizes take turns, and each set is decided exactly."""
        for trial in range(self.trials, min(self.trials + count, MOST_TRIALS)):
            which = trial % len(SIZES)
            task = random_set(SIZES[which], KNOBS - 1, self.seed * MOST_TRIALS + trial)
            fits = is_separable(*task)
            self.fitted[which] += fits
            self.lms_tried[which] += 1
            self.lms_fitted[which] += fits and lms_fits(*task)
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
        return _shares(self.fitted, tried)

    def view(self) -> Content:
        return [
            shown("square") and super().view(),
            self.chart(),
            controls(
                button("Pause" if self.running else "Try random sets", self.run, primary=True),
                button("Clear", self.clear),
                readouts(readout("trials", self.trials, "Tried")),
            ),
        ]

    def chart(self) -> Html:
        plot = Plot((SPAN[0], SPAN[-1]), (0, 1))
        plot.axes(
            (17, 34, 51) if self.answered else (),
            {0: "0", 0.5: "50%", 1: "100%"},
            "patterns in the set",
            "How often every pattern can be got right",
            y_format="{:.0%}",
        )
        if not self.answered:
            plot.label(((SPAN[0] + SPAN[-1]) / 2, 0.5), "?", "muted unknown")
            return plot.draw("fill chart")
        plot.area([*SOME_SETTING, *LMS[::-1]], "muted gap")
        plot.area([*LMS, (SPAN[0], 0)], "weights")
        plot.curve(SOME_SETTING, "ink thick", name="Some setting fits")
        plot.curve(LMS, "weights thick", name="LMS finds one")
        plot.label((34, 0.84), "Some setting fits", "ink thick name", "start")
        for text, dy in (("LMS", -9), ("finds one", 9)):
            plot.label((16, 0.3), text, "weights thick name", dy=dy)
        plot.callout((34, 0.5), "two per knob", 26, -26, "muted")
        for place in self.shares():
            plot.dot(place, "ink hollow", 5.5, name="Some setting, in trials")
        for place in _shares(self.lms_fitted, self.lms_tried):
            plot.dot(place, "weights", 4, name="LMS, in trials")
        return plot.draw("fill chart")

    def describe(self) -> str:
        if not self.answered:
            return "An empty chart, of how often a set of random patterns can be got right."
        text = (
            "Two curves fall as sets of random patterns grow. The share that some setting fits "
            "passes through one half at 34 patterns, and the share that LMS fits near 22."
        )
        if self.trials >= len(SIZES):
            shares = ", ".join(
                f"{number(100 * share, 0)}% of {size}" for size, share in self.shares()[::4]
            )
            tried = counted(self.trials, "set")
            text += f" Of {tried} tried, some setting fits {shares} patterns."
        return text


def _shares(fitted: list[int], tried: list[int]) -> list[tuple[int, float]]:
    return [(size, min(1, fit / n)) for size, fit, n in zip(SIZES, fitted, tried, strict=True) if n]
