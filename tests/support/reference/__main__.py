"""Write the reference pages again: `python -m tests.support.reference`."""

from tests.support.reference import PAGES

for path, page in PAGES.items():
    path.write_text(page(), "utf-8")
