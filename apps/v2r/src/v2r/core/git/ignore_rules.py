"""Asks git which paths it ignores, and adds ignore rules. Both also work outside a repository."""

import os
import re
import tempfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from v2r.core.errors import UserError
from v2r.core.git import find_work_tree_root, run_git, try_git

_HEADER = "# Derived from files that the source app keeps out of git."


def list_ignored(root: Path) -> list[Path]:
    """Return the absolute paths of the ignored files and directories below `root`, except `node_modules`.

    Tracked files are not ignored. Submodules and nested repositories contribute their own rules.
    """
    if not root.is_dir():
        return []
    root = root.resolve()
    work_tree = find_work_tree_root(root)
    if work_tree and (work_tree == root or try_git(root, "check-ignore", "--quiet", ".").returncode):
        ignored = _read_status(root, work_tree, ())
    else:
        work_tree = _find_project_root(root)
        with _open_temporary_repository(work_tree) as options:
            ignored = _read_status(root, work_tree, options)
    for directory, subdirectories, files in root.walk():
        if directory != root and ".git" in (*subdirectories, *files):
            ignored.update(list_ignored(directory))
            subdirectories.clear()
        subdirectories[:] = [
            name for name in subdirectories if name not in (".git", "node_modules") and directory / name not in ignored
        ]
    return sorted(path for path in ignored if path.name != "node_modules")


def format_rules(paths: Iterable[str]) -> str:
    """Return `.gitignore` lines that match exactly `paths`. A newline in a name is matched by `?`."""
    patterns = (re.sub(r"[\\*?\[ ]", r"\\\g<0>", path).replace("\n", "?") for path in sorted(paths))
    return "".join([f"{_HEADER}\n", *(f"/{pattern}\n" for pattern in patterns)])


def ensure_ignored(root: Path, paths: Collection[str]) -> list[str]:
    """Append rules until the `.gitignore` files below `root` match all `paths`. Return the edited files.

    A rule goes into the deepest existing `.gitignore` above its path, because no other file can negate it there.
    """
    if not paths:
        return []
    with _open_temporary_repository(root) as options:
        arguments = (*options, "-c", f"core.excludesFile={os.devnull}", "check-ignore", "--no-index", "-z", "--stdin")
        matched = os.fsdecode(try_git(root, *arguments, paths=[f"./{path}" for path in paths]).stdout).split("\0")
    missing: dict[Path, list[str]] = {}
    for path in paths:
        if f"./{path}" not in matched:
            directory = next((parent for parent in Path(path).parents if _has_rules(root / parent)), Path())
            missing.setdefault(directory / ".gitignore", []).append(path.removeprefix(f"{directory.as_posix()}/"))
    for file, relative_paths in missing.items():
        if (root / file).is_symlink():
            raise UserError(f"{root / file} is a symbolic link, which git does not read.", "Make it a regular file.")
        _append_rules(root / file, relative_paths)
    return [file.as_posix() for file in missing]


def exclude_locally(root: Path, paths: Collection[str]) -> None:
    """Add `paths` to `info/exclude`, which still applies after a stash or on a branch without the `.gitignore` rule."""
    if not paths:
        return
    prefix = run_git(root, "rev-parse", "--show-prefix").removesuffix("\n")
    file = root / run_git(root, "rev-parse", "--git-path", "info/exclude").removesuffix("\n")
    lines = set(os.fsdecode(file.read_bytes()).splitlines()) if file.exists() else set()
    if missing := [prefix + path for path in paths if format_rules([prefix + path]).splitlines()[-1] not in lines]:
        file.parent.mkdir(exist_ok=True)
        _append_rules(file, missing)


def _has_rules(directory: Path) -> bool:
    return (directory / ".gitignore").is_file()


def _append_rules(file: Path, paths: Iterable[str]) -> None:
    content = file.read_bytes() if file.exists() else b""
    newline = b"\r\n" if b"\r\n" in content else b"\n"
    with file.open("ab") as stream:
        stream.write(os.fsencode(("\n" if content else "") + format_rules(paths)).replace(b"\n", newline))


def _read_status(root: Path, work_tree: Path, options: Iterable[str]) -> set[Path]:
    listing = ("--porcelain", "-z", "--no-renames", "--ignored=matching", "--untracked-files=all")
    entries = run_git(root, *options, "status", *listing, "--ignore-submodules=all", "--", ".").split("\0")
    return {work_tree / entry[3:] for entry in entries if entry.startswith("!! ")}


def _find_project_root(root: Path) -> Path:
    """Return the outermost package that contains `root`, whose rules would apply after a `git init` there."""
    work_tree = root
    for parent in root.parents:
        if (parent / ".git").exists():
            break
        if (parent / "package.json").is_file() and _has_rules(parent):
            work_tree = parent
    return work_tree


@contextmanager
def _open_temporary_repository(work_tree: Path) -> Iterator[tuple[str, ...]]:
    """Yield the git options of an empty repository for `work_tree`, which stays unmodified."""
    with tempfile.TemporaryDirectory(prefix="v2r-git-") as directory:
        run_git(Path(directory), "init", "--quiet", "--bare", "--template=")
        yield f"--git-dir={directory}", f"--work-tree={work_tree}"
