"""Advice on installing a package beside the generator."""

import os
import shlex
import subprocess
import sys

# The best-known packages that are imported by one name and installed by another.
NAMES = {
    "bs4": "beautifulsoup4",
    "cv2": "opencv-python",
    "dateutil": "python-dateutil",
    "skimage": "scikit-image",
    "sklearn": "scikit-learn",
}


def command(module: str) -> str:
    """It names this Python, since the `pip` on PATH is another's if pipx or uv installed us."""
    words = [sys.executable, "-m", "pip", "install", NAMES.get(module, module)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
