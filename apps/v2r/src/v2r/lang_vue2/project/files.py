"""Lists the files that belong to an app."""

import os
from collections.abc import Iterable
from pathlib import Path

_EXCLUDED_DIRECTORIES = frozenset(
    {"node_modules", "bower_components", "__pycache__", ".git", ".svn", ".hg", ".idea", ".vscode", ".cache"}
)
_SOURCE_DIRECTORIES = frozenset({"src", "public", "static"})
_BUILD_OUTPUT = frozenset({"dist", "coverage"})


def list_files(root: Path, entries: Iterable[str] = ()) -> frozenset[str]:
    """An excluded directory is listed if it contains one of `entries`. Symlinks out of `root` are skipped."""
    entry_directories = {parent.as_posix() for entry in entries for parent in Path(entry).parents}
    real_root = root.resolve()
    files = []
    pending = [""]
    while pending:
        prefix = pending.pop()
        with os.scandir(root / prefix) as listing:
            for item in listing:
                path = prefix + item.name
                if item.is_symlink() and not _is_safe_link(Path(item.path), real_root, prefix):
                    continue
                if item.is_dir():
                    is_excluded = (
                        item.name in _EXCLUDED_DIRECTORIES
                        or path in _BUILD_OUTPUT
                        or _is_tool_directory(item.name, prefix)
                    )
                    if (not is_excluded or path in entry_directories) and os.access(item.path, os.R_OK | os.X_OK):
                        pending.append(f"{path}/")
                elif item.is_file():
                    files.append(path)
    return frozenset(files)


def _is_tool_directory(directory: str, prefix: str) -> bool:
    """True for a hidden directory, unless it is under a source or public directory, as `public/.well-known` is."""
    return directory.startswith(".") and _SOURCE_DIRECTORIES.isdisjoint(prefix.split("/"))


def _is_safe_link(link: Path, root: Path, prefix: str) -> bool:
    """False if `link` is dangling, leaves `root`, or points to an ancestor and would make the walk loop."""
    if not link.exists():
        return False
    target = link.resolve()
    ancestors = [root / prefix, *(root / parent for parent in Path(prefix).parents)]
    return target.is_relative_to(root) and not any(
        directory.resolve().is_relative_to(target) for directory in ancestors
    )
