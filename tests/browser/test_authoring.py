"""Another author's route: install, start an essay, copy ours, and preview it."""

import http.client
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit
from urllib.request import urlopen
from zipfile import ZipFile

from playwright.sync_api import expect

from site_builder.document.read import read
from site_builder.errors import Problems
from site_builder.runtime import programs
from site_builder.scaffold import create
from site_builder.source import Source
from tests.conftest import ROOT
from tests.support import manual
from tests.support.reader import LiveFigure, engine_is


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_of(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def test_as_a_wheel_made_from_git_it_builds_a_live_essay(visit, host, tmp_path, monkeypatch):
    checkout, work, commands = tmp_path / "checkout", tmp_path / "my work", tmp_path / "bin"
    unwanted = shutil.ignore_patterns(".venv*", ".git", "dist", "__pycache__", ".*_cache")
    shutil.copytree(ROOT, checkout, ignore=unwanted)
    git = [
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    ]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "All"]):
        run(*git, *arguments, cwd=checkout)
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    run(*pip, "wheel", "--no-deps", "-w", tmp_path, f"git+{checkout.as_uri()}", cwd=tmp_path)
    [wheel] = tmp_path.glob("*.whl")
    work.mkdir()

    monkeypatch.setenv("PIPX_HOME", str(tmp_path / "pipx"))
    monkeypatch.setenv("PIPX_BIN_DIR", str(commands))
    monkeypatch.setenv("PIPX_MAN_DIR", str(tmp_path / "man"))
    monkeypatch.setenv("PIP_CONSTRAINT", str(ROOT / "constraints.txt"))
    monkeypatch.setenv("PIP_NO_COMPILE", "false")  # To pip, this means not to compile.
    for line in (*manual.commands("start.md"), *manual.commands("publishing.md")):
        match line.split():
            case ["pipx", "install", "."]:
                run(sys.executable, "-m", "pipx", "install", wheel, cwd=work)
            case ["essay", "serve", folder]:
                with preview(work / folder, program=[commands / "essay"]) as (address, _):
                    assert b"Adding waves" in urlopen(address).read()
            case [program, *arguments]:
                run(commands / program, *arguments, cwd=work)

    # As the Pages workflow does, with the wheel that the essay carries.
    [carried] = work.glob("mine/.github/seventeen_knobs-*.whl")
    python = (commands / "essay").resolve().with_name("python")
    run(python, "-m", "pip", "install", "--force-reinstall", "--no-deps", carried, cwd=work)
    run(commands / "essay", "build", ".", "--url", "https://example.org/mine/", cwd=work / "mine")
    page = visit(host.publish(files_of(work / "mine" / "dist"), "/mine/"))
    figure = LiveFigure(page, "step-two-faster-smaller-waves")
    figure.press("Add a wave")
    assert (figure.value("terms"), figure.shown("peak")) == (4, "1.18")

    run(commands / "essay", "new", "copy", "--from", "adaline", cwd=work)
    create(tmp_path / "from the checkout", "adaline")
    assert files_of(work / "copy").items() >= files_of(tmp_path / "from the checkout").items()
    installed = {name.partition("/")[0] for name in ZipFile(wheel).namelist()}
    assert {name for name in installed if "." not in name} == {"engine", "site_builder", "widgets"}


def code_of_figures(folder):
    source, problems = Source.at(folder), Problems()
    document = read(source, None, problems)
    found = programs.find(document.setups.values(), source, document.language, problems)
    problems.raise_any()
    return {name: list(program.figure_modules().values()) for name, program in found.items()}


def test_a_copy_of_the_essay_has_its_own_copy_of_every_figure_and_of_the_engine(tmp_path):
    create(tmp_path, "adaline")
    assert not any(b"from widgets.figures" in content for content in files_of(tmp_path).values())
    original, copy = code_of_figures(ROOT / "content"), code_of_figures(tmp_path)
    assert list(copy) == list(original)
    for name, modules in copy.items():
        assert [module.text for module in modules] == [module.text for module in original[name]]
        assert all(module.path.is_relative_to(tmp_path) for module in modules)


@contextmanager
def preview(folder, port=0, program=(sys.executable, "-u", "-m", "site_builder")):
    command = [*program, "serve", folder, "--port", str(port)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:

        def says(pattern):
            return next(filter(None, (re.search(pattern, line) for line in server.stdout)))[0]

        try:
            yield says(r"http://127\.0\.0\.1:\d+/"), says
        finally:
            server.terminate()


def test_the_preview_follows_every_kind_of_edit_and_survives_a_mistake(visit, tmp_path):
    create(tmp_path, "small")

    def edit(name, old, new):
        path = tmp_path / name
        path.write_text(
            path.read_text("utf-8").replace(old, new) if path.exists() else new, "utf-8"
        )

    with preview(tmp_path) as (address, says):
        page = visit(address, tolerate="ERR_(CONNECTION|INCOMPLETE)")
        LiveFigure(page, "step-two-faster-smaller-waves")
        place = page.evaluate("scrollY")
        edit("essay.md", "flatten", "level")
        expect(page.locator("[aria-current]")).to_contain_text("waves level the top")
        page.wait_for_function("(place) => scrollY === place", arg=place)

        edit("essay.md", "phenomenon.", "phenomenon [@gibbs].")
        expect(page.get_by_role("alert")).to_contain_text("unknown citation '@gibbs'")
        says(r"essay\.md:\d+: unknown citation")
        edit("refs.bib", "", "@misc{gibbs, title={On series}}")
        expect(page.locator(".references")).to_contain_text("On series")
        expect(page.get_by_role("alert")).to_have_count(0)

        edit("style.css", "", "h1 { color: rgb(1, 2, 3) }")
        expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
        edit("figures/waves.py", "Add a wave", "One more")
        expect(page.get_by_role("button", name="One more")).to_be_visible()
        engine_is(page, "ready")
        figure = LiveFigure(page, "step-two-faster-smaller-waves")
        figure.press("One more")
        assert figure.value("terms") == 4


def test_the_preview_keeps_a_slider_and_the_place_until_the_steps_settings_change(visit, tmp_path):
    create(tmp_path, "small")
    chapter = tmp_path / "essay.md"

    def step_after(old, new):
        with page.expect_navigation():
            chapter.write_text(chapter.read_text("utf-8").replace(old, new), "utf-8")
        engine_is(page, "ready")
        active = page.locator('[aria-current="step"]')
        expect(active).to_contain_text("smaller waves")
        return LiveFigure(page, active.get_attribute("id"))

    with preview(tmp_path) as (address, _):
        page = visit(address, tolerate="ERR_(CONNECTION|INCOMPLETE)")
        figure = LiveFigure(page, "step-two-faster-smaller-waves")
        figure.keys(figure.control("slider", "Waves"), "End")
        assert step_after("A square wave has", "One.\n\nTwo.\n\nIt has").value("terms") == 30
        assert step_after("Two faster", "A pair of faster").value("terms") == 30
        assert step_after("terms=3", "terms=5").value("terms") == 5


def test_the_preview_takes_a_free_port_and_serves_only_the_site(write):
    with (
        socket.create_server(("127.0.0.1", 0)) as busy,
        preview(write("Draft"), busy.getsockname()[1]) as (address, _),
    ):
        assert urlsplit(address).port != busy.getsockname()[1]

        def get(path, **headers):
            connection = http.client.HTTPConnection(urlsplit(address).netloc)
            connection.request("GET", path, headers=headers)
            return connection.getresponse()

        icon = re.search(r'href="(assets/icon.*?)"', get("/").read().decode())[1]
        assert get(f"/{icon}").headers["Content-Type"] == "image/svg+xml"
        part = get("/", Range="bytes=2-8")
        assert (part.status, part.read()) == (206, b"doctype")
        assert [get(path).status for path in ("/essay.md", "/../essay.md", "/assets/")] == [404] * 3
        assert get("/", Host="example.org").status == 403
