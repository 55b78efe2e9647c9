"""`essay serve`: rebuild on every change, and serve the last good build from memory."""

import errno
import json
import re
import threading
import time
import traceback
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import click

from site_builder import cache
from site_builder.build import build
from site_builder.compute.values import LastRun
from site_builder.errors import BuildError
from site_builder.paths import BUNDLED, PACKAGES
from site_builder.publish.assets import media_type
from site_builder.publish.site import Site
from site_builder.source import MARKDOWN, Source
from site_builder.toolchain import deno
from site_builder.watcher import Watcher
from widgets.kit import h

EMPTY = (
    b'<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Not built '
    b'yet</title><link rel="icon" href="data:,"></head><body></body></html>'
)
FIRST_SCRIPT = re.compile(rb"(?=<script|</head>)")
PORTS_TO_TRY = 20
POLL_SECONDS = 0.15


class Preview(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port in silence.
    allow_reuse_address = not hasattr(errno, "WSAEADDRINUSE")

    def __init__(self, path: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.path = path.absolute()
        deno.discard_damaged()
        self.script = deno.bundle("preview.ts").encode()
        self.values = LastRun()
        # It starts before the first build, so an edit made during that is not missed.
        self.watcher = Watcher(Source.at(path).folder, *(PACKAGES / name for name in BUNDLED))
        self.changed = threading.Condition()
        self.publish(Site({"index.html": EMPTY}))

    def publish(self, site: Site) -> None:
        name = cache.digest(site["index.html"])
        settings = json.dumps(site.settings)
        tag = h("script", src="preview.js", data_build=name, data_settings=settings)
        page = FIRST_SCRIPT.sub(lambda _: tag.encode(), site["index.html"], count=1)
        self.files = site | {"index.html": page, "preview.js": self.script}
        self.announce({"build": name, "errors": ""})

    def announce(self, news: dict[str, str]) -> None:
        with self.changed:
            self.news = news
            self.changed.notify_all()

    def follow_changes(self) -> bool:
        """Build again if any file has changed, and say whether one had."""
        changed = self.watcher.changed()
        if any(map(self.is_for_values, changed)):
            self.values = LastRun()
        if changed:
            self.rebuild()
        return bool(changed)

    def is_for_values(self, path: Path) -> bool:
        """An edit to a chapter, a stylesheet or a figure is shown before `values.py` runs."""
        if path.suffix == ".py":
            return "figures" not in path.parts[-3:-1]
        return path.suffix.lower() not in (*MARKDOWN, ".css") or path in self.values.read

    def rebuild(self) -> None:
        try:
            site = build(source := Source.at(self.path), preview=self.values)
            self.publish(site)
            # No record of what `values.py` read can be whole, so reused values are checked.
            if self.values.was_stale():
                self.publish(site := build(source, preview=self.values))
            click.echo(f"Built. {site.summary}")
        except Exception as error:  # Even a fault of our own must not end the preview.
            expected = isinstance(error, BuildError | OSError)
            errors = str(error) if expected else traceback.format_exc()
            self.announce(self.news | {"errors": errors})
            click.echo(errors, err=True)
            self.values.request = ""
        self.watcher.watch_too(self.values.read)


class Handler(BaseHTTPRequestHandler):
    server: Preview

    def do_GET(self) -> None:
        name = unquote(urlsplit(self.path).path).removeprefix("/") or "index.html"
        # Another site can point its own name at this address, to read an unpublished draft.
        if self.headers.get("Host", "").rsplit(":", 1)[0] not in ("127.0.0.1", "localhost"):
            return self.send_error(HTTPStatus.FORBIDDEN)
        content = self.server.files.get(name)
        if content is None and name != "changes":
            return self.send_error(HTTPStatus.NOT_FOUND)
        part = None if content is None else _byte_range(self.headers.get("Range", ""), len(content))
        self.send_response(HTTPStatus.PARTIAL_CONTENT if part else HTTPStatus.OK)
        if content and part:
            self.send_header("Content-Range", f"bytes {part[0]}-{part[-1]}/{len(content)}")
            content = content[part.start : part.stop]
        self.send_header("Accept-Ranges", "bytes")
        self.send_header(
            "Content-Type", "text/event-stream" if content is None else media_type(name)
        )
        self.send_header(
            "Cache-Control", "max-age=31536000" if name.startswith("assets/") else "no-store"
        )
        if content is not None:
            self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        with suppress(ConnectionError):
            if content is None:
                self.stream_changes()
            elif self.command == "GET":
                self.wfile.write(content)

    do_HEAD = do_GET

    def stream_changes(self) -> None:
        while self.command == "GET":
            news = self.server.news
            self.wfile.write(f"data: {json.dumps(news)}\n\n".encode())
            with self.server.changed:
                if self.server.news is news:
                    self.server.changed.wait()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for build errors."""


def _byte_range(header: str, size: int) -> range | None:
    """A browser seeks in sound or film by asking for part of it."""
    match = re.fullmatch(r"bytes=(\d{0,18})-(\d{0,18})", header)
    if not match or not (match[1] or match[2]):
        return None
    if not match[1]:
        return range(max(0, size - int(match[2])), size)
    return range(int(match[1]), min(size, int(match[2] or size) + 1))


def listen(path: Path, port: int) -> Preview:
    for candidate in range(port, min(port + PORTS_TO_TRY, 65536)):
        try:
            return Preview(path, candidate)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
    return Preview(path, 0)


def serve(path: Path, port: int) -> None:
    with listen(path, port) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        server.rebuild()
        busy = f" ({port} was busy)" if port not in (0, server.server_port) else ""
        click.echo(f"Serving at http://127.0.0.1:{server.server_port}/{busy}. Ctrl-C stops.")
        while True:
            started = time.monotonic()
            if not server.follow_changes():
                # However large the folder, looking at it takes at most a tenth of the time.
                time.sleep(max(POLL_SECONDS, 9 * (time.monotonic() - started)))
