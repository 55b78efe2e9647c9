"""A hidden layer bends the plane until one flat cut is enough.

The weights move in `engine.network.step`, which calls `lms_step` for each unit.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from math import atan2, cos, dist, sin

from engine import geometry, network
from engine.lms import Vector, lms_step
from engine.network import Network
from engine.plane import MOONS, XOR, as_examples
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
    Plot,
    Point,
    Toggle,
    action,
    button,
    choice,
    controls,
    h,
    hurried,
    maths,
    number,
    read_as,
    signed,
    slider,
    then,
    toggle,
)
from widgets.kit.signs import badge, tone

from ..parts.words import counted
from . import cloth
from .cloth import REACH
from .wiring import wiring

POINTS: dict[str, Sequence[Vector]] = {"xor": XOR, "moons": MOONS}
SMALL, LARGE = (2, 2, 1), (2, 6, 2, 1)
RATE = 0.1
# Every start is shown the points in the same order, so that only the start differs.
ORDER_SEED = 0
EPOCHS, POSITIONS = 100, 40
# A tanh unit stays within ±1. The rest is a margin, for the points that end up in the corners.
VIEW = 1.12
TOUCHING = 0.12
PLACE = Number(0, -REACH, REACH, step=0.1)


class Warp(Figure):
    shows_code = (network.backward, network.step, network.unit_step, lms_step)
    picture_height = 720
    usually_shows = "train another data cut"

    data = Choice("xor", {"xor": "XOR", "moons": "Moons"}, label="Points")
    """The set of points."""
    seed = Integer(1, 0, 10**6)
    """The seed for the starting weights."""
    spare = Toggle(label="Six more units")
    """Add six more hidden units."""
    bend = Number(1, 0, 1, step=1 / POSITIONS, label="Bend")
    """How much of the hidden layer's bending is drawn."""
    cut = Mark(True, label="The cut")
    """Draw the last unit's line."""
    probe = Mark(label="A point to drag")
    """Add a point to drag, which shows where the layer sends it."""
    probed = ListOf(PLACE, [0.6, -0.2])
    epochs = Integer(0, 0, 10**6)
    weights = ListOf(Number(0, -99, 99), most=35)

    def begin(self) -> None:
        self.reset()

    def changed(self, path: Path) -> None:
        if path[0] in ("data", "seed", "spare"):
            self.reset()

    def load_fields(self, fields: Mapping[str, object]) -> None:
        """Weights that do not fit the network are replaced."""
        super().load_fields(fields)
        if len(self.weights) != network.weight_count(self.sizes()):
            self.reset()

    @action()
    def reset(self) -> None:
        """Go back to the starting weights."""
        self.weights = network.flatten(network.random_network(self.sizes(), self.seed))
        self.epochs = 0

    @action()
    def another(self) -> None:
        """Start again with the next seed, and train."""
        self.assign("seed", self.seed % 10**6 + 1)
        then(self.train, EPOCHS)

    @action(Integer(EPOCHS, 1, EPOCHS), plays=5)
    def train(self, epochs: int) -> None:
        """Go through all the points this many times."""
        examples = as_examples(POINTS[self.data])
        steps = range(len(examples) * self.epochs, len(examples) * (self.epochs + epochs))
        self.weights = network.flatten(
            network.train(self.layers(), examples, steps, RATE, ORDER_SEED)
        )
        self.epochs += epochs

    @action(Integer(POSITIONS, 1, POSITIONS), plays=2)
    def fold(self, steps: int) -> None:
        """Bend the plane further, by this many steps."""
        self.bend = min(POSITIONS, round(self.bend * POSITIONS) + steps) / POSITIONS

    def sizes(self) -> tuple[int, ...]:
        return LARGE if self.spare or self.data == "moons" else SMALL

    def layers(self) -> Network:
        return network.unflatten(self.weights, self.sizes())

    def misclassified(self) -> Sequence[bool]:
        return _misclassified(self.layers(), self.data)

    def view(self) -> Content:
        layers, wrong = self.layers(), self.misclassified()
        bent, borders = _bent_cloth(layers, cloth.COARSE if hurried() else cloth.FINE)
        loops = borders if self.cut else []
        ringed = [mistaken and self.cut for mistaken in wrong]
        return [
            h(
                f"div.spaces.{self.data}",
                _titled("plane", "The plane", self.plane(loops, ringed)),
                _titled("wiring", "The network", wiring(layers)),
                _titled("bent", "What the last neuron sees", self.bent(bent, loops, ringed)),
                self.score(sum(wrong)),
            ),
            controls(
                button("Train", self.train, EPOCHS, primary=True),
                button("Another start", self.another),
                button("Reset", self.reset),
                choice(self, "data"),
                self.data == "xor" and toggle(self, "spare"),
                slider(self, "bend", text=f"{self.bend:.0%}"),
            ),
        ]

    def plane(self, loops: Sequence[Sequence[Point]], wrong: Sequence[bool]) -> Html:
        plot = Plot((-REACH, REACH), (-REACH, REACH), ratio=1)
        inside = "".join(map(plot.route, loops))
        plot.curves += [
            h("path.wash.no-tween.tone-minus", d=f"M0 0H1000V1000H0z{inside}" * self.cut),
            h("path.wash.no-tween.tone-plus", d=inside),
            *cloth.FLAT,
            h("path.stroke.thick.no-tween.tone-ink", d=inside, data_part="sum"),
        ]
        for point, ringed in zip(POINTS[self.data], wrong, strict=True):
            plot.place_control(point[:2], "span.point", badge(point[2], wrong=ringed))
        if self.probe:
            plot.handle(self, "probed.0", "probed.1", "A point in the plane", style="inputs")
        return plot.draw("framed")

    def bent(
        self, lattice: Sequence[Point], loops: Sequence[Sequence[Point]], wrong: Sequence[bool]
    ) -> Html:
        plot, meter = Plot((-VIEW, VIEW), (-VIEW, VIEW)), self.layers()[-1][0]
        whole = self.cut and self.bend == 1
        for side in (1, -1):
            half = geometry.clip(geometry.square(VIEW), meter, side) if whole else []
            plot.area(half, f"{tone(side)} no-tween")
        plot.curves += cloth.stripes(lattice, self.bend, VIEW)
        # Until the bending is done, the cut is drawn where it lies on the cloth.
        runs = (list(run) for loop in loops for on, run in groupby(loop, cloth.on_cloth) if on)
        lines = [geometry.boundary(meter, VIEW)] if whole else map(self.carried, runs)
        route = "".join(map(plot.route, lines))
        plot.curves.append(h("path.stroke.thick.no-tween.tone-ink", d=route, data_part="sum"))
        self.mark(plot, self.carried(POINTS[self.data]), wrong, along=meter)
        if self.bend == 1:
            plot.label((0, -VIEW), ["first unit ", maths("h_1")], "muted", dy=12)
            for end in (-1, 1):
                plot.label((end, -VIEW), signed(end, 0), "muted", dy=12)
                plot.label((-VIEW, end), signed(end, 0), "muted", "end", dx=-4)
            plot.label((-VIEW, 0), maths("h_2"), "muted", "end", dx=-4)
        if self.probe:
            (twin,) = self.carried([self.probed])
            plot.place_control(twin, "span.twin.tone-inputs", h("span.grip"))
        return plot.draw("fill framed")

    def carried(self, points: Sequence[Point]) -> Sequence[Point]:
        """Where points of the plane are drawn, with the cloth bent as far as it now is."""
        ends, flat, bent = hidden_outputs(self.layers(), points), (1 - self.bend) / REACH, self.bend
        return [
            (flat * a[0] + bent * b[0], flat * a[1] + bent * b[1])
            for a, b in zip(points, ends, strict=True)
        ]

    def mark(
        self, plot: Plot, places: Sequence[Point], wrong: Sequence[bool], along: Vector
    ) -> None:
        """A corner of XOR that would hide another steps aside, along the cut."""
        for n, (place, point) in enumerate(zip(places, POINTS[self.data], strict=True)):
            mark = badge(point[2], wrong=wrong[n])
            if self.data == "xor":
                hides = sum(dist(place, other) < TOUCHING for other in places[:n])
                mark = h("span", mark, style=_aside(along, place, hides))
            plot.place_control(place, "span.point", mark)

    def score(self, wrong: int) -> Html:
        count = h("b.tone-error" if wrong else "b", wrong, **read_as("wrong", wrong))
        total, epochs = len(POINTS[self.data]), read_as("epochs", self.epochs)
        return h(
            "p.score",
            h("span" if self.cut else "span.uncut", count, f" of {total} wrong"),
            h("span", "epoch ", h("b", number(self.epochs, 0), **epochs)),
        )

    def describe(self) -> str:
        wrong = sum(self.misclassified())
        name = "XOR’s four points" if self.data == "xor" else "Two interlocking moons of points"
        text = (
            f"{name} lie on a checked plane, which is shown again as the last two hidden units "
            f"bend it. There the cut is straight. After {counted(self.epochs, 'epoch')}, "
            f"{wrong} of {len(POINTS[self.data])} are on the wrong side."
        )
        if self.probe:
            ((a, b),) = hidden_outputs(self.layers(), [self.probed])
            text += f" The units move your point to {signed(a)}, {signed(b)}."
        return text


def hidden_outputs(layers: Network, points: Sequence[Vector]) -> list[Vector]:
    """What the last hidden layer makes of each point."""
    return [network.forward(layers, point[:2])[-2] for point in points]


@lru_cache(maxsize=1)
def _misclassified(layers: Network, data: str) -> Sequence[bool]:
    """Cached, since no drag changes it."""
    return network.misclassified(layers, as_examples(POINTS[data]))


@lru_cache(maxsize=1)
def _bent_cloth(layers: Network, side: int) -> tuple[Sequence[Point], Sequence[Sequence[Point]]]:
    """Where the network sends each point of the cloth, and its decision boundary on the plane.

    Cached, since no drag changes either.
    """
    passes = [network.forward(layers, point) for point in cloth.lattice(side)]
    return [values[-2] for values in passes], cloth.borders([values[-1][0] for values in passes])


def _aside(cut: Vector, place: Point, steps: int) -> str:
    """Towards the middle, where there is room."""
    angle = atan2(cut[0], -cut[1])
    across, up = cos(angle), sin(angle)
    far = -steps if across * place[0] + up * place[1] > 0 else steps
    return f"--dx:{far * across:z.2f};--dy:{-far * up:z.2f}"


def _titled(name: str, title: str, picture: Html) -> Html:
    return h(f"div.space.{name}", h("p.heading", h("b", title)), picture)
