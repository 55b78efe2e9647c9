"""All the files of a site, by path."""

from collections.abc import Mapping

from site_builder.compute.results import Results
from site_builder.document.model import Document
from site_builder.publish import colours, hosted, page, single_file
from site_builder.publish.look import Look


def files(
    document: Document, results: Results, look: Look, runtime: Mapping[str, bytes], preview: bool
) -> dict[str, bytes]:
    essay = page.Essay(document, results, look, colours.choose(document, look, results), runtime)
    single = single_file.make(essay)
    offered = page.SingleFile(single_file.NAME, len(single))
    return {single_file.NAME: single} | hosted.make(essay, offered, preview)
