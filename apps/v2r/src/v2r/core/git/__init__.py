"""Runs git with hooks disabled and without optional locks, so that read commands write nothing."""

import os
import subprocess
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from v2r.core.errors import UserError
from v2r.core.executables import find_executable
from v2r.core.git.private_content import PrivateContent

_SETTINGS = (f"core.hooksPath={os.devnull}", "core.fsmonitor=false", "gc.auto=0", "maintenance.auto=false")
_REPOSITORY_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX")


def try_git(
    directory: Path, *arguments: str, paths: Iterable[str] = (), index: Path | None = None
) -> subprocess.CompletedProcess[bytes]:
    """Run git in `directory`. `paths` are written to stdin, NUL-terminated. `index` replaces the index file."""
    environment = {name: value for name, value in os.environ.items() if name not in _REPOSITORY_VARIABLES}
    settings = [word for setting in _SETTINGS for word in ("-c", setting)]
    return subprocess.run(
        [find_executable("git"), "--no-optional-locks", *settings, *arguments],
        cwd=directory,
        env=environment | ({"GIT_INDEX_FILE": str(index)} if index else {}),
        input=b"".join(os.fsencode(path) + b"\0" for path in paths),
        capture_output=True,
        check=False,
        # A signal to V2R's process group must not interrupt git, which would leave the index locked.
        start_new_session=True,
    )


def run_git(directory: Path, *arguments: str, paths: Iterable[str] = (), index: Path | None = None) -> str:
    result = try_git(directory, *arguments, paths=paths, index=index)
    if result.returncode:
        output = (result.stderr or result.stdout).decode(errors="replace").strip()
        raise UserError(f"git failed in {directory}: {output}", "Fix that error and run the command again.")
    return os.fsdecode(result.stdout)


def get_head_commit(directory: Path) -> str | None:
    result = try_git(directory, "rev-parse", "--verify", "--quiet", "HEAD")
    return None if result.returncode else result.stdout.decode().strip()


def find_work_tree_root(directory: Path) -> Path | None:
    """Return the root of the work tree that contains `directory`, or None outside a repository."""
    result = try_git(directory, "rev-parse", "--show-toplevel")
    return None if result.returncode else Path(os.fsdecode(result.stdout).removesuffix("\n")).resolve()


def commit_paths(directory: Path, paths: list[str], message: str, private: PrivateContent | None = None) -> None:
    """Commit only `paths`. Other staged changes stay staged.

    Every commit of V2R uses this function, so it is the final check against `private`.
    """
    private = private or PrivateContent()
    existing_paths = [path for path in paths if (directory / path).exists()]
    for path in existing_paths:
        has_value = private.values and (private.occurs_in(path) or private.occurs_in((directory / path).read_bytes()))
        if has_value or private.contains_path(path):
            raise UserError(
                f"{directory / path} was not committed: it contains content that the source keeps out of git.",
                "Remove that content from the file, then run: v2r resume",
            )
    pathspec_options = ("--pathspec-from-file=-", "--pathspec-file-nul")
    options = (*_get_identity(directory), "--literal-pathspecs")
    run_git(directory, "update-index", "--add", "-z", "--stdin", paths=existing_paths)
    run_git(
        directory,
        *options,
        "commit",
        "-q",
        "--only",
        "-m",
        private.redact_text(message),
        *pathspec_options,
        paths=paths,
    )


def untrack_paths(directory: Path, paths: list[str], message: str) -> None:
    """Commit the removal of `paths` and keep them on disk. Other staged changes stay staged."""
    remove = ("update-index", "--force-remove", "-z", "--stdin")
    if get_head_commit(directory) and set(paths).intersection(
        run_git(directory, "ls-tree", "-r", "--name-only", "-z", "HEAD").split("\0")
    ):
        with tempfile.TemporaryDirectory() as temporary:
            index = Path(temporary, "index")
            run_git(directory, "read-tree", "HEAD", index=index)
            run_git(directory, *remove, paths=paths, index=index)
            run_git(directory, *_get_identity(directory), "commit", "-q", "-m", message, index=index)
    run_git(directory, *remove, paths=paths)


def _get_identity(directory: Path) -> tuple[str, ...]:
    is_configured = try_git(directory, "var", "GIT_COMMITTER_IDENT").returncode == 0
    return () if is_configured else ("-c", "user.name=V2R Studio", "-c", "user.email=v2r@localhost")


def merge_three_ways(sides: Mapping[str, bytes]) -> tuple[bytes, bool]:
    """Merge `sides` (ours, base, theirs, keyed by conflict label). Return the result and whether it has no conflict."""
    with tempfile.TemporaryDirectory() as directory:
        for name, content in sides.items():
            Path(directory, name).write_bytes(content)
        result = try_git(Path(directory), "merge-file", "--stdout", "--diff3", *sides)
    return result.stdout, result.returncode == 0
