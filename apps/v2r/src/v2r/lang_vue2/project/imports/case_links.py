"""Lets a bundler resolve imports with the wrong letter case on a case-sensitive file system."""

from pathlib import Path

from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.imports.graph import build_graph


def link_case_mismatches(app: SourceApp, app_copy: Path) -> None:
    """Create symlinks in `app_copy`. Bundlers resolve them, so a module with two spellings still runs once."""
    build_graph(app)
    for imported_path, file in app.case_mismatches.items():
        directory = app_copy
        for segment, name in zip(imported_path.split("/"), file.split("/"), strict=True):
            if not (directory / segment).exists():
                (directory / segment).symlink_to(name)
            directory /= segment
