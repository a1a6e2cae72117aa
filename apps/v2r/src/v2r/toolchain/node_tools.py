"""Installs npm packages into the user cache, keyed by the content of their manifest."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from v2r.core.errors import UserError
from v2r.core.executables import find_executable


def get_cache_directory(*parts: str) -> Path:
    directory = Path(os.environ.get("V2R_CACHE") or user_cache_path("v2r"), *parts)
    directory.mkdir(parents=True, exist_ok=True)
    return directory


def get_package_name(specifier: str) -> str:
    return "/".join(specifier.split("/")[: 2 if specifier.startswith("@") else 1])


def install_manifest(
    manifest: str, options: Sequence[str] = (), variables: Mapping[str, str] | None = None, lock: str | None = None
) -> Path:
    """Install the `package.json` text `manifest` without install scripts. Return the parent of its `node_modules`.

    `variables` configure npm (`npm_config_registry`), and `lock` is the text of a `package-lock.json`.
    """
    parts = [manifest, *options, *_list_registries(variables), *([lock] if lock else [])]
    directory = get_cache_directory("npm", hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16])
    marker = directory / ".installed"
    if marker.exists():
        return directory
    with FileLock(directory / ".lock"):
        if not marker.exists():
            shutil.rmtree(directory / "node_modules", ignore_errors=True)
            (directory / "package.json").write_text(manifest, "utf-8")
            if lock:
                (directory / "package-lock.json").write_text(lock, "utf-8")
            if sys.stderr.isatty():
                print("Installing npm packages into V2R's cache. This happens once for each set.", file=sys.stderr)
            run_npm(["install", "--no-audit", "--no-fund", *options], directory, variables)
            marker.touch()
    return directory


def run_npm(arguments: Sequence[str], cwd: Path, variables: Mapping[str, str] | None = None) -> None:
    """Run npm in `cwd`. `variables` may contain tokens, so they are passed only through the environment."""
    # The variable also reaches the npm that prepares a git dependency.
    environment = {**os.environ, **(variables or {}), "npm_config_ignore_scripts": "true"}
    command = [find_executable("npm"), *arguments, "--ignore-scripts", "--prefer-offline"]
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, check=False)
    if result.returncode:
        raise UserError(f"npm {arguments[0]} failed:\n{result.stderr[-2000:]}", "Check that npm reaches its registry.")


def _list_registries(variables: Mapping[str, str] | None) -> list[str]:
    """Return the registry settings in `variables`, which are part of the cache key."""
    return sorted(f"{key}={value}" for key, value in (variables or {}).items() if key.endswith("registry"))


def install_toolset(definition: Path) -> Path:
    """Install `definition/package.json`. Return a copy of `definition` whose scripts can import those packages."""
    install_directory = install_manifest((definition / "package.json").read_text("utf-8"))
    files = {path.name: path.read_bytes() for path in sorted(definition.iterdir()) if path.is_file()}
    copy = install_directory / hashlib.sha256(repr(files).encode()).hexdigest()[:16]
    if not copy.exists():
        with FileLock(install_directory / ".lock"):
            if not copy.exists():
                staging_directory = install_directory / "draft"
                shutil.rmtree(staging_directory, ignore_errors=True)
                staging_directory.mkdir()
                for name, content in files.items():
                    (staging_directory / name).write_bytes(content)
                (staging_directory / "node_modules").symlink_to(Path("..", "node_modules"), target_is_directory=True)
                staging_directory.rename(copy)
    return copy
