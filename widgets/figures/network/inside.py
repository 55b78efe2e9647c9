"""The network from top to bottom: the digit that it reads, its hidden units, and its ten meters."""

from collections.abc import Callable
from operator import mul
from typing import NamedTuple

from engine.digits import DIGITS
from engine.layer import winner
from engine.lms import Vector
from widgets.kit import Content, Html, h, read_as, signed
from widgets.kit.instrument import panel
from widgets.kit.signs import tone

from ..parts import walls
from . import datasets
from .classifier import Classifier
from .units import meters, screen

COLUMNS, ROWS = 8, 4
# The wires are drawn at this size, and stretched over the screens and the gap below them.
WIDTH, ROW_HEIGHT, HEIGHT = 800, 100, 470
# How far down its row a screen ends.
FOOT = 0.9


class Progress(NamedTuple):
    steps: int
    total: int
    # The latest score on the test set, and the step at which it was measured. A run that has
    # only just begun has none.
    scored_at: int
    score: float | None
    running: bool


def view(
    network: Classifier,
    exam: str,
    held: int,
    pick: Callable[[float, float], None],
    progress: Progress,
    show_votes: bool,
) -> Content:
    pictures, sample = datasets.test_set(exam), datasets.sample(exam)
    row = sample[held // 10 * 10 :][:10]
    wrong = {n: answer for n in row if (answer := network.read(pictures[n])) != n % 10}
    digits = walls.wall(row, 10, pictures.__getitem__, wrong, sample[held], pick)

    hidden_layer, output_layer = network.layers()
    _, hidden, sums = network.outputs(pictures[sample[held]])
    answer = winner(sums)
    *onward, bias = output_layer[answer]
    votes = list(map(mul, onward, hidden))
    if show_votes:
        screens = list(map(_voter, hidden_layer, hidden, votes))
        wires, footer = _vote_wires(votes, answer), _tally(votes, bias, answer)
    else:
        screens = [screen(weights) for weights in hidden_layer]
        wires, footer = [_all_wires()], _steps(progress)
    sheet = h("svg.wires", wires, viewBox=f"0 0 {WIDTH} {HEIGHT}", preserveAspectRatio="none")
    units = h("div.screens.firing" if show_votes else "div.screens", screens, data_part="weights")
    layer = h("div.layer", sheet, units, aria_hidden=True)

    lag = f", at step {progress.scored_at:,}" * (0 < progress.scored_at != progress.steps)
    return walls.area(
        "inside",
        walls.score("unseen", progress.score, f"{len(pictures)} digits{lag}", "Test set"),
        h("div", digits, data_part="inputs"),
        panel(layer, meters(sums)),
        footer,
        key="inside",
    )


def _voter(weights: Vector, output: float, vote: float) -> Html:
    text = signed(vote) if round(vote, 2) else "0"
    return screen(weights, output > 0 and h(f"span.{_tone(vote)}", text), dim=output == 0)


def _tone(vote: float) -> str:
    """A vote that is shown as 0 is neither for nor against."""
    return f"tone-{tone(vote) if round(vote, 2) else 'muted'}"


def _middle(column: int, columns: int) -> int:
    return round((column + 0.5) * WIDTH / columns)


def _wire(column: int, start: float, digit: int) -> str:
    """From this height in a column of screens, down to a digit's meter."""
    x, end = _middle(column, COLUMNS), _middle(digit, len(DIGITS))
    bend = (start + HEIGHT) / 2
    return f"M{x} {start:.0f}C{x} {bend:.0f} {end} {bend:.0f} {end} {HEIGHT}"


def _all_wires() -> Html:
    """Every hidden unit is wired to every meter. The four in a column share a line."""
    foot = (ROWS - 1 + FOOT) * ROW_HEIGHT
    stems = (f"M{_middle(n, COLUMNS)} {ROW_HEIGHT // 2}V{foot:.0f}" for n in range(COLUMNS))
    fans = (_wire(column, foot, digit) for column in range(COLUMNS) for digit in DIGITS)
    return h("path.idle.no-tween", d="".join([*stems, *fans]))


def _vote_wires(votes: Vector, digit: int) -> list[Html]:
    """Each is as thick as its vote. One that votes against is dashed."""
    return [
        h(
            f"path.no-tween.{_tone(vote)}",
            d=_wire(n % COLUMNS, (n // COLUMNS + FOOT) * ROW_HEIGHT, digit),
            style=f"--vote:{min(1, abs(vote)):.2f}",
        )
        for n, vote in enumerate(votes)
        if vote
    ]


def _steps(progress: Progress) -> Html:
    steps, total, *_ = progress
    count = h("b", f"{steps:,}", **read_as("steps", steps))
    bar = h("span.bar", h("span.no-tween", style=f"scale:{steps / total:.3f} 1"))
    return h("p.footer", h("span.count", "Step ", count, f" of {total:,}"), bar)


def _tally(votes: Vector, bias: float, digit: int) -> Html:
    """The votes are rounded so that the numbers, as they are shown, add up."""
    total = sum(votes) + bias
    terms = (
        ("Votes for ", h("b", digit, **read_as("answer", digit)), ": "),
        h("b", signed(round(total, 2) - round(bias, 2)), **read_as("votes", sum(votes))),
    )
    return h(
        "p.footer.tally",
        h("span", terms),
        h("span", "Bias: ", h("b", signed(bias), **read_as("bias", bias))),
        h("span", "Needle: ", h("b", signed(total), **read_as("needle", total))),
    )


def describe(network: Classifier, exam: str, held: int, progress: Progress) -> str:
    n = datasets.sample(exam)[held]
    _, hidden, sums = network.outputs(datasets.test_set(exam)[n])
    state = "Training has just begun"
    if progress.score is not None:
        state = (
            f"After {progress.scored_at:,} of {progress.total:,} steps, the network reads "
            f"{progress.score:.0%} of {datasets.test_label(exam)}"
        )
    return (
        f"{state}. For this {n % 10}, "
        f"{sum(map(bool, hidden))} of its {len(hidden)} hidden units fire, and the highest needle "
        f"is that of {winner(sums)}, at {signed(max(sums))}."
    )
