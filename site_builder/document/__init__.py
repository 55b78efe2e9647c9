"""Parsed chapters to one checked document. `read.py` is the way in."""
