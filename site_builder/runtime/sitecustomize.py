"""Runs in Pyodide before it sets itself up, and stands in for what figures have no use for.

Pyodide imports an event loop and a package installer at every start. Figures are synchronous and
install nothing, and those two are half of the library that start-up loads. The
names here are the ones that the pinned Pyodide reads; the browser tests will show if they change.

It also notices an import of any module that the trimmed library left out.
"""

import sys
from collections import UserString
from contextlib import suppress
from typing import NoReturn


def absent(*_: object) -> NoReturn:
    raise RuntimeError("there is no event loop on this page")


STAND_INS: dict[str, dict[str, object]] = {
    "asyncio": {"get_event_loop": absent},
    "pyodide.webloop": {"_initialize_event_loop": lambda: None},
    "pyodide._package_loader": {
        # Pyodide calls `__str__` on these from JavaScript, where a plain string has none.
        "SITE_PACKAGES": UserString(sys.path[-1]),
        "DSO_DIR": UserString("/usr/lib"),
        "init_loaded_packages": lambda: None,
    },
}

for name, members in STAND_INS.items():
    sys.modules[name] = type(sys)(name)
    vars(sys.modules[name]).update(members)


class LeftOut:
    """The last finder to be asked. The worker reads `wanted` after every request."""

    def __init__(self, names: list[str]) -> None:
        self.names, self.wanted = names, False

    def find_spec(self, name: str, *_: object) -> None:
        self.wanted |= name in self.names


left_out = LeftOut([])
with suppress(OSError):  # The whole library has no such list.
    left_out.names = globals()["__spec__"].loader.get_data("left-out.txt").decode().split()
sys.meta_path.append(left_out)
