"""Each mistake is reported at its file and line. An essay's body starts on line 4."""

import re

import pytest

from tests.support.essays import own_figure

FILES = {"refs.bib": "@book{widrow1960, title={A}}", "dot.svg": "<svg/>"}
SCENE = ":::: {{.scene figure=machine}}\n::: {{{}}}\nText\n:::\n::::"
FIGURE = "::: {.figure name=own}\n:::"
OWN = (
    "from widgets.kit import Figure\nclass Own(Figure):\n    def describe(self): return 'x'\n"
    "    def view(self):\n        {}\n"
)

BUTTON = """\
from widgets.kit import Figure, Number, action, button, slider
class Own(Figure):
    height = Number(2, 0, 10)

    @action()
    def grow(self):
        self.height = hight
    def describe(self):
        return "x"
    def view(self):
        return slider(self, "height"), button("Grow", self.grow)
"""

IN_PROSE = [
    ("a\nb $\\frac{1$ c", 5, "bad TeX"),
    ("$$\na\n\\nosuch\n$$", 6, r"bad TeX: Undefined control sequence: \\nosuch"),
    ("$\\htmlClass{a}{b}$", 4, "htmlClass is not allowed"),
    ("$\\def\\a{\\a\\a}\\a$", 4, "Too many expansions"),
    ("$" + "x" * 6000 + "$", 4, "limited to"),
    ("$$ a\n\nb", 4, "never closed"),
    ("::: {.figure name=machin}\n:::", 4, "unknown figure 'machin'; did you mean 'machine'"),
    ("::: {.figure}\n:::", 4, "needs name="),
    (SCENE.format(".step patern=T"), 5, "'patern' is not a parameter; did you mean 'pattern'"),
    (SCENE.format(".step pattern=Q"), 5, "must be one of T, J, L, G, F"),
    (SCENE.format(".step train=9999"), 5, "must be from 0 to 200"),
    (SCENE.format(".step rate=fast"), 5, "must be a number"),
    (SCENE.format(".step knobs.17=0"), 5, "has no item 17"),
    (SCENE.format(".setp"), 5, r"unknown block '\.setp'; did you mean 'step'"),
    (SCENE.format(".exercise goal=one-leter"), 5, "no goal 'one-leter'; did you mean"),
    (
        SCENE.format('.exercise goal=one-letter solution="train=1"'),
        5,
        "not enough to meet the goal",
    ),
    (SCENE.format(".exercise goal=one-letter train=20"), 5, "already done"),
    ("::: {.figure name=machine}\ncaption", 4, "never closed"),
    ("text\n\n:::", 6, "closes nothing"),
    ("::: {.figure name=machine\n:::", 4, "cannot read this fence"),
    (":: {.figure name=machine}\n:::", 4, "cannot read this fence"),
    ("::: step\n:::", 4, r"belongs inside a \.scene"),
    (":::: {.scene figure=machine}\nloose\n\n::: step\n:::\n::::", 5, "must be inside a step"),
    ("text {rate=0.05}", 4, "belongs to nothing"),
    ("[text]{from=start}", 4, "from= goes with do="),
    (SCENE.format(".step on-paper=trian=3"), 5, "did you mean 'train'"),
    ("::: {.scene figure=machine on-paper=reset}\n::: step\n:::\n:::", 4, "belongs on a figure"),
    ("[text]{rate=0.05}", 4, "not 'rate'"),
    ("a\n`b\nc` [@widrow196]", 6, "unknown citation '@widrow196'; did you mean 'widrow1960'"),
    ("$$a$$ {#eq-lms}\n\n@eq-lsm", 6, "did you mean 'eq-lms'"),
    ("a[^gone]", 4, r"no note \[\^gone\]"),
    ("a\n\n[^spare]: b", 6, "never cited"),
    ("## Intro\n\na\n[b](#intor)", 7, "leads nowhere; did you mean 'intro'"),
    ("[b](other.md)", 4, "no file 'other.md'"),
    ("## A {#x}\n## B {#x}", 5, "already used at essay.md:4"),
    ('<p id="x"></p>\n\n## B {#x}', 6, "already used"),
    ("![alt](gone.png)", 4, "no file 'gone.png'"),
    ("![](dot.svg)", 4, "no alt text"),
    ("![alt](../secret.png)", 4, "outside the essay's folder"),
    ("![alt](https://example.org/a.png)", 4, "nothing from other sites"),
    ("| a |\n|---|\n| $|w|$ |", 6, r"a bare \| ends a cell"),
    ("| $|w|$ |\n|---|\n| a |", 4, r"a bare \| ends a cell"),
    ("[]{value=x}", 4, "no values.py"),
    ("::: {.figure name=machine}\n[a]{part=wieghts}\n:::", 5, "did you mean 'weights'"),
    ("> " * 500 + "deep", 4, "nested more than"),
    ("::: exercise\n" * 500, 44, "nested more than"),
    ("$50% + x$", 4, "write .% for per cent"),
    ("$$ x \\tag{7} $$ {#eq-a}", 4, "drop .tag"),
    ("$x = []{value=a}$", 4, "cannot stand inside maths"),
    ("[]{value}", 4, "write value=NAME"),
    ("As @Widrow1961 says", 4, "nearly a citation.*did you mean 'widrow1960'"),
    ('<p>\n<img src="gone.png" alt="x"></p>', 5, "no file 'gone.png'"),
    (SCENE.format(".step shows=trian"), 5, "no control, readout or mark 'trian'; did you mean"),
    ("[Go]{do=train}", 4, "no figure comes before this"),
    ("::: {.figure name=machine}\n:::\n\n[Go]{do=trian}", 7, "did you mean 'train'"),
    ("::: {.figure name=machine}\n:::\n\n[Go]{do=train on=fig-machin}", 7, "did you mean"),
    ("::: guess\nWhich?\n:::", 4, "needs a list of choices"),
    ("::: question\n- [ ] a\n- [ ] b\n:::", 5, "mark the right choice"),
    ("::: question\n- [x] a\n- b\n:::", 6, "begin each choice"),
    ("word " * 20_000, 4, "a paragraph is limited"),
]


@pytest.mark.parametrize(
    ("text", "line", "cause"), IN_PROSE, ids=[f"{n}-{c[2][:24]}" for n, c in enumerate(IN_PROSE)]
)
def test_in_prose(mistakes, text, line, cause):
    [report] = mistakes(text, FILES)
    assert re.match(rf"essay\.md:{line}: .*{cause}", report)


@pytest.mark.parametrize(
    ("text", "files", "expected"),
    [
        (
            "[]{value=x}",
            {"values.py": "\n\ndef x():\n    return 1 / 0"},
            "values.py:4: ZeroDivisionError",
        ),
        ("[]{value=x}", {"values.py": "x = 1\ny = ("}, "values.py:2: SyntaxError"),
        ("[]{value=x}", {"values.py": "import sys\nsys.exit(3)"}, "values.py:2: SystemExit"),
        (
            "[]{value=x}",
            {"values.py": "import os\nos._exit(0)"},
            "values.py:1: Python ended abruptly",
        ),
        ("[]{value=x}", {"values.py": "x = float('nan')"}, "essay.md:4: 'x' in values.py is nan"),
        (
            "[]{value=rat}",
            {"values.py": "rate = 1"},
            "essay.md:4: values.py has no 'rat'; did you mean 'rate'",
        ),
        (FIGURE, {"figures/own.py": OWN.format("return [][1]")}, "figures/own.py:5: IndexError"),
        (
            FIGURE,
            {"figures/own.py": OWN.format("import scipy; return 'x'")},
            "figures/own.py:5: the browser will not have 'scipy': it needs compiled code",
        ),
        (
            FIGURE,
            {"figures/own.py": OWN.format("return 'x'; import tkinter")},
            "figures/own.py:5: the browser will not have 'tkinter'",
        ),
        (
            FIGURE,
            {"figures/own.py": OWN.format("return __import__('numpy').pi")},
            "figures/own.py:5: the browser will not have 'numpy'",
        ),
        (
            FIGURE,
            {"figures/own.py": "x = 1"},
            "figures/own.py:1: TypeError: a figure's file defines one subclass",
        ),
        (
            "[@b]",
            {"a.bib": "@book{a, title={A}}\n\n@book{b,\n  title = {B}\n  year = 1}"},
            "a.bib:5: bad BibTeX",
        ),
        (
            "[@a]",
            {"a.bib": "@book{a, title={A}}\n@book{a, title={B}}"},
            "a.bib:2: the key 'a' is used twice",
        ),
        (
            FIGURE,
            {"figures/own.py": OWN.format("pass")},
            "figures/own.py:1: TypeError: view() must return",
        ),
        (FIGURE, {"figures/own.py": BUTTON}, "figures/own.py:7: NameError"),
        (
            FIGURE,
            {"figures/own.py": BUTTON.replace('"height")', '"hieght")')},
            "figures/own.py:11: Invalid: 'hieght' is not a parameter; did you mean 'height'",
        ),
        (
            "[]{value=x}",
            {"values.py": "x = (n for n in [])"},
            "essay.md:4: 'x' in values.py is not",
        ),
        ("[@a]", {"a.bib": "@book{a, titel={A}}"}, "essay.md:4: the entry 'a' has no title"),
        ("", {"style.css": "\np { background: url(gone.png) }"}, "style.css:2: there is no file"),
        ("", {"two.md": "ok\ncafé".encode("latin-1")}, "two.md:2: the file is not UTF-8"),
        ("", {"two.md": "ok".encode("utf-16")}, "two.md:1: the file is not UTF-8"),
        ("", {"two.md": "ok".encode("utf-16-le")}, "two.md:1: the file is not UTF-8"),
        ("", {"two.md": b"x\n" * 1_100_000}, "two.md:1: the file exceeds the limit"),
        ("", {"essay.md": "No front matter"}, "essay.md:1: the front matter is missing"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_in_other_files(mistakes, text, files, expected):
    [report] = mistakes(text, files)
    assert report.startswith(expected)


def test_all_mistakes_are_reported_at_once_and_in_order(mistakes):
    reports = mistakes(
        "$\\bad$ [@who]\n\n::: {.figure name=own}\n:::\n\n[]{value=x}",
        {
            "two.md": "[a](#b)",
            "values.py": "1/0",
            "figures/own.py": OWN.format("import nosuch; return 'x'"),
        },
    )
    places = [report.partition(": ")[0] for report in reports]
    assert places == ["essay.md:4", "essay.md:4", "figures/own.py:5", "two.md:1", "values.py:1"]


@pytest.mark.parametrize("rate", ["0", "float('nan')", "10**9"])
def test_a_sample_rate_that_cannot_be_played_fails_at_its_line(mistakes, rate):
    figure = f"""
        @action(sound=True)
        def beep(self): self.play([0.5], {rate})
        def view(self): return button("Beep", self.beep)
    """
    [report] = mistakes("::: {.figure name=own}\n:::", own_figure(figure))
    assert report.startswith("figures/own.py:5: ")
    assert "from 1 to 1,000,000 samples a second" in report
