"""Identifies the files of a source that are excluded from git."""

from pathlib import Path

from v2r.core.git.ignore_rules import list_ignored


class UncommittedFiles:
    def __init__(self, root: Path) -> None:
        self._roots = [root]
        self._ignored = set(list_ignored(root))

    def is_uncommitted(self, path: Path) -> bool:
        """True for an ignored file, a link to one, and a `.env*.local` file, which is local by convention."""
        if path.name.startswith(".env") and path.name.endswith(".local"):
            return True
        return any(map(self._is_ignored, {path, path.resolve()})) or (
            path.is_symlink() and not path.resolve().is_relative_to(self._roots[0])
        )

    def _is_ignored(self, path: Path) -> bool:
        # `envDir` and a workspace's `.npmrc` may be above the app.
        if not any(map(path.is_relative_to, self._roots)) and path.parent.is_dir():
            self._roots.append(path.parent)
            self._ignored.update(list_ignored(path.parent))
        return bool(self._ignored) and not self._ignored.isdisjoint([path, *path.parents])
