"""Lint and type-check this repository's JavaScript and TypeScript, with the tool versions that targets pin.

Arguments are passed to oxlint.
"""

import subprocess
import sys
from pathlib import Path

from v2r.stacks.catalog import load_shipped_stacks
from v2r.toolchain.target_tools import install_packages
from v2r.toolchain.tool_config import get_pinned_versions

ROOT = Path(__file__).parents[1]
TOOLS = ("oxlint", "typescript", "vite", "@types/react", "@types/react-dom")
RUNTIME_PACKAGES = ("i18next", "mobx", "react", "react-dom", "react-router")
TYPESCRIPT_PROJECTS = ("apps/v2r/src/v2r/browser/page", "apps/v2r/src/v2r/stacks", "tests/support")
"""The project of the stacks includes the runtime."""


def link_node_modules() -> Path:
    """Install the tools and the packages that targets import, and link them where the tsconfig files expect them."""
    packages = get_pinned_versions([*TOOLS, *RUNTIME_PACKAGES])
    for stack in load_shipped_stacks():
        packages |= stack.read_packages()
    link = ROOT / ".tools" / "node_modules"
    link.parent.mkdir(exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(install_packages(packages), target_is_directory=True)
    return link


def run_checks(oxlint_arguments: list[str]) -> bool:
    """Run every check, even after one has failed. Return whether all passed."""
    bin_directory = link_node_modules() / ".bin"
    commands = [[str(bin_directory / "oxlint"), "--deny-warnings", *oxlint_arguments]]
    commands += [[str(bin_directory / "tsc"), "--project", project] for project in TYPESCRIPT_PROJECTS]
    exit_codes = [subprocess.call(command, cwd=ROOT) for command in commands]
    return not any(exit_codes)


if __name__ == "__main__":
    sys.exit(0 if run_checks(sys.argv[1:]) else 1)
