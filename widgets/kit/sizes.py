"""How much room text takes, and how to show it only in a plot that has that room.

Python does not know how large a plot will be. So it lays the text out for a ladder of sizes, and
marks each element with letters that stand for sizes. In `data-off` are those at which it is hidden,
and in `data-only` the only ones at which it is shown. sizes.css does the rest.

Small letters stand for widths and capitals for heights. Every length here is in rem.
"""

from functools import lru_cache
from math import inf

from widgets.kit.markup import Content
from widgets.kit.maths import as_text

# Each size runs up to the next. The first also stands for anything smaller.
SIZES = dict(zip("abcdefghijklm", (3, 5, 7, 9, 12, 15, 19, 24, 31, 39, 48, 60, 75), strict=True))
# The width of a plot on the narrowest phone.
PHONE = 15
# The size of a plot's text, and the height of one line of it.
EM, LINE = 0.8125, 1.16
# The widths of letters in ems, rounded up.
WIDTHS = {
    **dict.fromkeys("ABCDEFGHKLNOPQRSTUVXYZ&", 0.66),
    **dict.fromkeys("0123456789aceksvxyz+−$?", 0.51),
    **dict.fromkeys("frtI()-/", 0.36),
    **dict.fromkeys("ijl .,:;!'’\xa0\u202f", 0.27),
    **dict.fromkeys("mwMW%@—…", 0.86),
}


def width(content: Content) -> float:
    return _width(as_text(content))


@lru_cache(maxsize=1024)
def _width(text: str) -> float:
    # Chinese, Japanese and Korean letters are square.
    usual = (1.05 if c >= "\u2e80" else 0.75 if c.isupper() else 0.57 for c in text)
    return EM * sum(map(WIDTHS.get, text, usual))


def wrapped(content: Content, most: float = PHONE + 1) -> list[Content]:
    """The lines of a text that is too long for a phone. Markup and maths are never broken."""
    if type(content) is not str or content.count("$") > 1 or width(content) <= most:
        return [content] if content else []
    lines = [""]
    for word in content.split():
        for piece in [f" {word}"] if width(word) <= most else f" {word}":
            if width(lines[-1] + piece) > most:
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines]


def outside(least: float, limit: float = inf) -> str:
    """The letters of the sizes that are under `least`, or that reach `limit`."""
    return "".join(letter for letter, size in SIZES.items() if not least <= size < limit)


def smaller_than(across: float, down: float = 0) -> str:
    """The letters of the sizes that are narrower than `across`, or lower than `down`."""
    return outside(across) + outside(down).upper()
