"""The whole essay as one HTML file."""

from dataclasses import replace

from site_builder.publish import assets, page
from site_builder.runtime.archives import compressed

NAME = "offline.html"


def make(essay: page.Essay) -> bytes:
    # No host will compress the worker's script. The rest of the runtime is gzipped already.
    runtime = {part: compressed(c) if part == "worker" else c for part, c in essay.runtime.items()}
    return page.render(replace(essay, runtime=runtime), page.Delivery(assets.embed)).encode()
