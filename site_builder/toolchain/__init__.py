"""Deno, and the pinned npm packages."""
