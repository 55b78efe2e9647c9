"""A reader with a calculator can check every product that the figure prints."""

import re
from itertools import product
from math import prod

import pytest

from widgets.figures.sweep import Sweep
from widgets.kit import frames


@pytest.mark.parametrize("epochs", [0, 1, 2, 3, 5, 8, 13, 21, 100])
def test_each_product_is_that_of_the_links_as_they_are_printed(epochs):
    figure = Sweep()
    figure.train(epochs)
    figure.stage = 4
    for path in product(range(4), range(2), range(3)):
        figure.example, figure.source, figure.unit = path
        html = frames.frame(figure)["html"].replace("−", "-")
        printed = dict(re.findall(r'data-readout="([^"]*)"[^>]*>([^<]*)', html))
        links = [float(printed[f"link-{n}"]) for n in range(4)]
        for first in range(3):
            assert round(prod(links[first:]), 2) == float(printed[f"product-{first}"])
        assert -prod(links) == pytest.approx(float(printed["network-nudged"]), abs=0.01)
