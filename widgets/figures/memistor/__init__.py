"""A weight made of copper: the memistor, on the machine's own panel.

The plating current is `engine.memistor.learning_current`, which calls `lms_step`.
"""

from math import copysign, sin

from engine import memistor
from engine.lms import lms_step
from widgets.kit import (
    Choice,
    Content,
    Figure,
    Html,
    Number,
    Path,
    Plot,
    Toggle,
    h,
    hold_button,
    note,
    number,
    read_as,
    readout,
    readouts,
    signed,
    slider,
)
from widgets.kit.instrument import legend, meter, panel, switch

# A current too small to see. Below it the cell is at rest, and the page does no work.
STILL = 0.004
WIDTH, HEIGHT, PLATE, ROD, THICKEST = 440, 364, 90, 222, 34
COPPER = "url(#memistor_copper)"
SUPPLY, POINTER = f"M{PLATE} 62V42q0-10 10-10H{ROD - 14}q10 0 10 10V62", "M-13 0 9-9 4 0 9 9z"
DRIVE = "Let the error drive"


class Memistor(Figure):
    shows_code = (memistor.learning_current, lms_step)
    picture_height = 480

    copper = Number(0.3, 0, 1)
    """How much copper is on the rod."""
    held = Choice(0, [-1, 0, 1])
    learning = Toggle(label=DRIVE)
    """Let the error drive the plating."""
    target = Number(0.6, -0.9, 0.9, step=0.05, label="Target")
    """The weight that the error drives it towards."""
    # How far the ions have drifted, from 0 to 1.
    drift = Number(0, 0, 1)

    def changed(self, path: Path) -> None:
        if path == ("target",):
            self.learning = True

    def current(self) -> float:
        wanted = self.held or self.learning * memistor.learning_current(self.copper, 1, self.target)
        blocked = self.copper == (1 if wanted > 0 else 0)
        return 0 if blocked or abs(wanted) < STILL else wanted

    def is_running(self) -> bool:
        return self.current() != 0

    def tick(self, seconds: float) -> None:
        self.drift = (self.drift + 0.6 * self.current() * seconds) % 1
        self.copper = memistor.plated(self.copper, self.current(), seconds)

    def view(self) -> Content:
        weight = memistor.weight(self.copper)
        error = self.target - weight
        drive = h("div.drive", switch(self, "learning", DRIVE), legend(DRIVE))
        return [
            panel(
                h("span.nameplate", "Memistor"),
                self.cell(),
                h(
                    "div.output",
                    meter(weight, self.target, 1, (-1, 0, 1)),
                    readouts(
                        readout("weight", weight, "weight", signed(weight), part="weights"),
                        readout("error", error, "error", signed(error), part="error"),
                    ),
                ),
                h(
                    "div.controls.by-hand",
                    hold_button("Hold to strip", "held", -1, 0),
                    hold_button("Hold to plate", "held", 1, 0),
                ),
                h("div.controls.by-error", drive, slider(self, "target", text=signed(self.target))),
            ),
            note(self.remark()),
        ]

    def remark(self) -> str:
        if self.current() > 0:
            return "Plating: copper settles on the lead."
        if self.current() < 0:
            return "Stripping: copper leaves the lead."
        if self.learning and not self.held:
            return "No error, so no current."
        return "With no current, the copper stays where it is."

    def cell(self) -> Html:
        """Drawn in the units of memistor.svg, which has the parts that never change."""
        plot, current = Plot((0, WIDTH), (HEIGHT, 0), ratio=WIDTH / HEIGHT), self.current()
        coat, plate = 5 + THICKEST * self.copper, 24 - 12 * self.copper
        art = (
            h("use", href="#memistor_bath"),
            h("rect", x=PLATE - 12, y=112, width=plate, height=196, rx=2, fill=COPPER),
            self.ions(PLATE - 12 + plate, ROD - coat),
            h("use", href="#memistor_lead"),
            h("path.coat", d=_coat(self.copper), fill=COPPER, data_part="weights"),
            h("use", href="#memistor_glass"),
            h("path.supply", d=SUPPLY, class_="live" if current else ""),
            h("path.pointer", d=POINTER, transform=_pointing(current)),
        )
        box = {"width": 1000, "height": 1000, "preserveAspectRatio": "none"}
        plot.curves.append(h("svg", art, viewBox=f"0 0 {WIDTH} {HEIGHT}", **box))
        plot.label((140, 12), "write, with DC", "error" if current else "muted")
        plot.label((262, 12), "read, with AC", "weights")
        ohms = memistor.resistance(self.copper)
        for y, name, value, text in (
            (196, "copper", self.copper, f"{number(100 * self.copper, 0)}%"),
            (58, "resistance", ohms, f"{number(ohms, 1)} Ω"),
        ):
            plot.label((350, y), name, "muted", "start", dy=-20)
            plot.label((350, y), text, "ink thick large", "start", 0, 0, **read_as(name, value))
        plot.curve([(345, 196), (ROD + coat + 3, 196)], "ink thin")
        plot.curve([(345, 136), (ROD + 8, 136)], "ink thin")
        plot.curve([(345, 58), (302, 58)], "ink thin")
        plot.label((350, 136), "pencil lead", "muted", "start")
        plot.label((190, 354), "copper sulphate solution", "muted")
        return plot.draw("cell")

    def ions(self, left: float, right: float) -> Html:
        """They cross between the copper plate and the lead, whichever way the current goes."""
        places = (
            (left + (right - left) * ((self.drift + n * 0.382) % 1), 166 + 6.3 * n)
            for n in range(21)
        )
        route = "".join(f"M{x:.1f} {y:.1f}h0" for x, y in places)
        return h("g.ions", h("path.no-tween.halo", d=route), h("path.no-tween", d=route))

    def describe(self) -> str:
        return (
            f"A pencil lead in a plating bath carries {number(100 * self.copper, 0)}% of a full "
            f"coat of copper. Its resistance is {number(memistor.resistance(self.copper), 1)} "
            f"ohms, and the weight {signed(memistor.weight(self.copper))}. {self.remark()}"
        )


def _coat(copper: float) -> str:
    """Its two sides, as if cut open. Plated copper is knobbly, and rounds off at the ends."""
    edge = []
    for n in range(37):
        bumps = 1 + 0.06 * sin(1.1 * n) + 0.04 * sin(0.47 * n)
        taper = min(1, n / 3, (36 - n) / 3) ** 0.4
        edge.append((5 + THICKEST * copper * bumps * taper, 154 + 4 * n))
    sides = (" ".join(f"{ROD + side * x:.1f},{y}" for x, y in edge) for side in (-1, 1))
    return "".join(f"M{side}z" for side in sides)


def _pointing(current: float) -> str:
    """An arrow as large as the current, which goes down into the plate when it is plating."""
    size = current and copysign(0.5 + 0.5 * abs(current), current)
    return f"translate({(PLATE + ROD) / 2:.0f} 32) scale({size:.2f})"
