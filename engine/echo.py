"""A telephone line with an echo, and an adaptive filter that learns to subtract it."""

from collections.abc import Sequence
from math import cos, fsum, log10, pi, sin, sqrt
from random import Random

from engine.lms import Vector, dot, nlms_step

TAPS = 16
RATE = 0.1
# Both sources have power 1. This keeps a near-silent window from making a huge step.
EPS = 0.1 * TAPS
NOISE = 0.01
# In cycles a sample. At 8 kHz they are 440, 1,040 and 1,840 Hz.
TONES = (0.055, 0.13, 0.23)

SAMPLE_RATE = 8000
# A real echo comes back a quarter of a second late. The canceller is told that much, and its
# sixteen taps learn the rest.
KNOWN_DELAY = 2000
BURST, PERIOD = 1200, 4000
LISTENING_RATE = 0.02
LISTENING_NOISE = 0.001


def hiss(random: Random) -> float:
    """White noise of power 1."""
    return random.uniform(-sqrt(3), sqrt(3))


def source(kind: str, time: int, random: Random) -> float:
    if kind == "noise":
        return hiss(random)
    return sqrt(2 / 3) * fsum(sin(2 * pi * tone * time) for tone in TONES)


def far_voice(time: int) -> float:
    """Something like a vowel, swelling and fading. It has nothing to do with what was sent."""
    return 0.9 * sin(0.021 * time) * (sin(0.55 * time) + 0.5 * sin(1.1 * time))


def path(delay: float, gain: float) -> list[float]:
    """The line's own taps. A delay between two samples is shared between them."""
    return [gain * max(0.0, 1 - abs(tap - delay)) for tap in range(TAPS)]


def cancel(taps: Vector, recent: Vector, returned: float, rate: float) -> tuple[float, list[float]]:
    """What is left of one returning sample, and the taps after learning from it.

    `recent` is what was sent, newest first. What is left over is also the error.
    """
    return returned - dot(taps, recent), nlms_step(taps, recent, returned, rate, EPS)


def decibels(before: float, after: float) -> float:
    """How far one power is below another."""
    return 10 * log10((before + 1e-12) / (after + 1e-12))


def best_possible(line: Vector) -> float:
    """No filter can remove the line's noise, which caps the cancellation."""
    return decibels(dot(line, line) + NOISE**2, NOISE**2)


def call(kind: str, line: Vector, cancelling: bool, seed: int, bursts: int = 4) -> list[float]:
    """What the speaker hears at 8 kHz: each burst of their own, then what is left of its echo."""
    random = Random(seed)
    taps, heard = [0.0] * TAPS, [0.0] * (bursts * PERIOD)
    for start in range(0, len(heard), PERIOD):
        recent = [0.0] * TAPS
        for time in range(BURST + TAPS):
            # Fade in and out over 5 ms, or each burst would click.
            sent = source(kind, time, random) * max(0, min(1, time / 40, (BURST - time) / 40))
            recent = [sent, *recent[:-1]]
            left = dot(line, recent) + LISTENING_NOISE * hiss(random)
            if cancelling:
                left, taps = cancel(taps, recent, left, LISTENING_RATE)
            heard[start + time], heard[start + time + KNOWN_DELAY] = sent, left
    return heard


def echo_powers(heard: Sequence[float]) -> list[float]:
    echoes = (heard[at : at + BURST] for at in range(KNOWN_DELAY, len(heard), PERIOD))
    return [dot(echo, echo) / BURST for echo in echoes]


def power_through(kind: str, taps: Vector) -> float:
    """The power of a source once it has passed through these taps."""
    if kind == "noise":
        return dot(taps, taps)
    waves = (
        [wave(2 * pi * tone * tap) for tap in range(TAPS)] for tone in TONES for wave in (sin, cos)
    )
    return fsum(dot(taps, wave) ** 2 for wave in waves) / len(TONES)


def missed(line: Vector, taps: Vector) -> list[float]:
    """The part of the line that the taps do not imitate."""
    return [true - tap for true, tap in zip(line, taps, strict=True)]


def powers(kind: str, line: Vector, taps: Vector) -> list[float]:
    """The power of echo and noise before and after subtracting, if the taps stay as they are."""
    return [power_through(kind, leak) + NOISE**2 for leak in (line, missed(line, taps))]


def held_call(kind: str, line: Vector, taps: Vector, talk: bool, seed: int) -> list[float]:
    """Like `call`, with the taps held still, and with the far talker if they `talk`."""
    random, leak = Random(seed), missed(line, taps)
    heard = [NOISE * hiss(random) + talk * far_voice(time) for time in range(4 * PERIOD)]
    for start in range(0, len(heard), PERIOD):
        recent = [0.0] * TAPS
        for time in range(BURST + TAPS):
            sent = source(kind, time, random) * max(0, min(1, time / 40, (BURST - time) / 40))
            recent = [sent, *recent[:-1]]
            heard[start + time] += sent
            heard[start + time + KNOWN_DELAY] += dot(leak, recent)
    return heard
