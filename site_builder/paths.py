"""Where the generator's own files are."""

from pathlib import Path

GENERATOR = Path(__file__).parent
# Holds the packages that figures can import.
PACKAGES = GENERATOR.parent
WIDGETS = PACKAGES / "widgets"
BROWSER = WIDGETS / "browser"
