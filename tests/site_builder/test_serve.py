"""The preview never reports a build with an old number. tests/browser has the page's side."""

import re

import pytest

from site_builder.serve import Preview
from tests.support.essays import FIGURE, own_figure


@pytest.fixture
def preview(write):
    def start(*arguments):
        servers.append(server := Preview(write(*arguments), 0))
        server.rebuild()
        return server

    servers = []
    yield start
    for server in servers:
        server.server_close()


def number_in(server):
    assert server.follow_changes()
    assert not server.news["errors"]
    return re.search(rb"n=(\d+)", server.files["index.html"].partition(b"<article>")[2])[1].decode()


def reading(path):
    return "[]{value=n}", {"values.py": f"n = 'n=' + open({path!r}).read()"}


def test_it_follows_a_folder_that_is_replaced_by_renaming(preview, write):
    folder = write(files={"data/n.txt": "1", "new/n.txt": "2"})
    server = preview(*reading("data/n.txt"))
    (folder / "data").rename(folder / "old")
    (folder / "new").rename(folder / "data")
    assert number_in(server) == "2"
    assert not server.follow_changes()


@pytest.mark.parametrize("name", ["_n.md", "../outside.txt", ".env"])
def test_it_follows_any_file_that_values_reads(preview, write, name):
    path = write(files={name: "1"}) / name
    server = preview(*reading(name))
    path.write_text("2")
    assert number_in(server) == "2"


def test_reused_values_are_checked_for_what_no_watcher_could_see(preview, tmp_path, capsys):
    (outside := tmp_path / "outside.txt").write_text("1")
    script = "import subprocess\nn = 'n=' + subprocess.getoutput('cat ../outside.txt')"
    server = preview("[]{value=n}", {"values.py": script})
    outside.write_text("2")
    with (server.path / "essay.md").open("a") as chapter:
        chapter.write(" More.")
    assert number_in(server) == "2"
    assert capsys.readouterr().out.count("Built.") == 2


def test_an_edit_to_the_prose_is_shown_before_values_runs_again(preview, monkeypatch):
    script = "import os\nopen('out.txt', 'w').write('same')\nn = f'n={os.getpid()}'"
    server, pages = preview("[]{value=n}", {"values.py": script}), []
    first = number_in(server)  # Writing out.txt was a change, but writing it again is none.
    assert not server.follow_changes()
    monkeypatch.setattr(server, "publish", lambda site: pages.append(site["index.html"].decode()))
    with (server.path / "essay.md").open("a") as chapter:
        chapter.write(" More.")
    server.follow_changes()
    assert f"n={first}</span> More." in pages[0]
    assert f"n={first}<" not in pages[1]


def test_an_edit_to_a_figure_is_shown_before_the_values_that_depend_on_it(preview, monkeypatch):
    files = {"values.py": "from figures.rates import n", "figures/rates.py": "n = 'n=1'"}
    server, pages = preview("[]{value=n}", files), []
    monkeypatch.setattr(server, "publish", lambda site: pages.append(site["index.html"]))
    (server.path / "figures" / "rates.py").write_text("n = 'n=22'")
    server.follow_changes()
    assert [b">n=22<" in page for page in pages] == [False, True]


@pytest.mark.parametrize("moved", ["figures", "."])
def test_it_keeps_watching_a_folder_that_was_moved_away_and_back(preview, tmp_path, moved):
    server = preview(FIGURE, own_figure("def view(self): return 'n=1'"))
    folder = (server.path / moved).resolve()
    folder.rename(tmp_path / "away")
    assert server.follow_changes() and server.news["errors"]
    (tmp_path / "away").rename(folder)
    assert number_in(server) == "1"
    figure = server.path / "figures" / "own.py"
    figure.write_text(figure.read_text().replace("n=1", "n=2"))
    assert number_in(server) == "2"
