"""The numbers in the prose, from the author's `values.py`."""

from site_builder import limits
from site_builder.compute.jobs import commission, succeeded
from site_builder.document.read import Essay
from site_builder.errors import Problems
from site_builder.source import read_text


def compute(essay: Essay, problems: Problems) -> None:
    """Sets `meta["value"]` on each span that asks for one."""
    folder = essay.source.folder
    script = folder / "values.py"
    if not script.is_file():
        for token in essay.values:
            cause = f"there is no values.py beside the chapters to compute '{token.meta['name']}'"
            problems.add(token.meta["where"], cause)
    elif essay.values and read_text(script, problems) is not None:
        jobs = [{"name": token.meta["name"]} for token in essay.values]
        results = commission("compute", jobs, folder, limits.VALUE_SECONDS)
        for token, result in zip(essay.values, results, strict=True):
            if result and succeeded(result, token.meta["where"], script, folder, problems):
                token.meta["value"] = result["text"]
