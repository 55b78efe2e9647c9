"""Axes and marks that fit any width.

Curves stretch with the plot, but text, dots and strokes are placed in percentages and keep their
size in pixels. So one frame serves a phone and a wall, and no label ever shrinks.

Each mark takes a `style`: a tone, then any of `thin`, `thick`, `dashed`, `hollow`, `solid`
or classes of your own.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from widgets.kit import tones
from widgets.kit.controls import pressing
from widgets.kit.fields import Range
from widgets.kit.figure import Figure
from widgets.kit.markup import Content, Html, finite, h, short

Point = Sequence[float]
Ticks = Iterable[float] | Mapping[Any, str]

# Marks may lie far outside the plot, but not so far that a browser's arithmetic gives up.
FAR = 10_000.0


class Plot:
    """Add marks, then `draw`. Curves and areas are clipped, and lie under all other marks."""

    def __init__(self, x: tuple[float, float], y: tuple[float, float], ratio: float = 1.6) -> None:
        self.x, self.y, self.ratio = x, y, ratio
        self.curves: list[Html] = []
        self.marks: list[Content] = []
        self.handles: list[Html] = []
        self.ruled = False

    def place(self, point: Point) -> tuple[float, float]:
        """Where a point falls, in percent from the left and from the top."""
        (left, right), (bottom, top) = self.x, self.y
        across = 100 * (point[0] - left) / (right - left)
        down = 100 * (top - point[1]) / (top - bottom)
        if -FAR < across < FAR and -FAR < down < FAR:
            return across, down
        across, down = finite(across), finite(down)
        return min(max(across, -FAR), FAR), min(max(down, -FAR), FAR)

    def _percent(self, point: Point) -> tuple[str, str]:
        across, down = self.place(point)
        return f"{short(across)}%", f"{short(down)}%"

    def _route(self, points: Iterable[Point]) -> str:
        # Whole thousandths of the plot are finer than a pixel, and quick to format.
        places = map(self.place, points)
        route = " ".join([f"{round(10 * across)},{round(10 * down)}" for across, down in places])
        return route and f"M{route}"

    def curve(self, points: Iterable[Point], style: str = "ink", **attributes: object) -> None:
        self.curves.append(h(_tag("path.stroke", style), d=self._route(points), **attributes))

    def beads(self, points: Iterable[Point], style: str = "ink") -> None:
        """Many small dots, as one element."""
        route = self._route(points).replace(" ", "h0M")
        self.curves.append(h(_tag("path.stroke.beads", style), d=route and f"{route}h0"))

    def area(self, points: Iterable[Point], style: str = "ink", **attributes: object) -> None:
        route = self._route(points)
        self.curves.append(h(_tag("path.wash", style), d=route and f"{route}Z", **attributes))

    def arrow(self, start: Point, end: Point, style: str = "ink", **attributes: object) -> None:
        (x1, y1), (x2, y2) = self._percent(start), self._percent(end)
        tip = f"url(#kit_tip-{style.split()[0]})"
        tag = _tag("line.stroke", style)
        self.marks.append(h(tag, x1=x1, y1=y1, x2=x2, y2=y2, marker_end=tip, **attributes))

    def dot(self, at: Point, style: str = "ink", radius: float = 4, **attributes: object) -> None:
        x, y = self._percent(at)
        self.marks.append(h(_tag("circle.dot", style), cx=x, cy=y, r=radius, **attributes))

    def label(
        self,
        at: Point,
        text: Content,
        style: str = "ink",
        anchor: str = "middle",
        dx: float = 0,
        dy: float = 0,
        **attributes: object,
    ) -> None:
        """Text, shifted by `dx` and `dy` pixels. `anchor` is `start`, `middle` or `end`."""
        x, y = self._percent(at)
        # In ems, so that the shift grows with the text on a very large screen.
        shift = {name: f"{short(by / 13)}em" for name, by in (("dx", dx), ("dy", dy)) if by}
        place = {"x": x, "y": y, **shift, "text_anchor": anchor}
        self.marks.append(h(_tag("text", style), text, **place, **attributes))

    def pin(self, at: Point, *shapes: Content, **attributes: object) -> None:
        """Any SVG, measured in pixels from a point."""
        x, y = self._percent(at)
        self.marks.append(h("svg.pin", shapes, x=x, y=y, **attributes))

    def axes(self, x: Ticks = (), y: Ticks = (), x_label: str = "", y_label: str = "") -> None:
        """Grid lines with their numbers. A mapping gives each tick its own text."""
        (left, right), (bottom, top) = self.x, self.y
        self.ruled = True
        for value, text in _labelled(x):
            self.curve([(value, bottom), (value, top)], "faint thin")
            self.label((value, bottom), text, "muted", dy=12)
        for value, text in _labelled(y):
            self.curve([(left, value), (right, value)], "faint thin")
            self.label((left, value), text, "muted", "end", dx=-6)
        if x_label:
            self.label((right, bottom), x_label, "muted", "end", dy=27)
        if y_label:
            self.label((left, top), y_label, "muted", "start", dy=-12)

    def handle(
        self,
        figure: Figure,
        x: str,
        y: str,
        label: str,
        *content: Content,
        style: str = "ink",
        **attributes: object,
    ) -> None:
        """A point that the reader drags, or moves with the arrow keys. `x` and `y` are addresses.

        With the attributes from `pressing` or a `data_send`, a click that does not drag acts too.
        """
        (field, across), (_, up) = figure.lookup(x), figure.lookup(y)
        if not isinstance(field, Range):
            raise TypeError(f"{x} must be a Number to be dragged")
        self.place_control(
            (across, up),
            _tag("button.handle", style),
            content or h("span.grip"),
            aria_label=f"{label}, at {across:z.2f}, {up:z.2f}",
            aria_roledescription="movable point",
            data_drag="point",
            data_field=f"{x} {y}",
            data_notch=repr(field.step),
            **attributes,
        )

    def place_control(self, at: Point, tag: str, *content: Content, **attributes: object) -> None:
        """Any HTML element, centred on a point."""
        left, top = self.place(at)
        place = f"--x:{short(left)};--y:{short(top)}"
        self.handles.append(h(f"{tag}.placed", content, style=place, **attributes))

    def draw(self, name: str = "", on_click: Callable[[float, float], None] | None = None) -> Html:
        """`name` holds classes for your CSS. `on_click` is an action that is given x and y."""
        curves = h("svg", self.curves, viewBox="0 0 1000 1000", preserveAspectRatio="none")
        area = h(
            "div.plot-area",
            h("svg", curves, self.marks, aria_hidden=True),
            self.handles,
            data_plane=" ".join(map(repr, (*self.x, *self.y))),
            data_pick=on_click and pressing(on_click)["data_send"],
        )
        tag = f"div.plot.{'ruled' * self.ruled}.{name.replace(' ', '.')}"
        return h(tag, area, style=f"--ratio:{short(self.ratio)}")


@cache
def _tag(base: str, style: str) -> str:
    return f"{base}.{tones.classes(style)}"


def _labelled(ticks: Ticks) -> Iterable[tuple[float, str]]:
    if isinstance(ticks, Mapping):
        return ticks.items()
    return [(value, f"{value:zg}".replace("-", "−")) for value in ticks]
