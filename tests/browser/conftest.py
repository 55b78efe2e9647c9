import re
import threading

import pytest
from playwright.sync_api import sync_playwright

from site_builder.publish.output import write
from tests.support import chromium
from tests.support.host import Host
from tests.support.reader import engine_is


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def host(site):
    with Host() as host:
        host.url = host.publish(site, "/repo/")
        yield host


@pytest.fixture
def visit(browser, host):
    """Open a page in a fresh profile. A console error or a foreign request fails the test."""
    contexts, complaints = [], []

    def visit(where="", *, until="ready", script=None, tolerate=None, **options):
        def complain(text):
            if not (tolerate and re.search(tolerate, text)):
                complaints.append(text)

        url = where if "://" in where else host.url + where
        allowed = (re.match(r"file:|http://[^/]*/", url)[0], "data:", "blob:")
        usual = {
            "viewport": {"width": 1440, "height": 900},
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        context = browser.new_context(
            permissions=["clipboard-read", "clipboard-write"], **usual | options
        )
        contexts.append(context)
        context.on("console", lambda message: message.type == "error" and complain(message.text))
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        context.on("request", lambda r: r.url.startswith(allowed) or complain(r.url))
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(url)
        if until:
            engine_is(page, until)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def page(visit):
    return visit()


@pytest.fixture
def python_held(host):
    """Python's download waits until the test calls this."""
    gate = threading.Event()
    host.faults[".wasm"] = lambda reply, content: gate.wait(120) and reply.send(content)
    yield gate.set
    gate.set()


@pytest.fixture(scope="session")
def on_disk(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("my essay é")
    write(site, folder)
    return folder
