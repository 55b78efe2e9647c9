"""Stylesheets: read, checked, and rewritten so that older browsers can follow them."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from site_builder import cache
from site_builder.document import metadata
from site_builder.document.attachments import Attachment, attach
from site_builder.errors import Problems, Where
from site_builder.markdown.comments import strip_css
from site_builder.publish.assets import Publish
from site_builder.source import Source
from site_builder.toolchain import deno

REWRITER = Path(__file__).with_suffix(".ts")
URL = re.compile(r"""url\(\s*["']?(?![\s"']|#|data:)([^"')]+)["']?\s*\)""")
ROOT_RULE = re.compile(r"(?::root|\bhtml)\s*\{([^{}]*)\}")
VARIABLE = re.compile(r"--([\w-]+)\s*:")


@dataclass(frozen=True)
class Sheet:
    # Each file that it names stands as `url(N)`.
    css: str = ""
    files: tuple[Attachment, ...] = ()
    # Those that it sets for the whole page.
    variables: tuple[str, ...] = ()

    def published(self, publish: Publish) -> str:
        def address(match: re.Match[str]) -> str:
            file = self.files[int(match[1])]
            return f"url({publish(file.name, file.content)})"

        return re.sub(r"url\((\d+)\)", address, self.css).replace("</", "<\\/")


def read(paths: Iterable[Path], source: Source, problems: Problems) -> dict[Path, Sheet]:
    sheets = {path: _sheet(path, source, problems) for path in paths if path.is_file()}
    version = cache.digest(deno.version(), REWRITER.read_bytes())
    keys = {path: cache.digest(version, sheet.css) for path, sheet in sheets.items()}
    done = {path: cache.find("css", key) for path, key in keys.items()}
    if due := [path for path, css in done.items() if css is None]:
        replies = json.loads(deno.run(REWRITER, [sheets[path].css for path in due]))
        for path, reply in zip(due, replies, strict=True):
            if "error" in reply:
                problems.add(Where(path, reply["line"]), f"bad CSS: {reply['error']}")
            else:
                done[path] = rewritten = reply["css"].encode()
                cache.keep("css", keys[path], rewritten)
    return {
        path: Sheet((done[path] or b"").decode(), sheet.files, sheet.variables)
        for path, sheet in sheets.items()
    }


def _sheet(path: Path, source: Source, problems: Problems) -> Sheet:
    css, files = strip_css(source.read(path, problems) or ""), list[Attachment]()

    def numbered(match: re.Match[str]) -> str:
        where = Where(path, css.count("\n", 0, match.start()) + 1)
        name = str(path.parent.relative_to(source.folder) / unquote(match[1].strip()))
        if not (file := attach(name, source.folder, where, problems)):
            return "none"
        files.append(file)
        return f"url({len(files) - 1})"

    variables = VARIABLE.findall(";".join(ROOT_RULE.findall(css)))
    css = metadata.strip_embedded(URL.sub(numbered, css))
    return Sheet(css, tuple(files), tuple(variables))
