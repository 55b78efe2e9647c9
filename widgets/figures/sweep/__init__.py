"""Finding a gradient, a stage at a time: values flow forward, and blame flows back.

The weights move in `engine.network.step`, which calls `lms_step` for each unit.
"""

from math import prod

from engine import network
from engine.lms import Vector, dot, gradient, lms_step, with_bias
from engine.plane import XOR, as_examples
from widgets.kit import (
    Content,
    Figure,
    Html,
    Integer,
    ListOf,
    Mark,
    Number,
    Plot,
    Toggle,
    action,
    button,
    controls,
    named,
    readout,
    readouts,
    signed,
    toggle,
)
from widgets.kit.signs import tone

from . import chain, diagram, passes
from .diagram import HIDDEN, INPUT, OUTPUT
from .passes import FIRST_OUTPUT_WEIGHT, SIZES, rounded

ADALINE = (-0.4, 0.3, 0.1)
SEED, RATE = 6, 0.1
START = network.flatten(network.random_network(SIZES, SEED))
EXAMPLES = as_examples(XOR)
# An example to follow by hand. XOR's inputs are ±1, which would make several of its products the
# same. These weights have no biases, and give round numbers that all differ.
WORKED_POINT = (-0.4, 0.5, 1)
WORKED_WEIGHTS = (0.3, 0.6, 0, 2, -2, 0, -1, 0.7, 0, -0.9, 0.9, 0.8, 0)
POINTS = (*XOR, WORKED_POINT)
NUDGE = 0.1
# The stages at which the hidden values, the error, the blames and the turns become known.
STORED, READ, BLAMED, LAST = 1, 2, 3, 4
ADALINE_SAYS = (
    "The inputs are on the switches.",
    "The meter shows the sum.",
    "Read the error. Every slope is now known.",
    "Nothing left to do.",
    "Nothing left to do, and nothing was stored.",
)
NETWORK_SAYS = (
    "An example is on the inputs.",
    "Values flow forward, and are stored.",
    "Values flow forward to the meter.",
    "Blame flows back to the hidden units.",
    "Blame flows back to every knob.",
)


class Sweep(Figure):
    shows_code = (network.backward, network.step, network.unit_step, lms_step)
    picture_height = 580
    usually_shows = "back forward train check wrong"

    stage = Integer(0, 0, LAST)
    """How far the forward pass and the backward pass have got."""
    example = Integer(2, 0, len(POINTS) - 1)
    """Which point is going through the network."""
    weights = ListOf(Number(0, -20, 20), START)
    epochs = Integer(0, 0, 10**6)
    source = Integer(1, 0, 1)
    """The input at the start of the highlighted path."""
    unit = Integer(2, 0, 2)
    """The hidden unit on the highlighted path."""
    alone = Toggle(label="One Adaline")
    """Show one unit as an Adaline by itself."""
    links = Mark(True, label="The multiplication")
    """Show the multiplication along the path."""

    @action()
    def forward(self) -> None:
        """Go to the next stage. After the last comes the next of XOR's four points."""
        self.stage = (self.stage + 1) % (LAST + 1)
        if self.stage == 0:
            self.another()

    @action()
    def back(self) -> None:
        """Go back one stage."""
        self.stage = max(0, self.stage - 1)

    @action(Integer(1, 1, LAST), plays=2)
    def flow(self, stages: int) -> None:
        """Go on by this many stages."""
        self.stage = min(LAST, self.stage + stages)

    @action()
    def another(self) -> None:
        """Go to the next point."""
        self.example = (self.example + 1) % len(XOR)

    @action()
    def worked(self) -> None:
        """Load the worked example, which has round numbers."""
        self.weights, self.epochs, self.alone = list(WORKED_WEIGHTS), 0, False
        self.example, self.source, self.unit = POINTS.index(WORKED_POINT), 1, 2

    @action()
    def nudge(self) -> None:
        """Turn the ringed knob up a little."""
        self.weights[3 * self.unit + self.source] += NUDGE

    @action()
    def learn(self) -> None:
        """One step of backpropagation, on the example that is shown."""
        *inputs, target = POINTS[self.example]
        layers = network.unflatten(self.weights, SIZES)
        self.weights = network.flatten(network.step(layers, inputs, [target], RATE))

    @action(Integer(100, 1, 200), plays=6)
    def train(self, epochs: int) -> None:
        """Go through the four points this many times."""
        steps = range(len(XOR) * self.epochs, len(XOR) * (self.epochs + epochs))
        trained = network.train(network.unflatten(self.weights, SIZES), EXAMPLES, steps, RATE, SEED)
        self.weights = network.flatten(trained)
        self.epochs += epochs

    @action()
    def reset(self) -> None:
        """Put the weights back."""
        self.weights, self.epochs, self.stage = list(START), 0, 0

    def wrong(self) -> int:
        return sum(network.misclassified(network.unflatten(self.weights, SIZES), EXAMPLES))

    def last_pass(self) -> passes.Pass:
        *inputs, target = POINTS[self.example]
        return passes.run(self.weights, inputs, target)

    def path_links(self) -> passes.Chain:
        *inputs, target = POINTS[self.example]
        return passes.links(self.weights, inputs, target, self.source, self.unit)

    def view(self) -> Content:
        *inputs, target = POINTS[self.example]
        plot, wrong = Plot((0, 100), (100, 0)), self.wrong()
        backwards = self.stage >= (READ if self.alone else BLAMED)
        rows = diagram.Rows(16, 54) if self.links else diagram.Rows(20, 84)
        plot.label((50, 3), self.says(), "error thick" if backwards else "ink thick")
        for i, x in enumerate(inputs):
            diagram.input_lamp(plot, (INPUT, rows.input(i)), x, i, i == self.source)
        (self.adaline if self.alone else self.layers)(plot, rows, inputs, target)
        return [
            plot.draw("fill grow"),
            self.checks(inputs, target),
            named("points", diagram.points(self.weights, self.example)),
            controls(
                button("Back", self.back, aria_disabled=self.stage == 0),
                button("Next point" if self.stage == LAST else "Next stage", self.forward),
                button("Train ×100 epochs", self.train, 100, primary=True),
                button("Turn every knob", self.learn),
                button("Another point", self.another),
                button("Reset", self.reset),
                toggle(self, "alone"),
            ),
            readout("wrong", wrong, "XOR’s points wrong", f"{wrong} of 4"),
        ]

    def says(self) -> str:
        if self.links and self.stage == READ and not self.alone:
            return "What does the ringed knob do to the needle?"
        return (ADALINE_SAYS if self.alone else NETWORK_SAYS)[self.stage]

    def adaline(self, plot: Plot, rows: diagram.Rows, inputs: Vector, target: float) -> None:
        z, read = dot(ADALINE, with_bias(inputs)), self.stage >= READ
        out, error = (OUTPUT, rows.unit(1)), target - z
        for i, x in enumerate(inputs):
            ends, chosen = ((INPUT, rows.input(i)), out), i == self.source
            value = ADALINE[i] * x if self.stage else 0
            diagram.wire(plot, *ends, error if read else value, read, chosen)
            if chosen:
                text = chain.way(error * x) if read else signed(ADALINE[i])
                diagram.knob(plot, *ends, ADALINE[i], text, ringed=True)
        diagram.output(plot, out, z if self.stage else None, target, signed(error) if read else "")
        if self.links:
            chain.of_adaline(plot, inputs[self.source], error if read else None)

    def layers(self, plot: Plot, rows: diagram.Rows, inputs: Vector, target: float) -> None:
        found, stage = self.last_pass(), self.stage
        links = self.path_links()
        out = OUTPUT, rows.unit(1)
        places = chain.places(links) if self.links else 2
        for j, value in enumerate(found.hidden):
            at, chosen = (HIDDEN, rows.unit(j)), j == self.unit
            onward = self.weights[FIRST_OUTPUT_WEIGHT + j]
            for i, x in enumerate(inputs):
                ends, weight = ((INPUT, rows.input(i)), at), self.weights[3 * j + i]
                flow = found.deltas[j] if stage == LAST else weight * x * (stage >= STORED)
                on_path = chosen and i == self.source
                diagram.wire(plot, *ends, flow, stage == LAST, on_path, not self.links)
                if not self.links:
                    diagram.bare_knob(plot, *ends, weight)
                elif on_path:
                    text = chain.way(prod(links)) if stage == LAST else "this knob"
                    diagram.knob(plot, *ends, weight, text, ringed=True)
            flow = onward * (found.error if stage >= BLAMED else value * (stage >= READ))
            diagram.wire(plot, at, out, flow, stage >= BLAMED, chosen, not self.links)
            total = dot(self.weights[3 * j : 3 * j + 3], with_bias(inputs))
            diagram.dimmer(plot, at, total if stage >= STORED else None, j, chosen, self.links)
            if not self.links:
                diagram.bare_knob(plot, at, out, onward)
                if STORED <= stage < BLAMED:
                    diagram.under(plot, at, signed(value), tone(value))
            elif chosen:
                diagram.knob(plot, at, out, onward, signed(onward, places))
                if stage >= BLAMED:
                    diagram.under(plot, at, f"blame {signed(found.deltas[j])}", "error")
                elif stage >= STORED:
                    diagram.under(plot, at, f"slope {signed(links.tanh_slope, places)}", "ink")
        read = stage >= READ
        error = signed(found.error, places) if read else ""
        diagram.output(plot, out, found.output if read else None, target, error)
        if self.links:
            known = (True, stage >= STORED, True, read)
            chain.of_network(plot, links, known, 0 if stage < BLAMED else stage - 1)

    def checks(self, inputs: Vector, target: float) -> Content:
        """The ringed knob's slope in each machine, beside its finite-difference estimate."""
        x, index = with_bias(inputs), 3 * self.unit + self.source
        adaline = _check(
            "adaline",
            gradient(ADALINE, x, target)[self.source],
            passes.finite_difference(lambda w: (target - dot(w, x)) ** 2 / 2, ADALINE, self.source),
            self.stage >= READ,
        )
        layers = _check(
            "network",
            -self.last_pass().deltas[self.unit] * inputs[self.source],
            passes.finite_difference(
                lambda w: passes.run(w, inputs, target).error ** 2 / 2, self.weights, index
            ),
            self.stage == LAST,
        )
        drawn, other = (adaline, layers) if self.alone else (layers, adaline)
        return named("check", drawn), named("other-check", other)

    def describe(self) -> str:
        *inputs, target = POINTS[self.example]
        machine = "One Adaline" if self.alone else "Two layers"
        text = f"{machine}, at stage {self.stage} of {LAST}. {self.says()}"
        if self.alone:
            slope = gradient(ADALINE, with_bias(inputs), target)[self.source]
            return text + f" The ringed knob’s slope is {signed(slope)}." * (self.stage >= READ)
        if self.stage >= READ:
            links = self.path_links()
            x, bend, onward, error = (signed(link, chain.places(links)) for link in links)
            text += (
                f" From input {self.source + 1} through unit {self.unit + 1}, the links are the "
                f"input, {x}, the slope of tanh, {bend}, the onward weight, {onward}, and the "
                f"error, {error}. They multiply to {signed(prod(links))}: {chain.way(prod(links))}."
            )
        return f"{text} The network gets {self.wrong()} of XOR’s 4 points wrong."


def _check(name: str, slope: float, nudged: float, known: bool) -> Html:
    text = signed(slope, 4) if known else "not yet"
    label = "Adaline’s slope" if name == "adaline" else "The loss’s slope"
    # The pair goes behind "More" as one, so neither is named by itself.
    return readouts(
        readout(f"{name}-slope", rounded(slope), label, text, part="weights", always=True),
        readout(f"{name}-nudged", rounded(nudged), "by nudging", signed(nudged, 4), always=True),
    )
