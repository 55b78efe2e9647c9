"""The machine: sixteen switches, seventeen knobs, a meter, and a memory of what it was taught."""

from engine import adaline
from engine.adaline import KNOBS, LETTERS, RATE, STOP, fresh_knobs, reading
from engine.lms import mean_squared_error, sign, with_bias
from engine.separability import Conflict, Cut, separate
from widgets.figures import _machine_poster, _machine_tray
from widgets.figures._grid import bank, cell_name, input_bank, letter_buttons
from widgets.kit import (
    Choice,
    Content,
    Figure,
    Html,
    Integer,
    ListOf,
    Number,
    Path,
    Row,
    Sign,
    Toggle,
    action,
    button,
    controls,
    goal,
    h,
    readout,
    readouts,
    signed,
)
from widgets.kit.instrument import knob, lamps, legend, meter, panel, switch

MOST_TAUGHT = 24
CURVE_POINTS = 160
MOST_STEPS = 10**9
FULL_TINT = 0.12
# An error too small to see on the meter.
SETTLED = 0.01
T, J = LETTERS["T"], LETTERS["J"]


class Machine(Figure):
    seed = Integer(1960, 0, 10**9)
    rate = Number(RATE, 0, 0.2)
    switches = ListOf(Sign(), T)
    knobs = ListOf(Number(0, -STOP, STOP, step=0.01), [0.0] * KNOBS)
    target = Sign(1)
    steps = Integer(0, 0, MOST_STEPS)
    taught = ListOf(Row(ListOf(Sign(), T), Sign()), most=MOST_TAUGHT)
    # (steps so far, mean squared error over all that was taught)
    curve = ListOf(Row(Integer(0, 0, MOST_STEPS), Number(0, 0, 400)), most=CURVE_POINTS)
    asked = Toggle()

    # What the exercises watch: knobs turned by hand since the last training, whether one of
    # them alone got T wrong, and the taught patterns whose error has been trained away.
    turned = ListOf(Integer(0, 0, KNOBS - 1), most=KNOBS)
    upset = Toggle()
    settled = ListOf(Integer(0, 0, MOST_TAUGHT - 1), most=MOST_TAUGHT)

    def begin(self) -> None:
        self.reset()

    def changed(self, path: Path) -> None:
        match path:
            case ("seed",):
                self.reset()
            case ("knobs", int(index)) if index not in self.turned:
                self.turned.append(index)

    @property
    def z(self) -> float:
        return reading(self.knobs, self.switches)

    @action()
    def reset(self) -> None:
        self.knobs, self.target, self.steps = fresh_knobs(self.seed), 1, 0
        self.taught, self.curve, self.turned, self.settled = [], [], [], []
        self.asked = self.upset = False

    @action(Choice("T", list(LETTERS)))
    def pattern(self, letter: str) -> None:
        self.switches, self.asked = list(LETTERS[letter]), False

    @action(Integer(0, 0, MOST_TAUGHT - 1))
    def recall(self, index: int) -> None:
        if index < len(self.taught):
            self.switches, self.target = list(self.taught[index][0]), self.taught[index][1]
            self.asked = False

    @action(Integer(1, 0, 200))
    def train(self, steps: int) -> None:
        if not steps:
            return
        if self.turned:
            self.upset = len(self.turned) == 1 and self.switches == T and self.z < 0 < self.target
        index = self._enrol()
        self._learn(self.switches, self.target, steps, stride=1)
        if abs(self.target - self.z) < SETTLED and index not in self.settled:
            self.settled.append(index)

    @action(Integer(1, 1, 20))
    def train_all(self, rounds: int) -> None:
        """A round is twenty steps on each taught pattern. A new one on the switches joins in."""
        if all(pattern != self.switches for pattern, _ in self.taught):
            self._enrol()
        for pattern, target in self.taught * rounds:
            self._learn(pattern, target, 20, stride=5)
        self.settled = []

    @action()
    def ask(self) -> None:
        self.asked = not self.asked

    @action()
    def adopt(self) -> None:
        """Set the knobs to the solution that the machine found when it was asked."""
        if isinstance(proof := self.proof(), Cut) and self.taught:
            self.knobs, self.asked = _machine_tray.as_knobs(proof), False

    def _enrol(self) -> int:
        """Add the loaded pattern to those taught, or correct its target, and return its place."""
        lesson = [list(self.switches), self.target]
        if lesson not in self.taught:
            others = [old for old in self.taught if old[0] != self.switches]
            self.taught, self.settled = [*others[1 - MOST_TAUGHT :], lesson], []
        return self.taught.index(lesson)

    def _learn(self, pattern: list[int], target: int, steps: int, stride: int) -> None:
        self.turned, self.asked = [], False
        self._record()
        for _ in range(steps // stride):
            self.knobs = adaline.train(self.knobs, pattern, target, stride, self.rate)
            self.steps = min(self.steps + stride, MOST_STEPS)
            self._record()

    def _record(self) -> None:
        point = [self.steps, round(self.set_error(), 3)]
        if point not in self.curve[-1:]:
            self.curve = [*self.curve[1 - CURVE_POINTS :], point]

    def set_error(self) -> float:
        patterns = [with_bias(pattern) for pattern, _ in self.taught]
        return mean_squared_error(self.knobs, patterns, [target for _, target in self.taught])

    def rights(self) -> list[bool]:
        return [sign(reading(self.knobs, pattern)) == target for pattern, target in self.taught]

    def proof(self) -> Cut | Conflict:
        return separate([pattern for pattern, _ in self.taught], [y for _, y in self.taught])

    @goal
    def one_letter(self) -> bool:
        spelt = [sign(w) for w in self.knobs[:16]] == T
        return spelt and self.taught == [[T, 1]] and self.steps >= 20

    @goal
    def two_letters(self) -> bool:
        learned = abs(reading(self.knobs, J) + 1) < SETTLED and all(self.rights())
        return learned and self.taught == [[T, 1], [J, -1]]

    @goal
    def one_knob(self) -> bool:
        return self.upset and abs(reading(self.knobs, T) - 1) < SETTLED

    @goal
    def by_hand(self) -> bool:
        untrained = not self.steps and set(self.turned) >= set(range(16))
        return untrained and reading(self.knobs, J) < 0 <= reading(self.knobs, T)

    @goal
    def impossible(self) -> bool:
        return self.asked and isinstance(self.proof(), Conflict)

    @goal
    def watch_the_error(self) -> bool:
        return len(self.settled) == len(self.taught) and isinstance(self.proof(), Conflict)

    def view(self) -> Content:
        z = self.z
        knobs = [knob(self, f"knobs.{i}", cell_name("Knob", i), full=FULL_TINT) for i in range(16)]
        return [
            panel(
                h("div.nameplate", "Adaline"),
                readouts(
                    readout("z", z, h("var", "z"), signed(z), part="sum"),
                    readout("y", self.target, h("var", "y"), signed(self.target, 0)),
                    readout(
                        "error", self.target - z, "error", signed(self.target - z), part="error"
                    ),
                    readout("steps", self.steps, "steps"),
                ),
                input_bank(self),
                bank("Weights", "w", "weights", knobs),
                h(
                    "div.output",
                    meter(z, self.target, 2, (-2, -1, 0, 1, 2), "sum"),
                    lamps(sign(z)),
                    h(
                        "div.labelled.bias",
                        legend("Bias", "b"),
                        knob(self, "knobs.16", "Bias knob", full=FULL_TINT),
                        data_part="weights",
                    ),
                    h(
                        "div.labelled.target",
                        legend("Target", "y"),
                        switch(self, "target", "Target is +1"),
                        h("span.positions", h("span", "+1"), h("span", "−1"), aria_hidden=True),
                    ),
                ),
                letter_buttons(self.pattern, self.switches),
                h(
                    "div.controls.training",
                    button("Train step", self.train, 1, primary=True),
                    button("Train ×20", self.train, 20, primary=True),
                    button("Train on all", self.train_all, 1),
                ),
                h("div.controls.resetting", button("Reset", self.reset)),
                self.asked and _machine_tray.answer(self.taught, self.proof(), self.adopt),
            ),
            _machine_tray.tray(
                self.taught,
                self.rights(),
                self.switches,
                self.recall,
                _machine_tray.progress(self.set_error() if self.taught else 0, self.curve),
                controls(button("Possible?", self.ask, aria_expanded=self.asked)),
            ),
        ]

    def describe(self) -> str:
        z = self.z
        text = (
            f"The switches show {_machine_tray.name_of(self.switches)}. The sum is {signed(z)}, "
            f"so the {signed(sign(z), 0)} lamp is lit. The target is {signed(self.target, 0)} and "
            f"the error {signed(self.target - z)}."
        )
        if self.taught:
            text += f" Taught patterns right: {sum(self.rights())} of {len(self.taught)}."
        if self.asked:
            text = f"{_machine_tray.explanation(self.taught, self.proof())} {text}"
        return text

    def poster(self) -> Html:
        return _machine_poster.draw(adaline.train(self.knobs, T, 1, 20), T, FULL_TINT)
