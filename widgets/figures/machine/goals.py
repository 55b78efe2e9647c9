"""The six exercises: whether each is done and, if not, what it still lacks."""

from engine.adaline import LETTERS, MAX_WEIGHT, reading
from engine.lms import sign, with_bias
from engine.separability import Cut
from widgets.kit import Missing, goal, signed

from .state import CHIPPED_T, EXERCISE_STEPS, EXTREME, J, MachineState, T

# An error too small to see on the meter.
SETTLED = 0.01


class MachineGoals(MachineState):
    def _has_learned(self, letter: str, target: int) -> bool | Missing:
        """Whether a letter has just had its twenty steps, and reads what it should."""
        pattern = LETTERS[letter]
        trained_last = [pattern, target] in self.taught[self.latest : self.latest + 1]
        done = self.streak if trained_last else 0
        if done == EXERCISE_STEPS and abs(reading(self.knobs, pattern) - target) < SETTLED:
            return True
        if self.switches != pattern:
            return Missing(f"Load {letter}.")
        if self.target != target:
            return Missing(f"Flip the target to {signed(target, 0)}.")
        if 0 < done < EXERCISE_STEPS:
            return Missing(f"That is {done} of the twenty steps.")
        return Missing("Now train for twenty steps.")

    @goal
    def one_letter(self) -> bool | Missing:
        """The machine has learned T alone."""
        learned = self._has_learned("T", 1)
        if learned and [sign(w) for w in self.knobs[:16]] != T:
            return Missing("The knobs hold more than this T. Press Reset, and teach it alone.")
        return learned

    @goal
    def two_letters(self) -> bool | Missing:
        """It has learned J as −1, and still reads T as +1."""
        learned = self._has_learned("J", -1)
        if learned and ([T, 1] not in self.taught or reading(self.knobs, T) < 0):
            return Missing("It knows J, but not T. Teach T as +1, and then J again.")
        return learned

    @goal
    def one_knob(self) -> bool | Missing:
        """One knob was turned far enough to get T wrong, and training has repaired it."""
        if self.extreme_knobs() > 1:
            return Missing("More than one knob is far from where it was. Put all but one back.")
        if self.upset:
            return self._has_learned("T", 1)
        if self.switches != T or self.target != 1:
            return Missing("Load T, with the target at +1.")
        if self.z >= 0 and not self._one_knob_can_upset():
            return Missing("Training has made up for that knob. Press Start, and turn it further.")
        if self.z >= 0:
            return Missing("The +1 lamp is still lit. Turn one knob until the other lights.")
        return Missing("The wrong lamp is lit. Now train for twenty steps.")

    def _one_knob_can_upset(self) -> bool:
        """Whether T can be made wrong by the knob that has been turned or, if none has, by any."""
        knobs = list(zip(self.knobs, with_bias(T), strict=True))
        turned = [(w, x) for w, x in knobs if abs(w) > EXTREME]
        return any(self.z - w * x - MAX_WEIGHT < 0 for w, x in turned or knobs)

    @goal
    def by_hand(self) -> bool | Missing:
        """The knobs tell T from J with no training."""
        if self.steps:
            return Missing("Training does not count here. Press Reset, and use the knobs.")
        if reading(self.knobs, T) < 0:
            return Missing("These knobs reject T.")
        if not self.tried_j:
            return Missing("These knobs accept T. Load J to see what they make of that.")
        if reading(self.knobs, J) >= 0:
            return Missing("These knobs accept T, but J as well.")
        return bool(self.turned) or Missing("That was chance. Turn a knob, and keep both right.")

    @goal
    def impossible(self) -> bool | Missing:
        """It has been taught a set of patterns that no setting of the knobs can fit."""
        possible = isinstance(self.proof(), Cut)
        if not self.persevered:
            if not possible:
                return Missing(
                    "That is too many at once. Press Start, and do the second row first."
                )
            if [CHIPPED_T, -1] not in self.taught:
                return Missing("Switch off T’s top left corner, and train that as −1.")
            return Missing("Keep pressing Train on all, until every picture is ticked.")
        if possible:
            return Missing(f"Some setting still fits all {len(self.taught)} taught patterns.")
        return self.asked or Missing("When you lose patience, press Possible?")

    @goal
    def watch_the_error(self) -> bool | Missing:
        """Each pattern of an impossible set has had twenty steps."""
        if isinstance(self.proof(), Cut):
            return Missing("These patterns can be learned. Start again to get the four back.")
        left = len(self.taught) - len(self.settled)
        return not left or Missing(f"Twenty steps on each: {left} of {len(self.taught)} to go.")
