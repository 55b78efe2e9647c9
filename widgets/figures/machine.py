"""The machine: sixteen switches, seventeen knobs, a meter, and a memory of what it was taught."""

from engine import adaline
from engine.adaline import KNOBS, LETTERS, RATE, STOP, fresh_knobs, reading
from engine.lms import mean_squared_error, sign, with_bias
from engine.separability import Conflict, Cut, separate
from widgets.figures import _machine_poster, _machine_tray, _step_size
from widgets.figures._grid import bank, cell_name, input_bank, letter_buttons
from widgets.kit import (
    Choice,
    Content,
    Figure,
    Html,
    Integer,
    ListOf,
    Missing,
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
    named,
    readout,
    readouts,
    shown,
    signed,
    then,
)
from widgets.kit.instrument import knob, lamps, legend, meter, switch
from widgets.kit.signs import decisive

MOST_TAUGHT = 24
CURVE_POINTS = 160
MOST_STEPS = 10**9
FULL_TINT = 0.12
# Learned weights are near 1/17. This stretches the dials so that that is their first tick.
KNEE = 0.06
# An error too small to see on the meter.
SETTLED = 0.01
# The steps that each exercise asks for.
LESSON = 20
# No knob that training has set, on these letters, stands this far from zero.
FAR = 0.4
T, J = LETTERS["T"], LETTERS["J"]


class Machine(Figure):
    usually_shows = "letters train-step train train-all reset tray set-error ask"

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
    # The error on the pattern in hand, before each of the latest steps.
    errors = ListOf(Number(0, -20, 20), most=_step_size.STEPS)

    # What the exercises watch: knobs turned by hand since the last training; whether one of them
    # alone got T wrong; whether J has been on the switches; the taught pattern last trained on,
    # and for how many steps in a row; and those that have had a full lesson.
    turned = ListOf(Integer(0, 0, KNOBS - 1), most=KNOBS)
    upset = Toggle()
    tried_j = Toggle()
    latest = Integer(0, 0, MOST_TAUGHT - 1)
    streak = Integer(0, 0, LESSON)
    settled = ListOf(Integer(0, 0, MOST_TAUGHT - 1), most=MOST_TAUGHT)

    def begin(self) -> None:
        self.reset()

    def changed(self, path: Path) -> None:
        match path:
            case ("seed",):
                self.reset()
            case ("knobs", int(index)) if index not in self.turned:
                self.turned.append(index)
            case ("switches", *_):
                self.tried_j |= self.switches == J

    @property
    def z(self) -> float:
        return reading(self.knobs, self.switches)

    @action()
    def reset(self) -> None:
        self.knobs, self.target, self.steps = fresh_knobs(self.seed), 1, 0
        self.taught, self.curve, self.turned, self.settled = [], [], [], []
        self.asked = self.upset = False
        self.latest, self.streak, self.errors = 0, 0, []

    @action(Choice("T", list(LETTERS)))
    def pattern(self, letter: str) -> None:
        self.switches, self.asked = list(LETTERS[letter]), False
        self.tried_j |= letter == "J"

    @action(Integer(0, 0, MOST_TAUGHT - 1))
    def recall(self, index: int) -> None:
        if index < len(self.taught):
            self.switches, self.target = list(self.taught[index][0]), self.taught[index][1]
            self.asked = False

    @action(Integer(1, 0, 200), plays=1.8)
    def train(self, steps: int) -> None:
        if not steps:
            return
        index = self._enrol()
        self._learn(index, steps, stride=1)
        if self.streak == LESSON and index not in self.settled:
            self.settled.append(index)

    @action(Integer(1, 1, 20))
    def train_all(self, rounds: int) -> None:
        """A round is twenty steps on each taught pattern. A new one on the switches joins in."""
        if all(pattern != self.switches for pattern, _ in self.taught):
            self._enrol()
        for index in [*range(len(self.taught))] * rounds:
            self._learn(index, LESSON, stride=5)
        self.settled = []

    @action(Choice("0.02", list(_step_size.SIZES)))
    def size(self, name: str) -> None:
        """Start afresh with another step size, and take enough steps to see what it does."""
        self.rate = _step_size.SIZES[name]
        self.reset()
        then(self.train, _step_size.STEPS)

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
            self.streak = 0
        return self.taught.index(lesson)

    def _learn(self, index: int, steps: int, stride: int) -> None:
        pattern, target = self.taught[index]
        if self.turned and [pattern, target] == [T, 1] and reading(self.knobs, T) < 0:
            self.upset, self.streak = self._far_out() == 1, 0
        self.streak = min(LESSON, steps + self.streak * (index == self.latest))
        self.latest = index
        self.turned, self.asked = [], False
        self._record()
        for _ in range(steps // stride):
            error = round(target - reading(self.knobs, pattern), 4)
            self.errors = [*self.errors[1 - _step_size.STEPS :], error]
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

    def _far_out(self) -> int:
        return sum(abs(weight) > FAR for weight in self.knobs)

    def _has_learned(self, letter: str, target: int) -> bool | Missing:
        """Whether a letter has just had its twenty steps, and reads what it should."""
        pattern = LETTERS[letter]
        done = self.streak * (self.taught[self.latest : self.latest + 1] == [[pattern, target]])
        if done == LESSON and abs(reading(self.knobs, pattern) - target) < SETTLED:
            return True
        if self.switches != pattern:
            return Missing(f"Load {letter}.")
        if self.target != target:
            return Missing(f"Flip the target to {signed(target, 0)}.")
        if 0 < done < LESSON:
            return Missing(f"That is {done} of the twenty steps.")
        return Missing("Now train for twenty steps.")

    @goal
    def one_letter(self) -> bool | Missing:
        learned = self._has_learned("T", 1)
        if learned and [sign(w) for w in self.knobs[:16]] != T:
            return Missing("The knobs hold more than this T. Press Reset, and teach it alone.")
        return learned

    @goal
    def two_letters(self) -> bool | Missing:
        learned = self._has_learned("J", -1)
        if learned and ([T, 1] not in self.taught or reading(self.knobs, T) < 0):
            return Missing("It knows J, but not T. Teach T as +1, and then J again.")
        return learned

    @goal
    def one_knob(self) -> bool | Missing:
        if self._far_out() > 1:
            return Missing("More than one knob is far from where it was. Put all but one back.")
        if self.upset:
            return self._has_learned("T", 1)
        if self.switches != T or self.target != 1:
            return Missing("Load T, with the target at +1.")
        if self.z >= 0:
            return Missing("The +1 lamp is still lit. Turn one knob until the other lights.")
        return Missing("The wrong lamp is lit. Now train for twenty steps.")

    @goal
    def by_hand(self) -> bool | Missing:
        if self.steps:
            return Missing("Training does not count here. Press Reset, and use the knobs.")
        if reading(self.knobs, T) < 0 or not self.turned:
            return Missing("These knobs reject T.")
        if not self.tried_j:
            return Missing("These knobs accept T. Load J to see what they make of that.")
        return reading(self.knobs, J) < 0 or Missing("These knobs accept T, but J as well.")

    @goal
    def impossible(self) -> bool | Missing:
        if isinstance(self.proof(), Cut):
            return Missing(f"Some setting still fits all {len(self.taught)} taught patterns.")
        return self.asked or Missing("When you lose patience, press Possible?")

    @goal
    def watch_the_error(self) -> bool | Missing:
        if isinstance(self.proof(), Cut):
            return Missing("These patterns can be learned. Start again to get the four back.")
        left = len(self.taught) - len(self.settled)
        return not left or Missing(f"Twenty steps on each: {left} of {len(self.taught)} to go.")

    def dial(self, index: int, label: str) -> Html:
        return knob(self, f"knobs.{index}", label, full=FULL_TINT, knee=KNEE)

    def view(self) -> Content:
        z, error = self.z, self.target - self.z
        numbers = (
            readout("z", z, h("var", "z"), decisive(z), part="sum", always=True),
            readout("y", self.target, h("var", "y"), signed(self.target, 0), always=True),
            readout("error", error, "error", signed(error), part="error", always=True),
            readout("steps", self.steps, "steps", always=True),
        )
        positions = h("span.positions", h("span", "+1"), h("span", "−1"), aria_hidden=True)
        target = legend("Target", "y"), switch(self, "target", "Target is +1"), positions
        bias = legend("Bias", "b"), self.dial(16, "Bias knob")
        return [
            h(
                "div.panel.over-tray" if shown("tray") else "div.panel",
                h("div.nameplate", "Adaline"),
                readouts(numbers),
                self.asked and _machine_tray.answer(self.taught, self.proof(), self.adopt),
                input_bank(self),
                bank(
                    "Weights",
                    "w",
                    "weights",
                    [self.dial(i, cell_name("Knob", i)) for i in range(16)],
                ),
                h(
                    "div.output",
                    meter(z, self.target, 2, (-2, -1, 0, 1, 2), "sum"),
                    lamps(sign(z)),
                    h("div.labelled.bias", bias, data_part="weights"),
                    h("div.labelled.target", target),
                ),
                self.keys(),
            ),
            shown("errors") and _step_size.chart(self.errors, error, self.rate),
            self.tray(),
        ]

    def keys(self) -> Html:
        letters = named("letters", letter_buttons(self.pattern, self.switches))
        sizes = named("size", _step_size.buttons(self.size, self.rate))
        training = (
            button("Train step", self.train, 1, primary=True, called="train-step"),
            button("Train ×20", self.train, 20, primary=True),
            button("Train on all", self.train_all, 1),
        )
        reset = button("Reset", self.reset)
        return h(
            "div.controls.keys",
            letters,
            sizes,
            h("div.training", training),
            h("div.resetting", reset),
        )

    def tray(self) -> Html:
        if not self.taught:
            return _machine_tray.EMPTY if shown("tray") else Html()
        beside = (
            named("set-error", _machine_tray.progress(self.set_error(), self.curve)),
            controls(button("Possible?", self.ask, aria_expanded=self.asked)),
        )
        return named(
            "tray",
            _machine_tray.tray(self.taught, self.rights(), self.switches, self.recall, *beside),
        )

    def describe(self) -> str:
        z = self.z
        text = (
            f"The switches show {_machine_tray.name_of(self.switches)}. The sum is {decisive(z)}, "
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
