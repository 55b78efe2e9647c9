"""The pipeline. Each stage returns a value for the next, and changes none that it is given."""

from time import time

from site_builder import cache
from site_builder.compute.results import compute
from site_builder.compute.values import LastRun
from site_builder.document.read import read
from site_builder.errors import Problems
from site_builder.publish import site
from site_builder.publish.look import gather
from site_builder.runtime.pack import pack, start_compressing
from site_builder.runtime.programs import find
from site_builder.source import Source
from site_builder.toolchain import deno


def build(source: Source, *, url: str | None = None, preview: LastRun | None = None) -> site.Site:
    """The site's files by path, or a `BuildError` that lists every mistake.

    Only a preview may reuse values, from the run of `values.py` that it passes.
    """
    started, problems = time(), Problems()
    deno.discard_damaged()
    document = read(source, url, problems)
    programs = find(document.setups.values(), source, document.language, problems)
    if programs:
        start_compressing()
    look = gather(document, programs, problems)
    results = compute(document, programs, look.own_tones(), preview or LastRun(), problems)
    problems.raise_any()
    runtime = pack(figure.compiled for figure in results.figures.values())
    made = site.make(document, results, look, runtime, preview is not None)
    cache.prune(in_use_since=started)
    return made
