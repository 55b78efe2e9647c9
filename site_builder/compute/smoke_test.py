"""Run one figure in the browser's Python: draw its stills, and use each of its controls."""

import json
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from site_builder import limits
from site_builder.compute import controls, precomputed, published_files
from site_builder.document.scenes import Setup
from site_builder.errors import Problems, Where
from site_builder.paths import is_bundled
from site_builder.runtime import archives, kit, packages, pictures
from site_builder.runtime.data import EssayFolder
from site_builder.runtime.pack import Compiled
from site_builder.runtime.programs import Program
from site_builder.runtime.pyodide import Pyodide, Stopped, SyntaxErrors

CHILD = Path(__file__).with_name("stills_child.py")
DATA_CHILD = Path(__file__).with_name("data_child.py")
Reply = dict[str, Any]
NOT_REPEATABLE = (
    "this figure draws one state in two different ways, so a reader would not see its still. "
    "Keep in fields all that the view depends on, such as the seed of any randomness"
)
NEEDS_UNPUBLISHED = (
    "this figure looks different in the browser, which has only the files that the build saw it "
    "open. List in data_files, in its class, any that it only looks for or measures"
)
OUT_OF_MEMORY = f"a figure may use {limits.FIGURE_MEMORY_BYTES // 2**20:,} MB, and this needs more"


class Failed(Exception):
    """A mistake, which has been reported."""


def drawing_request(setup: Setup) -> list[object]:
    """The arguments of `stills_child.draw`, after the module."""
    settings = [pairs for _, pairs in setup.settings]
    buttons = [(button.do, button.from_start) for button in setup.buttons]
    return [settings, setup.goal, setup.solution, setup.on_paper, buttons]


@dataclass
class SmokeTest:
    python: Pyodide
    folder: EssayFolder
    problems: Problems
    # Each use of a control that has been tried, from any state.
    tried: set[str] = field(default_factory=set)
    # The name of each picture that a frame has shown.
    shown: set[str] = field(default_factory=set)

    @property
    def program(self) -> Program:
        return self.folder.program

    def run(self, setups: Sequence[Setup], tones: Sequence[str], opens_essay: bool) -> Reply:
        """The result is empty if the figure has a mistake."""
        try:
            return self._run(setups, tones, opens_essay)
        except SyntaxErrors as errors:
            for name, line, cause in errors.args:
                self.problems.add(self.program.blame([(name, line)]), cause)
        except Stopped as cause:
            self.problems.add(self.program.blame(self.python.reached), str(cause))
        except Failed:
            pass
        return {}

    def _run(self, setups: Sequence[Setup], tones: Sequence[str], opens_essay: bool) -> Reply:
        code = self._install(tones)
        stills = [still for setup in setups if (still := self._still(setup))]
        self._draw_again(stills, NOT_REPEATABLE)
        about = self._ask("describe", self.program.module)
        for file in {file for file, _ in about["shows_code"]} - self.program.needs.modules.keys():
            cause = f"shows_code names a function in {file}, which is not one of your modules"
            self.problems.add(self.program.line_with("shows_code"), cause)
        opened, tables, listed, looked_for_others = self.python.call(DATA_CHILD, "stop")
        use = published_files.Use(
            opened=opened,
            shown=sorted(self.shown),
            tables=tables,
            listed=listed,
            declared=about.pop("declared"),
        )
        self._stop_if_wrong()

        # Now rehearse a reader's visit: a fresh import, with only the files that will be published.
        files = published_files.choose(self.folder, use, self.problems)
        self._stop_if_wrong()
        compiled = Compiled(self.program, {}, set(), files)
        for archive in (archives.archive(compiled.startup_files()), *compiled.data().values()):
            self.python.install(archive)
        self._ask("forget", list(self.program.figure_modules()))
        self._draw_again(stills, NEEDS_UNPUBLISHED if looked_for_others else NOT_REPEATABLE)
        self._stop_if_wrong()

        result: Reply = {"code": code, "stills": stills, "use": use, "precomputed": []}
        result |= {"library": about.pop("library"), "about": about, "files": files}
        starts = [
            s | {"has_goal": bool(setup.goal)} for s, setup in zip(stills, setups, strict=True)
        ]
        # These presses go beyond those that a figure must pass, so a slow one is no mistake.
        with suppress(Stopped):
            result["precomputed"] = precomputed.frames(starts, opens_essay, self._repeatable_answer)
        return result

    def _stop_if_wrong(self) -> None:
        if self.problems.found:
            raise Failed

    def _install(self, tones: Sequence[str]) -> dict[str, bytes]:
        program, needs = self.program, self.program.needs
        modules = program.figure_modules()
        ours = {name: module.text for name, module in modules.items() if is_bundled(module.path)}
        authors = {name: module.text for name, module in modules.items() if name not in ours}
        # Annotations are a tenth of the bytecode. Nothing reads ours, but an author's code may.
        code = kit.compiled(program) | self.python.compile(ours, "docstrings and annotations")
        code |= self.python.compile(authors, "docstrings")
        for archive in (archives.archive(code), *(p.archive for p in program.packages.values())):
            self.python.install(archive)
        self.python.enter_folder_of(program.module)
        wanted = [*needs.standard, *sorted(needs.members)]
        for name in self._ask("prepare", list(program.figure_modules()), tones, wanted)["missing"]:
            if name in needs.standard:
                self.problems.add(needs.standard[name], packages.unavailable(name))
        self.python.call(DATA_CHILD, "start")
        return code

    def _still(self, setup: Setup) -> Reply | None:
        places = [where for where, _ in setup.settings]
        details = self.program.module, *drawing_request(setup)
        try:
            still = self._ask("draw", *details, places=[*places, *(b.where for b in setup.buttons)])
        except Failed:
            return None
        if len(still["html"]) > limits.STILL_CHARACTERS:
            cause = f"a still is limited to {limits.STILL_CHARACTERS:,} characters of markup"
            self.problems.add(places[-1], cause)
            return None
        for html in still.pop("later"):
            self._note_pictures(html)
        self._use_controls(still)
        return still

    def _use_controls(self, still: Reply) -> None:
        """Every control of the still, and then any new ones that those bring into view."""
        frames, budget = deque([still]), limits.CONTROLS_TRIED
        while frames:
            frame = frames.popleft()
            self._note_pictures(frame["html"])
            automatic = [[["tick", 0.1]]] if frame["running"] else []
            automatic += [[frame["followUp"]]] if "followUp" in frame else []
            for events in [*automatic, *controls.uses(frame["html"])]:
                key = json.dumps(events)
                if budget and (frame is still or key not in self.tried):
                    self.tried.add(key)
                    budget -= 1
                    with suppress(Failed):
                        frames.append(self._respond(frame, events))

    def _note_pictures(self, html: str) -> None:
        where = self.program.view()
        for address in pictures.loaded(html, where):
            if not (name := self.folder.name_of(self.folder.resolve(address))):
                self.problems.add(where, *self._no_such_file("the page", address))
            elif name not in self.shown and self.folder.read(name, where, self.problems):
                self.shown.add(name)

    def _no_such_file(self, lacker: str, path: str) -> tuple[str, str, list[str]]:
        """The cause, and the names that might have been meant."""
        folder, slash, _ = path.rpartition("/")
        beside = [
            folder + slash + name for name in self.folder.entries(self.folder.resolve(folder))
        ]
        cause = f"{lacker} will not have '{path}': there is no such file in the essay's folder"
        return cause, path, beside

    def _draw_again(self, stills: list[Reply], cause: str) -> None:
        for still in reversed(stills):
            again = self._respond(still, [])
            if any(again[part] != still[part] for part in ("html", "description")):
                self.problems.add(self.program.view(), cause)

    def _repeatable_answer(self, request: list[Any]) -> Reply | None:
        """Unless it is random, reads the date, gives a sound or a file, or is isolated."""
        whole, seconds = [self.program.module, *request], limits.STILL_SECONDS
        first, second = (
            self.python.call(CHILD, "attempt", "answer", whole, seconds=seconds) for _ in range(2)
        )
        repeatable = first == second and not self.python.read_date
        return (
            first
            if repeatable and "html" in first and not {"sound", "file"} & first.keys()
            else None
        )

    def _respond(self, frame: Reply, events: list[controls.Event]) -> Reply:
        return self._ask("respond", self.program.module, frame["state"], events, frame["shows"])

    def _ask(self, task: str, *details: object, places: Sequence[Where] = ()) -> Reply:
        """A refusal is reported at the Markdown's line, and an exception at the author's own."""
        reply: Reply = self.python.call(
            CHILD, "attempt", task, *details, seconds=limits.STILL_SECONDS
        )
        if "refused" in reply:
            self.problems.add(places[reply["group"]], *reply["refused"])
        elif "fault" in reply:
            where = self.program.blame(reply["traceback"] or self.python.reached)
            self.problems.add(where, *self._explain(reply))
        else:
            return reply
        raise Failed

    def _explain(self, reply: Reply) -> Sequence[Any]:
        match reply:
            case {"missing_module": str(module)}:
                return [packages.unavailable(module)]
            case {"missing_file": str(path)} if self.folder.name_of(self.folder.resolve(path)):
                return [NEEDS_UNPUBLISHED]
            case {"missing_file": str(path)}:
                return self._no_such_file("the browser", path)
            case {"out_of_memory": True}:
                return [OUT_OF_MEMORY]
        return list(reply["fault"])
