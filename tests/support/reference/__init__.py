"""The manual's three reference pages, which are written from the source's docstrings."""

from tests.conftest import ROOT
from tests.support.reference import engine, figures, kit

PAGES = {
    ROOT / "docs" / "kit.md": kit.page,
    ROOT / "docs" / "built-in-figures.md": figures.page,
    ROOT / "docs" / "engine.md": engine.page,
}
