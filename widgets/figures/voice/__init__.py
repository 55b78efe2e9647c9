"""A real voice, buried in noise, and a filter that digs it out as you listen.

Its taps move in `sound.py`, which hands `lms_step` to `engine.noise.clean`.
"""

from bisect import bisect
from collections.abc import Sequence
from functools import cache

from engine import noise
from engine.filters import filter_step
from engine.lms import lms_step
from engine.noise import TAPS
from engine.signals import SAMPLE_RATE
from widgets.kit import (
    Choice,
    Content,
    Figure,
    Html,
    Integer,
    ListOf,
    Number,
    Path,
    Plot,
    Row,
    Toggle,
    action,
    button,
    choice,
    controls,
    h,
    maths,
    number,
    read_as,
    then,
)
from widgets.kit.instrument import legend

from ..parts import call, noisy_room, speech
from ..parts.call import rounded
from ..parts.noisy_room import COLUMNS, COLUMNS_A_SECOND
from . import sound

WIRINGS = {"alone": "Off", "subtracted": "Subtracted", "filtered": "Filtered"}
RATES = {0.002: "Small step", noise.RATE: "Medium", 0.3: "Large"}
# When each word begins, and when the last ends, in seconds. Read off the waveform.
WORD_TIMES = (0.22, 0.4, 0.64, 0.92, 1.07, 1.34, 1.7, 2.27, 3.0)
# Places are in percent of the drawing, from its top left. voice.css has the panel's size.
LEFT, RIGHT, ICONS = 15.0, 90.0, 6.5
FIRST, SECOND, FILTER, RESULT = 14.5, 38.0, 55.5, 82.5
MINUS, SWING = (96.0, FILTER), 13.5
HEIGHT = Integer(0, 0, 100)


class Voice(Figure):
    shows_code = (noise.clean, filter_step, lms_step)
    data_files = ("../parts/amiable.bin",)
    picture_height = 580
    usually_shows = "listen wiring"

    wiring = Choice("filtered", WIRINGS, label="Second microphone")
    """What is done with the second microphone."""
    rate = Choice(noise.RATE, RATES, label="Step size")
    """The step size."""
    playing = Toggle()
    # Columns that have been worked out for playing, and the part of one that a tick left over.
    ready = Integer(0, 0, COLUMNS)
    owed = Number(0, 0, 1)
    # What has been heard so far. With these, drawing it needs no filter to be run.
    heard = ListOf(Row(HEIGHT, HEIGHT), most=COLUMNS)
    taps = ListOf(Number(0, -9, 9), [0.0] * TAPS)
    gain = Number(0, -200, 200)

    def changed(self, path: Path) -> None:
        if path == ("rate",):
            self.wiring = "filtered"
        if path[0] in ("wiring", "rate"):
            self.rewind()

    def rewind(self) -> None:
        self.stop()
        self.heard, self.ready, self.owed, self.gain = [], 0, 0, 0
        self.taps = [float(self.wiring == "subtracted"), *[0.0] * (TAPS - 1)]

    @action()
    def stop(self) -> None:
        """Stop the sound."""
        if self.playing:
            self.play([0], SAMPLE_RATE)  # A new sound ends the last.
        self.playing = False

    @action(sound=True)
    def listen(self) -> None:
        """Play the recording."""
        self.rewind()
        then(self.prepare, COLUMNS)

    @action(Integer(COLUMNS, 1, COLUMNS), plays=0.6)
    def prepare(self, columns: int) -> None:
        # A sound goes to the page whole. It is computed in pieces, so no other figure waits.
        self.ready = min(COLUMNS, self.ready + columns)
        sound.output(self.wiring, self.rate, self.ready)
        if self.ready == COLUMNS:
            then(self.start)

    @action(sound=True)
    def start(self) -> None:
        self.rewind()
        samples = sound.output(self.wiring, self.rate, COLUMNS).sound
        self.play([round(sample / noisy_room.FULL, 4) for sample in samples], SAMPLE_RATE)
        self.playing = True

    @action(Integer(COLUMNS, 0, COLUMNS), plays=3)
    def advance(self, columns: int) -> None:
        """Draw this many more columns of the recording, with no sound."""
        column = min(COLUMNS, len(self.heard) + columns)
        output = sound.output(self.wiring, self.rate, column)
        self.heard = self.heard + noisy_room.heights(output.sound, len(self.heard), column)
        # Adding zero turns −0.0 into 0.0.
        self.taps = [round(tap, 3) + 0.0 for tap in output.taps[column]]
        self.gain = round(output.gain(column), 1) + 0.0
        self.playing = self.playing and column < COLUMNS

    def is_running(self) -> bool:
        return self.playing

    def tick(self, seconds: float) -> None:
        columns, self.owed = divmod(self.owed + seconds * COLUMNS_A_SECOND, 1)
        if not self.is_sounding():
            self.advance(COLUMNS)
        elif columns:
            self.advance(int(columns))

    def view(self) -> Content:
        label, press = ("Stop", self.stop) if self.playing else ("Listen", self.listen)
        return [
            self.picture(),
            self.words(),
            controls(
                button(label, press, primary=True, called="listen"),
                choice(self, "wiring"),
                choice(self, "rate"),
            ),
        ]

    def picture(self) -> Html:
        plot, used = _room(self.wiring != "alone"), self.wiring != "alone"
        plot.curves.append(h("g", _mixture(self.heard, RESULT, "error"), data_part="error"))
        now = LEFT + (RIGHT - LEFT) * len(self.heard) / COLUMNS
        for y in (FIRST, SECOND, RESULT):
            shade = "ink thin no-tween" if self.playing else "ink thin no-tween idle"
            plot.curve([(now, y - 7), (now, y + 7)], shade)
        doing = {"alone": "off", "subtracted": "a plain copy", "filtered": "learning"}[self.wiring]
        plot.place_control(
            ((LEFT + RIGHT) / 2, FILTER),
            "div.panel.strip",
            call.knobs(self.taps),
            legend(f"Filter, {doing}"),
            data_part="weights",
            class_="" if used else "unlit",
        )
        change = "up" if self.gain <= -0.5 else "down"
        text = f"noise {change} by {number(abs(self.gain), 0)} dB"
        reading = read_as("gain", self.gain)
        plot.label((RIGHT, RESULT - 14.5), text, "ink thick large", "end", 0, 0, **reading)
        return plot.draw("fill grow room")

    def words(self) -> Html:
        spoken = bisect(WORD_TIMES, len(self.heard) / COLUMNS_A_SECOND) if self.playing else 0
        words = (
            [" " * (n > 1), h("span.now" if n == spoken else "span", word)]
            for n, word in enumerate(speech.AMIABLE.split(), 1)
        )
        return h("p.sentence", "“", words, "”")

    def describe(self) -> str:
        wiring = {
            "alone": "There is one microphone.",
            "subtracted": "A second microphone, at the fan, is subtracted as it is.",
            "filtered": "A filter learns to predict the noise from a second microphone at the fan.",
        }[self.wiring]
        result = (
            f"After {number(len(self.heard) / COLUMNS_A_SECOND, 1)} seconds the noise is "
            f"{'up' if self.gain <= -0.5 else 'down'} by {number(abs(self.gain), 0)} decibels, and "
            f"the voice is {'clear' if self.gain > noise.NOISE_DB + 12 else 'not clear'}."
        )
        return (
            f"A voice says “{speech.AMIABLE}”, {noise.NOISE_DB} decibels below the roar of a fan. "
            f"{wiring} {result if self.heard else ''}"
        ).strip()


@cache
def _at_microphones() -> tuple[list[Html], list[int]]:
    first, second = map(noisy_room.heights, noisy_room.microphones())
    return _mixture(first, FIRST, "muted"), [whole for whole, _ in second]


def _mixture(heights: Sequence[Sequence[int]], y: float, tone: str) -> list[Html]:
    """The whole sound in the voice's colour, with its noise drawn over it."""
    return [
        _bars([whole for whole, _ in heights], y, "third"),
        _bars([min(pair) for pair in heights], y, f"{tone}.roar"),
    ]


def _bars(heights: Sequence[int], y: float, tone: str, **attributes: object) -> Html:
    """One upright stroke for each column, in units of a column across and a hundredth up."""
    strokes = "".join(f"M{n}.5 {-height}V{height}" for n, height in enumerate(heights))
    scale = f"scale({10 * (RIGHT - LEFT) / COLUMNS:.3f} {SWING / 10})"
    return h(
        f"path.columns.no-tween.tone-{tone}",
        d=strokes,
        transform=f"translate({10 * LEFT:.0f} {10 * y:.0f}) {scale}",
        **attributes,
    )


def _room(used: bool) -> Plot:
    """All that stays the same while the sentence plays."""
    plot, off = Plot((0, 100), (100, 0)), "" if used else " off"
    first, second = _at_microphones()
    plot.curve(rounded([(RIGHT, FIRST), (MINUS[0], FIRST), MINUS]), "ink cable")
    plot.curve(rounded([MINUS, (MINUS[0], RESULT), (RIGHT, RESULT)]), "error cable")
    plot.curve([(LEFT, RESULT), (RIGHT, RESULT)], "faint thin")
    plot.curve(rounded([(ICONS, SECOND), (ICONS, FILTER), (LEFT, FILTER)]), f"inputs cable{off}")
    plot.curve([(RIGHT, FILTER), MINUS], f"sum cable{off}")
    plot.curves += [
        *first,
        _bars(second, SECOND, "inputs" if used else "inputs.off", data_part="inputs"),
    ]
    plot.pin((ICONS, FIRST), h("use.scaled.tone-third", href="#call_person"))
    plot.pin((ICONS, SECOND), h("use.scaled.tone-inputs", href="#voice_fan"))
    plot.pin((ICONS, RESULT), h("use.scaled.tone-error", href="#call_person"))
    plot.pin(MINUS, h("use.scaled", href="#call_minus"))
    plot.arrow((ICONS, SECOND - 7.5), (ICONS, FIRST + 8), "muted dashed")
    voiced = h("tspan.voiced", "voice")
    plot.label(
        (LEFT, 2), ["first microphone ", maths("y"), ": ", voiced, " and fan"], "ink thick", "start"
    )
    name = ["second microphone ", maths("x"), ": fan alone"] if used else "no second microphone"
    plot.label((LEFT, SECOND - 10), name, "inputs thick" if used else "muted", "start")
    plot.label((LEFT, RESULT - 14.5), ["you hear ", maths("e")], "error thick", "start")
    for second_mark in range(4):
        x = LEFT + (RIGHT - LEFT) * second_mark * COLUMNS_A_SECOND / COLUMNS
        plot.label((x, 97.5), f"{second_mark} s", "muted")
    return plot
