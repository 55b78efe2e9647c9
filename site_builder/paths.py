"""Where the generator's own files are."""

from pathlib import Path

GENERATOR = Path(__file__).parent
# The packages that figures can import, and the folder that holds them.
LIBRARIES = ("engine", "widgets")
PACKAGES = GENERATOR.parent
WIDGETS = PACKAGES / "widgets"
BROWSER = WIDGETS / "browser"
