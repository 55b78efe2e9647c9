"""Find a Chromium to test with. Run as a module, this installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# For tests, and never for measurements: each new page costs about half as much. A list of features
# replaces Playwright's own, so this repeats those of them that matter here.
FRUGAL = [
    "--disable-gpu",
    # Only WebAssembly that has run for long is worth optimising.
    "--js-flags=--wasm-tiering-budget=1000000000 --no-wasm-inlining",
    "--disable-features=AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,WebUIOmniboxPopup",
]


def find(playwright: Playwright) -> str | None:
    if named := os.environ.get("ESSAY_BROWSER"):
        if not shutil.which(named):
            raise SystemExit(f"ESSAY_BROWSER names {named}, which is not a program.")
        return shutil.which(named)
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch(playwright: Playwright, *arguments: str) -> Browser:
    path = find(playwright)
    if not path:
        raise RuntimeError("No Chromium was found. `make test` installs one, or set ESSAY_BROWSER.")
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *arguments])


def main() -> None:
    with sync_playwright() as playwright:
        attempts = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
        # Root can have the system's package, with its libraries. Nobody else is asked to be root.
        if shutil.which("apt-get") and os.geteuid() == 0:
            attempts.insert(0, ["sh", "-c", "apt-get update && apt-get install -y chromium"])
        while not find(playwright):
            if not attempts:
                raise SystemExit("Could not install Chromium. Install it, or set ESSAY_BROWSER.")
            subprocess.run(attempts.pop(0), env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


if __name__ == "__main__":
    main()
