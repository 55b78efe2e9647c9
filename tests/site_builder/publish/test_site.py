import gzip
import json
import re
import shutil
import socket
import struct

import pytest

from site_builder import cache
from site_builder.build import build
from site_builder.source import Source
from site_builder.toolchain import deno
from tests.conftest import ADDRESS, ROOT
from tests.support import first_screen


def only(files, prefix):
    [content] = [content for name, content in files.items() if name.startswith(prefix)]
    return content


def test_the_same_source_gives_the_same_bytes_elsewhere_with_nothing_compiled_and_no_network(
    tmp_path, monkeypatch
):
    """This has all that a build makes: maths, a value, a citation, stills and a card."""
    for place in ("here", "other place"):
        shutil.copytree(ROOT / "content", tmp_path / place, ignore=shutil.ignore_patterns("*.md"))
        (tmp_path / place / "essay.md").write_text(
            "---\ntitle: Same\n---\n::: {.figure name=machine}\n:::\n\n"
            "$x^2$ []{value=machine.t_after_j} [@goh2017]"
        )
    site = build(Source.at(tmp_path / "here"), url=ADDRESS)
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache" / "packages").symlink_to(deno.installed().parent)
    (tmp_path / "cache" / "results").mkdir()
    for download in cache.folder().glob("results/citation_styles-*"):
        shutil.copy(download, tmp_path / "cache" / "results")
    monkeypatch.setenv("ESSAY_CACHE", str(tmp_path / "cache"))
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{refusing.getsockname()[1]}/")
        again = build(Source.at(tmp_path / "other place"), url=ADDRESS)
    assert [name for name in site.keys() | again.keys() if site.get(name) != again.get(name)] == []


def test_every_address_is_relative_and_exists(site):
    html = re.sub(r"(?s)<script>.*?</script>|<pre>.*?</pre>", "", site["index.html"].decode())
    needed = set(
        re.findall(r'(?:src="|url\(|"url": "|rel="icon" href=")(?!data:)([^#")][^#")]*)', html)
    )
    assert len(needed) > 20
    assert needed <= site.keys()
    assert all(re.fullmatch(r"assets/[a-z][\w-]*\.[0-9a-f]{10}\.[\w.]+", path) for path in needed)
    assert [name for name in site if re.search(r"(^|/)[._]", name)] == [".nojekyll"]


def test_every_id_is_unique_and_every_internal_link_has_one(site):
    html = site["index.html"].decode()
    ids = re.findall(r' id="([^"]*)"', html)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]*)"', html)) <= set(ids)


def test_sizes_are_within_their_budgets(site):
    # The service worker lists all that a reader's browser fetches, apart from the page and itself.
    listed = re.findall(r"assets/[\w.-]+", site["service-worker.js"].decode())
    fetched = {"index.html", "service-worker.js", *listed}
    assert len(site["offline.html"]) <= 9_000_000
    assert sum(len(gzip.compress(site[name], 6)) for name in fetched) <= 4_800_000
    assert len(gzip.compress(first_screen.of(site), 6)) <= 200_000
    data = json.loads(re.search(rb'essay:config">(.*?)</', site["index.html"])[1])["extras"]
    sizes = {name: file["size"] for name, file in data.items()}
    newest = [size for name, size in sizes.items() if re.search("/(network|next_letter)/", name)]
    assert 0 < sum(newest) <= 400_000
    assert 0 < sum(sizes.values()) - sum(newest) <= 250_000


def test_the_page_describes_itself_for_sharing(site):
    tags = dict(
        re.findall(r'<meta (?:property|name)="(.*?)" content="(.*?)"', site["index.html"].decode())
    )
    assert (tags["og:title"], tags["og:url"]) == ("Seventeen Knobs", ADDRESS)
    assert "ADALINE" in tags["description"]
    card = site[tags["og:image"].removeprefix(ADDRESS)]
    assert card[1:4] == b"PNG"
    assert struct.unpack(">II", card[16:24]) == (1200, 630)


@pytest.mark.parametrize(
    "words",
    [
        "Mozilla Public License Version 2.0",
        "github.com/pyodide/pyodide/tree/314",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Khan Academy",
        "SIL OPEN FONT LICENSE",
        "idiomorph",
        "Jost",
        "Emscripten",
        "github.com/pyodide/hiwire",
        "error-stack-parser and stackframe",
        "Daan Leijen",
        "Igalia",
        "Ma Lin",
    ],
)
def test_the_site_carries_its_notices(site, words):
    assert words in only(site, "assets/licences").decode()


@pytest.mark.parametrize(
    ("tex", "faces"),
    [
        ("x", ""),
        (r"\sum_i \mathbb{R} \mathcal{L}", "ams-regular caligraphic-regular size2-regular"),
        (r"\Big( \mathfrak{g} \mathtt{a}", "fraktur-regular size2-regular typewriter-regular"),
    ],
)
def test_a_formula_brings_the_fonts_that_it_needs(built, tex, faces):
    shipped = set(re.findall(r"katex-([\w-]+)", " ".join(built(f"$$ {tex} $$"))))
    assert {face for face in shipped if not face.startswith("ma")} == set(faces.split())


def test_an_essay_without_figures_ships_no_python(write):
    files = build(Source.at(write("Just words.")))
    assert not [name for name in files if name.endswith(".bin") or "katex" in name]
    assert (
        json.loads(re.search(rb'essay:config">(.*?)</script>', files["offline.html"])[1])["runtime"]
        is None
    )
    assert len(files["offline.html"]) < 400_000


@pytest.mark.parametrize("link", ["[data](data.csv)", "<a href='data.csv'>data</a>"])
def test_in_the_single_file_a_linked_file_is_a_download(write, link):
    files = build(Source.at(write(link, {"data.csv": "1"})))
    assert b'<a href="data:text/csv;base64,MQ==" download="data.csv">' in files["offline.html"]
    assert b'download="data.csv"' not in files["index.html"]
