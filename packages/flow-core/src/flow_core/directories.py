"""Content hashes of files and directories, for use as node inputs."""

import os
from collections.abc import Collection
from hashlib import sha256
from io import FileIO
from pathlib import Path

EXCLUDED_DIRECTORIES = frozenset({".git", "node_modules"})


def hash_content(content: bytes) -> str:
    return sha256(content).hexdigest()


def list_directory(root: Path, excluded: Collection[str] = EXCLUDED_DIRECTORIES) -> list[str]:
    """Return the sorted POSIX paths, relative to `root`, of its files outside directories named in `excluded`."""
    paths = []
    for directory, subdirectories, names in os.walk(root):
        subdirectories[:] = [name for name in subdirectories if name not in excluded]
        prefix = "".join(f"{part}/" for part in Path(directory).parts[len(root.parts) :])
        paths += [prefix + name for name in names]
    return sorted(paths)


def hash_directory(root: Path, excluded: Collection[str] = EXCLUDED_DIRECTORIES) -> dict[str, str]:
    """Return the SHA-256 of each file by relative path. A socket, dangling symlink or unreadable file maps to ""."""
    return {path: _hash_file(f"{root}/{path}") for path in list_directory(root, excluded)}


def _hash_file(path: str) -> str:
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return ""
    with FileIO(path) as file:
        return hash_content(file.read())
