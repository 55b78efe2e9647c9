"""What the telephone chapter says of its figure, from many seeds."""

import numpy as np
import pytest

from engine import echo
from widgets.figures.echo import Echo

pytestmark = pytest.mark.parametrize("seed", range(8))


def line(seed, **settings):
    figure = Echo()
    for name, value in {"seed": seed, **settings}.items():
        figure.assign(name, value)
    figure.samples(1400)
    return figure


def test_hiss_raises_one_tap_and_cancels_to_the_noise_floor(seed):
    figure = line(seed)
    np.testing.assert_allclose(figure.taps, 0.6 * np.eye(16)[5], atol=0.004)
    assert np.mean(figure.history[-10:]) == pytest.approx(10 * np.log10(0.36 / 0.01**2), abs=2)


def test_tones_cancel_as_well_but_teach_only_their_six_directions(seed):
    figure = line(seed, source="tones")
    waves = np.array(
        [f(2 * np.pi * tone * np.arange(16)) for tone in echo.TONES for f in (np.sin, np.cos)]
    )
    projected = np.linalg.pinv(waves) @ waves @ (0.6 * np.eye(16)[5])
    np.testing.assert_allclose(figure.taps, projected, atol=0.05)
    assert 0.4 < figure.taps[5] / 0.6 < 0.55
    assert np.mean(figure.history[-10:]) > 32


def test_the_peak_follows_a_drift_unless_frozen(seed):
    following, frozen = line(seed), line(seed)
    following.drift = frozen.drift = frozen.freeze = True
    following.samples(3000)
    frozen.samples(3000)
    assert (following.tallest(), frozen.tallest()) == (7, 5)
    assert following.cancellation() > 10 > 0 > frozen.cancellation()


def test_the_far_talker_spoils_the_taps_unless_frozen(seed):
    spoilt, frozen = line(seed), line(seed)
    spoilt.talk = frozen.talk = frozen.freeze = True
    spoilt.samples(500)
    frozen.samples(500)
    assert np.mean(spoilt.history[-10:]) < 20 < 32 < np.mean(frozen.history[-10:])


def test_each_audible_echo_is_about_twelve_decibels_below_the_last(seed):
    raw, cancelled = (
        echo.echo_powers(echo.call("noise", echo.path(5, 0.6), on, seed)) for on in (False, True)
    )
    assert 10 * np.log10(np.divide(raw, cancelled)) == pytest.approx([4.5, 16, 28, 39], abs=1.5)


def test_the_pace_of_the_display_changes_nothing(seed):
    fast, slow = line(seed, running=True), line(seed, running=True)
    for _ in range(128):
        fast.tick(1 / 128)
    for _ in range(8):
        slow.tick(1 / 8)
    assert fast.state() == slow.state()
    assert fast.time == 1600
