"""Plots of an author's data: dates, categories, blanks, ranges from the marks, and mistakes."""

import json
import re
from calendar import month_name
from datetime import date, datetime, timedelta
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from site_builder.language import conventions
from widgets import kit
from widgets.kit import Choice, Figure, Number, Plot, Text, frames, language, sizes

DAYS = [date(2023, 12, 25) + timedelta(n) for n in range(14)]
# The letters of a phone's plot and of a laptop's.
PHONE, LAPTOP = "gF", "kH"


def tree(plot):
    return ElementTree.fromstring(plot.draw())


def texts(element, size=LAPTOP):
    shown = (e for e in element.iter("text") if not {*size} & {*e.get("data-off", "")})
    return [e.text for e in shown]


def ticks(plot, axis, size=LAPTOP):
    return texts(next(g for g in tree(plot).iter("g") if axis in g.get("class").split()), size)


def route(plot, kind):
    return next(p.get("d") for p in tree(plot).iter("path") if kind in p.get("class"))


def bars_of(plot):
    """The left, right, foot and end of each, in thousandths."""
    corners = re.findall(r"M(\S+),(\S+) \S+,(\S+) (\S+),\S+ \S+Z", route(plot, "wash"))
    return [(int(left), int(right), int(foot), int(end)) for left, foot, end, right in corners]


def chart(mark, points, *ranges, **axes):
    plot = Plot(*ranges)
    plot.axes(**axes)
    getattr(plot, mark)(points)
    return plot


@pytest.mark.parametrize(
    "places",
    [
        DAYS,
        [DAYS[0] + timedelta(7 * n) for n in range(14)],
        [date(2023 + n // 12, n % 12 + 1, 1) for n in range(14)],
        list(range(2010, 2024)),
    ],
    ids=["days", "weeks", "months", "years"],
)
@pytest.mark.parametrize("given", ["nothing", "columns", "ends"])
def test_bars_are_whole_and_apart_and_stand_on_zero(places, given):
    cases = list(range(30, 44))
    ranges = {"nothing": (), "columns": (places, cases), "ends": ((places[0], places[-1]), (0, 80))}
    bars = bars_of(chart("bars", zip(places, cases, strict=True), *ranges[given]))
    assert len(bars) == 14
    assert 0 <= bars[0][0] < 20 and 980 < bars[-1][1] <= 1000
    assert all(50 <= right - left <= 60 and foot == 1000 for left, right, foot, _ in bars)


def test_a_curve_that_came_before_the_bars_moves_with_them():
    plot = Plot((0, 4), (0, 1))
    plot.curve([(0, 0), (4, 1)])
    plot.bars([(0, 1), (4, 1)], width=1)
    assert route(plot, "stroke") == "M100,1000 900,0"


def test_one_row_two_rows_and_negative_values():
    [(left, right, foot, end)] = bars_of(one := chart("bars", [(DAYS[0], 5)]))
    assert (left + right, right - left, foot, end) == (1000, 250, 1000, 0)
    assert ticks(one, "x") == ["Dec 25", "2023"]
    two = chart("bars", [(DAYS[0], 30), (DAYS[1], 20)], DAYS[:2], [30, 20])
    assert two.y == (0, 30)
    assert [bar[2:] for bar in bars_of(chart("bars", [(1, -2), (2, 2)]))] == [(500, 1000), (500, 0)]
    assert route(chart("curve", [(DAYS[0], 5)]), "beads") == "M500,500h0"


def test_a_blank_is_a_gap_in_a_curve_and_a_missing_bar():
    points = list(zip(DAYS[:5], [0, 4, None, 4, 0], strict=True))
    assert route(chart("curve", points), "tone-ink") == "M0,1000 250,0M750,0 1000,1000"
    assert route(chart("area", points), "wash").count("Z") == 2
    assert len(bars_of(bars := chart("bars", points))) == 4
    assert "Dec 27" in ticks(bars, "x")


def test_an_end_that_is_left_out_comes_from_the_marks():
    assert chart("curve", [(0, 52), (1, 57)], None, (0, None)).y == (0, 60)
    assert chart("curve", [(0, 52), (1, 57)], None, (100, None)).y[1] > 100


def test_dates_thin_on_a_phone_and_say_the_year_where_it_changes():
    plot = chart("bars", dict.fromkeys(DAYS, 1), x=DAYS)
    assert len(ticks(plot, "x")) == 14 + 2
    assert ticks(plot, "x", PHONE) == [
        "Dec 25",
        "2023",
        "Dec 28",
        "Dec 31",
        "Jan 3",
        "2024",
        "Jan 6",
    ]


@pytest.mark.parametrize(
    ("ends", "wanted"),
    [
        ((date(2024, 1, 3), date(2024, 2, 1)), "Jan 8|2024|Jan 15|Jan 22|Jan 29"),
        ((date(2023, 10, 9), date(2024, 3, 2)), "Nov|2023|Dec|Jan|2024|Feb|Mar"),
        ((date(1918, 3, 4), date(2024, 1, 1)), "1920|1940|1960|1980|2000|2020"),
        (
            (datetime(2024, 3, 1, 22), datetime(2024, 3, 2, 2)),
            "22:00|Mar 1|23:00|0:00|Mar 2|1:00|2:00",
        ),
        ((2019, 2021), "2019|2020|2021"),
        ((0, 3e7), "0|10,000,000|20,000,000|30,000,000"),
    ],
)
def test_automatic_ticks_are_round(ends, wanted):
    assert "|".join(ticks(chart("curve", [], ends), "x", PHONE)) == wanted


@given(st.dates(date(1000, 1, 1), date(2500, 1, 1)), st.integers(0, 18), st.floats(1, 2))
def test_any_span_of_dates_has_ticks_at_every_size(first, power, more):
    plot = chart("curve", [(first, 0), (first + timedelta(int(more * 2**power)), 1)])
    axis = next(tree(plot).iter("g"))
    assert all(texts(axis, letter) for letter in sizes.SIZES)
    assert len(texts(axis, PHONE)) >= 2


def test_dates_and_formats_follow_the_language(monkeypatch):
    monkeypatch.setattr(language, "DATES", conventions("de").dates)
    monkeypatch.setattr(language, "DECIMAL", ",")
    plot = chart("bars", [(date(2024, 3, 3), 1)], y=[0.5], y_format="{:.1f} Mio.")
    assert ticks(plot, "x") + ticks(plot, "y") == ["3. März", "2024", "0,5\xa0Mio."]
    assert ticks(chart("curve", [], (0, 2), x=[2.0], x_format="{}%"), "x") == ["2%"]


def test_an_axis_that_is_not_mentioned_has_ticks_and_an_empty_list_has_none():
    named = chart("curve", [], (DAYS[0], DAYS[9]), (0, 2), x={DAYS[3]: "closed"})
    assert (ticks(named, "x"), ticks(named, "y")) == (["closed"], ["0", "0.5", "1", "1.5", "2"])
    assert ticks(chart("curve", [], (0, 1), (0, 1), y=[]), "y") == []


def test_categories_keep_their_order_and_on_y_the_bars_lie_flat():
    assert ticks(chart("bars", {"Tue": 2}, ["Mon", "Tue"]), "x") == ["Mon", "Tue"]
    flat = chart("bars", [(1250, "North"), (500, "South")])
    assert texts(tree(flat))[-4:] == ["North", "South", "500", "1,250"]
    assert route(flat, "wash").startswith("M0,50 847,50 847,450 0,450Z")


def two_series(first, second, **options):
    plot = chart("bars", first)
    plot.bars(second, "accent", label="Second", **options)
    return plot


def spans(plot, axis=0):
    """The thousandths that each bar covers along an axis."""
    paths = (p.get("d") for p in tree(plot).iter("path") if "wash" in p.get("class"))
    bars = (re.findall(r"(-?\d+),(-?\d+)", bar) for d in paths for bar in d.split("Z")[:-1])
    return [tuple(sorted({int(corner[axis]) for corner in bar})) for bar in bars]


def labels(plot, size=LAPTOP):
    """Where each text is, in percent."""
    shown = (e for e in tree(plot).iter("text") if not {*size} & {*e.get("data-off", "")})
    return {e.text: (float(e.get("x")[:-1]), float(e.get("y")[:-1])) for e in shown}


@pytest.mark.parametrize("places", [["a", "b"], DAYS[:2], [2023, 2024], ["a" * 50, "b"]])
def test_bars_at_the_same_places_stand_side_by_side_and_are_read_together(places):
    is_flat = len(str(places[0])) == 50
    first, second = (
        [(n, place) if is_flat else (place, n) for place, n in zip(places, lengths, strict=True)]
        for lengths in ([3, 4], [5, 1])
    )
    plot = two_series(first, second, values=True)
    a, b, c, d = spans(plot, is_flat)
    assert 0 <= a[0] < a[1] < c[0] < c[1] < b[0] < b[1] < d[0] < d[1] <= 1000
    assert 10 * labels(plot)["5"][is_flat] == pytest.approx(sum(c) / 2, abs=1)
    along = "data-y" if is_flat else "data-x"
    assert len({e.get(along) for e in tree(plot).iter("i")} - {None}) == 1
    assert tree(plot).find(".//*[@class='plot-key']/span").text == "Second"


@pytest.mark.parametrize(
    ("second", "options"),
    [
        ([(1, 5), (2, 1)], {"width": 0.8}),
        ([(1.5, 5), (2.5, 1)], {}),
        ([(1, -5), (2, -1)], {}),
        ([(2, 4)], {}),
    ],
    ids=["a width", "other places", "opposite ways", "a highlight"],
)
def test_bars_that_were_placed_on_purpose_stay_there(second, options):
    plot = two_series([(1, 3), (2, 4)], second, **options)
    for (left, right), (x, _) in zip(spans(plot), [(1, 3), (2, 4), *second], strict=True):
        wanted = [10 * plot.place((x + half, 0))[0] for half in (-0.4, 0.4)]
        assert [left, right] == pytest.approx(wanted, abs=1)


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_a_curves_name_stays_at_its_end_and_moves_only_to_clear_another(size):
    plot = chart("curve", [], None, (0, 100))
    for name, end in (("Lake", 80), ("Pond", 30), ("Dam", 30)):
        plot.curve([(0, 100), (9, end)], label=name)
        assert labels(plot, size)["Lake"] == (100, 20)
    assert labels(plot, size)["Pond"] == labels(plot, size)["Dam"] == (100, 70)
    shifts = {e.text: float(e.get("dy", "0em")[:-2]) for e in tree(plot).iter("text")}
    assert shifts["Lake"] == 0 and shifts["Dam"] - shifts["Pond"] > sizes.LINE / sizes.EM


def test_on_a_fixed_range_a_name_avoids_the_stretch_where_curves_coincide():
    plot = Plot((0, 10), (0, 10))
    plot.curve([(0, 9), (5, 5), (10, 5)], label="High")
    plot.curve([(0, 1), (5, 5), (10, 5)], label="Low")
    for size in (PHONE, LAPTOP):
        found = labels(plot, size)
        assert found["High"][1] < 50 < found["Low"][1]


def test_a_band_and_a_line_cross_the_plot_and_an_automatic_axis_holds_them():
    plot = Plot()
    plot.band(x=("b", "c"), label="Drought", part="dry")
    plot.line(y=30, label="Limit")
    plot.axes()
    plot.bars(dict.fromkeys("abcd", 5))
    plot.area([("a", 20), ("b", 20)], label="Spring")
    assert ticks(plot, "x") == [*"abcd"] and plot.y == (0, 40)
    assert route(plot, "wash") == "M250,1000 250,0 750,0 750,1000Z"
    assert route(plot, "dashed") == "M0,250 1000,250"
    found = labels(plot, PHONE)
    assert (found["Drought"], found["Limit"][1], found["Spring"]) == ((50, 0), 25, (25, 50))
    open_ended = Plot((0, 1), (0, 4))
    open_ended.band(y=(3, None))
    assert route(open_ended, "wash") == "M0,250 1000,250 1000,0 0,0Z"


def test_months_are_shortened_and_other_names_are_staggered_only_if_all_then_fit():
    months = chart("bars", dict.fromkeys(month_name[1:], 1))
    assert ticks(months, "x") == month_name[1:]
    assert ticks(months, "x", "iG")[:2] == ["Jan", "Feb"]
    assert "".join(ticks(months, "x", PHONE)) == "JFMAMJJASOND"
    names = chart("bars", {f"District {n}": 1 for n in range(12)})
    for size in sizes.SIZES:
        shown = [e for e in next(tree(names).iter("g")) if size not in e.get("data-off", "")]
        assert len(shown) == 12 or len({e.get("dy") for e in shown}) == 1


def test_flat_bars_use_the_width_that_a_plot_has():
    name = "Municipal swimming baths and sports grounds"
    plot = chart("bars", [(-0.55, name), (0.22, "Gardens")], x_format="{:+.0%}")
    assert name in ticks(plot, "y") and name not in ticks(plot, "y", "fF")
    for size in (PHONE, LAPTOP):
        assert labels(plot, size)["+22%"][0] == pytest.approx(plot.place((0.22, 0))[0], abs=0.01)


def test_a_cluster_of_dots_in_a_corner_keeps_its_labels_in_a_large_plot():
    points = {"Station Quarter": (30, 109), "Old Town": (15, 104), "Tanners' Row": (22, 101)}
    plot = chart("dots", [(640, 212)])
    plot.dots(points.values(), label=list(points))
    assert {*points} <= {*labels(plot)}


def test_an_unknown_keyword_is_refused_and_attributes_are_kept():
    with pytest.raises(ValueError, match=r"neither an argument of plot\.bars") as refusal:
        Plot().bars([(1, 1)], lable="Rain")
    assert refusal.value.given == "lable" and "label" in refusal.value.options
    plot = Plot()
    plot.curve([(0, 0), (1, 1)], stroke_width=4, data_any="a", aria_hidden=True)
    assert 'stroke-width="4" data-any="a" aria-hidden="true"' in plot.draw()


def test_other_controls_have_their_own_row_beside_three_sliders():
    sliders = [kit.slider(Labelled(), "r")] * 3
    row = ElementTree.fromstring(kit.controls(kit.choice(Labelled(), "kind"), sliders))
    assert [e.get("class") for e in row] == ["controls", "slider", "slider", "slider"]


def test_every_mark_takes_dates_and_a_part():
    plot, at = Plot(), (DAYS[0], 1)
    for mark in (plot.curve, plot.bars, plot.beads, plot.area, plot.dots):
        mark([at, (DAYS[1], 2)], part="i")
    plot.dot(at, label=DAYS[0], data_part="i")
    plot.label(at, "a", part="i")
    plot.callout(at, "a", 9, 9, part="i")
    plot.arrow(at, (DAYS[1], 2), part="i")
    assert plot.draw().count('data-part="i"') == 10
    assert "Dec 25" in texts(tree(plot))


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Plot(x=5), r"x= takes \(low, high\) or a column"),
        (lambda: Plot(x=[1, "n/a", 3]), "x axis has numbers, but 'n/a' is text"),
        (lambda: Plot(x=DAYS).dot((3, 1)), "x axis has dates, but '3' is a number"),
        (lambda: Plot((0, 1), (0, 1)).place((DAYS[0], 1)), "'2023-12-25' is a date"),
        (lambda: Plot(y=["a", "b"]).bars([("a", 1)]), r"each point is \(x, y\)"),
        (lambda: Plot(x=["Mon"]).bars([("Mno", 1)]), "is not a category on the x axis"),
        (lambda: Plot(x=DAYS, log="x"), "has a log scale"),
        (lambda: Plot().bars([("a", "b")]), "a bar's length must be a number"),
        (lambda: Plot().bars(DAYS, [1] * 14), "one list of pairs"),
        (lambda: Plot().bars([1, 2]), "each point is a pair"),
        (lambda: Plot().bars(["Mon", "Tue"]), "each point is a pair"),
        (lambda: Plot().bars([(1, 1)], "ink", "Cases"), "give a name as label="),
        (lambda: Plot().dot((1, [2])), "y must be a number, a date or some text"),
        (lambda: Plot().dots([(1, 1)], label=["a", "b"]), "2 labels for 1 points"),
        (lambda: Plot().dots([], colour="red"), "give a colour as its style"),
        (lambda: Plot().arrow((0, 0), (1, 1), label="A"), "neither an argument of plot.arrow"),
        (lambda: Plot().band(x=5), "a band has two ends"),
        (lambda: Plot().line(x=1, y=1), "either x= or y="),
        (lambda: Plot().axes("Date"), "ticks are a list"),
        (lambda: Plot().axes(y_format="%"), "a format has braces"),
        (lambda: Plot().handle(Labelled(), "r", "r", "A"), "needs fixed ranges"),
    ],
)
def test_a_mistake_names_its_cause(mistake, message):
    with pytest.raises((TypeError, ValueError), match=message):
        mistake()


def test_values_are_kept_as_typed_and_computed_ones_are_rounded():
    plot = chart("curve", [(0, 1234567.891), (1, 0.1 + 0.2), (2, 7)], (0, 2), (0, 10))
    plot.curve([(0, 1 / 3), (1, 2 / 3), (2, 1)], name="thirds")
    plot.curve([(0, 5), (2, 5)])  # A guide.
    plot.curve([(0, 1), (1, 1), (2, 1)], readable=False)
    assert [e.get("data-y") for e in tree(plot).iter("i")] == ["1234567.891 0.3 7", "0.33 0.67 1"]
    assert "tabindex" not in plot.draw(readable=False)


def test_thousands_of_dots_are_a_few_elements_and_none_is_lost():
    plot = Plot((0, 1000), (0, 10))
    for n in range(5000):
        plot.dot((n % 1000, n // 1000), ["first", "second hollow"][n % 2])
    plot.dot((0, 0), "ink ring")
    paths = [p.get("d") for p in tree(plot).iter("path") if "hole" not in p.get("class")]
    assert len({spot for d in paths for spot in re.findall(r"M(\S+?)h0", d)}) == 5000
    assert len(list(tree(plot).iter())) < 50
    assert [c.get("class") for c in tree(plot).iter("circle")] == ["dot tone-ink ring"]


def test_the_stylesheet_hides_each_size_from_its_length_to_the_next():
    css = Path(sizes.__file__).with_suffix(".css").read_text("utf-8")
    rules = {c: re.findall(r"\d+", query) for query, c in re.findall(r'r \((.*)\) {.*="(.)"', css)}
    edges = [[], *([str(size)] for size in list(sizes.SIZES.values())[1:]), []]
    wanted = {letter: edges[n] + edges[n + 1] for n, letter in enumerate(sizes.SIZES)}
    assert rules == wanted | {letter.upper(): ends for letter, ends in wanted.items()}


class Labelled(Figure):
    r = Number(1, 0, 2, label="$R_0$")
    kind = Choice("a", {"a": "$R_0$"}, label="$R_0$")
    words = Text()

    @kit.action()
    def go(self):
        pass

    def view(self):
        plot = chart("curve", [], x={0: "$R_0$"}, y_label="$R_0$")
        plot.curve([(0, 0), (1, 1)], label="$R_0$")
        plot.label((0, 1), self.words)
        return [
            plot.draw(),
            kit.slider(self, "r"),
            kit.choice(self, "kind"),
            kit.button("$R_0$", self.go),
            kit.readout("r", 1, "$R_0$"),
            kit.note("$R_0$", f"Said {self.words.upper()}"),
        ]

    def describe(self):
        return "$R_0$ is one."


def test_every_label_takes_maths_and_a_screen_reader_gets_plain_text():
    frame = frames.frame(Labelled())
    assert "$" not in frame["html"]
    assert frame["html"].count("<sub>0</sub>") == 5
    assert frame["html"].count('"maths script"') == 3
    assert frame["html"].count('aria-label="R₀') == 3
    assert frame["description"] == "R₀ is one."


@pytest.mark.parametrize("words", ["$5 or $10", "$5-$10", "US$/CA$", "$$$", "5$ or 10$"])
def test_money_is_not_maths(words):
    assert f">{words}<" in kit.note(words)


@pytest.mark.parametrize("words", ["$x_1$", r"$\frac12$", r"a \$ b", "$<b>$"])
def test_what_a_reader_types_is_never_maths(words):
    request = [__name__, json.dumps(Labelled().state() | {"words": words}), [], False, None]
    html = json.loads(frames.respond(json.dumps(request)))["html"]
    assert words in texts(ElementTree.fromstring(f"<p>{html}</p>"))
    assert f"Said {words.upper()}" in "".join(ElementTree.fromstring(f"<p>{html}</p>").itertext())
    assert html.count("<sub>0</sub>") == 5
