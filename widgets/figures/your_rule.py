"""The engine's own update rule, to edit and run against the original."""

from functools import cache
from typing import Any
from zlib import crc32

from engine.adaline import KNOBS, STOP
from engine.lms import mistakes
from widgets.figures import _reader_rule as rule
from widgets.kit import (
    Choice,
    Content,
    Figure,
    Html,
    Integer,
    ListOf,
    Number,
    Path,
    Plot,
    Text,
    action,
    button,
    copy_button,
    editor,
    h,
    note,
    number,
    readout,
)
from widgets.kit.signs import heatmap

LMS = rule.source_of("lms_step")
BODY = LMS.replace(LMS.split("\n")[1], '    """{}"""')
PRESETS = {
    "lms": ("LMS", LMS),
    "flip": (
        "Flip the sign",
        BODY.format("Move each weight the other way.").replace("w + rate", "w - rate"),
    ),
    "decision": (
        "Use the decision",
        BODY.format("The perceptron: measure the error after the lamp.").replace(
            "dot(weights, inputs)", "sign(dot(weights, inputs))"
        ),
    ),
    "sign": (
        "Error’s sign only",
        BODY.format("Ask only whether the needle is high or low.").replace(
            "rate * error", "rate * sign(error)"
        ),
    ),
}
LONGEST = 20_000
MOST_DRAFTS = 12
FULL_TINT = 0.2
# The error of a machine that reads zero whatever it is shown is 1. Far above that is divergence.
TOP = 2.0
reference = cache(lambda: rule.run(LMS))


def fingerprint(code: str) -> int:
    return crc32(code.encode(errors="replace"))


class YourRule(Figure):
    code = Text(LMS, most=LONGEST, label="Your update rule, in Python", private=True)
    # Each rule that the reader has written, and the one that is in the box, if any is.
    drafts = ListOf(Text(most=LONGEST), most=MOST_DRAFTS, private=True)
    draft = Text(most=LONGEST, private=True)
    message = Text(most=300, private=True)
    failed_at = Integer(-1, -1, LONGEST)

    # The last run that finished, and the fingerprint of the code that made it.
    knobs = ListOf(Number(0, -STOP, STOP), [0.0] * KNOBS)
    curve = ListOf(Number(0, 0, 400), [0.0] * (rule.STEPS + 1))
    made_by = Integer(0, 0, 2**32)

    def begin(self) -> None:
        self.execute()

    def changed(self, path: Path) -> None:
        if path == ("code",):
            self.message, self.failed_at = "", -1
            self.keep()

    def keep(self) -> None:
        """Typing changes the rule in the box if it is the reader's. In a preset, it starts one."""
        at = self.drafts.index(self.draft) if self.draft in self.drafts else None
        blank = not self.code.strip()
        if at is not None:
            self.drafts[at : at + 1] = [] if blank else [self.code]
        elif blank or any(self.code.split() == code.split() for _, code in PRESETS.values()):
            return
        elif self.code not in self.drafts and len(self.drafts) == MOST_DRAFTS:
            self.fail("There is no room to keep another rule. Empty one that you are done with.", 0)
            return
        elif self.code not in self.drafts:
            self.drafts.append(self.code)
        self.draft = self.code

    def open_link(self, fields: dict[str, Any]) -> None:
        """A link carries no code, but its fingerprint tells a preset."""
        super().open_link(fields)
        made = (code for _, code in PRESETS.values() if fingerprint(code) == self.made_by)
        self.code = next(made, self.code)

    @action(Choice("lms", list(PRESETS)))
    def preset(self, name: str) -> None:
        self.code, self.draft = PRESETS[name][1], ""
        self.execute()  # This code is ours, so it needs no isolation.

    @action(Integer(0, 0, MOST_DRAFTS - 1))
    def restore(self, index: int) -> None:
        for draft in self.drafts[index : index + 1]:
            self.draft = draft
            self.assign("code", draft)

    @action(isolated=True)
    def run(self) -> None:
        self.execute()

    def execute(self) -> None:
        try:
            self.knobs, self.curve, printed = rule.run(self.code)
        except rule.Fault as fault:
            self.fail(f"Line {fault.line}: {fault}" if fault.line else str(fault), fault.line)
        else:
            self.made_by, self.failed_at = fingerprint(self.code), -1
            self.message = printed.strip() and f"It printed: {' '.join(printed.split())[:120]}"

    def interrupted(self) -> None:
        self.fail("It did not finish, and was stopped. Is there a loop that never ends?", 0)

    def fail(self, message: str, line: int) -> None:
        self.message, self.failed_at = message[:240], min(line, LONGEST)

    def remark(self) -> str:
        if self.message:
            return self.message
        if self.made_by != fingerprint(self.code):
            return "These results are from other code. Press Run to try what is in the box."
        if self.curve[-1] > 5 * TOP:
            return (
                "Diverged: the error grew until the knobs hit their stops. Choose LMS to go back."
            )
        return ""

    def view(self) -> Content:
        presets = [
            button(label, self.preset, name, aria_pressed=self.code == code)
            for name, (label, code) in PRESETS.items()
        ]
        presets += [
            button(
                f"Yours {n + 1}" if n else "Yours", self.restore, n, aria_pressed=self.code == code
            )
            for n, code in enumerate(self.drafts)
        ]
        current = self.made_by == fingerprint(self.code)
        export = (
            copy_button("Copy as Python", rule.script(self.code))
            if current
            else h("button.button", "Copy as Python", aria_disabled=True)
        )
        failed = self.failed_at >= 0 and bool(self.message)
        return [
            h(
                "div.controls.presets",
                h("div.choice", presets, role="group", aria_label="Rules to start from"),
            ),
            editor(self, "code", marked_line=self.failed_at if failed else 0),
            h(
                "div.acts",
                h("div.controls", button("Run", self.run, primary=True), export),
                note(self.remark(), alarm=failed),
            ),
            h(
                "div.results",
                _result("lms", "LMS", "muted", reference().knobs, reference().curve),
                _result("yours", "This rule", "weights", self.knobs, self.curve),
                self.chart(),
            ),
        ]

    def chart(self) -> Html:
        plot = Plot((0, rule.STEPS), (0, TOP))
        plot.axes((0, 15, 30, 45), (0, 1, 2), "steps", "Mean squared error on T, J and L")
        plot.curve(enumerate(reference().curve), "muted thick")
        plot.curve([(n, min(error, 5 * TOP)) for n, error in enumerate(self.curve)], "weights")
        return plot.draw("fill")

    def describe(self) -> str:
        wrong = mistakes(self.knobs, rule.PATTERNS, rule.TARGETS)
        return (
            f"{self.remark()} After {rule.STEPS} steps this rule has a mean squared error of "
            f"{number(self.curve[-1])}, against {number(reference().curve[-1])} for LMS, and gets "
            f"{wrong} of 3 letters wrong."
        ).strip()


def _result(name: str, title: str, tone: str, knobs: list[float], curve: list[float]) -> Html:
    wrong = mistakes(knobs, rule.PATTERNS, rule.TARGETS)
    return h(
        "div.result",
        h(f"b.tone-{tone}", title),
        heatmap(knobs[:16], 4, FULL_TINT),
        readout(f"{name}-error", curve[-1], "error"),
        readout(f"{name}-wrong", wrong, "wrong", f"{wrong} of 3"),
    )
