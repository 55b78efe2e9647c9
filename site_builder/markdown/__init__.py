"""A chapter's text to a tree of typed nodes. `convert.parse` is the way in."""
