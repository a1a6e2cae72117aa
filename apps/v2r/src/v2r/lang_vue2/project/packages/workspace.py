"""Finds the npm, Yarn or pnpm workspace that an app belongs to."""

from contextlib import suppress
from pathlib import Path

from v2r.core.errors import UserError
from v2r.lang_vue2.project.config_files import read_yaml_documents
from v2r.lang_vue2.project.globs import compile_glob
from v2r.lang_vue2.project.packages.manifest import read_json, read_manifest


def find_workspace_root(package_directory: Path) -> Path | None:
    """Return the nearest ancestor whose workspace patterns include `package_directory`."""
    for root in package_directory.parents:
        if _is_member(package_directory, root, _read_patterns(root)):
            return root
        if (root / ".git").exists():
            break
    return None


def find_workspace_packages(root: Path) -> dict[str, Path]:
    """Return the directory of each member by its package name."""
    patterns, packages = _read_patterns(root), {}
    for directory, subdirectories, files in root.walk() if patterns else ():
        subdirectories[:] = sorted(name for name in subdirectories if name != "node_modules" and name[0] != ".")
        if "package.json" in files and _is_member(directory, root, patterns):
            with suppress(UserError):  # A generator's template, for example.
                packages[read_manifest(directory).name] = directory
    return packages


def _is_member(directory: Path, root: Path, patterns: list[str]) -> bool:
    path = directory.relative_to(root).as_posix()
    matching = [
        pattern
        for pattern in patterns
        if compile_glob(pattern.removeprefix("!").removeprefix("./").rstrip("/")).fullmatch(path)
    ]
    return bool(matching) and not any(pattern.startswith("!") for pattern in matching)


def _read_patterns(root: Path) -> list[str]:
    declared = [*read_yaml_documents(root / "pnpm-workspace.yaml"), read_json(root / "package.json").get("workspaces")]
    lists = [item.get("packages") if isinstance(item, dict) else item for item in declared]
    return [pattern for patterns in lists if isinstance(patterns, list) for pattern in map(str, patterns)]
