"""Gather the CSS and shared SVG of the page, of the figures in use, and of the author."""

import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import unquote

from site_builder.errors import Problems, Where
from site_builder.paths import WIDGETS
from site_builder.publish.assets import Publish
from site_builder.source import Source, read_text

THEME = WIDGETS / "styles" / "theme.css"
PAGE = [WIDGETS / "styles" / f"{name}.css" for name in ("prose", "scenes", "status", "print")]
URL = re.compile(r"""url\(\s*["']?(?![\s"']|#|data:)([^"')]+)["']?\s*\)""")
COMMENT = re.compile(r"/\*.*?\*/", re.S)


def companions(modules: Iterable[Path], suffix: str) -> list[Path]:
    """`plot.css` and `plot.svg` are shipped whenever `plot.py` is."""
    paths = dict.fromkeys(module.with_suffix(suffix) for module in modules)
    return [path for path in paths if path.is_file()]


def stylesheet(paths: Iterable[Path], source: Source, publish: Publish, problems: Problems) -> str:
    return "\n".join(_sheet(path, source, publish, problems) for path in paths if path.is_file())


def _sheet(path: Path, source: Source, publish: Publish, problems: Problems) -> str:
    css = COMMENT.sub(lambda match: "\n" * match[0].count("\n"), read_text(path, problems) or "")

    def address(match: re.Match[str]) -> str:
        where = Where(path, css.count("\n", 0, match.start()) + 1)
        name = str(path.parent.relative_to(source.folder) / unquote(match[1].strip()))
        file = source.attachment(name, where, problems)
        return f"url({publish(file.name, file.read_bytes())})" if file else ""

    return re.sub(r"\s*\n\s*", " ", URL.sub(address, css)).replace("</", "<\\/").strip()


def definitions(modules: Iterable[Path], problems: Problems) -> str:
    """Gradients, markers and shapes that figures refer to by id."""
    texts = (read_text(path, problems) or "" for path in companions(modules, ".svg"))
    return "".join(
        re.sub(r"(?s)\A.*?<svg[^>]*>|</svg>\s*\Z|<!--.*?-->|(?<=>)\s+", "", text) for text in texts
    )


def part_rules(parts: Iterable[str]) -> str:
    """A part has the colour of the CSS variable of its name, and glows while it is pointed at."""
    return "".join(
        f'[data-part="{part}"]{{--part:var(--{part},var(--accent))}}'
        f'[data-lit="{part}"] [data-part="{part}"]{{--lit:var(--part)}}'
        for part in sorted(set(parts))
        if re.fullmatch(r"[\w-]+", part)
    )
