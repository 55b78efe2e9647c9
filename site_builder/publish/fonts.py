"""`@font-face` rules for the faces that a page uses, and no others."""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from site_builder.publish.assets import Publish
from site_builder.runtime.pack import Compiled
from site_builder.toolchain import deno

STYLESHEETS = {
    "@fontsource/source-serif-4": ["400.css", "400-italic.css", "600.css", "600-italic.css"],
    "@fontsource/source-sans-3": ["400.css", "600.css"],
    "@fontsource/jost": ["500.css"],
    "@fontsource/ibm-plex-mono": ["400.css"],
}
# The title and the opening words need these, so they are in the page itself, ahead of its stills.
FIRST_SCREEN = re.compile(r"(serif-4-latin-400|sans-3-latin-\d|jost-latin-\d)")
# And so does an opening that has code or an instrument.
MONO = re.compile(r"mono-latin-\d")
FACE = re.compile(r"@font-face\s*\{[^}]*\}")
RANGE = re.compile(r"U\+(\w+)(?:-(\w+))?")
# A Latin file is cut down to these and to the essay's other letters, which saves a third of it.
# With the usual signs among them, few edits call for a new cut.
USUAL = "".join(map(chr, range(0x20, 0x7F))) + "\u00a0°±²³·×–—‘’“”…−"
SUBSETTER = Path(__file__).with_name("subset.ts")
SOURCE = re.compile(r"src:\s*url\(([^)]*\.woff2)\)[^;}]*")


def subsets(home: Path, sheet: str) -> list[tuple[str, list[range]]]:
    """A family comes in one file for each script: its rule, and the letters that it is for."""
    return [
        (face, [range(int(a, 16), int(b or a, 16) + 1) for a, b in RANGE.findall(face)])
        for face in FACE.findall((home / sheet).read_text(encoding="utf-8"))
    ]


class Face(NamedTuple):
    rule: str
    home: Path
    # The page's letters that this file is to draw.
    letters: str

    def file(self) -> Path:
        return self.home / str(SOURCE.findall(self.rule)[0])


def text_faces(
    text: str, opening: str, publish: Publish, early: Publish, spare: Publish | None, *, cut: bool
) -> str:
    """Files that no letter needs are `spare`. With `cut`, so is the whole of each Latin one."""
    soon = [FIRST_SCREEN, *[MONO] * bool(re.search('<code|class="panel', opening))]
    faces = _faces({*text, *text.upper(), *USUAL})
    smaller = _cut_down([face for face in faces if cut and "U+0000-" in face.rule])
    rules = []
    for face in faces:
        rule, way = face.rule, publish if face.letters else spare
        if face in smaller:
            if spare:  # Of two faces that have a letter, a browser takes the later.
                rules.append(_published(rule.replace("U+0000-", "U+0080-"), face.home, spare))
            beyond_ascii = "".join(f",U+{ord(c):X}" for c in face.letters if not c.isascii())
            rule = re.sub("(?<=unicode-range: )[^;]*", f"U+0-7F{beyond_ascii}", rule)
        if face.letters and any(kind.search(rule) for kind in soon):
            # The page script knows these by this, and has them ready for the first layout.
            rule, way = rule.replace("swap", "fallback", 1), early
        if way:
            rules.append(_published(rule, face.home, way, smaller.get(face)))
    return "".join(rules)


def _faces(letters: set[str]) -> list[Face]:
    """A letter goes to the last file of a stylesheet that has it."""
    found: list[Face] = []
    for name, sheets in STYLESHEETS.items():
        home = deno.package(name)
        for sheet in sheets:
            left, faces = {letter for letter in letters if letter >= " "}, []
            for rule, ranges in reversed(subsets(home, sheet)):
                own = {letter for letter in left if any(ord(letter) in part for part in ranges)}
                left -= own
                faces.append(Face(rule, home, "".join(sorted(own))))
            found += reversed(faces)
    return found


def _cut_down(faces: list[Face]) -> dict[Face, bytes]:
    request = [[b64encode(face.file().read_bytes()).decode(), face.letters] for face in faces]
    fonts = json.loads(deno.run_cached(SUBSETTER, request)) if faces else []
    return dict(zip(faces, map(b64decode, fonts), strict=True))


def letters_of(figures: Iterable[Compiled]) -> str:
    """All that figures have in their code and their tables, to show at any time."""
    texts = []
    for figure in figures:
        texts += [module.text for module in figure.program.figure_modules().values()]
        for file in figure.files.values():
            with suppress(UnicodeDecodeError):
                texts.append(file.content.decode())
    text = normalize("NFC", "".join(texts))
    return text + "".join(chr(int(code, 16)) for code in re.findall(r"\\u([\da-fA-F]{4})", text))


def katex(html: str, publish: Publish) -> str:
    """KaTeX's stylesheet, with only the faces that a class on the page selects."""
    classes = {
        name for names in set(re.findall(r'class="([^"]*)"', html)) for name in names.split()
    }
    if "katex" not in classes:
        return ""
    home = deno.package("katex") / "dist"
    sheet = (home / "katex.min.css").read_text(encoding="utf-8")
    rules = FACE.sub("", sheet)
    used = [
        body
        for selectors, body in re.findall(r"([^{}]*)\{([^}]*)\}", rules)
        if any(classes >= set(re.findall(r"\.([\w-]+)", one)) for one in selectors.split(","))
    ]
    families = set(re.findall(r"KaTeX_\w+", ";".join(used)))
    # Maths is upright and of one weight, wherever it stands, but for these.
    bold = any("font-weight:700" in body for body in used)
    italic = {"mathit", "textit", "boldsymbol"} & classes

    def is_used(face: str) -> bool:
        family = re.findall(r"KaTeX_[A-Za-z\d]+", face)[0]
        slanted = "italic" in face and (family != "KaTeX_Math" or ":700" in face)
        return family in families and (bold or ":700" not in face) and bool(italic or not slanted)

    faces = filter(is_used, FACE.findall(sheet))
    return "".join(_published(face, home, publish) for face in faces) + rules


def _published(face: str, home: Path, publish: Publish, content: bytes | None = None) -> str:
    def source(match: re.Match[str]) -> str:
        path = home / match[1]
        return f'src:url({publish(path.name, content or path.read_bytes())}) format("woff2")'

    return SOURCE.sub(source, " ".join(face.split()))
