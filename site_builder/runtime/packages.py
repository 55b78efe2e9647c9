"""The packages that a figure imports: numpy, and any that is installed and is pure Python."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from email import message_from_bytes
from functools import lru_cache
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from site_builder import cache, installing, limits, progress
from site_builder.errors import Problems, Where
from site_builder.runtime import archives, library, numpy_wheel, pyodide
from site_builder.runtime.imports import STANDARD

BROWSER = {
    **{"python_version": "3.14", "python_full_version": "3.14.0", "extra": ""},
    **{"sys_platform": "emscripten", "platform_system": "Emscripten", "os_name": "posix"},
    "platform_machine": "wasm32",
}
COMPILED = re.compile(r"\.(so|pyd|dll|dylib)(\.\d+)*$")
# Its tests, and what the installer wrote, which says where on this machine it is.
LEFT_OUT = re.compile(
    r"^\.\.|(^|/)(__pycache__|tests)/|\.(pth|pyi)$|-info/(?!METADATA$|entry_points)"
)
LICENCE = re.compile(
    r"(?i)(-info/|^[^/]+/)(licenses/.*|(licen[cs]e|copying|notice)[^/]*)(?<!\.py)$"
)
IN_VALUES = "Use it in values.py, or save what it works out as a data file"
# Well-known packages that have or need compiled code, so installing one would not help.
INSTEAD = {
    **dict.fromkeys(
        ("duckdb", "pandas", "polars", "pyarrow", "python_calamine"),
        "Read a CSV file or a workbook with table(), from widgets.kit",
    ),
    **dict.fromkeys(
        ("bokeh", "matplotlib", "mpl_toolkits", "plotnine", "pylab", "seaborn"),
        "Draw with the kit's Plot, or return a still one from values.py",
    ),
    **dict.fromkeys(
        (
            *("astropy", "cv2", "geopandas", "h5py", "jax", "keras", "lxml", "numba", "scipy"),
            *("shapely", "skimage", "sklearn", "statsmodels", "tensorflow", "torch", "xarray"),
        ),
        IN_VALUES,
    ),
}
ONLY_NUMPY = "needs compiled code, and numpy is the only such package that runs there"


@dataclass(frozen=True)
class Package:
    # Bytecode and data, to be unpacked beside the figures.
    archive: bytes = field(repr=False)
    notice: str = field(repr=False)


class Refused(Exception):
    """Its text follows the name of what was imported."""


def find(imported: Mapping[str, Where], problems: Problems) -> dict[str, Package]:
    """These and all that they depend on, by name and version."""
    found: dict[str, Package] = {}
    for module, where in imported.items():
        try:
            found |= dict(_package(name, _version(name)) for name in _distributions(module))
        except Refused:
            problems.add(where, unavailable(module))
    return found


def unavailable(module: str) -> str:
    module = module if module.partition(".")[0] in STANDARD else module.partition(".")[0]
    try:
        _distributions(module)
        cause = "write its name in an import statement, so that the build can see it"
    except Refused as refusal:
        cause = str(refusal)
    return f"the browser will not have '{module}': {cause}"


def _version(name: str) -> str:
    return "" if name == "numpy" else metadata.version(name)


def _distributions(module: str) -> list[str]:
    if module.partition(".")[0] in STANDARD:
        raise Refused("there are no threads, processes, sockets or windows there")
    if module in INSTEAD:
        raise Refused(f"it {ONLY_NUMPY}. {INSTEAD[module]}")
    names = ["numpy"] if module == "numpy" else _providers(module)
    for name in names:  # It grows.
        if name == "numpy":
            continue
        try:
            files, needs = metadata.files(name) or [], metadata.requires(name) or []
        except metadata.PackageNotFoundError:
            cause = f"it needs {name}, which is not installed; run `{installing.command(name)}`"
            raise Refused(cause) from None
        subject = "it" if name == names[0] else f"it needs {name}, which"
        if any(COMPILED.search(file.name) for file in files):
            raise Refused(f"{subject} {ONLY_NUMPY}. {IN_VALUES}")
        if sum(f.size or 0 for f in files if not LEFT_OUT.search(str(f))) > limits.ATTACHMENT_BYTES:
            raise Refused(f"{subject} is over {limits.ATTACHMENT_BYTES:,} bytes. {IN_VALUES}")
        for need in map(Requirement, needs):
            wanted = not need.marker or need.marker.evaluate(BROWSER)
            if wanted and (other := str(canonicalize_name(need.name))) not in names:
                names.append(other)
    return names


def _providers(module: str) -> list[str]:
    def provides(name: str) -> bool:
        tops = {Path(file.parts[0]).stem for file in metadata.files(name) or []}
        return module in tops  # An editable install names no files of its own.

    if module not in _installed():
        _installed.cache_clear()  # The preview outlasts a `pip install`.
    if names := sorted(
        {str(canonicalize_name(n)) for n in _installed().get(module, []) if provides(n)}
    ):
        return names
    raise Refused(
        f"it is not installed here. If it is pure Python, run `{installing.command(module)}`, or "
        "copy it into the essay's folder. If it has compiled code, only values.py can use it"
    )


_installed = lru_cache(metadata.packages_distributions)


@lru_cache
def _package(name: str, version: str) -> tuple[str, Package]:
    if name == "numpy":
        files = numpy_wheel.files()
    else:
        listed = (f for f in metadata.files(name) or [] if Path(str(f.locate())).is_file())
        files = {file.as_posix(): file.read_binary() for file in listed}
    kept = {path: content for path, content in files.items() if not LEFT_OUT.search(path)}
    about = message_from_bytes(
        next(c for p, c in files.items() if re.search("-info/(METADATA|PKG-INFO)$", p))
    )
    title = f"{name}-{about['Version']}"

    def compiled() -> bytes:
        texts = {p: c.decode(errors="replace") for p, c in kept.items() if p.endswith(".py")}
        with progress.step(f"Compiling {title}"), pyodide.Pyodide(library.whole()) as python:
            # Most of numpy's bulk is docstrings. Other packages may need theirs.
            without: pyodide.Removed = "docstrings and asserts" if name == "numpy" else "nothing"
            code = python.compile(texts, without, skip_errors=True)
        return archives.archive({p: c for p, c in kept.items() if p not in texts} | code)

    key = cache.digest(pyodide.version(), *(part for pair in sorted(kept.items()) for part in pair))
    texts = [c.decode(errors="replace") for p, c in sorted(files.items()) if LICENCE.search(p)]
    stated = [about["License-Expression"], about["License"], *about.get_all("Classifier", [])]
    briefly = [str(line) for n, line in enumerate(stated) if line and (n < 2 or "License" in line)]
    notice = "\n\n".join(texts or briefly or ["It states no licence."])
    return title, Package(cache.cached("compiled-packages", key, compiled), notice)
