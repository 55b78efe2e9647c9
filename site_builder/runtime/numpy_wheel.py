"""numpy as its makers build it for WebAssembly. The first essay to want it fetches it."""

import re
from pathlib import Path

from site_builder.runtime import archives, wheels

PIN = Path(__file__).with_name("numpy.txt")
TARGET = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
# For testing numpy, or for compiling against it.
LEFT_OUT = re.compile(
    r"/(tests|f2py|distutils|_pyinstaller|_examples|include)/|_tests\.|\.(a|pyi|pxd)$"
)


def files() -> dict[str, bytes]:
    wheel = wheels.fetched(PIN, "numpy for the browser", *TARGET)
    return {
        name: file for name, file in archives.contents(wheel).items() if not LEFT_OUT.search(name)
    }
