"""A little TeX, for labels: letters, Greek, accents, scripts and simple fractions."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from unicodedata import normalize

from widgets.kit.markup import Content, Html, h, join

NAMES = """
    alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ iota ι kappa κ
    lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega ω
    Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω ell ℓ partial ∂ nabla ∇
    infty ∞ cdot · times × pm ± approx ≈ sim ∼ propto ∝ le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ in ∈
    leftarrow ← rightarrow → to → sum Σ circ ∘ ldots … dots …
"""
SIGNS = (
    dict(re.findall(r"(\w+) (\S)", NAMES)) | {c: c for c in "%$&#_{} "} | dict.fromkeys(",;", " ")
)
SIGNS |= {name: name for name in ("cos", "exp", "ln", "log", "max", "min", "sin", "tan", "tanh")}
ACCENTS = {"bar": "\u0304", "hat": "\u0302", "tilde": "\u0303", "dot": "\u0307", "ddot": "\u0308"}
ACCENTS |= {"overline": "\u0304", "widehat": "\u0302", "widetilde": "\u0303", "vec": "\u20d7"}
# What is in braces, which may hold braces twice over, and one letter or command.
GROUP, ONE = r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}", r"(\\[a-zA-Z]+|\\?.)"
PIECE = rf"([_^]?)(?:\\text\{{([^{{}}]*)\}}|\\([a-z]+){GROUP}|{GROUP}|{ONE})"
UPRIGHT = ("mathrm", "textrm", "operatorname")
# As in the prose: no space just inside either dollar, and no digit just after the second. Nor does
# a formula begin at the end of a word, as in US$, unless it is a script, as in CO$_2$.
FORMULA = re.compile(
    r"\\\$|(?:(?<![A-Za-z\d$])|(?=\$[_^\\]))\$(?![\s$])((?:\\.|[^\\$])+?)(?<!\s)\$(?!\d)"
)
# How far a script is dropped, in ems.
DROP = {"": 0.0, "_": 0.3, "^": -0.45}
SMALL = {
    "_": dict(zip("0123456789+−", "₀₁₂₃₄₅₆₇₈₉₊₋", strict=True)),
    "^": dict(zip("0123456789+−∘", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻°", strict=True)),
}
ESCAPES = {"amp": "&", "lt": "<", "gt": ">", "quot": '"'}
# What the reader has typed in the figure that is being drawn. It is None if they cannot type.
_typed: list[str | None] = [None]


class Maths(Html):
    """Markup for the page. In a plot's label `svg` takes its place, and in an attribute `text`."""

    svg: Html
    text: str


@lru_cache(maxsize=256)
def maths(tex: str) -> Maths:
    r"""A formula for any markup, on one line.

    It may have letters, Greek, common signs, subscripts, superscripts, `\text{…}`, `\mathrm{…}`,
    and an accent such as `\bar` or `\hat` on one letter. `\frac{V}{t}` is written as V/t, and
    `\sqrt{x+1}` as √(x+1).

    The labels of plots, controls and readouts do not need this: write `"$R_0$"` in them.
    """
    pieces = _pieces(_on_one_line(tex), "")
    tags = {"": "span", "_": "sub", "^": "sup"}
    result = Maths(h("span.maths", (h(tags[s], h("var", t) if i else t) for t, i, s in pieces)))
    spans, level = [], 0.0
    for text, italic, script in [*pieces, ("\u200b", False, "")]:
        tag = f"tspan.maths.{'italic' * italic}.{'script' * bool(script)}"
        # In pixels, since a script's own ems are smaller than those of its line.
        spans.append(h(tag, text, dy=round(14 * (DROP[script] - level), 1) or None))
        level = DROP[script]
    result.svg, result.text = Html(join(spans)), tex_as_text(tex)
    return result


def _on_one_line(tex: str) -> str:
    """Fractions get a slash, and brackets wherever those are needed to keep the meaning."""

    def whole(part: str) -> str:
        is_one = re.fullmatch(r"[\d.]+|(d|\\partial|\\Delta)? *\\?\w", _bare(part))
        return f"{{{part}}}" if is_one else f"({part})"

    def fraction(found: re.Match[str]) -> str:
        top, bottom = _on_one_line(found[1]), _on_one_line(found[2])
        text = f"({top})" if re.search(r"\S *([-+/]|\\pm)", _bare(top)) else top
        text += f"/{whole(bottom)}"
        is_factor = re.match(r" *(?!\\(le|ge|ne|approx|right|to|cdot|times))[\w(\\^]", found[3])
        return f"{{({text})}}" if is_factor else f"{{{text}}}"

    if "\\" not in tex:
        return tex
    tex = re.sub(r"\\(?:left|right)\b", "", tex)
    tex = re.sub(r"(\\[dt]?frac) *(\w) *(\w)", r"\1{\2}{\3}", tex)
    tex = re.sub(rf"(\\(?:sqrt|{'|'.join(ACCENTS)}))(?![a-z]) *(\\[a-zA-Z]+|\w)", r"\1{\2}", tex)
    tex = re.sub(rf"\\[dt]?frac *{GROUP} *{GROUP}(?=(.*))", fraction, tex)
    return re.sub(rf"\\sqrt *{GROUP}", lambda found: f"{{√{whole(found[1])}}}", tex)


def _bare(tex: str) -> str:
    """Without its scripts and accents, and with one letter for each word or Greek letter."""
    tex = re.sub(rf"[_^](?:{GROUP}|{ONE})", "", tex)
    return re.sub(r"\\(?!partial|Delta|pm|frac)[a-zA-Z]+(?:\{\\?\w+\})?", "x", tex).strip()


def _pieces(
    tex: str, outer: str, *, strict: bool = True, upright: bool = False
) -> list[tuple[str, bool, str]]:
    """Each run of text, whether it is italic, and which script it is in."""
    pieces: list[tuple[str, bool, str]] = []
    for script, words, command, argument, group, one in re.findall(PIECE, tex, re.S):
        level = script or outer
        if command or group:
            is_upright = upright or command in UPRIGHT
            inner = _pieces(argument or group, level, strict=strict, upright=is_upright)
            if command in ACCENTS and inner:
                letter = inner[0][0]
                if strict and (len(letter) > 1 or any(s == level for *_, s in inner[1:])):
                    raise ValueError(f"in a label, \\{command} can go on only one letter")
                inner[0] = (normalize("NFC", letter + ACCENTS[command]), *inner[0][1:])
            elif command and command not in UPRIGHT:
                pieces += _pieces(f"\\{command}", level, strict=strict, upright=upright)
            pieces += inner
            continue
        name = one.removeprefix("\\")
        if name != one and name not in SIGNS and strict:
            raise ValueError(
                f"a label cannot show {one}. It can show letters, Greek, common signs, scripts, "
                "accents and simple fractions. Paste any other character as it is, or put the "
                "formula in the caption, which takes any TeX"
            )
        text = words or (SIGNS.get(name, name) if name != one else one.replace("-", "−"))
        style = strict and len(text) == 1 and text.isalpha() and not (words or upright), level
        if pieces and pieces[-1][1:] == style:
            text = pieces.pop()[0] + text
        pieces.append((text, *style))
    return pieces


def tex_as_text(tex: str) -> str:
    """Any formula, as nearly as plain text can say it: `R_0` is R₀."""
    tex = _on_one_line(re.sub(r"\\part\{[^{}]*\}|\\math[bcfist]\w+\b", "", tex))
    return "".join(
        "".join(SMALL[script][c] for c in text)
        if script and {*text} <= {*SMALL[script]}
        else script + text
        for text, _, script in _pieces(tex, "", strict=False)
    )


@contextmanager
def reader_typed(text: str | None) -> Iterator[None]:
    """While a figure is drawn, say what its reader has typed, so that it is not taken for maths."""
    _typed.append(text and text.casefold())
    try:
        yield
    finally:
        _typed.pop()


def with_maths(content: Content) -> Content:
    """A label, with the maths that it has between dollar signs. `\\$` is a dollar."""
    if isinstance(content, list | tuple):
        return [with_maths(part) for part in content]
    if type(content) is not str or "$" not in content:
        return content
    parts: list[Content] = []
    end = 0
    for found in FORMULA.finditer(content):
        parts += content[end : found.start()], _formula(found[0], found[1])
        end = found.end()
    return [*parts, content[end:]]


def _formula(written: str, tex: str | None) -> str:
    typed = _typed[-1]
    # If either dollar, with the letter beside it, is in the reader's text, it may be theirs.
    if typed and (written[:2].casefold() in typed or written[-2:].casefold() in typed):
        return written
    try:
        return maths(tex) if tex else "$"
    except ValueError:
        if typed is None:
            raise
        return written


def in_svg(content: Content) -> Content:
    """A label, for an SVG's `text`."""
    return _svg(with_maths(content))


def _svg(content: Content) -> Content:
    if isinstance(content, list):
        return list(map(_svg, content))
    return content.svg if isinstance(content, Maths) else content


def as_text(content: Content) -> str:
    """A label as plain text, for an accessible name."""
    return _flat(with_maths(content))


def _flat(content: Content) -> str:
    if isinstance(content, Maths):
        return content.text
    if isinstance(content, Html):
        return re.sub(r"<[^>]*>|&(\w+);", lambda found: ESCAPES.get(found[1], ""), content)
    if isinstance(content, str):
        return content
    return "".join(map(_flat, content)) if isinstance(content, Iterable) else join(content)
