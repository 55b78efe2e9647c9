"""The rules that give parts and tones their colours. An essay gets only those that it names."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from PIL import ImageColor

from site_builder.compute.results import Results
from site_builder.document.model import Document
from site_builder.markdown.nodes import RawHtml, every
from site_builder.publish.css import ROOT_RULE, Sheet
from site_builder.publish.look import Look
from widgets.kit import tones

# The kit writes an element's classes before its other attributes.
TONED_PART = re.compile(r'<\w+ class="[^"]*?\btone-([\w-]+)[^<>]*? data-part="([^"]*)"')
# The paper and the ink of theme.css, light and then dark.
THEMES = (((250, 247, 240), (33, 31, 28)), ((21, 23, 25), (233, 228, 218)))
LEAST_CONTRAST = 4.6


@dataclass(frozen=True)
class Colours:
    sheet: Sheet
    # One arrowhead for each tone, since Safari cannot colour a marker from its line.
    arrowheads: str


def choose(document: Document, look: Look, results: Results) -> Colours:
    programs = (figure.compiled.program for figure in results.figures.values())
    code = "".join(m.text for program in programs for m in program.needs.modules.values())
    css = "".join(sheet.css for sheet in (*look.of_all_figures().sheets, *look.author))
    text = code + css + "".join(node.html for node in every(RawHtml, document.nodes))
    named = {*re.findall(r"""(?:["']|--|tone-)([\w-]+)""", text), *results.parts}
    own = [name for name in look.own_tones() if name in named and name not in tones.THEME]

    rules = "".join(f".tone-{name}{{--tone:var(--{name});--fill:var(--{name})}}" for name in own)
    markers = (tones.arrowhead(name) for name in (*tones.THEME, *own) if code)
    return Colours(Sheet(rules + _part_rules(results, css)), "".join(markers))


def _part_rules(results: Results, css: str) -> str:
    """A part glows while it is pointed at.

    Its colour is the CSS variable of its name, or else the tone of its marks, or else the accent.
    """
    marked: dict[str, Counter[str]] = {part: Counter() for part in sorted(results.parts)}
    for still in results.stills.values():
        for tone, part in TONED_PART.findall(still.html):
            marked.get(part, Counter())[tones.for_text(tone)] += 1
    rules = ""
    for part, counts in marked.items():
        if not re.fullmatch(r"[\w-]+", part):
            continue
        tone = max(counts, key=counts.__getitem__, default="accent")
        light, dark = _legible(tone, css)
        marks = f'[data-part="{part}"]'
        rules += f"{marks}{{--part:var(--{part},{light})}}"
        if tone == "muted" and f"--{part}:" not in css:
            # Grey words would look disabled, so they keep their ink and the grey goes behind them.
            shaded = "--part:var(--ink);box-shadow:inset 0 -.5em var(--faint)"
            rules += f"{marks}:not(.drawing *){{{shaded}}}"
        if dark != light:
            in_the_dark = f"{marks}{{--part:var(--{part},{dark})}}"
            rules += f"@media screen and (prefers-color-scheme:dark){{{in_the_dark}}}"
        rules += f'[data-lit="{part}"] {marks}{{--lit:var(--part)}}'
    return rules


def _legible(tone: str, css: str) -> list[str]:
    """The tone as a colour for text, in each theme. One that is too faint is mixed with ink."""
    declared = re.findall(rf"--{re.escape(tone)}:([^;]*)", ";".join(ROOT_RULE.findall(css)))
    colours = []
    for word in re.findall(r"#\w+|(?<![\w-])[a-z]+(?![\w(-])", " ".join(declared)):
        with suppress(ValueError):
            colours.append(ImageColor.getrgb(word)[:3])
    found = []
    # An author who gives two colours gives the light theme's first.
    for colour, (paper, ink) in zip(colours[:1] + colours[-1:], THEMES, strict=False):
        share = 100
        while _contrast(_mixed(colour, ink, share / 100), paper) < LEAST_CONTRAST:
            share -= 5
        mixed = f"color-mix(in srgb,var(--{tone}) {share}%,var(--ink))"
        found.append(mixed if share < 100 else f"var(--{tone})")
    return found or [f"var(--{tone})"] * 2


def _mixed(first: Sequence[float], second: Sequence[float], share: float) -> list[float]:
    return [share * a + (1 - share) * b for a, b in zip(first, second, strict=True)]


def _contrast(*colours: Sequence[float]) -> float:
    """As WCAG defines it."""

    def luminance(colour: Sequence[float]) -> float:
        shares = (channel / 255 for channel in colour)
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)
