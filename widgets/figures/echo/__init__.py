"""An echo canceller in slow motion, which can also be heard at full speed.

Its taps move in `Echo.sample`, which hands `lms_step` to `engine.filters.filter_step`.
"""

from engine import echo
from engine.echo import TAPS
from engine.filters import filter_step
from engine.lms import dot, lms_step
from engine.signals import SAMPLE_RATE, convolve, decibels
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
    Toggle,
    action,
    button,
    choice,
    controls,
    h,
    number,
    read_as,
    signed,
    slider,
    toggle,
)

from ..parts import call, speech
from ..parts.call import TRACE
from .signals import MAX_TIME, at_full_speed, correlation, far_talker, sent_and_noise

SAMPLES_A_SECOND = 200
# The cancellation is recorded every so many samples.
RECORD_EVERY, RECORDS = 20, 80
NEAREST, FARTHEST = 2, 13
DRIFT = 1 / 1500
# The history's scale, in decibels. Its heading stands in the room above zero.
LOWEST_DB, HIGHEST_DB = -40, 20
# The centres of the line's echo and of the history, on the call. echo.css gives their sizes.
LINE_AT, HISTORY_AT = (44.5, 60.0), (25.0, 76.0)
# Leaves room for both voices at once.
VOLUME = 0.22
SAMPLE = Number(0, -50, 50)
POWER = Number(0, 0, 2500)


class Echo(Figure):
    shows_code = (filter_step, lms_step)
    data_files = ("../parts/amiable.bin", "../parts/young-man.bin")
    picture_height = 580
    usually_shows = "run raw cancelled"

    source = Choice(
        "noise", {"noise": "Hiss", "tones": "Tones", "speech": "Voice"}, label="What is sent"
    )
    """What is sent down the line."""
    delay = Number(5, NEAREST, FARTHEST, step=1, label="Delay")
    """The echo's delay, in samples."""
    gain = Number(0.6, 0, 0.9, step=0.05, label="Gain")
    """The echo's strength."""
    drift = Toggle(label="Drift")
    """Let the delay change slowly."""
    talk = Toggle(label="Far talker")
    """Let the far person speak."""
    freeze = Toggle(label="Freeze")
    """Stop the filter learning."""
    running = Toggle()
    """Whether time is passing."""
    seed = Integer(1, 0, 10**6)
    """The seed for its random numbers."""

    time = Integer(0, 0, MAX_TIME)
    # The part of a sample that the last tick had no time for.
    owed = Number(0, 0, 1)
    # The way in which the delay drifts.
    heading = Choice(1, [-1, 1])
    taps = ListOf(SAMPLE, [0.0] * TAPS)
    # Oldest first, and rounded: they are a record of a line with limited precision.
    sent = ListOf(SAMPLE, [0.0] * TRACE)
    returned = ListOf(SAMPLE, [0.0] * TRACE)
    left = ListOf(SAMPLE, [0.0] * TRACE)
    # Of the echo, without the filter and with it.
    powers = ListOf(POWER, [0.0, 0.0])
    history = ListOf(Number(0, -200, 200), most=RECORDS)

    def changed(self, path: Path) -> None:
        if path == ("source",):
            self.reset()
        elif path[0] in ("delay", "gain", "talk") and not self.running:
            self.redraw_wires()

    @action()
    def reset(self) -> None:
        """Set the filter's weights to zero."""
        self.time, self.taps, self.powers, self.history = 0, [0.0] * TAPS, [0.0, 0.0], []
        self.sent, self.returned, self.left = ([0.0] * TRACE for _ in range(3))

    @action()
    def run(self) -> None:
        """Start or pause."""
        self.running = not self.running

    @action(Integer(1, 0, 10_000), plays=7)
    def samples(self, count: int) -> None:
        """Move on by this many samples."""
        for _ in range(count):
            self.sample()
        for wire in (self.sent, self.returned, self.left):
            del wire[:-TRACE]
        del self.history[:-RECORDS]
        self.measure()

    def sample(self) -> None:
        if self.drift:
            if not NEAREST < self.delay < FARTHEST:
                self.heading = 1 if self.delay <= NEAREST else -1
            self.delay = max(NEAREST, min(FARTHEST, self.delay + DRIFT * self.heading))
        self.sent.append(sent_and_noise(self.source, self.seed, self.time)[0])
        recent = self.sent[: -TAPS - 1 : -1]
        returned = dot(self.line(), recent) + self.added(self.time)
        left, taps = filter_step(lms_step, self.taps, recent, returned, echo.RATE)
        if not self.freeze and max(map(abs, taps)) <= SAMPLE.high:
            self.taps = taps
        self.returned.append(round(returned, 3))
        self.left.append(round(left, 3))
        self.time = (self.time + 1) % MAX_TIME
        if self.time % RECORD_EVERY == 0:
            self.measure()
            self.history.append(self.cancellation())

    def added(self, time: int) -> float:
        """All that comes back besides the echo."""
        _, noise = sent_and_noise(self.source, self.seed, time)
        return noise + far_talker(time) if self.talk else noise

    def redraw_wires(self) -> None:
        """While paused, the wires show at once what the changed line does with the same sound."""
        times = range(self.time - TRACE - TAPS, self.time)
        sent = [sent_and_noise(self.source, self.seed, time)[0] for time in times]
        echoes, predictions = (convolve(taps, sent)[TAPS:] for taps in (self.line(), self.taps))
        times = times[TAPS:]
        returned = [y + self.added(t) * (t >= 0) for t, y in zip(times, echoes, strict=True)]
        self.returned = [round(y, 3) for y in returned]
        self.left = [round(y - z, 3) for y, z in zip(returned, predictions, strict=True)]
        self.measure()

    def measure(self) -> None:
        """From the taps and the line themselves, so that it is just what `listen` plays."""
        source, line = correlation(self.source), self.line()
        powers = (echo.residual_power(source, line, taps) for taps in ([0.0] * TAPS, self.taps))
        self.powers = [POWER.clamp(round(power, 9)) for power in powers]

    def is_running(self) -> bool:
        return self.running

    def tick(self, seconds: float) -> None:
        count, self.owed = divmod(self.owed + seconds * SAMPLES_A_SECOND, 1)
        self.samples(int(count))

    @action(Toggle(), sound=True)
    def listen(self, cancelling: bool) -> None:
        """Play what comes back, with the canceller or without."""
        taps = self.taps if cancelling else [0.0] * TAPS
        heard = at_full_speed(self.source, self.line(), taps, self.talk, self.seed)
        self.play([round(VOLUME * sample, 5) for sample in heard], SAMPLE_RATE)

    def line(self) -> list[float]:
        return echo.impulse_response(self.delay, self.gain)

    def cancellation(self) -> float:
        return round(decibels(*self.powers), 1) + 0.0  # Adding zero turns −0.0 into 0.0.

    def tallest(self) -> int:
        return max(range(TAPS), key=lambda tap: abs(self.taps[tap]))

    def view(self) -> Content:
        delay = number(self.delay, 0 if self.delay % 1 == 0 else 1)
        return [
            self.circuit(),
            controls(
                button("Pause" if self.running else "Run", self.run, primary=True),
                button("Reset", self.reset),
                choice(self, "source"),
                toggle(self, "drift"),
                toggle(self, "talk"),
                toggle(self, "freeze"),
                button("Hear it raw", self.listen, False, called="raw"),
                button("Hear it cancelled", self.listen, True, called="cancelled"),
                slider(self, "delay", text=delay),
                slider(self, "gain"),
            ),
        ]

    def circuit(self) -> Html:
        plot = call.circuit(talking=self.talk)
        call.traces(plot, self.sent, self.returned, self.left)
        doing = "frozen" if self.freeze else "learning"
        call.mount(plot, self.taps, self.tap_chart(), doing, call.SHORT)
        plot.place_control(HISTORY_AT, "div.history", self.history_chart())
        plot.place_control(LINE_AT, "div.line", self.line_chart().draw("fill"))
        return plot.draw("fill grow call")

    def tap_chart(self) -> Plot:
        plot, tap = call.tap_chart(self.taps), self.tallest()
        weight = self.taps[tap]
        text, reading = signed(weight) if any(self.taps) else "", read_as("tallest", weight)
        anchor, dx = ("start", 14) if tap < 12 else ("end", -14)
        plot.label((tap, 0.6), text, "weights thick", anchor, dx, 0, **reading)
        return plot

    def line_chart(self) -> Plot:
        """What the taps have to match, on their scale of delays but outside the filter."""
        plot, peak = Plot((-0.5, TAPS - 0.5), (0, 1)), (self.delay, self.gain)
        outline = [(self.delay - 1, 0), peak, (self.delay + 1, 0)]
        plot.area(outline, "ink")
        plot.curve([(-0.5, 0), *outline, (FARTHEST + 1.5, 0)], "ink")
        anchor, side = ("start", 1) if self.delay < 7.5 else ("end", -1)
        beside = self.delay + side, 0.5
        plot.label(beside, "the leak’s echo,", "ink", anchor, 4 * side, -8.5)
        plot.label(beside, "hidden from the filter", "muted", anchor, 4 * side, 8.5)
        plot.place_control(
            peak,
            "button.handle.tone-ink",
            h("span.grip"),
            aria_label=f"The echo’s peak, at delay {self.delay:.1f} and gain {self.gain:.2f}",
            aria_roledescription="movable point",
            data_drag="point",
            data_field="delay gain",
            # An arrow key moves both by this much. The delay's own step would be all of the gain.
            data_notch="0.1",
        )
        return plot

    def history_chart(self) -> Html:
        """How much of the echo is left, so that the curve falls as the echo does."""
        plot, cut = Plot((0, RECORDS - 1), (LOWEST_DB, HIGHEST_DB)), self.cancellation()
        record = [(n, max(LOWEST_DB, -db)) for n, db in enumerate(self.history or [cut] * RECORDS)]
        plot.area([(0, LOWEST_DB), *record, (len(record) - 1, LOWEST_DB)], "error")
        plot.curve([(0, 0), (RECORDS, 0)], "muted thin dashed")
        plot.curve([(0, LOWEST_DB), (RECORDS, LOWEST_DB)], "muted thin")
        plot.curve(record, "error")
        value = h("tspan.value", f"{number(abs(cut), 0)} dB", **read_as("cancellation", cut))
        words = "echo up by " if cut <= -0.5 else "echo down by "
        plot.label((0, 12), [words, value], "ink", "start")
        return plot.draw("fill")

    def describe(self) -> str:
        tap, cut = self.tallest(), self.cancellation()
        learned = (
            f"Tap {tap} is the tallest, at {signed(self.taps[tap])}"
            if any(self.taps)
            else "All the taps are at zero"
        )
        return (
            f"The line returns {number(self.gain)} of what is sent, {number(self.delay, 0)} "
            f"samples later. {learned}, and the echo is {'up' if cut <= -0.5 else 'down'} by "
            f"{number(abs(cut), 0)} decibels."
            + " The taps are frozen." * self.freeze
            + f" You are saying “{speech.AMIABLE}”." * (self.source == "speech")
            + f" The far talker is saying “{speech.YOUNG_MAN}”." * self.talk
        )
