"""All the files of a site, and an account of which of the author's files went into them."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from site_builder import cache, limits, progress
from site_builder.compute.results import Results
from site_builder.document.model import Document
from site_builder.markdown.nodes import walk
from site_builder.paths import is_bundled
from site_builder.publish import colours, hosted, single_file
from site_builder.publish.essay import Essay, SingleFile
from site_builder.publish.look import Look
from site_builder.runtime.pack import Runtime


class Site(dict[str, bytes]):
    """The content of each file, by its path."""

    # For the author: the chapters, what was left out, and the other files that were published.
    summary: str
    # For the preview: by the anchor of each figure and step, a digest of how the author has set it.
    settings: Mapping[str, str] = {}


def make(document: Document, results: Results, look: Look, runtime: Runtime, preview: bool) -> Site:
    essay = Essay(document, results, look, colours.choose(document, look, results), runtime)
    site, single = Site(), single_file.make(essay)
    if len(single) > limits.SINGLE_FILE_BYTES:
        progress.say(
            f"There is no {single_file.NAME}: it would be {len(single):,} bytes, and its limit is "
            f"{limits.SINGLE_FILE_BYTES:,}. The site itself is whole."
        )
        site |= hosted.make(essay, None, preview)
    else:
        site[single_file.NAME] = single
        site |= hosted.make(essay, SingleFile(single_file.NAME, len(single)), preview)
    sources = (path for path in _sources(essay) if not is_bundled(path))
    site.summary = "\n".join([document.source.summary(sources), *_tables(results)])
    site.settings = {
        document.ids[div]: cache.digest(still.figure, still.state, str(still.shows))
        for div, still in results.stills.items()
    }
    return site


def _tables(results: Results) -> list[str]:
    columns: dict[str, list[str]] = {}
    for figure in results.figures.values():
        for file in figure.compiled.files.values():
            if file.table:
                columns.setdefault(file.table, []).extend(file.columns)
    return [
        f"Columns published from {table}: {', '.join(dict.fromkeys(names))}."
        for table, names in sorted(columns.items())
    ]


def _sources(essay: Essay) -> Iterator[Path]:
    yield from {node.where.path for node in walk(essay.document.nodes)}
    for target in essay.document.destinations.values():
        yield from () if isinstance(target, str) else target.sources
    yield from essay.look.sources
    for figure in essay.results.figures.values():
        yield from (m.path for m in figure.compiled.program.needs.modules.values() if m.text)
        yield from (path for file in figure.compiled.files.values() for path in file.sources)
