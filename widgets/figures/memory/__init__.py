"""Two matrix memories, given the same writes: one adds, and one uses the delta rule.

The delta rule is `engine.memory.write_by_delta`, which is `lms_step` for each row.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import fsum

from engine import memory
from engine.adaline import LETTERS
from engine.layer import Layer, outputs
from engine.lms import Vector, lms_step
from engine.memory import KEYS
from widgets.kit import (
    Choice,
    Content,
    Figure,
    Html,
    Integer,
    ListOf,
    Row,
    action,
    button,
    choice,
    controls,
    h,
    maths,
    note,
    number,
    read_as,
)
from widgets.kit.instrument import legend, panel

from .pictures import BLANK, DONE, Write, working

KEY, LETTER = Choice("A", list(KEYS), label="Key"), Choice("J", list(LETTERS), label="Value")
MOST_WRITES = 8
RULES: dict[str, tuple[str, Callable[[Layer, Vector, Vector], Layer]]] = {
    "adding": ("Writing by addition", memory.write_by_adding),
    "delta": ("Writing by the delta rule", memory.write_by_delta),
}


class Memory(Figure):
    shows_code = (memory.write_by_delta, lms_step)
    picture_height = 680
    usually_shows = "key letter write"

    writes = ListOf(Row(KEY, LETTER), most=MOST_WRITES)
    key = KEY
    """The key to write under."""
    letter = LETTER
    """The letter to write."""
    rule = Choice("both", {"both": "Both", "adding": "Addition", "delta": "Delta"}, label="Follow")
    """The memory to follow while a write is under way. The other is dimmed."""
    # How far the last write has got.
    phase = Integer(DONE, 1, DONE)

    @action(KEY, LETTER)
    def store(self, key: str, letter: str) -> None:
        """Write this letter under this key."""
        self.phase = DONE
        if len(self.writes) < MOST_WRITES:
            self.writes.append([key, letter])

    @action()
    def write(self) -> None:
        """Write the chosen letter under the chosen key."""
        self.store(self.key, self.letter)

    @action(Integer(DONE, 1, DONE), plays=4)
    def work(self, phases: int) -> None:
        """Show this many phases of a write."""
        for _ in range(phases):
            if self.phase < DONE:
                self.phase += 1
            elif len(self.writes) < MOST_WRITES:
                self.write()
                self.phase = 1

    @action()
    def finish(self) -> None:
        """Finish the write that is under way."""
        self.phase = DONE

    @action()
    def clear(self) -> None:
        """Empty both memories."""
        self.writes, self.phase = [], DONE

    def finished_writes(self) -> list[list[str]]:
        """The writes that have reached the weights."""
        return self.writes if self.phase == DONE else self.writes[:-1]

    def latest(self) -> dict[str, str]:
        return {write[0]: write[1] for write in self.finished_writes()}

    def matrix(self, rule: str) -> Layer:
        return _after(rule, self.finished_writes())

    def read_error(self, rule: str, key: str) -> float:
        """The mean squared gap between what a key gives back and what was last written to it."""
        wanted = LETTERS.get(self.latest().get(key, ""), BLANK)
        read = outputs(self.matrix(rule), KEYS[key])
        return fsum((a - b) ** 2 for a, b in zip(read, wanted, strict=True)) / 16

    def view(self) -> Content:
        full, busy = len(self.writes) == MOST_WRITES, self.phase < DONE
        log = [h("span.write", f"{key} gets ", h("b", letter)) for key, letter in self.writes]
        return [
            panel(self.heading(), map(self.side, RULES)),
            note(
                f"This figure lists {MOST_WRITES} writes at most. Clear it to go on."
                if full
                else ["Written so far: ", log]
                if log
                else "Nothing has been written."
            ),
            controls(
                h("div.pick", "Key", choice(self, "key")),
                h("div.pick", "Value", choice(self, "letter")),
                button("Finish", self.finish, primary=True, called="write")
                if busy
                else button(
                    "Write", self.work, DONE, primary=not full, called="write", aria_disabled=full
                ),
                button("Clear", self.clear, called=None if full else "clear"),
                choice(self, "rule"),
            ),
        ]

    def last_write(self) -> Sequence[str]:
        """With none yet, it is the one that the controls have chosen."""
        return self.writes[-1] if self.writes else (self.key, self.letter)

    def heading(self) -> Html:
        key, letter = self.last_write()
        when = "Last" if self.writes else "Next"
        return h("p.about", f"{when} write: key {key} gets ", h("b", letter))

    def side(self, rule: str) -> Html:
        (key, letter), earlier = self.last_write(), self.writes[:-1]
        both = earlier, [*earlier, [key, letter]]
        held, holds = (_holds(rule, writes, key) for writes in both)
        before, after = (outputs(_after(rule, writes), KEYS[key]) for writes in both)
        write = Write(key, letter, held, holds, before, after)
        aside = self.phase < DONE and self.rule not in (rule, "both")
        return h(
            f"div.side.{'aside' * aside}",
            legend("By addition" if rule == "adding" else "By the delta rule"),
            working(write, rule == "delta", self.phase if self.writes else 0),
            h("p.reads", h("span", "Mean ", maths("e^2")), (self.read(rule, k) for k in KEYS)),
        )

    def read(self, rule: str, key: str) -> Html:
        error = self.read_error(rule, key)
        reading = read_as(f"{rule}-{key}", error)
        return h("span", f"{key} ", h("b.tone-error" if error else "b", number(error), **reading))

    def describe(self) -> str:
        def outcome(rule: str) -> str:
            wrong = [
                f"{_holds(rule, self.finished_writes(), key)} for key {key}"
                for key in KEYS
                if self.read_error(rule, key)
            ]
            said = f"gives {' and '.join(wrong)}, wrongly" if wrong else "gets every key right"
            return f"{RULES[rule][0]} {said}."

        written = (
            ", ".join(f"{letter} to key {key}" for key, letter in self.finished_writes())
            or "nothing"
        )
        under_way = " A write is under way." * (self.phase < DONE)
        return f"Written: {written}. {outcome('adding')} {outcome('delta')}{under_way}"


def _after(rule: str, writes: Sequence[Sequence[str]]) -> Layer:
    matrix: Layer = [[0.0] * 4 for _ in range(16)]
    for key, letter in writes:
        matrix = RULES[rule][1](matrix, KEYS[key], LETTERS[letter])
    return matrix


def _holds(rule: str, writes: Sequence[Sequence[str]], key: str) -> str:
    """What a key gives back, in words: "J", "T + J" or "2 × T"."""
    letters = [letter for written, letter in writes if written == key]
    counts = Counter(letters if rule == "adding" else letters[-1:])
    if len(counts) > 2 or (len(counts) == 2 and len(letters) > 2):
        return f"sum of {len(letters)}"
    return " + ".join(f"{n} × {name}" if n > 1 else name for name, n in counts.items()) or "blank"
