"""The sizes of the figure `network` and of its data. The prose quotes its scores as readouts."""

from engine.network import weight_count
from widgets.figures.network import datasets, training

_parts = datasets.training_parts("pens")

units = training.HIDDEN_UNITS
knobs = f"{weight_count(training.NETWORK.sizes):,}"
epochs = training.EPOCHS
scans = f"{len(_parts['scans']):,}"
pens = f"{len(_parts['pens']):,}"
taught_writers = datasets.TRAINING_WRITERS
exam_writers = datasets.TEST_WRITERS
