"""Each step is mostly picture, with little to press. The machine is an instrument, and apart."""

from statistics import median

from tests.support.reader import GO, LiveFigure, all_laid_out

MEASURE = f"""async () => {{
    const area = (box) => box.width * box.height, found = {{}};
    for (const step of document.querySelectorAll("[data-step]")) {{
        const figure = step.closest(".scene").querySelector("figure");
        if (figure.dataset.figure === "machine") continue;
        await ({GO})(step);
        const all = (selector) => [...figure.querySelectorAll(`.drawing :is(${{selector}})`)]
            .filter((element) => element.checkVisibility());
        const plots = all(".plot-area, .fig-next-letter .panel")
            .filter((plot) => !plot.parentElement.closest(".plot-area"));
        const whole = figure.getBoundingClientRect();
        const parts = all(".drawing > *").map((part) => part.getBoundingClientRect());
        const used = Math.max(...parts.map((b) => b.bottom)) - Math.min(...parts.map((b) => b.top));
        found[step.id] = {{
            controls: all(".choice, .button:not(.choice *), .toggle, .slider").length,
            picture: plots.reduce((n, p) => n + area(p.getBoundingClientRect()), 0) / area(whole),
            height: Math.min(used, whole.height) / innerHeight,
        }};
    }}
    return found;
}}"""


def of_every_step(steps, name):
    found = {step: round(measures[name], 2) for step, measures in steps.items()}
    print(name, found)
    return found.values()


def test_on_a_laptop_a_figure_takes_most_of_the_height_and_shows_few_controls(page):
    steps = page.evaluate(MEASURE)
    assert min(of_every_step(steps, "height")) >= 0.75
    assert median(of_every_step(steps, "controls")) <= 3


def test_on_a_phone_a_figure_is_mostly_picture(phone):
    shares = of_every_step(phone.evaluate(MEASURE), "picture")
    assert median(shares) >= 0.6
    assert min(shares) >= 0.45


def test_the_main_path_has_about_sixty_stops_and_fits_in_68_screens(page):
    stops = page.locator(":is([data-step], figure.figure):not(.side-trip *)")
    assert 55 <= stops.count() <= 65
    with all_laid_out(page):
        assert page.evaluate("document.documentElement.scrollHeight / innerHeight") <= 68


def test_on_a_phone_every_knob_of_the_machine_shows_its_number(phone):
    numbers = LiveFigure(phone, "step-sum").root.locator(".knob-value:visible").all_inner_texts()
    assert len(numbers) == 17
    assert {"+.60", "+.30", "−.50"} < set(numbers)
