"""Runs in Pyodide before it sets itself up, and stands in for what figures have no use for.

Pyodide imports an event loop and a package installer at every start. Figures are synchronous and
install nothing, and those two are half of the library that start-up loads. The
names here are the ones that the pinned Pyodide reads; the browser tests will show if they change.
"""

import sys
from collections import UserString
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
