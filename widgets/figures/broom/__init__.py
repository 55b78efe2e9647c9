"""Balance a broom, or let a teacher, while an Adaline watches. Then the Adaline tries.

Its weights move in `Broom.learn`, which hands `lms_step` to `engine.broom.imitate`.
"""

from math import copysign, hypot, sin

from engine import broom
from engine.broom import MAX_POSITION, TICK, TRAINING_TICKS, Cart
from engine.lms import dot, lms_step, sign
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
    Sign,
    Toggle,
    action,
    button,
    choice,
    controls,
    h,
    number,
    read_as,
    signed,
)
from widgets.kit.controls import sliding
from widgets.kit.instrument import knob, legend, meter, panel

from . import picture

SLOW_MOTION = 5
# In ticks: how long one press pushes, and the least time from one shove to the next.
PRESS, BETWEEN_SHOVES = 2, 15
# Presses are ignored for this many seconds after a fall, or a late one would wipe out the score.
PAUSE = 0.8
# One pose in so many ticks is kept, to show what the Adaline has seen.
POSE_EVERY, POSES = 12, 84
MOST = 10**9
WEIGHT = Number(0, -9, 9, step=0.05)
INPUTS = ("place", "speed", "lean", "swing")
DRIVERS = {"you": "You", "teacher": "Teacher", "pupil": "Adaline"}
TEACHERS = {"flawless": "Flawless", "clumsy": "Clumsy"}


class Broom(Figure):
    shows_code = (broom.imitate, lms_step)
    picture_height = 720
    usually_shows = "push run driver seen"

    driver = Choice("you", DRIVERS, label="Who pushes")
    """Who pushes the cart."""
    teacher = Choice("flawless", TEACHERS, label="Teacher")
    """Whether the teacher makes mistakes."""
    seen = Mark(label="What it has seen")
    """Draw the broom's poses that the pupil has seen."""
    seed = Integer(2, 0, 10**6)
    """The seed for its random numbers."""
    running = Toggle()
    """Whether time is passing."""

    cart = ListOf(Number(0, -50, 50), broom.start(2))
    weights = ListOf(WEIGHT, [0.0] * len(INPUTS))
    poses = ListOf(Row(Integer(0, -200, 200), Integer(0, -200, 200)), most=POSES)
    # Counted in ticks. `pressed` counts down what is left of a press, and its sign is the way.
    upright = Integer(0, 0, MOST)
    watched = Integer(0, 0, MOST)
    pressed = Integer(0, -BETWEEN_SHOVES, BETWEEN_SHOVES)
    # The part of a tick that the last frame had no time for.
    owed = Number(0, 0, 1)
    # The push, smoothed: it can change sides fifty times a second, which would only flicker.
    effort = Number(0, -1, 1)
    down_for = Number(0, 0, PAUSE)
    # The whole picture is a slider that rests at the cart. Moving it either way is a push.
    hand = Number(0, -picture.REACH, picture.REACH, step=0.1)

    def cart_state(self) -> Cart:
        return Cart(*self.cart)

    def set_cart(self, cart: Cart) -> None:
        # Adding zero turns −0.0 into 0.0.
        self.cart, self.hand = list(cart), round(cart.position, 1) + 0.0

    def pressed_way(self) -> int:
        """−1 or +1 while a press lasts, and otherwise 0."""
        return sign(self.pressed) if self.pressed else 0

    def changed(self, path: Path) -> None:
        if path == ("hand",):
            way = self.hand - round(self.cart_state().position, 1)
            self.set_cart(self.cart_state())
            if way:
                self.push(sign(way))
        elif path == ("driver",):
            self.restart()
        elif path[0] in ("teacher", "seed"):
            self.reset()

    def restart(self) -> None:
        self.set_cart(broom.start(self.seed))
        self.upright = self.pressed = 0
        self.running, self.owed, self.effort, self.down_for = False, 0, 0, 0

    @action()
    def reset(self) -> None:
        """Make the pupil forget everything."""
        self.weights, self.poses, self.watched = [0.0] * len(INPUTS), [], 0
        self.restart()

    @action()
    def another(self) -> None:
        """Start again with the next seed."""
        self.seed = self.seed % 10**6 + 1
        self.reset()

    @action()
    def run(self) -> None:
        """Start or pause."""
        if broom.has_failed(self.cart_state()):
            self.restart()
        self.running = not self.running

    @action(Sign())
    def push(self, way: int) -> None:
        """You push the cart. When anyone else has the cart, you shove the broom."""
        if broom.has_failed(self.cart_state()):
            if self.running:
                return
            self.restart()
        self.running = True
        if self.driver == "you":
            self.pressed = way * PRESS
        elif not self.pressed:
            self.set_cart(broom.shove(self.cart_state(), way))
            self.pressed = way * BETWEEN_SHOVES

    @action()
    def release(self) -> None:
        """Let the pupil drive, and shove the broom."""
        self.assign("driver", "pupil")
        self.push(1)

    @action(Integer(TRAINING_TICKS, 1, TRAINING_TICKS), plays=7)
    def watch(self, ticks: int) -> None:
        """Let the pupil watch the teacher for this many ticks, at 50 a second."""
        if self.driver != "teacher" or broom.has_failed(self.cart_state()):
            self.assign("driver", "teacher")
        self.advance(ticks)

    @action(Integer(1, 0, broom.TRIAL_TICKS))
    def advance(self, ticks: int) -> None:
        """Move on by this many ticks, or until the broom falls."""
        cart = self.cart_state()
        for _ in range(ticks):
            if broom.has_failed(cart):
                break
            push = self.next_push(cart)
            if push and self.driver != "pupil":
                self.learn(cart, push)
            cart = broom.move(cart, push)
            self.upright += 1
            self.pressed -= self.pressed_way()
            self.effort += (push - self.effort) * (0.7 if self.driver == "you" else 0.2)
            if self.driver == "teacher" and broom.has_failed(cart):
                cart, self.upright = broom.start(self.seed + self.watched - 1), 0
        self.set_cart(cart._replace(position=max(-MAX_POSITION, min(MAX_POSITION, cart.position))))

    def next_push(self, cart: Cart) -> int:
        if self.driver == "you":
            return self.pressed_way()
        if self.driver == "pupil":
            return broom.adaline_push(self.weights, cart)
        error_rate = broom.CLUMSY_ERROR_RATE * (self.teacher == "clumsy")
        return broom.teacher_push(cart, error_rate, self.seed, self.watched)

    def learn(self, cart: Cart, push: int) -> None:
        self.weights = [WEIGHT.clamp(w) for w in broom.imitate(lms_step, self.weights, cart, push)]
        if self.watched % POSE_EVERY == 0:
            pose = [round(100 * cart.position), round(100 * cart.angle)]
            self.poses = [*self.poses[1 - POSES :], pose]
        self.watched += 1

    def is_running(self) -> bool:
        return self.running

    def tick(self, seconds: float) -> None:
        if broom.has_failed(self.cart_state()):
            self.topple(seconds)
            return
        pace = 1 / SLOW_MOTION if self.driver == "you" else 1
        ticks, self.owed = divmod(self.owed + seconds * pace / TICK, 1)
        self.advance(int(ticks))

    def topple(self, seconds: float) -> None:
        """After a failure the broom falls, only for show. At a buffer everything stays still."""
        cart = self.cart_state()
        if abs(cart.position) < MAX_POSITION:
            swing = cart.angular_velocity + seconds * broom.GRAVITY * sin(cart.angle)
            lean = max(-picture.FLAT, min(picture.FLAT, cart.angle + seconds * swing))
            self.set_cart(
                Cart(cart.position, 0, copysign(max(abs(lean), broom.MAX_ANGLE), lean), swing)
            )
        self.down_for = min(PAUSE, self.down_for + seconds)
        self.running = self.down_for < PAUSE

    def view(self) -> Content:
        verb = "Push" if self.driver == "you" else "Shove"
        return [
            self.room(),
            self.instrument(),
            controls(
                button(f"{verb} left", self.push, -1),
                button(f"{verb} right", self.push, 1),
                button("Watch for 20 s", self.watch, TRAINING_TICKS, primary=True),
                button("Let it try", self.release, primary=True),
                button("Pause" if self.running else "Run", self.run),
                choice(self, "driver"),
                choice(self, "teacher"),
                button("New pupil", self.another),
            ),
        ]

    def room(self) -> Html:
        cart, seconds = self.cart_state(), round(self.upright * TICK, 2)
        failed = broom.has_failed(cart)
        if not failed:  # In slow motion there are several frames to a tick.
            ahead = self.owed * TICK
            cart = Cart(
                cart.position + ahead * cart.velocity, 0, cart.angle + ahead * cart.angular_velocity
            )
        poses = self.poses if self.seen else []
        shove = 0 if failed or self.driver == "you" else self.pressed_way()
        plot = picture.room(cart, 0 if failed else self.effort, shove, poses)
        left, right, top = -picture.REACH + 0.08, picture.REACH - 0.08, picture.TOP - 0.11
        plot.label((left, top), "upright for", "muted", "start")
        text, reading = f"{number(seconds, 1)} s", read_as("seconds", seconds)
        plot.label((left, top), text, "ink thick large", "start", 0, 13, **reading)
        plot.label((right, top), self.who(), "ink thick", "end")
        plot.label((0, top), self.failure(), "error thick", dy=15)
        plot.label((0, top), self.advice(), "ink", dy=32)
        label = "Push the cart" if self.driver == "you" else "Shove the broom"
        slider = sliding(self, "hand", label, f"the broom leans {self.leaning()}")
        del slider["style"]
        plot.place_control(picture.MIDDLE, "div.reach", data_drag="track", **slider)
        return plot.draw("room")

    def instrument(self) -> Html:
        cart = self.cart_state()
        inputs = broom.inputs(cart)
        needle = max(-2, min(2, dot(self.weights, inputs)))
        dials = (
            h(
                "div.dial",
                legend(name),
                h("span.signal", style=f"--x:{max(-1, min(1, x / 2)):z.2f}", data_part="inputs"),
                knob(self, f"weights.{n}", f"Weight for {name}", full=1, knee=0.4),
            )
            for n, (name, x) in enumerate(zip(INPUTS, inputs, strict=True))
        )
        doing = "pushing" if self.driver == "pupil" else "watching"
        return panel(
            h("div.maker", h("span.nameplate", "Adaline"), legend(doing)),
            h("div.dials", dials, data_part="weights"),
            h(
                "div.decision",
                meter(needle, needle, 2, (-1, 0, 1), "sum"),
                h("div.ways", legend("left"), legend("right")),
            ),
        )

    def who(self) -> str:
        return {
            "you": "you, in slow motion",
            "teacher": f"the {self.teacher} teacher",
            "pupil": "the Adaline, alone",
        }[self.driver]

    def failure(self) -> str:
        cart = self.cart_state()
        if abs(cart.position) >= MAX_POSITION:
            return "out of track"
        return "dropped" if broom.has_failed(cart) else ""

    def advice(self) -> str:
        """After a pupil's failure, the weight that falls shortest of the flawless teacher's."""
        if self.driver != "pupil" or not self.failure():
            return ""
        if not any(self.weights):
            return "It has had no lesson yet."
        good = [w * scale for w, scale in zip(broom.TEACHER, broom.INPUT_SCALES, strict=True)]
        size = hypot(*self.weights) / hypot(*good)
        lacking = [size * g - w for g, w in zip(good, self.weights, strict=True)]
        return f"Too little weight on {INPUTS[lacking.index(max(lacking))]}. Try turning it up."

    def leaning(self) -> str:
        return "right" if self.cart_state().angle > 0 else "left"

    def describe(self) -> str:
        knobs = ", ".join(f"{n} {signed(w)}" for n, w in zip(INPUTS, self.weights, strict=True))
        seconds = number(self.upright * TICK, 1)
        how = (
            f"The try ended after {seconds} seconds: {self.failure()}. {self.advice()}".strip()
            if self.failure()
            else f"The broom leans {self.leaning()}, and has been up for {seconds} seconds."
        )
        return (
            f"A broom stands on a cart, pushed by {self.who()}. {how} The Adaline has watched "
            f"{number(self.watched, 0)} pushes, and its knobs are: {knobs}."
        )
