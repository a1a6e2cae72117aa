"""Workspaces that earlier releases made. `tests/releases/make_archive.py` writes their archives."""

import tarfile
from pathlib import Path

from tests.support.workspace import Workspace

from v2r.core.git import run_git

ARCHIVES = sorted((Path(__file__).parents[1] / "releases").glob("*.tar.xz"))
BUNDLE = "target.bundle"
ROOT_MARKER = b"@WORKSPACE@"


def replace_bytes(directory: Path, old: bytes, new: bytes) -> None:
    for path in directory.rglob("*"):
        if path.is_file() and old in (content := path.read_bytes()):
            path.write_bytes(content.replace(old, new))


def extract_workspace(archive_path: Path, root: Path) -> Workspace:
    workspace = Workspace(root)
    with tarfile.open(archive_path) as archive:
        archive.extractall(root)
    replace_bytes(workspace.home, ROOT_MARKER, bytes(root))
    run_git(root, "clone", "--quiet", "--branch", "main", str(root / BUNDLE), str(workspace.target))
    return workspace
