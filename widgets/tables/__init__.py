"""Reads CSV files and workbooks for `widgets.kit.table`. It never runs in the browser.

Start at `read.py`.
"""
