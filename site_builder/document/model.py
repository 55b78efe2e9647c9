"""An essay as it was written, with everything numbered and resolved."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from site_builder.document.front_matter import FrontMatter
from site_builder.document.links import Destinations
from site_builder.document.minutes import Minutes
from site_builder.document.references import Label, Work
from site_builder.document.scenes import Setup
from site_builder.document.titles import Titles
from site_builder.language import Language
from site_builder.markdown.nodes import Div, Node, Note, NoteMark, SideTrip
from site_builder.source import Source


@dataclass(frozen=True)
class Document:
    source: Source
    # Its title, subtitle and abstract are plain text here. `titles` has them with their maths.
    matter: FrontMatter
    titles: Titles
    language: Language
    nodes: tuple[Node, ...]

    ids: Mapping[Node, str]
    labels: Mapping[Node, Label]
    notes: Mapping[NoteMark, Note]
    setups: Mapping[Div, Setup]
    destinations: Destinations
    minutes: Minutes
    # The image, figure or step that is shown on each side trip's card.
    card_pictures: Mapping[SideTrip, Node]
    # From the text after each @ to the key that it names. `works` and `targets` use those keys.
    keys: Mapping[str, str]
    works: Mapping[str, Work]
    targets: Mapping[str, Node]
    # The ids of the sections that the page adds.
    sections: Mapping[str, str]
    # The stylesheets that the front matter names.
    stylesheets: list[Path]
