"""The sounds on the line: what is sent, the line's noise, and the far talker."""

from functools import cache, lru_cache
from random import Random

from engine import echo
from engine.echo import TAPS
from engine.lms import Vector
from engine.signals import autocorrelation, white_noise

from ..parts import speech
from ..parts.call import TRACE

MAX_TIME = 10**9
# A pause would last many seconds in slow motion, so each sentence is joined in mid-word.
YOUR_START, THEIR_START = 11_200, 12_900
# A voice's highest peak, which is as high as the wires can draw.
PEAK = 2.5


def yours() -> Vector:
    return [PEAK * sample for sample in speech.amiable()]


def theirs() -> Vector:
    return [PEAK * sample for sample in speech.young_man()]


def far_talker(time: int) -> float:
    return _looped(speech.young_man(), THEIR_START + time)


def _looped(clip: Vector, time: int) -> float:
    return PEAK * clip[time % len(clip)]


@cache
def correlation(source: str) -> Vector:
    """The source's autocorrelation. For a voice it is over the whole sentence."""
    return autocorrelation(yours(), TAPS) if source == "speech" else echo.AUTOCORRELATIONS[source]


def at_full_speed(source: str, line: Vector, taps: Vector, talk: bool, seed: int) -> list[float]:
    """What the wire "you hear" carries, for as long as a sentence lasts."""
    random = Random(seed)
    if source == "speech":
        sent = yours()
    else:
        sent = [echo.sample(source, time, random) for time in range(TAPS + len(theirs()))]
    return echo.heard(sent, theirs() if talk else [], line, taps, random)


@lru_cache(maxsize=2 * TRACE)
def sent_and_noise(source: str, seed: int, time: int) -> tuple[float, float]:
    """Each sample has a random seed of its own, so the pace of the display changes nothing.

    Cached, since dragging the echo's peak needs every sample on the wires again.
    """
    if time < 0:
        return 0.0, 0.0
    random = Random(seed * MAX_TIME + time)
    if source == "speech":
        sent = _looped(speech.amiable(), YOUR_START + time)
    else:
        sent = echo.sample(source, time, random)
    return round(sent, 3), echo.NOISE * white_noise(random)
