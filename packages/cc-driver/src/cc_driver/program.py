"""Finding, installing and probing the Claude Code program."""

import os
import platform
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from cc_driver.command import FIXED_ENVIRONMENT, INHERITED_VARIABLES
from cc_driver.errors import StartupError

PINNED_VERSION = "2.1.361"


def install_pinned(cache_directory: Path | None = None) -> Path:
    """Return the path of `PINNED_VERSION`. It is fetched with npm on first use, without install scripts."""
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "cc-driver")
    directory = (cache_directory or default) / PINNED_VERSION
    program = directory / ("claude.exe" if os.name == "nt" else "claude")
    if program.exists():
        return program
    npm = shutil.which("npm")
    if npm is None:
        raise StartupError("npm is not on PATH, and Claude Code is installed with it.")
    directory.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=directory) as scratch:
        options = ["--prefix", scratch, "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"]
        command = [npm, "install", *options, f"@anthropic-ai/claude-code@{PINNED_VERSION}"]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        # The native program is in a package for the platform. Some npm versions fetch both the glibc and the musl one.
        programs = Path(scratch).glob(f"node_modules/@anthropic-ai/claude-code-*/{program.name}")
        needs_musl = platform.libc_ver()[0] != "glibc"
        candidates = sorted(programs, key=lambda path: path.parent.name.endswith("musl") != needs_musl)
        if result.returncode or not candidates:
            raise StartupError(f"npm could not install Claude Code {PINNED_VERSION} here.\n{result.stderr[-2000:]}")
        candidates[0].chmod(0o755)
        candidates[0].replace(program)
    return program


@cache
def probe_version(program: Path) -> str:
    """Return the version of `program`. Older versions are refused, because they may run a prompt as a command."""
    env = {name: os.environ[name] for name in INHERITED_VARIABLES if name in os.environ} | FIXED_ENVIRONMENT
    try:
        with TemporaryDirectory() as home:
            result = subprocess.run(
                [program, "--version"], env={**env, "HOME": home}, input=b"", capture_output=True, timeout=60
            )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise StartupError(f"{program} can't be run: {error}") from error
    match = re.search(r"(\d+\.\d+\.\d+) \(Claude Code\)", result.stdout.decode(errors="replace"))
    if match is None:
        raise StartupError(
            f"{program} is not Claude Code: --version printed {(result.stdout or result.stderr)[:200]!r}."
        )
    actual, pinned = ([int(part) for part in version.split(".")] for version in (match[1], PINNED_VERSION))
    if actual < pinned or actual[0] != pinned[0]:
        raise StartupError(f"{program} is version {match[1]}; {PINNED_VERSION} or a later {pinned[0]}.x is needed.")
    return match[1]
