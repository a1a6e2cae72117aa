"""G2's check that a worker changed only its unit's files, and added no suppression comment."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path

from v2r.core.findings import Finding
from v2r.core.git import run_git, try_git

_SUPPRESSION = re.compile(
    r"@ts-(?:ignore|nocheck|expect-error)"
    r"|\b(?:eslint|oxlint|stylelint|tslint)[-:]disable[^\n*]*"
    r"|\bbiome-ignore\b"
    r"|/\*\s*eslint(?:-env)?\s+[\w@\"'][^*]*"
    r"|/\*\s*globals?\s+[\w$]+(?::\s*\w+)?\s*(?:,[^*]*|(?=\*/))"
    r"|\b(?:istanbul|c8|v8)\s+ignore\b",
    re.IGNORECASE,
)


def find_tampering(worktree: Path, editable: Collection[str]) -> list[Finding]:
    """Compare `worktree` with its HEAD commit, the compiler's draft. Git-ignored files are included."""
    status = run_git(worktree, "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored")
    findings = []
    for path in sorted({entry[3:] for entry in status.split("\0") if entry}):
        file = worktree / path
        if path not in editable:
            findings.append(_create_finding("foreign-change", path, "was changed, and is not one of this unit's files"))
        elif file.is_symlink() or not file.is_file():
            findings.append(_create_finding("output-removed", path, "is no longer a plain file"))
        else:
            findings += _find_new_suppressions(worktree, path)
    return findings


def _find_new_suppressions(worktree: Path, path: str) -> Iterator[Finding]:
    """Yield a finding for each suppression comment in `path` that the draft did not already contain."""
    drafted = try_git(worktree, "cat-file", "blob", f"HEAD:{path}").stdout.decode(errors="replace")
    inherited = Counter(suppression.strip() for suppression in _SUPPRESSION.findall(drafted))
    text = (worktree / path).read_text("utf-8", errors="replace")
    for match in _SUPPRESSION.finditer(text):
        comment = match[0].strip()
        inherited[comment] -= 1
        if inherited[comment] < 0:
            line = text.count("\n", 0, match.start()) + 1
            fix = "Remove the comment, and correct what the check reports."
            yield _create_finding("suppression-added", path, f"switches a check off with '{comment}'", fix, line)


def _create_finding(
    code: str, path: str, description: str, fix: str = "Undo the change.", line: int | None = None
) -> Finding:
    return Finding(gate="G2", code=code, message=f"{path} {description}.", fix=fix, target_file=path, target_line=line)
