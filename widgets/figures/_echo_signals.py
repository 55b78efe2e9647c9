"""The sound on the line at any moment, kept so that dragging the echo's peak is quick."""

from functools import lru_cache
from random import Random

from engine import echo
from engine.echo import TAPS
from widgets.figures._call import TRACE

CLOCK = 10**9


@lru_cache(maxsize=2 * TRACE)
def signals(source: str, seed: int, time: int) -> tuple[float, float]:
    """What is sent, and the line's noise. Seeded by the sample's number, so that the pace of the
    display changes nothing."""
    if time < 0:
        return 0.0, 0.0
    random = Random(seed * CLOCK + time)
    return round(echo.source(source, time, random), 3), echo.NOISE * echo.hiss(random)


@lru_cache(maxsize=8)
def filtered(source: str, seed: int, now: int, taps: tuple[float, ...]) -> tuple[float, ...]:
    """What these taps make of the samples that are on the wire, oldest first."""
    sent = [signals(source, seed, time)[0] for time in range(now - TRACE - TAPS, now)]
    total = [0.0] * TRACE
    for delay, tap in enumerate(taps):
        if tap:
            total = [y + tap * x for y, x in zip(total, sent[TAPS - delay :], strict=False)]
    return tuple(total)
