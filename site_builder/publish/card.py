"""The image that social sites and chat programs show with a link to the essay."""

from collections.abc import Iterable
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from unicodedata import normalize

import PIL
from PIL import Image, ImageDraw

from site_builder import cache, progress
from site_builder.document.front_matter import FrontMatter
from site_builder.language import Language
from site_builder.publish import lettering, xml
from site_builder.publish.lettering import Lettering
from site_builder.publish.templating import TEMPLATES
from site_builder.toolchain import deno

SIZE, MARGIN, POSTER_AT = (1200, 630), 60, 500
PAPER, INK, MUTED = "#faf7f0", "#211f1c", "#625d55"
TITLE_SIZES = (80, 64, 48, 36, 28)


def draw(matter: FrontMatter, poster: str | None, definitions: str) -> bytes:
    svg = TEMPLATES.get_template("card.svg").render(poster=poster, definitions=definitions)

    def make() -> bytes:
        with progress.step("Drawing the sharing card"):
            card = Image.new("RGBA", SIZE, PAPER)
            lines = _lay_out(matter, POSTER_AT - 20 if poster else SIZE[0] - MARGIN)
            mirrored = Language(matter.lang).right_to_left
            if poster:
                fonts = deno.package("@fontsource/jost").glob("files/*-latin-500-normal.woff2")
                card.alpha_composite(
                    _rasterised(svg, fonts), (MARGIN // 2 if mirrored else POSTER_AT, 0)
                )
            if mirrored:  # resvg orders and joins the letters, which Pillow does not.
                words = TEMPLATES.get_template("card_words.svg").render(
                    lines=lines, right=SIZE[0] - MARGIN
                )
                card.alpha_composite(_rasterised(words, [lettering.right_to_left_font()]))
            for letters, line, size, colour, y in [] if mirrored else lines:
                letters.write(ImageDraw.Draw(card), MARGIN, y, line, size, colour)
            card.convert("RGB").save(saved := BytesIO(), "PNG")
            return saved.getvalue()

    code = (Path(file).read_bytes() for file in (__file__, lettering.__file__))
    words = matter.title, matter.subtitle, matter.lang, svg if poster else ""
    return cache.cached("cards", cache.digest(deno.version(), PIL.__version__, *code, *words), make)


def _lay_out(matter: FrontMatter, right: int) -> list[tuple[Lettering, str, int, str, float]]:
    """Each line, with its size, colour and baseline. Words that no font has are left off."""
    rows: list[tuple[Lettering, str, int, str, float]] = []
    for text, sizes, colour, room in (
        (matter.title, TITLE_SIZES, INK, 260),
        (matter.subtitle, (28, 22), MUTED, 170),
    ):
        if not Lettering(text, matter.lang).is_whole:
            text = normalize("NFKC", text)  # R₀ becomes R0.
        if not (letters := Lettering(text, matter.lang)).is_whole:
            break
        for size in sizes:
            lines = letters.lines(text, size, right - MARGIN)
            unbroken = all(
                letters.width(w, size) <= right - MARGIN for w in lettering.UNIT.findall(text)
            )
            if len(lines) <= (most := room // size) and unbroken:
                break
        shown = [*lines[: most - 1], f"{lines[most - 1][:-1]}…"] if lines[most:] else lines
        for n, line in enumerate(shown):
            leading = size * 1.1 if colour == INK else size * 1.4 + 16 * (not n)
            rows.append((letters, line, size, colour, leading))
    heights = [row[-1] for row in rows]
    top = 290 - sum(heights) / 2
    return [(*row[:-1], top + y) for row, y in zip(rows, accumulate(heights), strict=True)]


def _rasterised(svg: str, fonts: Iterable[Path]) -> Image.Image:
    wasm = deno.package("@resvg/resvg-wasm") / "index_bg.wasm"
    request = {"svg": xml.from_html(svg), "fonts": sorted(map(str, fonts)), "wasm": str(wasm)}
    return Image.open(BytesIO(deno.run(Path(__file__).with_suffix(".ts"), request))).convert("RGBA")
