"""Where a label lies, and how large its plot must be to hold it clear of other labels.

A label is fixed to a point in percent, and has a size in rem. So two that are apart in a small plot
stay apart as it grows, and each has a least size of plot. In a smaller one it is hidden.
"""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from widgets.kit import sizes
from widgets.kit.marks import Spot


class Extent(NamedTuple):
    """Where a label lies in one direction: at a share of the plot, and from there in rem."""

    at: float
    start: float
    end: float

    def room_inside(self, margin: float = 0) -> float:
        """The least length of plot that holds it. It may reach `margin` before the start."""
        return max(_ratio(-self.start - margin, self.at), _ratio(self.end, 1 - self.at))

    def room_apart(self, other: "Extent") -> float:
        """The least length of plot from which on the two do not overlap."""
        first, second = (self, other) if self <= other else (other, self)
        return _ratio(first.end - second.start, second.at - first.at)


def _ratio(length: float, share: float) -> float:
    return 0 if length <= 0 else length / share if share > 0 else inf


class Box(NamedTuple):
    across: Extent
    down: Extent
    # The least width and height of plot in which it is shown.
    least: Spot = (0, 0)

    def among(self, others: Iterable["Box"], least: Spot, room: Spot, margin: float) -> "Box":
        """With the size that it needs, which is `least` or more. It may enter the top `margin`.

        Either width or height can part two labels. It asks for whichever strains this `room` less.
        """
        wide = max(least[0], self.across.room_inside())
        tall = max(least[1], self.down.room_inside(margin))
        for other in others:
            across, down = self.across.room_apart(other.across), self.down.room_apart(other.down)
            if across <= max(wide, other.least[0]) or down <= max(tall, other.least[1]):
                continue
            if across / room[0] <= down / room[1]:
                wide = across
            else:
                tall = down
        return self._replace(least=(wide, tall))


def box(at: Spot, width: float, anchor: str, dx: float, dy: float) -> Box:
    """For one line of text, shifted by some pixels from its point."""
    start, half = dx / 16 - width * {"start": 0, "end": 1}.get(anchor, 0.5), sizes.LINE / 2
    across = Extent(at[0] / 100, start - 0.1, start + width + 0.1)
    return Box(across, Extent(at[1] / 100, dy / 16 - half, dy / 16 + half))
