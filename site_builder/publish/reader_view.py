"""Stills as image files, for reader views, which drop a page's CSS and so spoil inline drawings.

The page never displays or fetches these. Each figure has one SVG, and a fragment picks the still.
"""

from site_builder.compute.stills import FigureKind
from site_builder.document.read import Essay
from site_builder.document.scenes import Still
from site_builder.errors import Problems
from site_builder.publish import styles
from site_builder.publish.article import TEMPLATES
from site_builder.publish.assets import Publish, embed


def draw(
    essay: Essay, kinds: dict[str, FigureKind], publish: Publish, problems: Problems
) -> dict[Still, str]:
    addresses: dict[Still, str] = {}
    for name, kind in kinds.items():
        stills = [still for still in essay.stills if still.figure == name]
        sheets = [styles.THEME, *styles.companions(kind.files, ".css")]
        svg = TEMPLATES.get_template("reader_view.svg").render(
            name=name,
            height=kind.height,
            css=styles.stylesheet(sheets, essay.source, embed, problems),
            definitions=styles.definitions(kind.files, problems),
            drawings=[
                s.html.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"') for s in stills
            ],
        )
        address = publish(f"stills-{name}.svg", svg.encode())
        addresses |= {still: f"{address}#still{n}" for n, still in enumerate(stills, 1)}
    return addresses
