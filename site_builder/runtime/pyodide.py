"""The very Python that readers get, in a child process."""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Event, Timer
from typing import Any, Literal, Self

from site_builder import cache, limits, progress, writing
from site_builder.errors import BuildError
from site_builder.paths import BROWSER
from site_builder.toolchain import deno

HERE = Path(__file__).parent
# Starting Python and compiling are our own work, so this guards only against a hang.
SETTING_UP_SECONDS = 600
# What the compiler is to leave out.
Removed = Literal["nothing", "docstrings", "docstrings and annotations", "docstrings and asserts"]


class Stopped(Exception):
    """This Python passed a limit or died, and can do no more."""


class SyntaxErrors(Exception):
    """Its arguments are the file, line and cause of each."""


def version() -> str:
    own = ("compiler.py", "library.py", "pyodide.py", "pyodide.ts", "sitecustomize.py")
    files = [*(HERE / name for name in own), BROWSER / "python" / "setup.ts"]
    return cache.digest(deno.version(), *(file.read_bytes() for file in files))


class Pyodide:
    """`library` is the standard library, zipped. `answer` replies to a script's `ask_build`."""

    def __init__(
        self, library: bytes, answer: Callable[[str, str], object] = lambda *_: None
    ) -> None:
        # The last line that a script reported having reached, and whether one read the date.
        self.reached: list[tuple[str, int]] = []
        self.read_date = False
        self._library, self._answer, self._printed = library, answer, 0

    def __enter__(self) -> Self:
        with ExitStack() as cleanup, TemporaryDirectory() as folder:
            writing.write_whole(library := Path(folder) / "library.zip", self._library)
            log = cleanup.enter_context(TemporaryFile())
            cleanup.enter_context(suppress(BrokenPipeError))
            self._process = cleanup.enter_context(deno.start(HERE / "pyodide.ts", log))
            cleanup.callback(self._process.kill)
            try:
                self._request({"home": f"{deno.package('pyodide')}/", "library": str(library)})
            except Stopped:
                log.seek(0)
                cause = log.read().decode(errors="replace").strip()
                raise BuildError(f"Pyodide could not start: {cause}") from None
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def compile(
        self, sources: Mapping[str, str], without: Removed, *, skip_errors: bool = False
    ) -> dict[str, bytes]:
        """From `a/b.py` to `a/b.pyc`. No other Python makes bytecode that the browser can load."""
        files, errors = self.call(HERE / "compiler.py", "compile_all", sources, without)
        if errors and not skip_errors:
            raise SyntaxErrors(*errors)
        return {name: b64decode(code) for name, code in files.items()}

    def install(self, archive: bytes) -> None:
        self._request({"archive": b64encode(archive).decode()})

    def enter_folder_of(self, module: str) -> None:
        self._request({"enter": module})

    def call(
        self, script: Path, name: str, *details: object, seconds: float = SETTING_UP_SECONDS
    ) -> Any:
        """Call a function of a script. It is given its details as a JSON list, and returns JSON."""
        return self._request({"script": str(script), "call": name, "with": details}, seconds)

    def _send(self, message: object) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):
            self._process.stdin.write(f"{json.dumps(message)}\n".encode())
            self._process.stdin.flush()

    def _request(self, request: object, seconds: float = SETTING_UP_SECONDS) -> Any:
        process, late = self._process, Event()
        assert process.stdout

        def give_up() -> None:
            late.set()
            process.kill()  # Nothing gentler stops a loop inside compiled code.

        def start_timer() -> Timer:
            timer = Timer(seconds, give_up)
            timer.start()
            return timer

        timer, self.reached = start_timer(), []
        try:
            self._send(request)
            for line in process.stdout:
                match json.loads(line) if line.endswith(b"\n") else None:
                    case {"at": [name, number]}:
                        self.reached = [(name, number)]
                    case {"restart": _}:
                        timer.cancel()
                        timer = start_timer()
                    case {"question": [kind, name]}:
                        self._send(self._answer(kind, name))
                    case {"printed": text}:
                        self._print(text)
                    case {"reply": reply, "readDate": read_date}:
                        self.read_date |= read_date
                        return reply
        finally:
            timer.cancel()
        if late.is_set():
            raise Stopped(f"still running here after {seconds:g} seconds")
        raise Stopped("Python ended abruptly")

    def _print(self, text: str) -> None:
        self._printed += len(text)
        if self._printed > limits.PRINTED_CHARACTERS:
            self._process.kill()
            raise Stopped(
                f"a figure may print {limits.PRINTED_CHARACTERS:,} characters in a build, and this "
                "one printed more; remove the print"
            )
        progress.relay(text)
