"""A broom hinged on a cart, a teacher who can balance it, and an Adaline that learns by imitation.

This is the cart-pole problem, with a uniform rod and no friction. Units are metres, seconds and
radians, and right is positive.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, sin
from random import Random
from typing import NamedTuple

from engine.lms import Rule, Vector, dot, normalised, sign

GRAVITY, CART_MASS, BROOM_MASS, LENGTH = 9.8, 1.0, 0.1, 1.5
FORCE, TICK = 10.0, 0.02
# A trial fails when the cart goes this far, or the broom leans this far.
MAX_POSITION, MAX_ANGLE = 1.25, 0.6
# A shove adds this much to the broom's angular velocity.
SHOVE = 0.4

# The teacher pushes by the sign of this weighted sum of the state.
TEACHER = (0.1, 0.15, 1.0, 0.3)
# The fraction of a clumsy teacher's pushes that go the wrong way.
CLUMSY_ERROR_RATE = 0.2
# Each input is divided by a size that is typical of it.
INPUT_SCALES = (0.5, 0.5, 0.1, 0.5)
RATE, EPS = 0.05, 0.1
# Twenty seconds, and a minute.
TRAINING_TICKS, TRIAL_TICKS = 1000, 3000


class Cart(NamedTuple):
    """The cart's position and velocity, and the broom's angle and angular velocity."""

    position: float = 0.0
    velocity: float = 0.0
    angle: float = 0.0
    angular_velocity: float = 0.0


def start(seed: int) -> Cart:
    """At rest in the middle, with the broom nearly upright."""
    return Cart(angle=Random(seed).uniform(-0.05, 0.05))


def shove(cart: Cart, direction: int) -> Cart:
    """Give the broom a sudden push, to the left (−1) or the right (+1)."""
    return cart._replace(angular_velocity=cart.angular_velocity + direction * SHOVE)


def accelerations(cart: Cart, force: float) -> tuple[float, float]:
    """The cart's acceleration, and the broom's angular acceleration."""
    mass, arm, across, up = CART_MASS + BROOM_MASS, LENGTH / 2, sin(cart.angle), cos(cart.angle)
    drive = (force + BROOM_MASS * arm * cart.angular_velocity**2 * across) / mass
    angular = (GRAVITY * across - drive * up) / (arm * (4 / 3 - BROOM_MASS * up * up / mass))
    return drive - BROOM_MASS * arm * angular * up / mass, angular


def move(cart: Cart, push: int) -> Cart:
    """The cart one tick later, after a push to the left (−1), to the right (+1), or none (0)."""
    linear, angular = accelerations(cart, FORCE * push)
    velocity, turning = cart.velocity + TICK * linear, cart.angular_velocity + TICK * angular
    return Cart(cart.position + TICK * velocity, velocity, cart.angle + TICK * turning, turning)


def has_failed(cart: Cart) -> bool:
    """Whether the broom has fallen, or the cart has left its track."""
    return abs(cart.position) >= MAX_POSITION or abs(cart.angle) >= MAX_ANGLE


def inputs(cart: Cart) -> list[float]:
    """What the Adaline sees: the cart's four numbers, scaled to a similar size."""
    return [value / scale for value, scale in zip(cart, INPUT_SCALES, strict=True)]


def teacher_push(cart: Cart, error_rate: float, seed: int, tick: int) -> int:
    """The way that the teacher pushes, which is wrong for the share `error_rate` of ticks."""
    if not 0 <= error_rate <= 1:
        raise ValueError(f"an error rate must be from 0 to 1, not {error_rate}")
    block, place = divmod(tick, TRAINING_TICKS)
    mistaken = _random_numbers(seed, block)[place] < error_rate
    return sign(dot(TEACHER, cart)) * (-1 if mistaken else 1)


@lru_cache(maxsize=1)
def _random_numbers(seed: int, block: int) -> list[float]:
    """One for each tick, so that training can resume at any tick."""
    random = Random(f"{seed} {block}")
    return [random.random() for _ in range(TRAINING_TICKS)]


def adaline_push(weights: Vector, cart: Cart) -> int:
    """A sum of exactly zero, as from untrained weights, is no push."""
    z = dot(weights, inputs(cart))
    return sign(z) if z else 0


def imitate(rule: Rule, weights: Vector, cart: Cart, push: int) -> list[float]:
    """One step, with a normalised rate. The target is the push that was made, right or wrong."""
    x = inputs(cart)
    return rule(weights, x, push, normalised(RATE, x, EPS))


def train(rule: Rule, error_rate: float, seed: int) -> list[float]:
    """The weights after watching a teacher for twenty seconds. A teacher who fails starts again."""
    weights, cart = [0.0] * len(INPUT_SCALES), start(seed)
    for tick in range(TRAINING_TICKS):
        push = teacher_push(cart, error_rate, seed, tick)
        weights, cart = imitate(rule, weights, cart, push), move(cart, push)
        if has_failed(cart):
            cart = start(seed + tick)
    return weights


def trial(weights: Vector, seed: int) -> Iterator[Cart]:
    """The cart at each tick after one shove, until these weights fail or a minute is up."""
    cart = shove(start(seed), 1)
    for _ in range(TRIAL_TICKS):
        cart = move(cart, adaline_push(weights, cart))
        yield cart
        if has_failed(cart):
            return


def ticks_balanced(weights: Vector, seed: int) -> int:
    """How long these weights keep the broom up in one trial."""
    return sum(1 for _ in trial(weights, seed))
