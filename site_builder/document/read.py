"""Read an essay's chapters into one checked document."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from site_builder.document import (
    anchors,
    backdrops,
    front_matter,
    notes,
    references,
    scenes,
    side_trips,
    titles,
)
from site_builder.document.bibliography import Library
from site_builder.document.front_matter import FrontMatter
from site_builder.document.includes import Includer
from site_builder.document.links import Links
from site_builder.document.minutes import Minutes
from site_builder.document.model import Document
from site_builder.errors import Problems, Where
from site_builder.language import Language
from site_builder.markdown.convert import Reader
from site_builder.markdown.nodes import Node, Note, NoteMark
from site_builder.source import Source, files_in


def read(source: Source, url: str | None, problems: Problems) -> Document:
    """`url` takes the place of the one in the front matter."""
    matter, texts = _texts(source, problems)
    language = Language.of(matter.lang, matter.labels)
    sheets = _files("css", matter, source, problems)
    styled = _classes([*files_in(source.folder, ".css"), *sheets], source)
    includer = Includer(source, Reader(language.quotes(), styled, problems))
    chapters: dict[str, tuple[Node, ...]] = {}
    marks: dict[NoteMark, Note] = {}
    for path, text in texts.items():
        chapter = backdrops.arrange(includer.parse(text, path), problems)
        chapters[path.name], own_marks = notes.place(chapter, problems)
        marks |= own_marks
    nodes = tuple(node for chapter in chapters.values() for node in chapter)

    libraries = [
        *files_in(source.folder, ".bib"),
        *_files("bibliography", matter, source, problems),
    ]
    taken, library = anchors.Anchors(), Library(dict.fromkeys(libraries), source, problems)
    ids, labels = anchors.assign(nodes, taken, problems), references.number(nodes)
    keys = references.resolve_keys(nodes, {*ids.values(), *library.entries})
    works = references.cite(nodes, keys, library, taken, problems)
    sections = {name: taken.unique(name) for name in ("references", "cite-this")}
    side_trips.check_places(nodes, problems)
    setups = scenes.collect(nodes, ids, problems)
    destinations = Links(source, chapters, ids, taken.taken, problems).resolve()
    minutes = Minutes(nodes, ids, destinations)
    minutes.check(problems)
    titled = titles.read(matter, nodes, Where(source.chapters[0], 1))
    return Document(
        source=source,
        matter=replace(titles.in_plain_text(matter, titled), url=url or matter.url),
        titles=titled,
        language=language,
        nodes=nodes,
        ids=ids,
        labels=labels,
        notes=marks,
        setups=setups,
        destinations=destinations,
        minutes=minutes,
        card_pictures=side_trips.pictures(nodes, ids, setups, problems),
        keys=keys,
        works=works,
        targets=references.cross_references(nodes, keys, ids, labels, library.entries, problems),
        sections=sections,
        stylesheets=sheets,
    )


def _texts(source: Source, problems: Problems) -> tuple[FrontMatter, dict[Path, str]]:
    matter, texts = FrontMatter(), {}
    for path in source.chapters:
        if (text := source.read(path, problems)) is None:
            continue
        if path == source.chapters[0]:
            matter, text = front_matter.split(text, path, problems)
        elif front_matter.begins(text):
            cause = f"front matter belongs in the first file, {source.chapters[0].name}"
            problems.add(Where(path, 1), f"{cause}; give this chapter a ## heading")
        texts[path] = text
    return matter, texts


def _files(setting: str, matter: FrontMatter, source: Source, problems: Problems) -> list[Path]:
    """The files that a setting of the front matter names."""
    suffix, found = {"css": ".css", "bibliography": ".bib"}[setting], []
    for name in getattr(matter, setting):
        if (path := source.folder / name).suffix.lower() != suffix:
            problems.add(
                matter.places[setting], f"'{name}' must be a {suffix} file; export it as one"
            )
        elif not path.is_file():
            problems.add(matter.places[setting], f"there is no file '{name}'")
        else:
            found.append(path)
    return found


def _classes(sheets: Iterable[Path], source: Source) -> set[str]:
    """The classes that the author's CSS names. Mistakes in it are reported by a later stage."""
    css = "".join(source.read(path, Problems()) or "" for path in sheets)
    return set(re.findall(r"\.([^\W\d][\w-]*)", css))
