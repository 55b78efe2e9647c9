"""Ten Adalines learn real handwriting, and are tested on digits that they never saw.

Their weights move in `train_stride`, which hands `lms_step` to `engine.digits.train`.
"""

from collections.abc import Mapping
from functools import lru_cache

from engine import digits
from engine.layer import layer_step, outputs, winner
from engine.lms import lms_step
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
    Stroke,
    Strokes,
    action,
    button,
    choice,
    controls,
    h,
    hurried,
    read_as,
    shown,
    signed,
    slider,
)
from widgets.kit.signs import verdict
from widgets.kit.sketch import Line

from ..parts import mnist, walls
from ..parts.fields import Base64
from ..parts.mnist import TEST_SET
from ..parts.pad import with_article
from ..parts.schedules import SCHEDULES, Schedule
from ..parts.words import counted
from . import evaluation, pad
from .chart import TITLES, chart
from .encoding import FORMAT, decode, encode
from .rack import rack

SHOWS = {
    "lessons": "Training set",
    "exam": "Test set",
    "scores": "Scores",
    "mistakes": "Mistakes",
    "pad": "Pad",
}
COURSES = {"ten": "Ten digits", "careless": "Careless teacher", "many": "1,200 digits"}
SCORE = Number(0, 0, 1)
STEPS = Integer(0, 0, 2400)
# A run takes this many steps slowly enough to follow, and then speeds up.
SLOW_STEPS = 60
ROWS = 6
# The test pictures on the wall. The first fifty happen to be easy, and would belie their score.
ON_WALL = TEST_SET[50:100]
# If even the highest sum is below this, the answer is a guess.
DOUBTFUL = -0.3


@lru_cache(maxsize=512)
def train_stride(weights: str, schedule: Schedule, step: int) -> str:
    """The weights are rounded after every stride, so it is all the same where a run pauses.

    Cached, since the build trains from the start for every step of the essay.
    """
    examples = schedule.examples(range(step, step + schedule.stride))
    return encode(digits.train(lms_step, decode(weights), examples, schedule.rate))


class Digits(Figure):
    shows_code = (digits.train, layer_step, lms_step)
    data_files = ("../parts/digits.bin",)
    picture_height = 580
    usually_shows = "teach reset"

    course = Choice("ten", COURSES, label="What is taught")
    """The training set."""
    show = Choice("exam", SHOWS)
    """Which view is drawn."""
    knobs = Base64(FORMAT.size, "the weights of ten Adalines")
    steps = STEPS
    # At each checkpoint so far: its step, and the scores on the training set and the test set.
    history = ListOf(Row(STEPS, SCORE, SCORE), most=50)
    held = Integer(0, 0, TEST_SET[-1])
    """The number of the picture that the Adalines are reading."""
    shift = Integer(0, -3, 3, label="Shift")
    """How many pixels to the right the test pictures are moved."""
    strokes = Strokes(most=250)
    stage = Choice("resized", pad.STAGES, label="Preparation")
    """How far the drawing on the pad has been prepared."""
    # What the reader has said that the drawing is, or −1.
    told = Integer(-1, -1, 9)

    @property
    def schedule(self) -> Schedule:
        return SCHEDULES[self.course]

    def changed(self, path: Path) -> None:
        if path == ("course",):
            self.reset()
        elif path == ("show",):
            self.shift = 0
            if self.show not in ("scores", "pad"):
                cells = [n for n in self.cells() if n is not None]
                choices = [n for n in cells if n in self.errors(TEST_SET)] or cells
                if self.held not in choices:
                    self.held = next(iter(choices), 0)
        elif path == ("stage",):
            self.told = -1

    @action()
    def reset(self) -> None:
        """Set every weight to zero."""
        self.knobs, self.steps, self.history, self.held, self.told = "", 0, [], 0, -1

    @action(Integer(1, 1, 240), plays=7)
    def teach(self, strides: int) -> None:
        """Train for this many strides. Each training set has its own number of steps in one."""
        schedule = self.schedule
        for _ in range(strides):
            if self.finished():
                break
            self.knobs = train_stride(self.knobs, schedule, self.steps)
            self.steps += schedule.stride
            # Only the shortest schedule is slow enough for a reader to follow each picture.
            if self.course == "ten":
                self.held = schedule.picture_at(self.steps - 1)
            if self.steps in schedule.checkpoints:
                scores = self.score(self.trained_on()), self.score(TEST_SET)
                self.history.append([self.steps, *(round(score, 4) for score in scores)])

    @action(Number(0, 0, 10), Number(0, 0, 10))
    def pick(self, column: float, row: float) -> None:
        columns, cells = self.columns(), self.cells()
        top = min(int(row), len(cells) // columns - 1)
        if (found := cells[top * columns + min(int(column), columns - 1)]) is not None:
            self.held = found

    @action()
    def another(self) -> None:
        """Read the next picture."""
        cells = [n for n in self.cells() if n is not None]
        if self.show == "scores" and self.schedule.careless:
            cells = [n for n in cells if self.schedule.label(n) != n % 10]
        if cells:
            place = cells.index(self.held) + 1 if self.held in cells else 0
            self.held = cells[place % len(cells)]

    @action()
    def sample(self) -> None:
        """Put a ready-made digit on the pad."""
        self.strokes, self.told = pad.SAMPLE, -1

    @action(Stroke())
    def draw(self, stroke: Line) -> None:
        # The reader's first stroke takes the place of the sample.
        earlier = [] if self.strokes == pad.SAMPLE else self.strokes
        self.strokes, self.told = [*earlier, stroke], -1

    @action()
    def clear(self) -> None:
        """Clear the pad."""
        self.strokes, self.told = [], -1

    @action(Integer(0, 0, 9))
    def tell(self, digit: int) -> None:
        """Teach it that the drawing is this digit."""
        if picture := self.input_picture():
            inputs = digits.inputs_of(picture, mnist.mean())
            layer = digits.correct(lms_step, decode(self.knobs), inputs, digit)
            self.knobs, self.told = encode(layer), digit

    def finished(self) -> bool:
        return self.steps >= self.schedule.steps

    def trained_on(self) -> range:
        return range(min(self.steps, self.schedule.size))

    def errors(self, pictures: range, shift: int = 0) -> Mapping[int, int]:
        return evaluation.errors(self.knobs, pictures, self.schedule, shift)

    def score(self, pictures: range, shift: int = 0) -> float:
        return 1 - len(self.errors(pictures, shift)) / len(pictures) if pictures else 0.0

    def training_fast(self) -> bool:
        """Scoring is too slow for every frame of a fast run, so those show the last checkpoint."""
        return self.steps >= SLOW_STEPS and bool(self.history) and hurried()

    def scored_at(self) -> int:
        return int(self.history[-1][0]) if self.training_fast() else self.steps

    def training_score(self) -> float:
        return float(self.history[-1][1]) if self.training_fast() else self.score(self.trained_on())

    def test_score(self) -> float:
        if self.training_fast() and not self.shift:
            return float(self.history[-1][2])
        return self.score(TEST_SET, self.shift)

    def picture(self, n: int) -> bytes:
        return mnist.picture(n, self.shift * (n in TEST_SET))

    def input_picture(self) -> bytes | None:
        if self.show != "pad":
            return self.picture(self.held)
        found = pad.prepared(self.strokes, self.stage)
        return found[1] if found and any(found[1]) else None

    def sums(self) -> list[float] | None:
        if not (self.knobs and (picture := self.input_picture())):
            return None
        return outputs(decode(self.knobs), digits.inputs_of(picture, mnist.mean()))

    def columns(self) -> int:
        return 5 if (self.show, self.course) == ("lessons", "ten") else 10

    def latest_ten(self) -> range:
        first = max(0, len(self.trained_on()) // 10 * 10 - 10)
        return range(first, first + 10)

    def cells(self) -> list[int | None]:
        """The pictures on the wall, row by row. Each column holds one digit."""
        if self.show == "mistakes":
            wrong = self.errors(TEST_SET, self.shift)
            columns = [[n for n in wrong if n % 10 == digit] for digit in digits.DIGITS]
            return [c[row] if row < len(c) else None for row in range(ROWS) for c in columns]
        if self.show == "exam":
            return [*self.latest_ten(), *ON_WALL]
        return [*range(min(self.schedule.size, 10 * ROWS))]

    def view(self) -> Content:
        sums, drawing, done = self.sums(), self.show == "pad", self.finished()
        label = self.schedule.label(self.held) if self.show == "lessons" else None
        if drawing and self.told >= 0:
            label = self.told
        found = pad.prepared(self.strokes, self.stage) if drawing else None
        tracing = found and pad.tracing(self.strokes, found[0])
        tell, key = self.tell if drawing else None, f"{self.show} {self.course}"
        strides = self.schedule.steps // self.schedule.stride
        adalines = rack(decode(self.knobs), sums, label, tell, tracing)
        one_row = self.show in ("exam", "pad")
        desk = h(
            f"div.desk.{self.show}",
            walls.area(f"evidence.{self.show}", self.evidence(), key=key),
            walls.area("hand", walls.card(self.input_picture()), self.caption(sums), key=key),
        )
        return [
            # A phone arranges these two views in ways of their own, so they replace the others.
            h(
                "div.arrangement",
                walls.area("rack.one-row" if one_row else "rack", adalines),
                desk,
                data_key=self.show if one_row else "two rows",
            ),
            controls(
                button("Teach one", self.teach, 1, called="one", aria_disabled=done),
                button("Train", self.teach, strides, primary=True, aria_disabled=done),
                button("Reset", self.reset),
                button("Next digit", self.another),
                slider(self, "shift", text=f"{signed(self.shift, 0)} px"),
                choice(self, "stage"),
                button("Clear", self.clear),
                drawing and shown("unseen") and h("span.about", "Wrong? Press the right number."),
                choice(self, "show"),
                choice(self, "course"),
            ),
        ]

    def evidence(self) -> Content:
        """The lower left of the figure: the pad, the chart, or walls of digits."""
        schedule, cells = self.schedule, self.cells()
        if self.show == "pad":
            found = shown("stage") and pad.prepared(self.strokes, self.stage)
            return pad.pad(self.draw, self.strokes, found[0] if found else None)
        if self.show == "scores":
            return chart(self.history, schedule)
        if self.show == "mistakes":
            wrong = self.errors(TEST_SET, self.shift) if self.knobs else {}
            heading = h("p.truth", (h("span", digit) for digit in digits.DIGITS))
            return self.test_heading(), heading, self.wall(cells, wrong)
        if self.show == "exam":
            wrong = self.errors(ON_WALL, self.shift) if self.knobs else {}
            tested = self.test_heading(), self.wall(cells[10:], wrong, top=1)
            return self.training_wall(self.latest_ten()), tested
        if schedule.careless:
            labels = {n: schedule.label(n) for n in range(schedule.size)}
            wrong = {n: label for n, label in labels.items() if label != n % 10}
            return h("p.score", "The teacher’s wrong labels"), self.wall(cells, wrong)
        placeholder = self.course == "ten" and _test_set_placeholder()
        return self.training_wall(range(len(cells))), placeholder

    def training_wall(self, pictures: range) -> Content:
        count = min(self.scored_at(), self.schedule.size)
        how_many = counted(count, "digit")
        wrong = self.errors(range(pictures.start, min(pictures.stop, self.steps)))
        score = self.training_score() if count else None
        return walls.score("seen", score, how_many, TITLES["seen"]), self.wall([*pictures], wrong)

    def test_heading(self) -> Html:
        score = self.test_score() if self.knobs else None
        return walls.score("unseen", score, f"{len(TEST_SET)} digits", TITLES["unseen"])

    def wall(self, cells: list[int | None], tags: Mapping[int, int], top: int = 0) -> Html:
        def shaded(n: int) -> bytes:
            """A training picture that is still to come is faint."""
            waiting = n >= self.steps and n not in TEST_SET and not self.schedule.careless
            return bytes(grey // 4 for grey in self.picture(n)) if waiting else self.picture(n)

        return walls.wall(cells, self.columns(), shaded, tags, self.held, self.pick, top)

    def caption(self, sums: list[float] | None) -> Content:
        answer, drawing = winner(sums) if sums else None, self.show == "pad"
        mark = not drawing and verdict(answer == self.held % 10)
        doubt = "?" if drawing and sums and max(sums) < DOUBTFUL else ""
        reads = ["Reads ", h("b", answer, **read_as("answer", answer or 0)), doubt, mark]
        lines = [h("p.about", self.about()), h("p.said", answer is not None and reads)]
        if drawing and shown("unseen"):
            score = self.test_score()
            lines.append(
                h("p.about", "Test set ", h("b", f"{score:.1%}", **read_as("unseen", score)))
            )
        return lines

    def about(self) -> str:
        if self.show == "pad":
            if not self.input_picture():
                return "Too small" if self.strokes else "No ink yet"
            return f"Told it is {with_article(self.told)}" if self.told >= 0 else "The 144 inputs"
        digit = self.held % 10
        if self.held in TEST_SET:
            return f"An unseen {digit}"
        return f"{with_article(digit).capitalize()}, labelled {self.schedule.label(self.held)}"

    def describe(self) -> str:
        if not self.knobs:
            return f"Ten Adalines, one for each digit, with every weight at zero. {self.about()}."
        text = self.about()
        if sums := self.sums():
            subject = "The drawing" if self.show == "pad" else text
            text = f"{subject} is read as {winner(sums)}, at {signed(max(sums))}"
        scores = []
        if self.show != "pad":
            scores.append(f"match {self.training_score():.0%} of the labels that they have seen")
        if self.show != "lessons":
            scores.append(f"read {self.test_score():.0%} of {len(TEST_SET)} unseen digits")
        text += f". After {counted(self.scored_at(), 'step')}, ten Adalines {', and '.join(scores)}"
        if self.shift:
            text += f", shifted by {signed(self.shift, 0)}"
        return f"{text}."


def _test_set_placeholder() -> tuple[Html, Html]:
    heading = h("p.score", h("span", h("b", TITLES["unseen"]), f" {len(TEST_SET)} digits"))
    return heading, h("p.sealed", h("span", "Kept out of training"))
