"""The machine's state, and all that can be done to it."""

from functools import lru_cache

from engine import adaline
from engine.adaline import KNOBS, LETTERS, MAX_WEIGHT, RATE, random_knobs, reading
from engine.lms import mean_squared_error, sign, with_bias
from engine.separability import Conflict, Cut, separate
from widgets.kit import (
    Choice,
    Figure,
    Integer,
    ListOf,
    Number,
    Path,
    Row,
    Sign,
    Toggle,
    action,
    then,
)

from . import step_size, tray

MOST_TAUGHT = 24
CURVE_POINTS = 160
MOST_STEPS = 10**9
# The steps that each exercise asks for.
EXERCISE_STEPS = 20
# No knob that training has set, on these letters, stands this far from zero.
EXTREME = 0.4
T, J = LETTERS["T"], LETTERS["J"]
CHIPPED_T = [-1, *T[1:]]
# Two goals ask for the proof, before and after every event.
_separate = lru_cache(maxsize=1)(separate)


class MachineState(Figure):
    seed = Integer(1960, 0, 10**9)
    """The seed for the knobs' starting positions."""
    rate = Number(RATE, 0, 0.2)
    """The step size."""
    switches = ListOf(Sign(), T)
    """The inputs, row by row."""
    knobs = ListOf(Number(0, -MAX_WEIGHT, MAX_WEIGHT, step=0.01), [0.0] * KNOBS)
    """The weights. The last is the bias."""
    target = Sign(1)
    """What the meter should read."""
    steps = Integer(0, 0, MOST_STEPS)
    taught = ListOf(Row(ListOf(Sign(), T), Sign()), most=MOST_TAUGHT)
    # (steps so far, mean squared error over all that was taught)
    curve = ListOf(Row(Integer(0, 0, MOST_STEPS), Number(0, 0, 400)), most=CURVE_POINTS)
    asked = Toggle()
    # The error on the loaded pattern, before each of the latest steps.
    errors = ListOf(Number(0, -20, 20), most=step_size.STEPS)

    # What the exercises watch: knobs turned by hand since the last training; whether one of them
    # alone got T wrong; whether J has been on the switches; the taught pattern last trained on,
    # and for how many steps in a row; and those that have had all twenty steps.
    turned = ListOf(Integer(0, 0, KNOBS - 1), most=KNOBS)
    upset = Toggle()
    tried_j = Toggle()
    latest = Integer(0, 0, MOST_TAUGHT - 1)
    streak = Integer(0, 0, EXERCISE_STEPS)
    settled = ListOf(Integer(0, 0, MOST_TAUGHT - 1), most=MOST_TAUGHT)
    # Whether "Train on all" has got everything right, with the T that lacks a corner among it.
    persevered = Toggle()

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
        """Put the knobs back, and forget what was taught."""
        self.knobs, self.target, self.steps = random_knobs(self.seed), 1, 0
        self.taught, self.curve, self.turned, self.settled = [], [], [], []
        self.asked = self.upset = self.persevered = False
        self.latest, self.streak, self.errors = 0, 0, []

    @action(Choice("T", list(LETTERS)))
    def pattern(self, letter: str) -> None:
        """Put this letter on the switches."""
        self.switches, self.asked = list(LETTERS[letter]), False
        self.tried_j |= letter == "J"

    @action(Integer(0, 0, MOST_TAUGHT - 1))
    def recall(self, index: int) -> None:
        """Load a pattern that was taught, and its target. The first is number 0."""
        if index < len(self.taught):
            self.switches, self.target = list(self.taught[index][0]), self.taught[index][1]
            self.asked = False

    @action(Integer(1, 0, 200), plays=1.8)
    def train(self, steps: int) -> None:
        """Take this many steps on the pattern and the target that are loaded."""
        if not steps:
            return
        index = self._add_to_taught()
        self._learn(index, steps, stride=1)
        if self.streak == EXERCISE_STEPS and index not in self.settled:
            self.settled.append(index)

    @action(Integer(1, 1, 20))
    def train_all(self, rounds: int) -> None:
        """Go round every taught pattern, with twenty steps on each. A new one joins in."""
        if all(pattern != self.switches for pattern, _ in self.taught):
            self._add_to_taught()
        for index in [*range(len(self.taught))] * rounds:
            self._learn(index, EXERCISE_STEPS, stride=5)
        self.persevered |= [CHIPPED_T, -1] in self.taught and all(self.which_are_right())
        if len(self.taught) > 1:
            # These steps were no one pattern's twenty.
            self.settled, self.streak = [], 0

    @action(Choice("0.02", list(step_size.SIZES)))
    def size(self, name: str) -> None:
        """Start afresh with another step size, and take enough steps to see what it does."""
        self.rate = step_size.SIZES[name]
        self.reset()
        then(self.train, step_size.STEPS)

    @action()
    def ask(self) -> None:
        """Ask whether any setting of the knobs gets every taught pattern right."""
        self.asked = not self.asked

    @action()
    def adopt(self) -> None:
        """Set the knobs to the solution that the machine found when it was asked."""
        if isinstance(proof := self.proof(), Cut) and self.taught:
            self.knobs, self.asked = tray.as_knobs(proof), False

    def _add_to_taught(self) -> int:
        """Add the loaded pattern to those taught, or correct its target, and return its place."""
        example = [list(self.switches), self.target]
        if example not in self.taught:
            others = [old for old in self.taught if old[0] != self.switches]
            self.taught, self.settled = [*others[1 - MOST_TAUGHT :], example], []
            self.streak = 0
        return self.taught.index(example)

    def _learn(self, index: int, steps: int, stride: int) -> None:
        pattern, target = self.taught[index]
        if self.turned and [pattern, target] == [T, 1] and reading(self.knobs, T) < 0:
            self.upset, self.streak = self.extreme_knobs() == 1, 0
        self.streak = min(EXERCISE_STEPS, steps + self.streak * (index == self.latest))
        self.latest = index
        self.turned, self.asked = [], False
        self._record()
        for _ in range(steps // stride):
            error = round(target - reading(self.knobs, pattern), 4)
            self.errors = [*self.errors[1 - step_size.STEPS :], error]
            self.knobs = adaline.train(self.knobs, pattern, target, stride, self.rate)
            self.steps += stride
            self._record()

    def _record(self) -> None:
        point = [self.steps, round(self.set_error(), 3)]
        if point not in self.curve[-1:]:
            self.curve = [*self.curve[1 - CURVE_POINTS :], point]

    def set_error(self) -> float:
        patterns = [with_bias(pattern) for pattern, _ in self.taught]
        return mean_squared_error(self.knobs, patterns, [target for _, target in self.taught])

    def which_are_right(self) -> list[bool]:
        return [sign(reading(self.knobs, pattern)) == target for pattern, target in self.taught]

    def proof(self) -> Cut | Conflict:
        return _separate(tuple(tuple(x) for x, _ in self.taught), tuple(y for _, y in self.taught))

    def extreme_knobs(self) -> int:
        return sum(abs(weight) > EXTREME for weight in self.knobs)
