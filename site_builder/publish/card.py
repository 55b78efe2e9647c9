"""The image that social sites and chat programs show with a link to the essay."""

import textwrap
from pathlib import Path

from site_builder import cache, progress
from site_builder.document.front_matter import FrontMatter
from site_builder.publish import xml
from site_builder.publish.templating import TEMPLATES
from site_builder.toolchain import deno


def draw(matter: FrontMatter, poster: str | None, definitions: str) -> bytes:
    room = 1 if poster else 2.4
    size = 80 if len(matter.title) <= 24 * room else 48
    svg = TEMPLATES.get_template("card.svg").render(
        size=size,
        title=textwrap.wrap(matter.title, int(room * 800 / size), max_lines=4, placeholder="…"),
        subtitle=textwrap.wrap(matter.subtitle, int(room * 30), max_lines=4, placeholder="…"),
        poster=poster,
        definitions=definitions if poster else "",
    )

    def rasterise() -> bytes:
        fonts = sorted(deno.package("@fontsource/jost").glob("files/*-500-normal.woff2"))
        wasm = deno.package("@resvg/resvg-wasm") / "index_bg.wasm"
        with progress.step("Drawing the sharing card"):
            return deno.run(
                Path(__file__).with_suffix(".ts"),
                {"svg": xml.from_html(svg), "fonts": [*map(str, fonts)], "wasm": str(wasm)},
            )

    return cache.cached("cards", cache.digest(deno.version(), svg), rasterise)
