"""Bundle the page modules into one classic script, cached by the content of its sources."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

from flow_core import hash_directory, hash_value
from v2r.core.errors import UserError
from v2r.core.executables import find_executable
from v2r.toolchain.node_tools import get_cache_directory, install_manifest

PAGE_DIRECTORY = Path(__file__).parent


@cache
def load_page_script() -> str:
    """Return the script that runs in every page before the app's own code."""
    return bundle_script(PAGE_DIRECTORY / "main.ts")


def bundle_script(entry: Path) -> str:
    """Return `entry` as a script for the top frame. The cache key covers `entry` and the page modules only."""
    bundle_path = get_cache_directory("page-scripts") / f"{_hash_sources(entry)}.js"
    if not bundle_path.exists():
        # A concurrent process must never read a partial bundle.
        with tempfile.TemporaryDirectory(dir=bundle_path.parent) as directory:
            draft_path = Path(directory, bundle_path.name)
            _run_rolldown(entry, draft_path)
            draft_path.replace(bundle_path)
    return bundle_path.read_text("utf-8")


def _hash_sources(entry: Path) -> str:
    return hash_value([entry.read_text("utf-8"), hash_directory(PAGE_DIRECTORY, excluded={"__pycache__"})])


def _run_rolldown(entry: Path, output_path: Path) -> None:
    modules = install_manifest((PAGE_DIRECTORY / "package.json").read_text("utf-8")) / "node_modules"
    command = [find_executable("node"), str(modules / "rolldown/bin/cli.mjs"), "--config", "rolldown.config.mjs"]
    command += ["--input", str(entry), "--file", str(output_path)]
    result = subprocess.run(command, cwd=PAGE_DIRECTORY, capture_output=True, encoding="utf-8", check=False)
    if result.returncode:
        raise UserError(
            f"rolldown exited with code {result.returncode} for entry={entry}:\n{result.stderr[-2000:]}",
            f"Delete {modules.parent} and run again, or reinstall V2R.",
        )
