"""What `essay new` wrote in format 1, and the anchors of its essay. Never edit these files."""

import re
from pathlib import Path

import pytest

from site_builder.build import build
from site_builder.source import Source

HERE = Path(__file__).parent
ANCHORS = set((HERE / "anchors.txt").read_text("utf-8").split())


def ids(files):
    return set(re.findall(r' id="([^"]*)"', files["index.html"].decode()))


@pytest.fixture(scope="module")
def first_edition():
    return build(Source.at(HERE / "adaline"))


def test_a_copy_of_the_first_edition_builds_with_its_anchors_and_colours(first_edition):
    assert ids(first_edition) >= ANCHORS
    assert b"--weights:" in first_edition["index.html"]


def test_todays_essay_has_every_anchor_of_the_first_edition(site):
    assert ids(site) >= ANCHORS


def test_the_first_starter_builds_in_its_colour():
    files = build(Source.at(HERE / "small"))
    assert "step-two-faster-smaller-waves" in ids(files)
    assert all(words in files["index.html"] for words in (b"--sum:", b".tone-sum", b"8.9%"))
