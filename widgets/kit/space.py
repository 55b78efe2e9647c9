"""Three dimensions, seen from far off, for drawing on a `Plot`."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, hypot, radians, sin

from widgets.kit.markup import Html, h
from widgets.kit.plot import Plot, Point
from widgets.kit.tones import classes

# From the upper left, and a little in front.
LIGHT = (-0.55, -0.35, 0.76)


class Camera:
    """Turns the ground about `centre`, then tilts it away. With neither, it looks straight down.

    Heights are multiplied by `rise`. Both angles are in degrees. The view is scaled by `zoom`, and
    `aim` moves the centre to another place on the plot.

    Call it with (x, y, height) to get a point for any mark. Set `plot.ground = camera`, and
    handles are dragged over the tilted ground.
    """

    def __init__(
        self,
        turn: float = 0,
        tilt: float = 0,
        centre: Point = (0, 0),
        rise: float = 1,
        zoom: float = 1,
        aim: Point | None = None,
    ) -> None:
        self.centre, self.rise, self.zoom = centre, rise, zoom
        self.aim = centre if aim is None else aim
        self._turn = cos(radians(turn)), sin(radians(turn))
        # How much of a length on the ground is seen, and how much of a height.
        self.flat, self.upright = cos(radians(tilt)), sin(radians(tilt))

    def turned(self, point: Point) -> tuple[float, float, float]:
        """To the right, away from us, and up."""
        x, y, (c, s) = point[0] - self.centre[0], point[1] - self.centre[1], self._turn
        return c * x - s * y, s * x + c * y, self.rise * point[2] if len(point) > 2 else 0

    def __call__(self, point: Point) -> tuple[float, float]:
        """Where (x, y, height) falls on the plot. Without a height it is on the ground."""
        right, away, up = self.turned(point)
        seen_up = self.flat * away + self.upright * up
        return self.aim[0] + self.zoom * right, self.aim[1] + self.zoom * seen_up


def surface(
    plot: Plot, camera: Camera, mesh: Sequence[Sequence[Point]], style: str = "accent"
) -> Html:
    """Draw a lit surface through rows of (x, y, height) points. It must not overhang itself.

    Facets keep their order whatever the tilt, so one step's surface moves into the next one's.
    It returns what it added to `plot.curves`, which is worth keeping if the surface never changes.
    """
    cells = [
        (a, b, c, d)
        for near, far in pairwise(mesh)
        for (a, b), (d, c) in zip(pairwise(near), pairwise(far), strict=True)
    ]
    facets = []
    for cell in cells:
        a, b, c, d = map(camera.turned, cell)
        (ux, uy, uz), (vx, vy, vz) = (
            [p - q for p, q in zip(*ends, strict=True)] for ends in ((c, a), (d, b))
        )
        normal = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
        facing = sum(n * ray for n, ray in zip(normal, LIGHT, strict=True)) / (hypot(*normal) or 1)
        lit = max(0, facing if normal[2] >= 0 else -facing)
        route = plot.route(map(camera, cell))
        facets.append(
            (-(a[1] + c[1]), h("path", d=f"{route}Z", style=f"--lit-by:{round(100 * lit)}%"))
        )
    facets.sort(key=lambda facet: facet[0])
    drawn = h(f"g.surface.{classes(style)}", (facet for _, facet in facets))
    plot.curves.append(drawn)
    return drawn
