"""Every way to label the corners of a square, and the cut that makes it, if one does."""

from functools import cache

from engine import geometry
from widgets.kit import (
    Content,
    Figure,
    Html,
    Integer,
    ListOf,
    Plot,
    Sign,
    action,
    grid,
    h,
    note,
    signed,
)
from widgets.kit.controls import flipping, pressing
from widgets.kit.signs import badge, tone

CORNERS = [(-1, 1), (1, 1), (-1, -1), (1, -1)]
NAMES = ["Top left", "Top right", "Bottom left", "Bottom right"]
REACH = 1.6
# Those with as many amber corners stand together, which puts XOR in the middle.
ORDER = (0, 1, 2, 8, 4, 3, 6, 10, 12, 9, 5, 11, 14, 13, 7, 15)


def labelling(code: int) -> list[int]:
    return [1 if code >> corner & 1 else -1 for corner in range(4)]


@cache
def cut_for(*labels: int) -> list[float] | None:
    if len(set(labels)) == 1:
        return [0, 0, labels[0]]
    return geometry.widest_margin(CORNERS, labels)


class LabelledSquare(Figure):
    labels = ListOf(Sign(), [1, 1, -1, 1])
    """The label of each corner of the square."""

    @action(Integer(0, 0, 15))
    def label_as(self, code: int) -> None:
        """Choose one of the sixteen labellings."""
        self.labels = labelling(code)

    def view(self) -> Content:
        plot = _cut_square(*self.labels)
        for i, corner in enumerate(CORNERS):
            plot.place_control(
                corner,
                "button.handle.corner",
                badge(self.labels[i]),
                aria_label=f"{NAMES[i]} corner is +1",
                **flipping(self, f"labels.{i}"),
            )
        possible = cut_for(*self.labels)
        return h(
            "div.labellings",
            plot.draw("framed"),
            grid("div.all", "All sixteen labellings", 4, map(self.thumbnail, ORDER)),
            note(
                "One line can do it." if possible else "No line can do it: this is XOR.",
                alarm=not possible,
            ),
        )

    def thumbnail(self, code: int) -> Html:
        labels = labelling(code)
        listed = ", ".join(signed(y, 0) for y in labels)
        return h(
            f"button.labelling.{'impossible' * (not cut_for(*labels))}",
            _miniature(*labels),
            aria_label=f"Labels {listed}{'' if cut_for(*labels) else ': cannot be cut'}",
            aria_pressed=labels == self.labels,
            **pressing(self.label_as, code),
        )

    def describe(self) -> str:
        return (
            f"This labelling of the square {'can' if cut_for(*self.labels) else 'cannot'} be cut "
            "by one line. Of the sixteen labellings, two cannot."
        )


def _cut_square(*labels: int) -> Plot:
    plot, cut = Plot((-REACH, REACH), (-REACH, REACH), ratio=1), cut_for(*labels)
    for decision in (1, -1):
        plot.area(
            geometry.clip(geometry.square(REACH), cut, decision) if cut else [], tone(decision)
        )
    plot.curve(geometry.boundary(cut, REACH) if cut else [], "ink")
    if not cut:
        plot.curve(CORNERS[::3], "error dashed")
        plot.curve(CORNERS[1:3], "error dashed")
    return plot


@cache
def _miniature(*labels: int) -> Html:
    plot = _cut_square(*labels)
    places = ([round(10 * share) for share in plot.place(corner)] for corner in CORNERS)
    marks = (
        h("circle.dot.tone-plus", cx=x, cy=y, r=85)
        if label > 0
        else h("rect.dot.tone-minus", x=x - 85, y=y - 40, width=170, height=80)
        for (x, y), label in zip(places, labels, strict=True)
    )
    return h("svg", plot.curves, marks, viewBox="0 0 1000 1000", aria_hidden=True)
