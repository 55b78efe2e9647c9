"""Five neurons, one for each letter; and why a second linear layer adds nothing.

The five are trained in `trained`, which hands `lms_step` to `engine.layer.layer_step`.
"""

from functools import cache

from engine import layer
from engine.adaline import KNOBS, LETTERS
from engine.lms import dot, lms_step, with_bias
from widgets.kit import (
    Choice,
    Content,
    Figure,
    Html,
    ListOf,
    Number,
    Sign,
    action,
    h,
    readout,
    signed,
)
from widgets.kit.instrument import knob, panel
from widgets.kit.markup import short
from widgets.kit.signs import decisive, heatmap, tone

from ..parts.grid import input_bank, letter_buttons

FULL_TINT = 0.35
EPOCHS = 20
STRETCHED = {"viewBox": "0 0 100 10", "preserveAspectRatio": "none", "aria_hidden": True}
# The switches reach every neuron, from the side or, on a phone, from above.
INPUT_WIRES = h(
    "svg.wires",
    h("path.stroke.tone-inputs", d="M10 10V4H90v6M30 4v6M50 4v6M70 4v6"),
    h("path.stroke.tone-inputs.from-side", d="M-9 4H10"),
    h("path.stroke.tone-inputs.from-above", d="M50 -6V4"),
    **STRETCHED,
)


@cache
def trained() -> layer.Layer:
    """One neuron for each letter, trained to give +1 for its own and −1 for the others."""
    neurons = [[0.0] * KNOBS for _ in LETTERS]
    for _ in range(EPOCHS):
        for n, pattern in enumerate(LETTERS.values()):
            targets = layer.one_against_rest(n, len(LETTERS))
            neurons = layer.layer_step(lms_step, neurons, with_bias(pattern), targets, 1 / KNOBS)
    return neurons


class Layer(Figure):
    shows_code = (layer.layer_step, lms_step)
    picture_height = 360

    depth = Choice(1, [1, 2])
    """The number of layers."""
    switches = ListOf(Sign(), LETTERS["L"])
    """The pattern, row by row."""
    mix = ListOf(Number(0, -1, 1, step=0.05), [0.8, -0.5, 0.3, 0.0, -0.6])
    """The second layer's weights."""

    @action(Choice("T", list(LETTERS)))
    def pattern(self, letter: str) -> None:
        """Put this letter on the switches."""
        self.switches = list(LETTERS[letter])

    def sums(self) -> list[float]:
        return layer.outputs(trained(), with_bias(self.switches))

    def both_ways(self) -> tuple[float, list[float], float]:
        """The output of two layers; then the one neuron that equals them, and its output."""
        single = layer.collapse(self.mix, trained())
        return dot(self.mix, self.sums()), single, dot(single, with_bias(self.switches))

    def view(self) -> Content:
        board = panel(input_bank(self), letter_buttons(self.pattern, self.switches))
        neurons = h("div.neurons", map(self.neuron, range(len(LETTERS)), LETTERS, self.sums()))
        if self.depth == 1:
            heading = h("p.heading", h("b", "One layer."), " Each neuron’s weights, and its sum")
            return board, h("div.network", heading, neurons)
        stacked, single, alone = self.both_ways()
        return board, h(
            "div.network.two",
            INPUT_WIRES,
            neurons,
            self.second_layer_wires(),
            h(
                "div.equals",
                h(
                    "div.last",
                    readout("stacked", stacked, "Second layer", signed(stacked), part="sum"),
                ),
                h("span.sign", "="),
                heatmap(single[:16], 4, FULL_TINT),
                readout("single", alone, "One neuron", signed(alone), part="sum"),
            ),
        )

    def second_layer_wires(self) -> Html:
        """From each knob of the second layer to its sum, as thick as the knob is turned."""
        wires = (
            h(
                f"path.stroke.tone-{tone(weight)}.{'dashed' * (weight < 0)}",
                d=f"M{10 + 20 * n} 0C{10 + 20 * n} 7 20 3 20 10",
                style=f"stroke-width:{short(1 + 3 * abs(weight))}",
            )
            for n, weight in enumerate(self.mix)
        )
        return h("svg.wires.funnel", wires, **STRETCHED)

    def neuron(self, index: int, letter: str, z: float) -> Html:
        picture = heatmap(trained()[index][:16], 4, FULL_TINT)
        shown = h(f"div.tone-{tone(z)}.sum", readout(f"z-{letter}", z, None, decisive(z)))
        if self.depth == 2:
            mixer = panel(knob(self, f"mix.{index}", f"Second-layer knob for {letter}", full=1))
            return h("div.neuron", h("span.name", letter), picture, shown, h("span.lead"), mixer)
        reach = 25 * min(2, abs(z))
        bar = h(
            "svg.answer-bar",
            h(
                f"rect.dot.tone-{tone(z)}",
                x="32%",
                width="36%",
                y=f"{short(50 - reach * (z > 0))}%",
                height=f"{short(reach)}%",
            ),
            h("line.stroke.thin.tone-muted", x1=0, x2="100%", y1="50%", y2="50%"),
            aria_hidden=True,
        )
        return h(f"div.neuron.{'answers' * (z >= 0)}", h("span.name", letter), picture, bar, shown)

    def describe(self) -> str:
        if self.depth == 2:
            stacked, _, alone = self.both_ways()
            return (
                f"The two layers give {signed(stacked)}. The single neuron made from them "
                f"gives {signed(alone)}."
            )
        yes = [
            f"{letter} ({signed(z)})"
            for letter, z in zip(LETTERS, self.sums(), strict=True)
            if z >= 0
        ]
        return (
            f"Of the five neurons, {' and '.join(yes) or 'none'} answer{'s' * (len(yes) < 2)} "
            "yes to this pattern."
        )
