"""A network with hidden units learns to read handwriting, and is compared with ten Adalines.

Its weights move in `engine.network.step`, which calls `lms_step` for each unit.
"""

from binascii import a2b_base64, b2a_base64

from engine import ink
from engine.ink import PIXELS
from engine.lms import lms_step
from engine.network import backward, step, unit_step
from widgets.kit import (
    Choice,
    Content,
    Figure,
    Html,
    Integer,
    ListOf,
    Mark,
    Number,
    Path,
    Row,
    Stroke,
    Strokes,
    Toggle,
    action,
    button,
    choice,
    controls,
)
from widgets.kit.sketch import Line

from ..parts.fields import Base64
from ..parts.pad import is_too_small
from ..parts.words import counted
from . import comparison, datasets, drawing, inside, training
from .classifier import Classifier
from .encoding import size_in_bytes
from .training import ADALINES, NETWORK, Model

SHOWS = {"inside": "Inside", "exam": "Test set", "pad": "Pad"}
LESSONS = {"scans": "Teach scans", "pens": "And pens", "shifted": "And shifts"}
EXAMS = {"scans": "Test scans", "pens": "Test pens", "shifted": "Test shifts"}
STEPS = Integer(0, 0, 100_000)
MOST_CORRECTIONS = 20


class Network(Figure):
    shows_code = (backward, step, unit_step, lms_step)
    data_files = ("../parts/digits.bin", "more-digits.bin", "pen-digits.bin", "trained.json")
    picture_height = 600
    usually_shows = "train"

    show = Choice("inside", SHOWS)
    """Which view is drawn."""
    lessons = Choice("scans", LESSONS, label="What is taught")
    """The training set."""
    exam = Choice("scans", EXAMS, label="What is tested")
    """The test set."""
    # The weights of a run that began in this figure. With no text, the network is fully trained.
    weights = Base64(size_in_bytes(NETWORK.sizes), "the weights of the network")
    steps = STEPS
    running = Toggle()
    # Scoring is too slow for every frame of a run, so those show this: a step, and its score.
    checkpoint = Row(STEPS, Number(0, 0, 1))
    held = Integer(0, 0, datasets.SAMPLE_SIZE - 1)
    """Which of the test pictures on show the network is reading."""
    votes = Mark(label="Votes")
    """Show each hidden unit's vote."""
    strokes = Strokes(most=250)
    # Each is a picture, in base 64, and the digit that the reader says it is.
    corrections = ListOf(
        Row(Base64(PIXELS, "a picture"), Integer(0, 0, 9)), most=MOST_CORRECTIONS, private=True
    )

    def changed(self, path: Path) -> None:
        """The Adalines are always fully trained, so the network must be too, to be compared."""
        if path in (("lessons",), ("show",)):
            self.weights, self.steps, self.running = "", 0, False
        elif path == ("exam",) and self.running:
            self.record_score()

    @action()
    def reset(self) -> None:
        """Go back to random weights. Until this is done, the network is fully trained."""
        self.weights, self.steps, self.running = training.initial_weights(NETWORK), 0, False

    @action()
    def train(self) -> None:
        """Go on from where the last run stopped, or from the start if it finished."""
        if self.finished():
            self.reset()
        self.running = True
        self.record_score()

    @action()
    def stop(self) -> None:
        """Pause training."""
        self.running = False

    def is_running(self) -> bool:
        return self.running and not self.finished()

    def tick(self, seconds: float) -> None:
        """One stride for each frame, however long that takes, so a slow phone stays responsive."""
        self.weights, self.steps = training.train_stride(
            NETWORK, self.lessons, self.weights, self.steps
        )
        self.running = not self.finished()
        if self.running and self.steps >= 1.5 * self.checkpoint[0] + 100:
            self.record_score()

    @action(Number(0, 0, 10), Number(0, 0, 1))
    def pick(self, column: float, row: float) -> None:
        self.held = self.held // 10 * 10 + min(int(column), 9)

    @action()
    def another(self) -> None:
        """Read the next picture."""
        self.held = (self.held + 1) % datasets.SAMPLE_SIZE

    @action()
    def sample(self) -> None:
        """Put a ready-made digit on the pad."""
        self.strokes = drawing.SAMPLE

    @action(Stroke())
    def draw(self, stroke: Line) -> None:
        # The reader's first stroke takes the place of the sample.
        self.strokes = [stroke] if self.strokes == drawing.SAMPLE else [*self.strokes, stroke]

    @action()
    def clear(self) -> None:
        """Clear the pad."""
        self.strokes = []

    @action(Integer(0, 0, 9))
    def tell(self, digit: int) -> None:
        """Teach it that the drawing is this digit. From a full list, the oldest correction goes."""
        if picture := self.drawn_picture():
            text = b2a_base64(picture, newline=False).decode()
            others = [correction for correction in self.corrections if correction[0] != text]
            self.corrections = [*others, [text, digit]][-MOST_CORRECTIONS:]

    @action()
    def forget(self) -> None:
        """Forget the reader's corrections."""
        self.corrections = []

    def steps_taken(self) -> int:
        total = training.total_steps(self.lessons)
        return min(self.steps, total) if self.weights else total

    def finished(self) -> bool:
        return self.steps_taken() == training.total_steps(self.lessons)

    def classifier(self, model: Model = NETWORK) -> Classifier:
        """Corrections count only on the pad, so that the other steps show what their text says."""
        own = self.weights if model is NETWORK else ""
        told = self.corrections if self.show == "pad" else []
        corrections = tuple((a2b_base64(text), digit) for text, digit in told if text)
        return Classifier(model, own or training.trained_weights(model, self.lessons), corrections)

    def both(self) -> tuple[Classifier, Classifier]:
        return self.classifier(ADALINES), self.classifier(NETWORK)

    def record_score(self) -> None:
        """Scoring an untrained network would only delay the answer to a press of Train."""
        score = self.classifier().score(self.exam) if self.steps else 0
        self.checkpoint = [self.steps, round(score, 4)]

    def progress(self) -> inside.Progress:
        steps, total = self.steps_taken(), training.total_steps(self.lessons)
        if self.is_running():
            scored_at, score = self.checkpoint
            return inside.Progress(steps, total, scored_at, score if scored_at else None, True)
        return inside.Progress(
            steps, total, steps, self.classifier().score(self.exam), running=False
        )

    def drawn_picture(self) -> bytes | None:
        return None if is_too_small(self.strokes) else ink.prepare(ink.rasterise(self.strokes))

    def view(self) -> Content:
        match self.show:
            case "inside":
                picture = inside.view(
                    self.classifier(), self.exam, self.held, self.pick, self.progress(), self.votes
                )
                own = [self.train_button(), button("Next digit", self.another)]
            case "exam":
                picture, own = comparison.view(self.both(), self.lessons, self.exam), []
            case _:
                picture = drawing.view(
                    self.both(), self.exam, self.strokes, self.drawn_picture(), self.draw, self.tell
                )
                own = [button("Clear", self.clear), *self.forget_button()]
        choices = (choice(self, name) for name in ("lessons", "exam", "show"))
        return picture, controls(own, choices)

    def train_button(self) -> Html:
        if self.is_running():
            return button("Stop", self.stop, called="train")
        label = "Train again" if self.finished() else "Continue" if self.steps else "Train"
        return button(label, self.train, primary=True)

    def forget_button(self) -> list[Html]:
        count = len(self.corrections)
        label = f"Forget {counted(count, 'correction')}"
        return [button(label, self.forget, called="clear")] if count else []

    def describe(self) -> str:
        match self.show:
            case "inside":
                return inside.describe(self.classifier(), self.exam, self.held, self.progress())
            case "exam":
                return comparison.describe(self.both(), self.lessons, self.exam)
            case _:
                return drawing.describe(self.both(), self.exam, self.drawn_picture())
