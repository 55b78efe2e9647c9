"""A document and its results to files. `site.py` is the way in."""
