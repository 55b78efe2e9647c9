"""The training and test scores, charted as training goes on."""

from collections.abc import Sequence

from widgets.kit import Html, Plot, read_as

from ..parts.schedules import Schedule

# The two scores, by the names of their readouts.
TITLES = {"seen": "Training set", "unseen": "Test set"}


def chart(history: Sequence[Sequence[float]], schedule: Schedule) -> Html:
    """The score on the training set starts once the first epoch is over."""
    first, last = schedule.checkpoints[0], schedule.checkpoints[-1]
    plot = Plot((first, last), (0.5, 1), log="x")
    shares, percent = {n / 10: f"{n}0%" for n in range(5, 11)}, "{:.1%}"
    if schedule.epochs == 1:
        plot.axes(
            {n: f"{n:,}" for n in (first, 100, 300, last)}, shares, "digits shown", y_format=percent
        )
    else:
        epochs = {n * schedule.size: str(n) for n in (1, 2, 5, 10, 20, 40) if n <= schedule.epochs}
        title = "passes through the training set"
        plot.axes(
            epochs, shares, title, x_format=lambda n: f"{n / schedule.size:.3g}", y_format=percent
        )
    seen = [(steps, share) for steps, share, _ in history if steps >= schedule.size]
    unseen = [(steps, share) for steps, _, share in history]
    plot.area([*seen, *unseen[::-1][: len(seen)]], "error no-tween")
    for name, points, style, dy in (("seen", seen, "dashed", -15), ("unseen", unseen, "", 17)):
        plot.curve(points, f"ink thick no-tween {style}".strip(), name=TITLES[name])
        if points:
            steps, share = points[-1]
            side = "end" if plot.place(points[-1])[0] > 30 else "start"
            # Clear of the stretch of curve that the label lies along.
            level = (max if dy < 0 else min)(y for x, y in points if x >= steps * 2 / 3)
            at, text = (steps, max(0.57, level)), f"{TITLES[name].lower()} {share:.0%}"
            plot.dot(points[-1], "ink no-tween")
            plot.label(at, text, "ink thick no-tween", side, 0, dy, **read_as(name, share))
    if not unseen:
        plot.label(((first * last) ** 0.5, 0.75), "No scores yet", "muted")
    elif history[-1][0] == last and schedule.careless:
        best = max(unseen, key=lambda point: point[1])
        plot.dot(best, "ink hollow", 5)
        plot.callout(best, f"best {best[1]:.0%}", 0, 36)
    return plot.draw("fill chart")
