"""`@font-face` rules for the faces that a page uses, and no others."""

import re
from pathlib import Path

from site_builder.publish.assets import Publish
from site_builder.toolchain import deno

STYLESHEETS = {
    "@fontsource-variable/source-serif-4": ["wght.css", "wght-italic.css"],
    "@fontsource-variable/source-sans-3": ["wght.css"],
    "@fontsource/jost": ["500.css"],
    "@fontsource/ibm-plex-mono": ["400.css"],
}
FACE = re.compile(r"@font-face\s*\{[^}]*\}")
SOURCE = re.compile(r"src:\s*url\(([^)]*\.woff2)\)[^;}]*")


def text_faces(text: str, publish: Publish) -> str:
    """Each family comes in one file for each script. A letter goes to the last that has it."""
    rules: list[str] = []
    for name, sheets in STYLESHEETS.items():
        home = deno.package(name)
        for sheet in sheets:
            unserved = {ord(letter) for letter in {*text, "a"} if letter.isalpha()}
            faces = []
            for face in reversed(FACE.findall((home / sheet).read_text(encoding="utf-8"))):
                ranges = re.findall(r"U\+(\w+)(?:-(\w+))?", face)
                served = {
                    c for c in unserved for a, b in ranges if int(a, 16) <= c <= int(b or a, 16)
                }
                unserved -= served
                if served:
                    faces.append(_published(face, home, publish))
            rules += reversed(faces)
    return "".join(rules)


def katex(html: str, publish: Publish) -> str:
    """KaTeX's stylesheet, with only the families that a class on the page selects."""
    classes = {
        name for names in set(re.findall(r'class="([^"]*)"', html)) for name in names.split()
    }
    if "katex" not in classes:
        return ""
    home = deno.package("katex") / "dist"
    sheet = (home / "katex.min.css").read_text(encoding="utf-8")
    rules = FACE.sub("", sheet)
    used = {
        family
        for selectors, body in re.findall(r"([^{}]*)\{([^}]*)\}", rules)
        for family in re.findall(r"KaTeX_\w+", body)
        if any(
            classes >= set(re.findall(r"\.([\w-]+)", selector)) for selector in selectors.split(",")
        )
    }
    faces = (
        face for face in FACE.findall(sheet) if re.findall(r"KaTeX_[A-Za-z\d]+", face)[0] in used
    )
    return "".join(_published(face, home, publish) for face in faces) + rules


def _published(face: str, home: Path, publish: Publish) -> str:
    def source(match: re.Match[str]) -> str:
        path = home / match[1]
        return f'src:url({publish(path.name, path.read_bytes())}) format("woff2")'

    return SOURCE.sub(source, " ".join(face.split()))
