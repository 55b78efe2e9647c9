"""What the figure knows, and what can be done to it.

Run does one job in each request, so that results arrive in turn and one fault spoils only one job.
"""

import json
from collections.abc import Mapping
from typing import Any
from zlib import crc32

from engine.broom import TICK, TRIAL_TICKS
from engine.lms import lms_step
from engine.signals import SAMPLE_RATE
from widgets.kit import Choice, Integer, ListOf, Number, Path, Row, Text, Toggle, action, then

from ..parts import noisy_room
from ..parts.job_pictures import trial_of
from . import notebook
from .attempt import Attempt
from .challenges import CHALLENGES
from .drafts import LONGEST, Drafts
from .jobs import JOBS, clean_voice
from .presets import PRESETS
from .results import Result, recorded, result_of
from .runner import RuleError

CHALLENGE = Choice("constraint", list(CHALLENGES))
# Until release 0.3.0 the rule raced LMS on three letters. Links and saved work still have these.
RETIRED_FIELDS = ("knobs", "curve", "trail", "raced")
LONGEST_MESSAGE = 300
HUNG = "It did not finish, and was stopped. Is there a loop that never ends, or a huge number?"


def fingerprint(code: str) -> int:
    return crc32(code.encode(errors="replace"))


class YourRuleState(Drafts):
    # A score and a picture for each job so far, and the fingerprint of the code that made them.
    # A job that went wrong has no picture.
    results = ListOf(Row(Number(0, -1e9, 1e9), Text(most=1024)), most=len(JOBS))
    made_by = Integer(0, 0, 2**32)
    running = Toggle()
    # These may quote the reader's code. `faults` is JSON, with a headline and a message by job.
    faults = Text("{}", most=LONGEST, private=True)
    message = Text(most=LONGEST_MESSAGE, private=True)
    printed = Text(most=4000, private=True)
    failed_at = Integer(-1, -1, LONGEST)

    earned = ListOf(CHALLENGE, most=len(CHALLENGES), private=True)
    hints = ListOf(Integer(0, 0, 2), [0] * len(CHALLENGES))

    # How far into their trial the brooms are, in ticks. At zero they show its end.
    watched = Number(0, 0, TRIAL_TICKS)
    watching = Toggle()

    def changed(self, path: Path) -> None:
        if path == ("code",):
            self.running, self.message, self.failed_at = False, "", -1
            self.made_by *= bool(self.results)
            self.keep_draft()

    def load_fields(self, fields: Mapping[str, Any]) -> None:
        super().load_fields({name: fields[name] for name in fields if name not in RETIRED_FIELDS})

    def open_link(self, fields: dict[str, Any]) -> None:
        """A link carries no code, but its fingerprint identifies any that is ours."""
        super().open_link(fields | {"running": False})
        ours = [code for _, code in PRESETS.values()] + [c.solution for c in CHALLENGES.values()]
        for code in ours:
            if fingerprint(code) == self.made_by:
                self.replace_code(code)

    def is_current(self) -> bool:
        """Whether the results come from the code that is in the box."""
        return self.made_by == fingerprint(self.code)

    def yours(self) -> dict[str, Result]:
        done = zip(JOBS, self.results, strict=False)
        return {job: Result(score, picture) for job, (score, picture) in done if picture}

    def job_in_hand(self) -> str | None:
        return next(iter(list(JOBS)[len(self.results) :]), None) if self.running else None

    def met(self) -> list[str]:
        """The challenges that the code in the box has been seen to meet."""
        scores = {job: result.score for job, result in self.yours().items() if self.is_current()}
        return [name for name, challenge in CHALLENGES.items() if challenge.is_met(scores)]

    @action(Choice("lms", list(PRESETS)))
    def preset(self, name: str) -> None:
        """Put one of the ready-made rules in the box."""
        self.try_code(PRESETS[name][1])

    @action(CHALLENGE)
    def show_me(self, name: str) -> None:
        """Put a challenge's answer in the box."""
        self.try_code(CHALLENGES[name].solution)

    def try_code(self, code: str) -> None:
        if self.replace_code(code):
            self.run()
        else:
            self.stop()

    @action(Integer(0, 0, len(CHALLENGES) - 1))
    def hint(self, index: int) -> None:
        self.hints[index] += 1

    @action()
    def run(self) -> None:
        """Put the rule to all six jobs. A second press does not start it again."""
        if not (self.running and self.is_current()):
            self.results, self.faults, self.made_by = [], "{}", fingerprint(self.code)
            self.message, self.printed, self.failed_at = "", "", -1
            self.running, self.watching, self.watched = True, False, 0
        then(self.carry_on)

    @action()
    def stop(self) -> None:
        self.running = False

    @action()
    def carry_on(self) -> None:
        # The reader may have stopped the run, or edited the rule, since this was asked for.
        if self.job_in_hand():
            self.do_job()

    @action(isolated=True)
    def do_job(self) -> None:
        if not (job := self.job_in_hand()):
            return
        attempt = Attempt(self.code, job)
        try:
            result = result_of(job, attempt.run())
        except RuleError as error:
            self.fail(error, job if attempt.rule else None)
        else:
            self.add_result(result.score, result.picture)
        if printed := attempt.output.getvalue().rstrip():
            self.printed = f"{self.printed}\n\n{JOBS[job].title}:\n{printed}".lstrip()
        # Only the reader's own rule earns a challenge. What "Show me" gave does not, even edited.
        if self.code == self.draft:
            own = (name for name in self.met() if not CHALLENGES[name].is_given_in(self.code))
            self.earned += [name for name in own if name not in self.earned]

    def add_result(self, score: float, picture: str) -> None:
        self.results.append([score, picture])
        self.running = len(self.results) < len(JOBS)
        if self.running:
            then(self.carry_on)

    def fail(self, error: RuleError, job: str | None) -> None:
        """A fault that is in no job, such as a syntax error, ends the run."""
        if self.failed_at <= 0:
            self.failed_at = error.line
        if job:
            fault = [error.headline, str(error)[:LONGEST_MESSAGE]]
            self.faults = json.dumps(json.loads(self.faults) | {job: fault}, ensure_ascii=False)
            self.add_result(0, "")
        else:
            self.message, self.running = str(error), False

    def interrupted(self) -> None:
        self.fail(RuleError("Stopped", HUNG), self.job_in_hand())

    @action(Choice("lms", ["lms", "yours"]), sound=True)
    def listen(self, whose: str) -> None:
        # A sound is too long to keep in the state, so the job is done again.
        if whose == "lms":
            self.play_voice(clean_voice(lms_step).made)
        elif self.is_current() and not self.running:
            self.listen_to_yours()

    @action(isolated=True, sound=True)
    def listen_to_yours(self) -> None:
        try:
            self.play_voice(Attempt(self.code, "voice").run().made)
        except RuleError as error:
            self.fail(error, None)

    def play_voice(self, sound: list[float]) -> None:
        self.play([round(sample / noisy_room.FULL, 4) for sample in sound], SAMPLE_RATE)

    @action()
    def watch(self) -> None:
        self.watching = not self.watching

    def is_running(self) -> bool:
        return self.watching

    def tick(self, seconds: float) -> None:
        pupils = (column["broom"] for column in (recorded(), self.yours()) if "broom" in column)
        self.watched += seconds / TICK
        if self.watched >= max(len(trial_of(pupil.picture)) for pupil in pupils):
            self.watching, self.watched = False, 0

    @action()
    def download(self) -> None:
        self.offer_file("your-rule.ipynb", notebook.write(self.code))
