"""The measurements, and the chart that all three figures draw on."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from widgets.kit import CATEGORIES, Plot, read_as, table

from . import kmeans
from .kmeans import Labels, Points

TABLE = table("penguins.csv")
SPECIES: Labels = np.unique(TABLE["species"], return_inverse=True)[1]  # Adélie, Chinstrap, Gentoo
BIRDS: Points = np.column_stack([TABLE["bill_length_mm"], TABLE["flipper_length_mm"]])
SPREAD: Points = BIRDS.std(axis=0)
BILL, FLIPPER = (30, 62), (168, 236)

# What one unit of each measurement is worth, in millimetres.
UNITS = {"mm": np.array([1.0, 1.0]), "cm": np.array([1.0, 10.0]), "sd": SPREAD}


@cache
def clusters(k: int, units: str = "sd") -> tuple[Points, Labels]:
    """The best centres found, in millimetres, and each bird's cluster."""
    points = BIRDS / UNITS[units]
    centres = kmeans.best(points, k)
    return centres * UNITS[units], kmeans.assign(points, centres)


def lowest_cost(k: int) -> float:
    """The cost of the best clustering found, in standardised units."""
    centres, labels = clusters(k)
    return kmeans.cost(BIRDS / SPREAD, labels, centres / SPREAD)


def tally(labels: Labels) -> Labels:
    """Counts of birds, with a row for each cluster and a column for each species."""
    return np.array([np.bincount(SPECIES[labels == j], minlength=3) for j in np.unique(labels)])


def strays(labels: Labels) -> NDArray[np.bool_]:
    """Which birds are not of the commonest species in their cluster."""
    return np.asarray(tally(labels).argmax(axis=1)[labels] != SPECIES)


def territory(centres: Points, j: int, unit: Points = SPREAD) -> list[list[float]]:
    """The corners of the part of the chart that is nearest to centre j."""
    corners = list(np.array([(BILL[x], FLIPPER[y]) for x, y in [(0, 0), (1, 0), (1, 1), (0, 1)]]))
    for rival in centres:  # Cut off whatever lies beyond the halfway line to each rival.
        normal, halfway = (rival - centres[j]) / unit**2, (rival + centres[j]) / 2
        kept = []
        for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
            past_a, past_b = (a - halfway) @ normal, (b - halfway) @ normal
            if past_a <= 0:
                kept.append(a)
            if past_a * past_b < 0:
                kept.append(a + (b - a) * past_a / (past_a - past_b))
        corners = kept
    return [corner.tolist() for corner in corners]


def chart(labels: Labels | None) -> Plot:
    """Every bird as a dot, coloured by its label if it has one."""
    plot = Plot(x=BILL, y=FLIPPER, ratio=1.2)
    plot.axes([30, 40, 50, 60], [180, 200, 220], "bill length (mm)", "flipper length (mm)")
    if labels is None:
        plot.beads(BIRDS, "muted")
    else:
        for j in np.unique(labels):
            plot.beads(BIRDS[labels == j], CATEGORIES[j])
    return plot


def score(plot: Plot, name: str, value: float, text: str) -> None:
    """A readout in the chart's empty corner."""
    corner = (BILL[1], FLIPPER[0])
    plot.label(corner, text, "ink thick score", "end", dx=-10, dy=-18, **read_as(name, value))
