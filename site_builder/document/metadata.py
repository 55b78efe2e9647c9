"""Take out of a picture or a film what it says about where, when and by whom it was made."""

import re
from base64 import b64decode, b64encode
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any

import PIL
from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin

from site_builder import cache
from site_builder.markdown import comments

# What Pillow reports that says only how to show the picture.
HARMLESS = {
    *("adobe", "adobe_transform", "aspect", "background", "bbox", "blend", "chromaticity"),
    *("compression", "default_image", "disposal", "dpi", "duration", "extension", "gamma"),
    *("icc_profile", "interlace", "jfif", "jfif_density", "jfif_unit", "jfif_version", "loop"),
    *("progression", "progressive", "resolution", "srgb", "timestamp", "transparency", "version"),
}
PHOTOGRAPHS = ("AVIF", "GIF", "JPEG", "PNG", "TIFF", "WEBP")
CAMERA_FILES = (".arw", ".cr2", ".cr3", ".dng", ".heic", ".heif", ".jxl", ".nef", ".raf")
FILMS = (".m4a", ".m4v", ".mov", ".mp4", ".webm")
# ISO 6709, as in +37.4275-122.1697+030.000/
POSITION = re.compile(rb"[+-]\d\d\.\d{2,}[+-]\d{3}\.\d{2,}(?:[+-][\d.]+)?")
# A comment that begins <!--! is a licence, by custom. Editors note file names and paths.
SVG_EXTRAS = re.compile(
    r"""<!--(?!!).*?-->|<metadata\b(?:[^>]*/>|.*?</metadata\s*>)"""
    r"""|\s(?:(?:sodipodi|inkscape):[\w-]+|content(?=="&lt;mxfile))\s*=\s*(?:"[^"]*"|'[^']*')""",
    re.S,
)
STYLE = re.compile(r"<style\b.*?</style", re.S)
EMBEDDED = re.compile(r"(data:image/([\w+]+);base64,)((?:[A-Za-z\d+/=]|\s|&#\w+;)+)")


class Unstrippable(Exception):
    """Its text follows the file's name."""


def strip(content: bytes, suffix: str) -> bytes:
    """A file that holds nothing of the kind is returned as it is."""
    suffix = suffix.lower()
    if suffix in CAMERA_FILES:
        raise Unstrippable("may say where it was taken; export it as a JPEG, which we can clean")
    if suffix in FILMS:
        return POSITION.sub(lambda place: re.sub(rb"\d", b"0", place[0]), content)
    if of_text := {".svg": strip_svg, ".css": comments.strip_css}.get(suffix):
        # Latin-1 leaves every byte as it is, whatever the file's own encoding.
        return of_text(content.decode("latin-1")).encode("latin-1")
    key = cache.digest(PIL.__version__, Path(__file__).read_bytes(), content)
    return cache.cached("pictures", key, lambda: _repainted(content)) or content


def strip_svg(svg: str) -> str:
    svg = STYLE.sub(lambda style: comments.strip_css(style[0]), SVG_EXTRAS.sub("", svg))
    return strip_embedded(svg)


def strip_embedded(text: str) -> str:
    """Clean each picture that is written into some text as a `data:` address."""

    def cleaned(match: re.Match[str]) -> str:
        with suppress(ValueError, Unstrippable):  # No browser could show it either.
            before = b64decode(re.sub(r"&#\w+;", "", match[3]))
            if (after := strip(before, f".{match[2].partition('+')[0]}")) != before:
                return match[1] + b64encode(after).decode()
        return match[0]

    return EMBEDDED.sub(cleaned, text)


def _repainted(content: bytes) -> bytes:
    """The pixels alone, turned upright; or nothing, if the file can go as it is."""
    try:
        with Image.open(BytesIO(content), formats=PHOTOGRAPHS) as image:
            image.load()  # A PNG may keep its text after its pixels.
            return _saved(image, content) if _says_more(image, content) else b""
    except PIL.UnidentifiedImageError:
        return b""
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise Unstrippable(f"cannot be read as a picture: {error}") from None


def _says_more(image: Image.Image, content: bytes) -> bool:
    segments = {name for name, _ in getattr(image, "applist", [])} - {"APP0", "APP2", "APP14"}
    # Phones put a second picture, or a film, after the end of the first.
    trailer = image.format == "JPEG" and not content.endswith(b"\xff\xd9")
    told = {key for key, value in image.info.items() if value} - HARMLESS
    return bool(told or segments or trailer or image.getexif() or b"XMP Data" in content)


def _saved(image: Image.Image, content: bytes) -> bytes:
    kind = image.format
    options: dict[str, Any] = {"quality": 90, "lossless": b"VP8L" in content, "compression": None}
    options |= {key: image.info[key] for key in ("icc_profile", "loop") if key in image.info}
    if isinstance(image, JpegImagePlugin.JpegImageFile):
        # With its own tables, saving a JPEG again changes next to nothing.
        kind, tables = "JPEG", image.quantization
        options |= {"quality": -1, "qtables": tables, "progressive": True}
        options["subsampling"] = JpegImagePlugin.get_sampling(image)
    if kind == "GIF":  # Each frame comes whole, so none is to be drawn over the last.
        options["disposal"] = 2
    if "gamma" in image.info:
        options["pnginfo"] = PngImagePlugin.PngInfo()
        options["pnginfo"].add(b"gAMA", round(1e5 * image.info["gamma"]).to_bytes(4))
    frames, durations = [], []
    for n in range(1 if kind == "JPEG" else getattr(image, "n_frames", 1)):
        image.seek(n)
        frame = ImageOps.exif_transpose(image)
        durations.append(frame.info.get("duration", 0))
        frame.info = {key: value for key, value in frame.info.items() if key == "transparency"}
        frames.append(frame)
    if frames[1:]:
        options |= {"save_all": True, "append_images": frames[1:], "duration": durations}
    saved = BytesIO()
    frames[0].save(saved, kind, **options)
    return saved.getvalue()
