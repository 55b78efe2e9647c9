"""What the oldest supported browsers can do, by MDN's compatibility data."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from site_builder.toolchain import deno

OLDEST = {"safari": 16.4, "safari_ios": 16.4, "chrome": 111, "firefox": 114}
TOOLS = Path(__file__).parents[1] / "tools"


@cache
def data() -> Any:
    return json.loads((deno.package("@mdn/browser-compat-data", TOOLS) / "data.json").read_bytes())


def supported(feature: Any, browsers: tuple[str, ...] = tuple(OLDEST)) -> bool:
    def has(browser: str) -> bool:
        statements = feature["__compat"]["support"].get(browser, [])
        return any(
            str(s["version_added"]).lstrip("≤").replace(".", "").isdigit()
            and float(".".join(s["version_added"].lstrip("≤").split(".")[:2])) <= OLDEST[browser]
            and not s.keys() & {"flags", "alternative_name"}
            for s in (statements if isinstance(statements, list) else [statements])
        )

    return all(map(has, browsers))


def features(tree: Any) -> Iterator[tuple[str, Any]]:
    """Each named feature in part of the data, however deep."""
    for name, child in tree.items():
        if name != "__compat":
            if "__compat" in child:
                yield name, child
            yield from features(child)


def members() -> Iterator[tuple[str, str, Any]]:
    """Each class of JavaScript and of the web, and each of their members. A class's own is ""."""
    for owner, tree in (data()["javascript"]["builtins"] | data()["api"]).items():
        for name, feature in (("", tree), *tree.items()):
            if "__compat" in feature:
                yield owner, name.removesuffix("_static"), feature
