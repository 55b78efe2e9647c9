"""The page's own words and numbers, in the essay's language."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import yaml

from site_builder.toolchain import deno

TRANSLATIONS = Path(__file__).with_name("translations")
# Not words, but kept with them, and overridden in the same way.
QUOTES = "“ ” ‘ ’"


class Conventions(NamedTuple):
    decimal: str
    thousands: str
    right_to_left: bool
    # The country that the language's code names, or else the likeliest one.
    region: str
    # Patterns for a "year", for a "month" and a "day" in each month, and for a "time" in each hour.
    dates: dict[str, list[str]]
    # Patterns for a date in the prose, in each month.
    whole_dates: list[str]


@dataclass(frozen=True)
class Language:
    code: str = "en"
    # From English. A word that is not here stays as it is.
    words: Mapping[str, str] = field(default_factory=dict)
    decimal: str = "."
    thousands: str = ","

    @staticmethod
    def of(code: str, labels: Mapping[str, str]) -> "Language":
        words = {**translations(code.lower().partition("-")[0]), **labels}
        return Language(code, words, conventions(code).decimal, conventions(code).thousands)

    @property
    def right_to_left(self) -> bool:
        return conventions(self.code).right_to_left

    def __call__(self, english: str, **blanks: object) -> str:
        text = self.words.get(english, english)
        for name, value in blanks.items():
            text = text.replace(f"{{{name}}}", str(value))
        return text

    def number(self, english: str) -> str:
        return english.translate({ord("."): self.decimal, ord(","): self.thousands})

    def quotes(self) -> tuple[str, ...]:
        return tuple(self(QUOTES).split(" "))


@cache
def conventions(code: str) -> Conventions:
    # The answer comes from Deno's own data, so it is cached for each version of Deno.
    request = {"code": code, "deno": version("deno")}
    return Conventions(**json.loads(deno.run_cached(Path(__file__).with_suffix(".ts"), request)))


@cache
def translations(language: str) -> dict[str, str]:
    path = TRANSLATIONS / f"{language}.yaml"
    return yaml.load(path.read_bytes(), yaml.BaseLoader) if path.is_file() else {}


def every_label() -> list[str]:
    """Each file has them all."""
    return list(translations("de"))
