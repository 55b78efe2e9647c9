"""Wheels that only some essays need. The first to want one has pip fetch it into the cache."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from site_builder import cache, progress
from site_builder.errors import BuildError


def fetched(pin: Path, what: str, *pip_options: str) -> bytes:
    """`pin` is a requirements file that names one wheel and its hash. Nothing is installed."""

    def download() -> bytes:
        pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "download", "--no-deps"]
        wanted = ["--only-binary", ":all:", "--require-hashes", "--requirement", str(pin)]
        with TemporaryDirectory() as folder, progress.step(f"Fetching {what} (once)"):
            command = [*pip, *pip_options, *wanted, "--dest", folder]
            done = subprocess.run(command, capture_output=True, text=True, errors="replace")
            if done.returncode:
                raise BuildError(
                    f"This build needs the network, to fetch {what} into {cache.folder()}. "
                    f"Connect and try again.\n{done.stderr.strip()}"
                )
            return next(Path(folder).glob("*.whl")).read_bytes()

    return cache.cached(pin.stem, cache.digest(pin.read_bytes()), download)
