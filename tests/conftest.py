import pickle
import textwrap
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from site_builder.build import build
from site_builder.source import Source

ROOT = Path(__file__).parents[1]
ADDRESS = "https://example.org/knobs/"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The files of the real essay. The first of pytest's workers to want them builds them."""
    own = tmp_path_factory.getbasetemp()
    kept = (own if worker_id == "master" else own.parent) / "site.pickle"
    with FileLock(kept.with_suffix(".lock")):
        if not kept.exists():
            kept.write_bytes(pickle.dumps(build(Source.at(ROOT / "content"), url=ADDRESS)))
    return pickle.loads(kept.read_bytes())


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write an essay. Its body starts on line 4 of `essay.md`, under a title."""
    monkeypatch.chdir(tmp_path)

    def write(body="", files=None, front="title: Test"):
        folder = tmp_path / "mine"
        chapter = f"---\n{front}\n---\n{textwrap.dedent(body).lstrip(chr(10))}"
        for name, content in ({"essay.md": chapter} | (files or {})).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            data = content if isinstance(content, bytes) else textwrap.dedent(content).encode()
            (folder / name).write_bytes(data)
        return folder

    return write


@pytest.fixture
def built(write):
    """The files that an essay builds."""
    return lambda *args, **options: build(Source.at(write(*args, **options)))
