"""Markup that was written for a page, made fit for an SVG file."""

import re
from pathlib import Path
from xml.etree import ElementTree

import tinyhtml5

from site_builder import cache

NAME = re.compile(r"(\{[^}]*\})?[A-Za-z_][\w.-]*", re.ASCII)
NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def from_html(html: str) -> str:
    """A page forgives what XML does not: `<br>`, `&nbsp;`, an `xmlns` or the lack of one."""

    def convert() -> bytes:
        root = tinyhtml5.parse(NOT_IN_XML.sub("", html)).find("{*}body/*")
        assert root is not None
        for parent in root.iter():
            parent[:] = [child for child in parent if NAME.fullmatch(str(child.tag))]
            names = (name for name in parent.attrib if NAME.fullmatch(name) and "xmlns" not in name)
            parent.attrib = {name: parent.attrib[name] for name in names}
        return ElementTree.tostring(root, "unicode").encode()

    key = cache.digest(tinyhtml5.__version__, Path(__file__).read_bytes(), NOT_IN_XML.sub("", html))
    return cache.cached("xml", key, convert).decode()
