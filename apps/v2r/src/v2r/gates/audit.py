"""The first part of G2: checks that no fact source was modified."""

from collections.abc import Sequence
from pathlib import Path

from flow_core import hash_directory
from v2r.core.findings import Finding
from v2r.core.git import find_work_tree_root, get_head_commit, run_git, try_git


def get_directory_version(directory: Path) -> object:
    """Return the HEAD commit of `directory`, or its file hashes if git does not cover it."""
    return get_head_commit(directory) if _is_visible_to_git(directory) else hash_directory(directory)


class Audit:
    """Create it before any work starts: a directory outside git is compared with its hashes at construction."""

    def __init__(self, fact_sources: Sequence[Path]) -> None:
        self._hashes = {
            directory: None if _is_visible_to_git(directory) else hash_directory(directory)
            for directory in fact_sources
        }

    def collect_findings(self) -> list[Finding]:
        """Return one finding per modified fact source, quoting its first status line."""
        findings = []
        for directory, before in self._hashes.items():
            lines = _get_git_status(directory) if before is None else _diff_hashes(before, hash_directory(directory))
            if lines:
                more = f" (and {len(lines) - 1} more)" if len(lines) > 1 else ""
                advice = "Commit or stash the change" if before is None else "Leave the folder alone while V2R works"
                findings.append(
                    Finding(
                        gate="G2",
                        code="fact-source-touched",
                        message=f"The fact source {directory} is not clean: {lines[0]}{more}",
                        fix=f"{advice}, and run the command again.",
                        details={"repository": str(directory), "line": lines[0]},
                    )
                )
        return findings


def _is_visible_to_git(directory: Path) -> bool:
    """Exclude ignored directories, for which `git status` is always empty."""
    top = find_work_tree_root(directory)
    return top is not None and (top == directory or try_git(directory, "check-ignore", "--quiet", ".").returncode != 0)


def _get_git_status(directory: Path) -> list[str]:
    options = ("--porcelain", "--untracked-files=normal")
    return run_git(directory, "-c", "core.quotePath=false", "status", *options, "--", ".").splitlines()


def _diff_hashes(before: dict[str, str], now: dict[str, str]) -> list[str]:
    """Return the changes from `before` to `now` in the format of `git status --porcelain`."""
    return [
        f"{'??' if path not in before else ' D' if path not in now else ' M'} {path}"
        for path in sorted(before.keys() | now.keys())
        if before.get(path) != now.get(path)
    ]
