"""Bands and lines that cross a whole plot, and the places where their names may stand."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import Any

from widgets.kit import arguments, marks
from widgets.kit.fields import Invalid
from widgets.kit.labels import AROUND_A_DOT, Name, Place
from widgets.kit.marks import Spot, is_inside
from widgets.kit.markup import Content, Html, h
from widgets.kit.scales import Scale
from widgets.kit.series import Series


class Guide:
    def __init__(
        self,
        scale: Scale,
        values: Sequence[Any],
        style: str,
        label: Content,
        attributes: dict[str, object],
    ) -> None:
        """A line has one value on its `scale`, and a band has two."""
        self.scale, self.style, self.attributes = scale, style, attributes
        self.label, self.is_band = arguments.kept(label), len(values) == 2
        self.tag = marks.tag("path.wash" if self.is_band else "path.stroke", style)
        # Categories are looked up later, so that it is the data that sets their order.
        self.values: list[Any] = [
            v if v is None or isinstance(v, str) else scale.number(v) for v in values
        ]
        scale.reaches += [value for value in self.values if isinstance(value, int | float)]
        if not self.is_band:  # At the very edge, it would pass for an axis.
            scale.leave_free(0.02, 0.02)

    def corners(self, x: Scale, y: Scale) -> list[Spot]:
        """In the units of the axes. A line has two."""
        names, ends = self.scale.categories, sorted(self.scale.ends())
        numbers = []
        for value, end in zip(self.values, ends, strict=False):
            if isinstance(value, str) and value not in names:
                raise Invalid(f"is not a category on the {self.scale.name} axis", value, names)
            numbers.append(end if value is None else names.get(value, value))
        low, high = min(numbers), max(numbers)
        # A band that starts or ends at a category, or at a bar, holds the whole of it.
        places = sorted({*(names.values() or self.scale.bars)}) if self.is_band else []
        half = min((b - a for a, b in pairwise(places)), default=1) / 2
        low, high = low - half * (low in places), high + half * (high in places)
        first, last = (y if self.scale is x else x).ends()
        corners = [(low, first), (low, last), (high, last), (high, first)][: 2 * len(numbers)]
        return corners if self.scale is x else [(b, a) for a, b in corners]

    def draw(self, spots: Sequence[Spot]) -> Html:
        return h(self.tag, d=marks.route(spots) + "Z" * self.is_band, **self.attributes)

    def series(self, corners: Sequence[Spot]) -> Series:
        """A line as a curve, for other labels to keep off."""
        series = Series("curve", self.style, None, None, False)
        series.extend([x for x, _ in corners], [y for _, y in corners])
        return series

    def name(self, spots: Sequence[Spot]) -> Name:
        if self.is_band:
            return Name(self.label, self.style, in_shade(spots))
        x, y = spots[0]
        places: list[Place]
        if self.scale.name == "y":
            along = ((0, 1), (100, -1), (50, 0), (25, 0), (75, 0))
            places = [((at, y), (side, up)) for up in (-1, 1) for at, side in along]
        else:
            beside = product([(x, 0), (x, 100), (x, 50)], [(1, 1), (-1, 1), (1, -1), (-1, -1)])
            places = [((x, 0), (0, -1)), *beside]
        return Name(self.label, self.style, places * is_inside((x, y)))


def in_shade(outline: Sequence[Spot]) -> list[Place]:
    """Above a band that reaches the top, or else just inside it. Other shapes use their centre."""
    spots = [(min(max(x, 0), 100), min(max(y, 0), 100)) for x, y in outline]
    edges = [(a, b, a[0] * b[1] - b[0] * a[1]) for a, b in pairwise([*spots, *spots[:1]])]
    if abs(size := sum(cross for *_, cross in edges)) < 1e-6:
        return []
    x, y = (sum((a[n] + b[n]) * cross for a, b, cross in edges) / (3 * size) for n in (0, 1))
    central: list[Place] = [((x, y), side) for side in ((0, 0), *AROUND_A_DOT)]
    xs, ys = (sorted({*shares}) for shares in zip(*spots, strict=True))
    if len(xs) > 2 or len(ys) > 2:
        return central
    (left, right), (top, bottom) = xs, ys
    if right - left > 99:
        return [((left, y), (1, 0)), ((right, y), (-1, 0)), *central]
    tops = (((x, top), 0), ((right, top), -1), ((left, top), 1))
    above, inside = ([(at, (side, down)) for at, side in tops] for down in (-1, 1))
    return [*above * (top < 1), *inside, ((x, bottom), (0, -1)), *central]
