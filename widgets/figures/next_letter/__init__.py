"""Twenty-seven Adalines read Jane Austen, guess the next letter, and write.

Their weights move in `engine.text.train`, which `novel.py` and `own_text.py` call with `lms_step`.
"""

from itertools import groupby

from engine import text
from engine.layer import winner
from engine.lms import lms_step
from engine.text import ALPHABET, CONTEXT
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
    Text,
    action,
    button,
    choice,
    controls,
    h,
    note,
    number,
    read_as,
    readout,
    readouts,
    text_box,
    then,
)
from widgets.kit.instrument import legend, panel
from widgets.kit.signs import verdict

from ..parts.novel import TEST_TEXT, TRAINING_TEXT
from ..parts.words import counted
from . import novel, own_text
from .meters import meters, name_of, tape
from .novel import CHECKPOINTS, QUESTIONS, STRIDES

WRITTEN = Text(most=novel.WRITTEN_LETTERS)
SUMS = ListOf(Number(0, -2, 2), [0.0] * len(ALPHABET))
# As many letters as the widest tape can show.
TAPE = 60


class NextLetter(Figure):
    shows_code = (text.runs, text.train, lms_step)
    data_files = ("../parts/chapters.txt",)
    picture_height = 520
    usually_shows = "restart next"

    show = Choice("reading", ["quiz", "needles", "reading", "writing", "own"])
    """Which view is drawn."""
    inputs = Choice("runs", {"letters": "Single letters", "runs": "Runs"}, label="Inputs")
    """Whether its inputs are single letters, or runs of letters too."""
    strides = Integer(0, 0, STRIDES)
    # For each checkpoint so far, the score on the unseen chapter and what the model wrote.
    log = ListOf(Row(Number(0, 0, 1), WRITTEN), most=len(CHECKPOINTS))
    # The rest of the latest checkpoint's report.
    input_count = Integer(0, 0, CONTEXT * len(TRAINING_TEXT))
    greedy = WRITTEN
    sums = ListOf(SUMS, [SUMS.default] * len(QUESTIONS))
    question = Integer(0, 0, len(QUESTIONS) - 1)
    """The question of the quiz that is on show."""
    # The reader's answer to each question so far.
    answers = Text(most=len(QUESTIONS))
    typed = Text(own_text.SAMPLE, most=own_text.MOST_CHARACTERS, label="Your text", private=True)

    def begin(self) -> None:
        self.reset()

    def changed(self, path: Path) -> None:
        if path == ("inputs",):
            self.reset()

    @action()
    def reset(self) -> None:
        """Forget all that it has read."""
        self.strides, self.log = 0, []
        self.take_report()

    @action()
    def restart(self) -> None:
        """Forget, and read the whole text again."""
        self.reset()
        then(self.read, STRIDES)

    @action(Integer(STRIDES, 1, STRIDES), plays=6)
    def read(self, strides: int) -> None:
        """Read this many more parts of the text."""
        for _ in range(min(strides, STRIDES - self.strides)):
            self.strides += 1
            self.take_report()

    def take_report(self) -> None:
        if report := novel.read_to(self.inputs, self.strides):
            self.log.append([round(report.unseen, 4), report.sampled])
            self.input_count, self.greedy = report.input_count, report.greedy
            self.sums = [[round(z, 3) for z in sums] for sums in report.sums]

    @action(Choice("e", list(ALPHABET)))
    def answer(self, letter: str) -> None:
        """Answer the quiz with this letter."""
        if len(self.answers) == self.question:
            self.answers += letter

    @action()
    def next(self) -> None:
        """Go to the next question."""
        if self.show == "needles":
            self.question = (self.question + 1) % len(QUESTIONS)
        elif len(self.answers) >= len(QUESTIONS):
            self.question, self.answers = 0, ""
        else:
            self.question = len(self.answers)

    def view(self) -> Content:
        """Each kind of picture has a method of its name."""
        drawing: Content = getattr(self, self.show)()
        return drawing

    def prompt(self) -> str:
        place = QUESTIONS[self.question]
        return TEST_TEXT[place - TAPE : place]

    def guess_for(self, question: int) -> str:
        return ALPHABET[winner(self.sums[question])]

    def tally(self) -> tuple[int, int]:
        """How many the reader has got right, and how many the Adalines have."""
        truths = [TEST_TEXT[place] for place in QUESTIONS[: len(self.answers)]]
        mine = sum(answer == truth for answer, truth in zip(self.answers, truths, strict=False))
        return mine, sum(self.guess_for(n) == truth for n, truth in enumerate(truths))

    def quiz(self) -> Content:
        place, picked = QUESTIONS[self.question], self.answers[self.question : self.question + 1]
        truth, guess = TEST_TEXT[place] * bool(picked), self.guess_for(self.question)
        sums = self.sums[self.question] if picked else None

        def player(who: str, name: str, letter: str, right: int) -> Html:
            said = picked and [h("b.key", name_of(letter)), verdict(letter == truth)]
            score = h("b", right, **read_as(name, right)), " right"
            return h(f"p.player.{name}", legend(who), h("span", said), h("span.score", score))

        mine, theirs = self.tally()
        over = len(self.answers) == len(QUESTIONS)
        return [
            panel(
                tape(self.prompt(), truth or "?", is_answer=bool(picked)),
                meters(sums, self.answer, picked),
                h(
                    "div.players",
                    player("You", "you", picked, mine),
                    player("Adalines", "adalines", guess, theirs),
                ),
            ),
            controls(
                button(
                    "Play again" if over else "Next",
                    self.next,
                    primary=bool(picked),
                    aria_disabled=not picked,
                )
            ),
        ]

    def needles(self) -> Content:
        return [
            panel(tape(self.prompt(), "?"), meters(self.sums[self.question])),
            controls(button("Another place", self.next, primary=True)),
        ]

    def reading(self) -> Content:
        place = novel.letters_read(self.strides)
        names = novel.FEATURES[self.inputs](text.context_at(TRAINING_TEXT, place))[1:]
        switches = h(
            "p.switches",
            legend("Inputs at 1"),
            (h("b", name) for name in reversed(names)),
            data_part="inputs",
        )
        heading = h("li", legend("Letters"), legend("It writes"), legend("Unseen"))
        rows = (self.log_row(n) for n in range(len(CHECKPOINTS)))
        return [
            panel(
                tape(TRAINING_TEXT[max(0, place - TAPE) : place], TRAINING_TEXT[place : place + 1]),
                switches,
                h("ol.log", heading, rows),
            ),
            controls(
                button("Read from the start", self.restart, primary=True),
                choice(self, "inputs"),
                readouts(
                    readout("letters", place, "Letters read"),
                    readout("inputs", self.input_count, "Inputs"),
                ),
            ),
        ]

    def log_row(self, n: int) -> Html:
        count = h("span.count", f"{novel.letters_read(CHECKPOINTS[n]):,}")
        if n >= len(self.log):
            return h("li.coming", count, h("span.paper"), h("span.share"))
        (share, written), is_latest = self.log[n], n == len(self.log) - 1
        score = h("b", f"{share:.0%}", **(read_as("unseen", share) if is_latest else {}))
        return h(
            f"li.{'latest' * is_latest}",
            count,
            h("span.paper", h("span", written)),
            h("span.share", score, h("i", style=f"--share:{share:.3f}")),
        )

    def writing(self) -> Content:
        papers = {"Always the highest needle": self.greedy, "Drawing lots": self.sampled()}
        return panel(
            h("div.written", legend(how), h("p.paper", h("span", written)))
            for how, written in papers.items()
        )

    def sampled(self) -> str:
        return str(self.log[-1][1]) if self.log else ""

    def own(self) -> Content:
        letters, weights, foreseen = own_text.learn_from(self.typed)
        recent = list(zip(letters, foreseen, strict=True))[-4 * TAPE :]
        marked = (
            h("mark" if hit else "span", "".join(letter for letter, _ in run))
            for hit, run in groupby(recent, key=lambda pair: pair[1])
        )
        rest = own_text.completion(weights, letters)
        hits = h("b", sum(foreseen), **read_as("foreseen", sum(foreseen)))
        return [
            text_box(self, "typed"),
            panel(
                h("p.paper.echo", h("span", marked, h("i.caret"), h("em", rest))),
                meters(text.predict(weights, text.runs, letters[-CONTEXT:])),
            ),
            note(
                own_text.remark(self.typed)
                or ["It foresaw ", hits, f" of {counted(len(letters), 'letter')}."]
            ),
        ]

    def describe(self) -> str:
        description: str = getattr(self, f"describe_{self.show}")()
        return description

    def describe_quiz(self) -> str:
        shown = f"The text ends “{self.prompt()[-40:]}”."
        if len(self.answers) <= self.question:
            return f"{shown} Which letter comes next?"
        mine, theirs = self.tally()
        truth = TEST_TEXT[QUESTIONS[self.question]]
        return (
            f"{shown} You said {name_of(self.answers[self.question])}, and the Adalines said "
            f"{name_of(self.guess_for(self.question))}. It is {name_of(truth)}. Of "
            f"{len(self.answers)}, you have {mine} right and they have {theirs}."
        )

    def describe_needles(self) -> str:
        highest = sorted(zip(self.sums[self.question], ALPHABET, strict=True), reverse=True)[:3]
        listed = ", ".join(f"{name_of(letter)} at {number(z)}" for z, letter in highest)
        return f"After “{self.prompt()[-40:]}”, the highest needles are {listed}."

    def describe_reading(self) -> str:
        if not self.log:
            return "It has not been tested yet."
        tested_at, share = novel.letters_read(CHECKPOINTS[len(self.log) - 1]), self.log[-1][0]
        return (
            f"After reading {tested_at:,} letters, it guesses {share:.0%} of the letters in a "
            f"chapter that it has not seen, and writes “{self.sampled()[:80]}”."
        )

    def describe_writing(self) -> str:
        return (
            f"Always taking the highest needle, it writes “{self.greedy[:80]}”. "
            f"Drawing lots, it writes “{self.sampled()[:80]}”."
        )

    def describe_own(self) -> str:
        letters, weights, foreseen = own_text.learn_from(self.typed)
        rest = own_text.completion(weights, letters)
        expects = f" It expects the word to end “{rest}”." * bool(rest)
        typed = counted(len(letters), "letter")
        said = f"It foresaw {sum(foreseen)} of {typed} of your text.{expects}"
        return f"{said} {own_text.remark(self.typed)}".strip()
