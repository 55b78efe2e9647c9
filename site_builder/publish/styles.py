"""The page's CSS, in two parts. What only later figures need does not hold up the first screen."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from site_builder.publish import fonts
from site_builder.publish.assets import Publish, embed
from site_builder.publish.css import Sheet
from site_builder.publish.essay import Delivery, Essay


class Styles(NamedTuple):
    early: str
    late: str
    # Which of the article's blocks the late part must come before.
    at: int


def write(essay: Essay, delivery: Delivery, header: str, blocks: Sequence[str]) -> Styles:
    look, publish, hosted = essay.look, delivery.publish, delivery.spare is not None
    text = f"{header}{''.join(blocks)}{essay.results.references}"
    figures = [figure.compiled for figure in essay.results.figures.values()]
    letters = f"{text}{essay.document.matter}{essay.document.language.words}"
    # A figure can write letters that are nowhere in its code.
    spare = delivery.spare if figures else None
    early = embed if hosted else publish
    opening = "".join(blocks[:3])
    page = _joined([look.theme, essay.colours.sheet, *look.page], publish)
    maths, author = fonts.katex(text, publish), _joined(look.author, publish)
    sheets, (first, *others) = look.of_all_figures().sheets, [*look.figures] or [""]
    # A stylesheet can write letters too.
    letters += fonts.letters_of(figures) + page + author + "".join(sheet.css for sheet in sheets)
    page = fonts.text_faces(letters, opening, publish, early, spare, cut=hosted) + page

    marks = [f'data-figure="{name}"' for name in others]
    at = next((n for n, block in enumerate(blocks) if any(m in block for m in marks)), None)
    if at is None or not hosted:
        return Styles(maths + page + _joined(sheets, publish) + author, "", 0)
    own = len(look.figures[first].sheets)
    soon = any('class="katex"' in block for block in (header, *blocks[:at]))
    # The author's rules come last in each, as they do in the whole.
    return Styles(
        maths * soon + page + _joined(sheets[:own], publish) + author,
        maths * (not soon) + _joined(sheets[own:], publish) + author,
        at,
    )


def _joined(sheets: Iterable[Sheet], publish: Publish) -> str:
    return "\n".join(sheet.published(publish) for sheet in sheets)
