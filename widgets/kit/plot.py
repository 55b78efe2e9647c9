"""A plot, and the marks that go on it.

Curves stretch with the plot, but text, dots and strokes are placed in percentages and keep their
size in pixels. So one frame serves a phone and a wall, and no label ever shrinks.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import inf, log10
from typing import Any, Protocol

from widgets.kit import arguments, margins, marks, sizes
from widgets.kit.arguments import checked
from widgets.kit.axes import MARGINS, Axes, Axis, Ticks, properties
from widgets.kit.boxes import box
from widgets.kit.controls import pressing
from widgets.kit.fields import Range
from widgets.kit.figure import Figure
from widgets.kit.guides import Guide, in_shade
from widgets.kit.heat import heat
from widgets.kit.labels import Labeller, Name
from widgets.kit.language import figures, say
from widgets.kit.marks import STRETCHED, Spot, is_inside, tag, text_at
from widgets.kit.markup import Content, Html, exact, finite, h, join, short
from widgets.kit.maths import as_text
from widgets.kit.scales import Format, Scale
from widgets.kit.series import Dots, Series, share_lanes, values

Point = Sequence[float]


class Pair(Protocol):
    """An x and a y: a tuple, a list or a numpy array."""

    def __getitem__(self, index: int, /) -> Any: ...
    def __iter__(self) -> Iterator[Any]: ...


# Marks may lie far outside the plot, but not so far that a browser's arithmetic gives up.
FAR = 10_000.0
# Where these are seen tells the page how the ground is tilted.
CORNERS = ((0, 0), (1, 0), (0, 1))
# Dots with only these attributes and these words after their tone can be drawn as a crowd.
SHARED = {"data_part", "opacity", "hollow", "solid"}


class Plot:
    """A chart or a diagram. Add marks to it, and return `plot.draw()` from `view`.

    `x` and `y` give the range of each axis. Write `(low, high)`, with two numbers or two dates, or
    give a whole column of numbers, dates or names. An axis that you leave out takes its range from
    the marks, and so does an end that is `None`, as in `y=(0, None)`. Give both ends if the data
    changes as the reader plays, so that the axis stays still.

    `ratio` is the plot's width divided by its height. Without it, a plot that has axes takes a
    height that suits the screen, and any other has a ratio of 1.6. `log` is "x", "y" or "xy".

    A point is `(x, y)`. Each may be a number, a date, a datetime or the name of a category, and a
    point with `None` in it is left out. A mark's `style` is a tone, such as `accent`, and then any
    of `thin`, `thick`, `dashed`, `hollow` or classes of your own. Any label may hold maths between
    dollar signs. `part="name"` ties a mark to words in the prose. Any other keyword must be an SVG
    attribute, such as `opacity` or `stroke_width`, or begin with `data_` or `aria_`.

    Curves, bars and areas lie under all other marks. Whatever falls outside the plot is not drawn.
    `plot.curves` is the list of their SVG elements. You can append your own: see `plot.route`.
    """

    def __init__(
        self,
        x: Iterable[Any] | None = None,
        y: Iterable[Any] | None = None,
        ratio: float | None = None,
        *,
        log: str = "",
    ) -> None:
        self._x, self._y = Scale("x", x, log="x" in log), Scale("y", y, log="y" in log)
        self.ratio, self.log = ratio, log
        self.curves: list[Content] = []
        self.marks: list[Content] = []
        self.handles: list[Content] = []
        # For a plot of something tilted: where the point that two fields make is seen.
        self.ground: Callable[[Point], Point] | None = None
        self._axes: Axes | None = None
        self._grid_at = 0
        self._series: list[Series] = []
        # The bars that were given no width, each with the least gap between them.
        self._gaps: dict[Series, float] = {}
        self._guides: list[Guide] = []
        # The label, the style and the outline of each area that has a label.
        self._areas: list[tuple[Content, str, list[Spot]]] = []
        self._dots: dict[object, Dots] = {}
        self._dot_count = 0
        # The text that the author has placed: its point, its words, its anchor and its shift.
        self._texts: list[tuple[Spot, Content, str, float, float]] = []
        # While the ranges may change, there are no edges, and marks wait to be drawn.
        self._edges = self._measure() if self._x.is_fixed and self._y.is_fixed else None
        self._made: list[tuple[list[Content], int, Callable[[], Content]]] = []

    @property
    def x(self) -> tuple[float, float]:
        """The values at the left and the right edge, as numbers."""
        return self._x.ends()

    @property
    def y(self) -> tuple[float, float]:
        """The values at the bottom and the top edge, as numbers."""
        return self._y.ends()

    def _measure(self) -> tuple[float, float, float, float]:
        (left, bottom), (right, top) = map(self._scaled, zip(self.x, self.y, strict=True))
        return left, right, bottom, top

    def _scaled(self, point: Pair) -> Pair:
        if not self.log:
            return point
        pairs = zip("xy", point, strict=False)
        return [log10(max(value, 1e-300)) if axis in self.log else value for axis, value in pairs]

    def place(self, point: Pair) -> tuple[float, float]:
        """Where a point falls, in percent from the left and from the top.

        If a range comes from the marks, the answer holds only once all of them have been added.
        """
        left, right, bottom, top = self._edges or self._measure()
        try:
            at = self._scaled(point) if self.log else point
            across = 100 * (at[0] - left) / (right - left)
            down = 100 * (top - at[1]) / (top - bottom)
        except TypeError:
            (x,), (y,) = arguments.columns([point])
            return self.place((self._x.number(x), self._y.number(y)))
        if -FAR < across < FAR and -FAR < down < FAR:
            return across, down
        across, down = finite(across), finite(down)
        return min(max(across, -FAR), FAR), min(max(down, -FAR), FAR)

    def route(self, points: Iterable[Pair]) -> str:
        """An SVG path through the points, for a mark of your own in `plot.curves`.

        Its coordinates run from 0 to 1000, from the top left.
        """
        return marks.route(map(self.place, points))

    def _add(self, layer: list[Content], make: Callable[[], Content]) -> None:
        self._made.append((layer, len(layer), make))
        layer.append(make() if self._edges else None)

    def _point(self, at: Pair) -> Spot | None:
        if type(at) is not tuple or len(at) != 2:
            at = [column[0] for column in arguments.columns([at])]
        x, y = self._x.take_one(at[0]), self._y.take_one(at[1])
        return None if x is None or y is None else (x, y)

    def _filled(self, series: Series, points: Iterable[Pair]) -> Series:
        xs, ys = arguments.columns(points)
        notes: Sequence[Content] = ()
        if series.kind != "curve":
            series.label, notes = arguments.each_or_all(series.label, len(xs))
        series.extend(self._x.take(xs), self._y.take(ys), notes)
        return series

    def curve(
        self,
        points: Iterable[Pair],
        style: str = "ink",
        label: Content = None,
        *,
        name: Content = None,
        readable: bool = True,
        **attributes: object,
    ) -> None:
        """A line through the points, with a gap wherever one has `None` in it.

        Its `label` stands at its end. If the plot has axes and you leave the right end of x
        automatic, a margin is kept there for it. Otherwise it takes the nearest place along the
        curve that is clear of other curves. If there is none, the labels are listed in a corner.

        When a reader points at a value, the curve is called by its `name`, or else by its label.
        With `readable=False`, its values are not offered.
        """
        line, attributes = tag("path.stroke", style), checked(attributes, self.curve)
        series = self._filled(Series("curve", style, arguments.kept(label), name, readable), points)
        self._series.append(series)

        def make() -> Content:
            runs = series.runs()
            drawn = h(line, d="".join(map(self.route, runs)), **attributes)
            # A point between two gaps has no line to show it.
            lone = [self.place(run[0]) for run in runs if len(run) == 1 and self._axes]
            return drawn, h(f"{line}.beads", d=marks.specks(lone), **attributes) if lone else None

        self._add(self.curves, make)

    def bars(
        self,
        points: Iterable[Pair],
        style: str = "ink",
        width: float | None = None,
        base: float = 0,
        label: Content = None,
        *,
        values: bool | None = None,
        name: Content = None,
        readable: bool = True,
        **attributes: object,
    ) -> None:
        """A bar at each x, from `base` to its y. If y has the categories, the bars lie flat.

        `width` is in the units of the axis, which for dates are days. Without it, the bars take
        four fifths of the least gap between them. The axis grows so that all of them are whole.

        If several calls with no `width` have bars at the same places, those stand side by side.
        They do not if they point opposite ways, or if one call only repeats some bars of another,
        to give them a different colour.

        `label` names the bars together, in a key. A list has one label for each bar, or `None`.
        `values=True` writes each bar's value at its end, if there is room. For categories that is
        the default. `name` and `readable` are as for a curve.
        """
        shape, attributes = tag("path.wash.solid", style), checked(attributes, self.bars)
        known = {scale: len(scale.values) for scale in (self._x, self._y)}
        bars = self._filled(Series("bars", style, label, name, readable), points)
        self._series.append(bars)
        bars.is_flat = self._y.kind in ("categories", "dates")
        along, out = (self._y, self._x) if bars.is_flat else (self._x, self._y)
        # A bar that is missing keeps its place.
        places, lengths = along.values[known[along] :], bars.xs if bars.is_flat else bars.ys
        if out.kind not in ("numbers", ""):
            raise ValueError(f"a bar's length must be a number, but {out.name} has {out.kind}")
        bars.base = out.number(base)
        if width is None:
            gaps = (b - a for a, b in pairwise(sorted({*places})))
            self._gaps[bars] = 1 if along.categories else min(gaps, default=inf)
            self._share_width(along)
        else:
            bars.size = arguments.length(width)
        bars.shows_values = bool(along.categories) if values is None else values
        if along.hold_bars(places, bars.size) | out.hold_lengths(lengths, base, bars.has_text()):
            self._edges = None

        def make() -> Content:
            return h(
                shape, d="".join(f"{self.route(bar)}Z" for bar in bars.outlines()), **attributes
            )

        self._add(self.curves, make)

    def _share_width(self, along: Scale) -> None:
        """Of the bars that were given no width, those that share places get the same one."""
        along.lanes = share_lanes(list(self._gaps))
        places = {bars: {*(bars.ys if bars.is_flat else bars.xs)} for bars in self._gaps}
        for bars, own in places.items():
            gap = min((n for b, n in self._gaps.items() if own & places[b]), default=inf)
            bars.size = along.bar_share() * (gap if gap < inf else 1)
        if len(self._gaps) > 1:
            self._edges = None

    def heat(
        self,
        values: Sequence[float],
        columns: int,
        full: float,
        tones: tuple[str, str] = ("plus", "minus"),
        **attributes: object,
    ) -> None:
        """Fill the plot with a grid of numbers, given row by row from the top."""
        size = {"width": 1000, "height": 1000, "preserveAspectRatio": "none"}
        self.curves.append(
            heat(values, columns, full, tones, **size, **checked(attributes, self.heat))
        )

    def beads(
        self,
        points: Iterable[Pair],
        style: str = "ink",
        label: Content = None,
        *,
        name: Content = None,
        readable: bool = True,
        **attributes: object,
    ) -> None:
        """Many small dots, as one element. `label`, `name` and `readable` are as for `dots`."""
        line, attributes = tag("path.stroke.beads", style), checked(attributes, self.beads)
        beads = self._filled(Series("dots", style, label, name, readable), points)
        self._hold_dots(beads, 3)
        line += ".no-tween" * (len(beads.xs) > marks.CROWD)
        spots = partial(map, self.place, beads.points())
        self._add(self.curves, lambda: h(line, d=marks.specks(spots()), **attributes))

    def area(
        self,
        points: Iterable[Pair],
        style: str = "ink",
        *,
        base: float | None = None,
        label: Content = None,
        **attributes: object,
    ) -> None:
        """A tinted shape, with the points as its corners and its `label` in the middle.

        With a `base`, the points are a curve, and the shape lies between it and that value of y.
        If x has dates or categories and the points go from left to right, `base` is 0 by default.
        """
        shape, attributes = tag("path.wash", style), checked(attributes, self.area)
        outline = self._filled(Series("curve", style, None, None, False), points)
        if base is None and self._x.kind != "numbers" and self._y.kind == "numbers":
            base = 0 if all(a < b for a, b in pairwise(outline.xs)) else None
        polygons = [outline.points()] if outline.xs else []
        if (level := self._y.take_one(base)) is not None:
            polygons = [[(run[0][0], level), *run, (run[-1][0], level)] for run in outline.runs()]
        if label and polygons:
            self._areas.append((arguments.kept(label), style, max(polygons, key=len)))

        def make() -> Content:
            return h(shape, d="".join(f"{self.route(each)}Z" for each in polygons), **attributes)

        self._add(self.curves, make)

    def band(
        self,
        *,
        x: Iterable[Any] | None = None,
        y: Iterable[Any] | None = None,
        style: str = "muted",
        label: Content = None,
        **attributes: object,
    ) -> None:
        """Shade a range of x or of y, across the whole plot and behind the data.

        Give it as `(start, end)`. An end that is `None` is the edge of the plot. An automatic axis
        grows to hold the band.
        """
        example = "plot.band(x=(start, end))"
        ends = arguments.one_axis(x, y, example)
        if not isinstance(ends, tuple | list) or len(ends) != 2:
            raise TypeError(f"a band has two ends, as in {example}, and not {ends!r}")
        scale = self._y if x is None else self._x
        self._guides.append(Guide(scale, ends, style, label, checked(attributes, self.band)))

    def line(
        self,
        *,
        x: Any = None,
        y: Any = None,
        style: str = "ink thin dashed",
        label: Content = None,
        **attributes: object,
    ) -> None:
        """A straight line across the whole plot at one x or one y, such as a limit or an event.

        An automatic axis grows to hold it. For a line through points, use `curve`.
        """
        at = arguments.one_axis(x, y, "plot.line(y=30)")
        scale = self._y if x is None else self._x
        self._guides.append(Guide(scale, [at], style, label, checked(attributes, self.line)))

    def arrow(self, start: Pair, end: Pair, style: str = "ink", **attributes: object) -> None:
        """An arrow. One that leaves the plot is cut at the edge, and has no head."""
        a, b, attributes = self._point(start), self._point(end), checked(attributes, self.arrow)
        if a and b:
            place = self.place
            self._add(self.marks, lambda: marks.arrow(place(a), place(b), style, **attributes))

    def dot(
        self,
        at: Pair,
        style: str = "ink",
        radius: float = 4,
        label: Content = None,
        *,
        name: Content = None,
        readable: bool = True,
        **attributes: object,
    ) -> None:
        """A dot, with a `radius` in pixels. `name` and `readable` are as for a curve.

        Its `label` goes on whichever side is clear. In a plot too small to hold all the labels,
        some are hidden, the later ones first, and are shown when the reader points at their dots.

        A plot can have many thousands of dots. Beyond 400 they are drawn together, and are not
        animated. That is not done for dots with your own classes, or attributes other than `part`
        and `opacity`.
        """
        if not (point := self._point(at)):
            return
        is_plain = not attributes or checked(attributes, self.dot).keys() <= SHARED
        look = str(style), round(2 * radius), is_plain and str(attributes)
        key = look, name and join(name), readable
        if not (dots := self._dots.get(key)):
            tag("circle", style)
            dots = self._dots[key] = Dots(style, name, readable)
            dots.shared = attributes if is_plain and {*style.split()[1:]} <= SHARED else None
            self._hold_dots(dots, radius)
        number = len(dots.xs)
        dots.add(*point, None if label is None else arguments.kept(label))
        if label is not None:
            self._y.leave_free(0.03, 0.03)
        self._dot_count += 1
        if self._dot_count <= marks.CROWD or dots.shared is None or number % marks.CROWD == 0:
            dots.circles[number] = len(self.marks)
            self._add(self.marks, lambda: marks.dot(self.place(point), style, radius, **attributes))

    def dots(
        self,
        points: Iterable[Pair],
        style: str = "ink",
        radius: float = 4,
        label: Content = None,
        *,
        name: Content = None,
        readable: bool = True,
        **attributes: object,
    ) -> None:
        """A `dot` at each point. `label` names them together, or is a list with one for each."""
        tag("circle", style)
        checked(attributes, self.dots)
        xs, ys = arguments.columns(points)
        label, notes = arguments.each_or_all(label, len(xs))
        count = len(self._series)
        for x, y, note in zip(xs, ys, notes or [None] * len(xs), strict=True):
            self.dot(
                (x, y), style, radius, note, name=name or label, readable=readable, **attributes
            )
        for series in self._series[count:]:
            series.label = label

    def _hold_dots(self, dots: Series, radius: float) -> None:
        dots.size = radius
        self._series.append(dots)
        self._x.leave_free(0.04, 0.04)

    def label(
        self,
        at: Pair,
        text: Content,
        style: str = "ink",
        anchor: str = "middle",
        dx: float = 0,
        dy: float = 0,
        **attributes: object,
    ) -> None:
        """Text at a point, shifted by `dx` and `dy` pixels. `anchor` is `start`, `middle` or `end`.

        It stays where you put it, and the labels of curves, bars and dots keep clear of it.
        """
        words, attributes = tag("text", style), checked(attributes, self.label)
        if not (point := self._point(at)):
            return
        self._texts.append((point, text := arguments.kept(text), anchor, dx, dy))

        def make() -> Content:
            x, y = self.place(point)
            hidden = None if is_inside((x, y)) else "none"
            return text_at(
                words, text, x, y, dx, dy, display=hidden, text_anchor=anchor, **attributes
            )

        self._add(self.marks, make)

    def callout(
        self,
        at: Pair,
        text: Content,
        dx: float,
        dy: float,
        style: str = "ink",
        gap: float = 9,
        **attributes: object,
    ) -> None:
        """A short note, `dx` and `dy` pixels from a mark, with an arrow that stops `gap` short."""
        checked(attributes, self.callout)
        self.pin(at, marks.callout(text := arguments.kept(text), dx, dy, style, gap), **attributes)
        if point := self._point(at):
            self._texts.append((point, text, *marks.beyond(dx, dy)))

    def pin(self, at: Pair, *shapes: Content, **attributes: object) -> None:
        """Any SVG, measured in pixels from a point."""
        draw = partial(h, "svg.pin", Html(join(shapes)), **checked(attributes, self.pin))
        if point := self._point(at):
            self._add(self.marks, lambda: draw(**marks.position(self.place(point))))

    def axes(
        self,
        x: Ticks = "auto",
        y: Ticks = "auto",
        x_label: Content = "",
        y_label: Content = "",
        *,
        x_format: Format = None,
        y_format: Format = None,
    ) -> None:
        """Grid lines, ticks, and a label for each axis. It also makes the plot's values readable.

        The ticks of an axis are automatic unless you give them, as a list of values or as a mapping
        from each value to its text. For none, give `[]`. Where they would crowd each other, as on a
        phone, only some are shown. Dates and numbers are written as the essay's language has them.

        A format says how the numbers of an axis are written, on its ticks, on bars, and when they
        are read. It is a pattern such as `"{:.0%}"` or `"{:,.0f} km"`, or a function.
        """
        self._x.format, self._y.format = (
            arguments.checked_format(x_format),
            arguments.checked_format(y_format),
        )
        self._axes = Axes(
            Axis(self._x, x, arguments.kept(x_label)), Axis(self._y, y, arguments.kept(y_label))
        )
        # The grid lies over a heat map that came before it, and under all else.
        self._grid_at = min(
            (n for layer, n, _ in self._made if layer is self.curves), default=len(self.curves)
        )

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

        To call an action when it is clicked and not dragged, add `**pressing(self.remove, 3)`, with
        your action and its arguments. Import `pressing` from `widgets.kit.controls`.
        """
        (field, across), (_, up) = figure.lookup(x), figure.lookup(y)
        if not isinstance(field, Range):
            raise TypeError(f"{x} must be a Number to be dragged")
        if not (self._x.is_fixed and self._y.is_fixed):
            raise ValueError("a plot with a handle needs fixed ranges, as in Plot((0, 1), (0, 1))")
        self.place_control(
            self.ground((across, up)) if self.ground else (across, up),
            tag("button.handle", style),
            content or h("span.grip"),
            aria_label=say(
                "{point}, at {x}, {y}",
                point=as_text(label),
                x=figures(f"{across:z.2f}"),
                y=figures(f"{up:z.2f}"),
            ),
            aria_roledescription=say("movable point"),
            data_drag="point",
            data_field=f"{x} {y}",
            data_notch=exact(field.step),
            **checked(attributes, self.handle),
        )

    def place_control(self, at: Pair, tag: str, *content: Content, **attributes: object) -> None:
        """Any HTML element, centred on a point, or at the edge if that is outside."""
        draw = partial(marks.placed, tag, Html(join(content)), **arguments.with_part(attributes))
        if point := self._point(at):
            self._add(self.handles, lambda: draw(self.place(point)))

    def draw(
        self,
        name: str = "",
        on_click: Callable[[float, float], None] | None = None,
        *,
        readable: bool | tuple[str, str] | None = None,
    ) -> Html:
        """The plot's markup, to return from `view`.

        `name` holds classes for your CSS. With `fill`, the plot takes the shape of whatever box it
        has. With `grow`, it takes a scene's spare height. `on_click` is an action that is given the
        x and y of a click, as numbers.

        If the plot has axes, a reader can point at it, touch it or use the arrow keys to see the
        value of each curve, bar and dot. `readable=False` turns that off. To turn it on for a plot
        without axes, give `True`, or what x and y are called, as in `readable=("day", "cases")`.
        """
        was, self._edges = self._edges, self._measure()
        for layer, index, make in () if was else self._made:
            layer[index] = make()
        axes, curves, marked = self._axes, list(self.curves), [self._with_crowds()]
        guides = {guide: guide.corners(self._x, self._y) for guide in self._guides}
        for guide, corners in guides.items():
            drawn = guide.draw(list(map(self.place, corners)))
            curves.insert(self._grid_at if guide.is_band else len(curves), drawn)
        named = [series for series in self._series if series.label]
        has_margin = axes and self._x.given[1] is None
        ends, key, lengths = margins.Ends(named if has_margin else (), self.place), None, {}
        if axes:
            axes.settle(ends.width)
            curves.insert(self._grid_at, [axes.x.grid(), axes.y.grid()])
            curves += [self._baseline(bars) for bars in self._series if bars.kind == "bars"][:1]
            marked.insert(0, [axes.marks()])
            lengths = axes.lengths()
            if keyed := [series for series in named if series.kind == "bars"]:
                key, height = margins.key(keyed, lengths["top"])
                lengths["top"] += height
                named = [series for series in named if series not in keyed]
        data = self._values(bool(axes) if readable is None else readable)
        area = h(
            "div.plot-area.readable" if data else "div.plot-area",
            data,
            h("svg.curves", curves, aria_hidden=True, **STRETCHED),
            h("svg", marked, self._labels(named, ends, guides), aria_hidden=True),
            key,
            self.handles,
            data_plane=" ".join(map(exact, (*self.x, *self.y))),
            data_log=self.log or None,
            data_ground=self.ground and " ".join(exact(n) for p in CORNERS for n in self.ground(p)),
            data_pick=on_click and pressing(on_click)["data_send"],
        )
        self._edges = was
        style = f"--ratio:{short(self.ratio or 1.6)}{properties(lengths)}"
        classes = ".".join([*self._shape(name.split()), *name.split()])
        return h(f"div.plot.{classes}", area, style=style)

    def _values(self, readable: bool | tuple[str, str]) -> Html | None:
        titles = (self._axes.x.title, self._axes.y.title) if self._axes else ("", "")
        if isinstance(readable, tuple):
            titles = readable
        return values(self._series, self._x, self._y, titles) if readable else None

    def _shape(self, classes: Sequence[str]) -> list[str]:
        """The classes that tell plot.css how freely it may choose the plot's height."""
        if not self._axes or "fill" in classes:
            return ["ruled"] * bool(self._axes)
        if self.ratio is None:
            return ["ruled", "by-rows" if self._y.categories else "any-shape"]
        (left, right), (bottom, top) = self.x, self.y
        is_to_scale = abs(abs((right - left) / (top - bottom)) / self.ratio - 1) < 0.03
        return ["ruled"] if is_to_scale else ["ruled", "may-flatten"]

    def _baseline(self, bars: Series) -> Html | None:
        across, down = (round(10 * share) for share in self.place((bars.base, bars.base)))
        if self._y.has_names_above() and not across:
            return None  # It would touch the names.
        line = f"M{across},0V1000" if bars.is_flat else f"M0,{down}H1000"
        return h("path.stroke.thin.tone-muted", d=line)

    def _with_crowds(self) -> list[Content]:
        """Each crowd takes the place of its first circle, so dots of several kinds stay mixed."""
        drawn = list(self.marks)
        for dots in self._dots.values() if self._dot_count > marks.CROWD else ():
            if dots.shared is None:
                continue
            points = dots.points()
            for number, index in dots.circles.items():
                spots = map(self.place, points[number : number + marks.CROWD])
                is_first = number % marks.CROWD == 0
                drawn[index] = is_first and marks.crowd(spots, dots.style, dots.size, **dots.shared)
        return drawn

    def _labels(
        self, named: Sequence[Series], ends: margins.Ends, guides: dict[Guide, list[Spot]]
    ) -> Content:
        names = [g.name(list(map(self.place, corners))) for g, corners in guides.items() if g.label]
        for label, style, outline in self._areas:
            names.append(Name(label, style, in_shade(list(map(self.place, outline)))))
        if not (named or names or any(series.has_text() for series in self._series)):
            return None
        lines = [guide.series(corners) for guide, corners in guides.items() if not guide.is_band]
        texts = [(self.place(text[0]), *text[1:]) for text in self._texts]
        texts += self._axes.title_lines() if self._axes else []
        taken = (box(at, sizes.width(text), anchor, dx, dy) for at, text, anchor, dx, dy in texts)
        margin = MARGINS["top"] if self._axes else 0
        labeller = Labeller(self._series + lines, self.place, taken, margin)
        return list(labeller.draw(self._x, self._y, named, ends, names))
