"""Find or install Chromium. Run as a module, it prints the executable's path."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

lazy from playwright.sync_api import sync_playwright

from v2r.core.errors import UserError

_PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
_SYSTEM_INSTALL_ARGUMENTS = {
    "apt-get": (["update"], ["install", "-y", "chromium"]),
    "dnf": (["install", "-y", "chromium"],),
    "apk": (["add", "chromium"],),
    "pacman": (["-S", "--noconfirm", "chromium"],),
}


def find_chromium() -> str | None:
    """Return `V2R_CHROMIUM`, else a system browser, else Playwright's. Installs nothing."""
    if configured := os.environ.get("V2R_CHROMIUM"):
        if path := shutil.which(configured):
            return path
        raise UserError(f"V2R_CHROMIUM={configured} is not an executable.", "Correct it or unset it.")
    installed = (path for name in _PROGRAMS if (path := shutil.which(name)) and _is_runnable(path))
    return next(installed, None) or _find_playwright_chromium()


@cache
def ensure_chromium() -> str:
    """Find Chromium, or install the system package (as root only), or else Playwright's build."""
    path = find_chromium() or _install_system_package() or _install_with_playwright()
    if path is None:
        raise UserError("No Chromium was found, and none could be installed.", "Install Chromium or Google Chrome.")
    return path


def _is_runnable(path: str) -> bool:
    """Ubuntu's `chromium-browser` may be a stub that only asks to install a snap."""
    return os.name == "nt" or subprocess.run([path, "--version"], capture_output=True, check=False).returncode == 0


def _find_playwright_chromium() -> str | None:
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() and _is_runnable(path) else None


def _install_system_package() -> str | None:
    manager = next(filter(shutil.which, _SYSTEM_INSTALL_ARGUMENTS), None)
    if manager is None or os.geteuid() != 0:
        return None
    for arguments in _SYSTEM_INSTALL_ARGUMENTS[manager]:
        _run_installer([manager, *arguments])
    return find_chromium()


def _install_with_playwright() -> str | None:
    _run_installer([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    return _find_playwright_chromium()


def _run_installer(command: list[str]) -> None:
    print(f"Installing a browser: {' '.join(command)}", file=sys.stderr)
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=environment, timeout=900)


if __name__ == "__main__":
    try:
        print(ensure_chromium())
    except UserError as error:
        sys.exit(f"{error.cause} {error.fix}")
