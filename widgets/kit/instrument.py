"""The parts of a bench instrument: knobs, toggle switches, a needle meter and jewel lamps."""

from collections.abc import Sequence
from functools import lru_cache
from math import asinh, cos, radians, sin
from typing import Any

from widgets.kit.controls import slider_attributes, switch_attributes
from widgets.kit.fields import Field, Range
from widgets.kit.figure import Figure
from widgets.kit.language import say
from widgets.kit.markup import Content, Html, h, short, signed
from widgets.kit.maths import as_text, with_maths
from widgets.kit.signs import tint, tone, whole

DIAL = "-32 -32 64 64"
# The meter's face is 200 by 110. Its needle swings SWING degrees each way about (100, 142).
PIVOT, RADIUS, SWING = 142, 104, 42


def panel(*parts: Content) -> Html:
    """The dark plate that the rest are mounted on."""
    return h("div.panel", parts)


def legend(text: Content, symbol: str = "") -> Html:
    """Lettering on the panel."""
    return h("span.legend", with_maths(text), symbol and [" ", h("var", symbol)])


def knob(
    figure: Figure,
    address: str,
    label: str,
    *,
    full: float,
    places: int = 2,
    guide: float | None = None,
    knee: float | None = None,
) -> Html:
    """Its scale reaches full colour at ±`full`. `guide`, from −1 to 1, puts a mark on the scale,
    where a drag clicks into place. With a `knee`, the dial is stretched below that size, and
    compressed above it.
    """
    return _knob(*figure.lookup(address), address, label, full, places, guide, knee)


# A panel has many knobs, and few of them change from one frame to the next.
@lru_cache(maxsize=128, typed=True)
def _knob(
    field: Field[Any],
    value: float,
    address: str,
    label: str,
    full: float,
    places: int,
    guide: float | None,
    knee: float | None,
) -> Html:
    text = signed(value, places)
    attributes = slider_attributes(field, value, address, label, text)
    if knee and isinstance(field, Range):
        turn = asinh(value / knee) / asinh(field.high / knee)
        attributes |= {"style": f"--at:{short((1 + turn) / 2, 4)}", "data_knee": repr(knee)}
    attributes["style"] = f"{attributes['style']};--tint:{short(tint(value, full))}"
    if guide is not None and isinstance(field, Range):
        attributes["data_mark"] = repr(
            (field.high + field.low + guide * (field.high - field.low)) / 2
        )
    mark = guide is not None and h(
        "path.guide", d="M0-19-5.5-33h11z", transform=f"rotate({short(135 * guide)})"
    )
    return h(
        f"div.knob.tone-{tone(value)}",
        h("svg", h("use", href="#kit_knob"), mark, viewBox=DIAL, aria_hidden=True),
        h(
            "span.knob-value",
            text.replace("0.", ".", 1) if abs(value) < 0.995 and places > 1 else text,
        ),
        data_drag="knob",
        **attributes,
    )


def knob_style(value: float, limit: float, full: float) -> str:
    """For a `#kit_knob` that only shows a value. It turns as far as ±`limit`."""
    at = (max(-limit, min(limit, value)) + limit) / (2 * limit)
    return f"--at:{short(at)};--tint:{short(tint(value, full))}"


def switch(figure: Figure, address: str, label: str) -> Html:
    """A bat-handle switch for a `Toggle` or a `Sign`."""
    return _switch(figure.lookup(address)[1] > 0, address, label)


# As with knobs, few switches change from one frame to the next.
@lru_cache(maxsize=128)
def _switch(on: bool, address: str, label: str) -> Html:
    parts = (
        h("use.tile", href="#kit_tile"),
        h("use", href="#kit_bush"),
        h("use.bat", href="#kit_bat"),
    )
    drawing = h("svg", parts, viewBox=DIAL, aria_hidden=True)
    return h("button.switch", drawing, aria_label=as_text(label), **switch_attributes(on, address))


def lamp(sign: int, lit: bool) -> Html:
    """The lamp for +1 or for −1."""
    return h(
        f"div.lamp.tone-{tone(sign)}.{'lit' * lit}",
        h("span.jewel"),
        h("span", signed(sign, 0)),
        role="img",
        aria_label=say("The {n} lamp is lit" if lit else "The {n} lamp is dark", n=signed(sign, 0)),
    )


def lamps(decision: int) -> Html:
    """Both lamps, with the one for this decision lit."""
    return h("div.lamps", lamp(-1, decision < 0), lamp(1, decision > 0))


def _on_scale(degrees: float, radius: float) -> tuple[float, float]:
    return 100 + radius * sin(radians(degrees)), PIVOT - radius * cos(radians(degrees))


def _spoke(degrees: float, length: float) -> str:
    (x1, y1), (x2, y2) = _on_scale(degrees, RADIUS), _on_scale(degrees, RADIUS + length)
    return f"M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}"


def _band(degrees: float) -> str:
    x, y = _on_scale(degrees, RADIUS)
    return f"M100 {PIVOT - RADIUS}A{RADIUS} {RADIUS} 0 0 {int(degrees > 0)} {x:.1f} {y:.1f}"


MINOR_TICKS = "".join(_spoke(SWING * n / 10, 5) for n in range(-10, 11))


def meter_face(span: float, numbered: Sequence[float]) -> list[Html]:
    major = "".join(_spoke(SWING * value / span, 9) for value in numbered)
    return [
        h("rect", width=200, height=110, fill="url(#kit_face)"),
        h("path", d=_band(-SWING), fill="none", stroke="#2f78cc", stroke_width=3),
        h("path", d=_band(SWING), fill="none", stroke="#e0820f", stroke_width=3),
        h("path", d=MINOR_TICKS, stroke="#2a251c", stroke_width=0.7),
        h("path", d=major, stroke="#2a251c", stroke_width=1.6),
    ]


def meter_numbers(span: float, numbered: Sequence[float]) -> list[Html]:
    """Placed in percentages, so that they keep their size when the meter is small."""
    places = ((value, *_on_scale(SWING * value / span, RADIUS + 21)) for value in numbered)
    return [
        h("text", whole(value), x=f"{x / 2:.1f}%", y=f"{y / 1.1:.1f}%") for value, x, y in places
    ]


NEEDLE = f"M-1.6 0-.5-{RADIUS + 8}h1L1.6 0z"
MARK = f"M0-{RADIUS - 2}l6 12h-12z"


def meter(
    value: float, target: float, span: float, numbered: Sequence[float], part: str | None = None
) -> Html:
    """A needle at `value`, a mark at `target`, and the error as an arc between them."""
    over = abs(value) > span
    needle = SWING * max(-1.07, min(1.07, value / span))
    moving = h(
        "g.movement.no-tween",
        h("circle.gap", r=RADIUS - 8, pathLength=360, data_part="error"),
        h("path.mark", d=MARK),
        h("path.needle", d=NEEDLE),
        transform=f"translate(100 {PIVOT})",
        style=f"--needle:{short(needle)};--mark:{short(SWING * target / span)}",
    )
    face = h("svg", meter_face(span, numbered), moving, viewBox="0 0 200 110")
    warning = over and h("text.over", say("over range"), x="50%", y="84%")
    return h(
        "div.meter",
        h("svg", face, meter_numbers(span, numbered), warning, aria_hidden=True),
        role="img",
        aria_label=say("The meter reads {n}", n=signed(value))
        + f", {say('over range')}" * bool(over),
        data_part=part,
    )
