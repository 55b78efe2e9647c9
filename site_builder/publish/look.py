"""Gather the CSS and shared SVG of the page, of the figures in use, and of the author."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from site_builder.document import metadata
from site_builder.document.attachments import Attachment, attach
from site_builder.document.model import Document
from site_builder.errors import Problems, Where
from site_builder.markdown.comments import strip_css
from site_builder.paths import WIDGETS
from site_builder.publish.assets import Publish
from site_builder.runtime.programs import Program
from site_builder.source import Source

THEME = WIDGETS / "styles" / "theme.css"
PAGE = [WIDGETS / "styles" / f"{name}.css" for name in ("prose", "scenes", "status", "print")]
# The colours that the built-in figures share.
LIBRARY_COLOURS = WIDGETS / "figures" / "colours.css"
DEFAULT_ICON = Path(__file__).parent / "templates" / "icon.svg"
URL = re.compile(r"""url\(\s*["']?(?![\s"']|#|data:)([^"')]+)["']?\s*\)""")


@dataclass(frozen=True)
class Sheet:
    css: str = ""
    # By their addresses as written.
    files: tuple[tuple[str, Attachment], ...] = ()

    def published(self, publish: Publish) -> str:
        files = dict(self.files)
        css = URL.sub(lambda m: f"url({publish(files[m[1]].name, files[m[1]].content)})", self.css)
        return re.sub(r"\s*\n\s*", " ", css).replace("</", "<\\/").strip()

    def variables(self) -> list[str]:
        roots = re.findall(r"(?::root|html)\s*\{([^{}]*)", self.css)
        return re.findall(r"--([\w-]+)\s*:", "".join(roots))


@dataclass(frozen=True)
class Companions:
    """`plot.css` and `plot.svg` are shipped whenever `plot.py` is."""

    sheets: list[Sheet]
    # Gradients, markers and shapes that figures refer to by id.
    definitions: list[str]


@dataclass(frozen=True)
class Look:
    theme: Sheet
    page: list[Sheet]
    figures: Mapping[str, Companions]
    library_colours: Sheet
    author: Sheet
    icon: str

    def of_all_figures(self) -> Companions:
        each = self.figures.values()
        return Companions(
            list(dict.fromkeys(sheet for figure in each for sheet in figure.sheets)),
            list(dict.fromkeys(svg for figure in each for svg in figure.definitions)),
        )

    def own_tones(self) -> list[str]:
        """Any variable that is set for the whole page can be a figure's tone."""
        sheets = (self.library_colours, *self.of_all_figures().sheets, self.author)
        return sorted({name for sheet in sheets for name in sheet.variables()})


def gather(document: Document, programs: Mapping[str, Program], problems: Problems) -> Look:
    source = document.source

    def sheet(path: Path) -> Sheet:
        return _sheet(path, source, problems) if path.is_file() else Sheet()

    def companions(program: Program) -> Companions:
        paths = [module.path for module in program.needs.modules.values()]
        drawings = (_svg(path, source, problems) for path in _beside(paths, ".svg"))
        inside = (re.sub(r"(?s)\A.*?<svg[^>]*>|</svg>\s*\Z|(?<=>)\s+", "", d) for d in drawings)
        return Companions([sheet(path) for path in _beside(paths, ".css")], list(inside))

    icon = source.folder / "icon.svg"
    return Look(
        theme=sheet(THEME),
        page=[sheet(path) for path in PAGE],
        figures={name: companions(program) for name, program in programs.items()},
        library_colours=sheet(LIBRARY_COLOURS),
        author=sheet(source.folder / "style.css"),
        icon=_svg(icon, source, problems) if icon.is_file() else DEFAULT_ICON.read_text("utf-8"),
    )


def _beside(modules: Iterable[Path], suffix: str) -> list[Path]:
    return [path for module in modules if (path := module.with_suffix(suffix)).is_file()]


def _svg(path: Path, source: Source, problems: Problems) -> str:
    return metadata.strip_svg(source.read(path, problems) or "")


def _sheet(path: Path, source: Source, problems: Problems) -> Sheet:
    css, files = strip_css(source.read(path, problems) or ""), []
    for match in URL.finditer(css):
        where = Where(path, css.count("\n", 0, match.start()) + 1)
        name = str(path.parent.relative_to(source.folder) / unquote(match[1].strip()))
        if file := attach(name, source.folder, where, problems):
            files.append((match[1], file))
    return Sheet(metadata.strip_embedded(css), tuple(files))
