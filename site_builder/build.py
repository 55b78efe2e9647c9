"""The pipeline: read, check, draw, pack. Nothing is written until all of it has succeeded."""

from concurrent.futures import ThreadPoolExecutor

from site_builder.compute import maths, stills, values
from site_builder.document import read as reader
from site_builder.errors import Problems
from site_builder.publish.site import Site
from site_builder.runtime import pack
from site_builder.source import Source
from site_builder.toolchain import deno


def build(source: Source, *, url: str | None = None, preview: bool = False) -> dict[str, bytes]:
    """The site's files by path, or a `BuildError` that lists every mistake."""
    problems = Problems()
    essay = reader.read(source, problems)
    essay.matter.url = url or essay.matter.url

    deno.installed()
    with ThreadPoolExecutor() as pool:  # Each of these waits for a process of its own.
        typeset = pool.submit(maths.typeset, essay, problems)
        numbers = pool.submit(values.compute, essay, problems)
        kinds = stills.draw(essay, problems)
        modules = sorted(kind.module for kind in kinds.values())
        python = pack.pack(modules, source.folder, problems) if modules else {}
        typeset.result()
        numbers.result()
    stills.check_parts(essay, problems)
    site = Site(essay, kinds, python, problems, preview)
    site.check_styles()
    problems.raise_any()
    return site.files()
