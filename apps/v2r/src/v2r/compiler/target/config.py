"""The target directory's settings that affect the compiler's output."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from v2r.compiler.layout import CODE_DIRECTORY, Layout, get_subpath
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.files import list_files
from v2r.lang_vue2.project.routes.page import Page
from v2r.toolchain.target_tools import get_dependencies, is_scaffolded, read_manifest


@dataclass
class OutputConfig:
    root: Path | None = None
    page_file: str | None = None
    pages_dir: str | None = None
    written_paths: Collection[str] = ()
    """The paths that V2R wrote earlier. No output may replace any other existing file."""
    is_additional_source: bool = False
    """The target's configuration was generated for another source, and is not modified."""

    @cached_property
    def project(self) -> Path | None:
        """The pre-existing React project: `root` itself, or the project whose `src` contains `root`."""
        if self.root is None or (is_scaffolded(self.root) and not self.is_additional_source):
            return None
        if (self.root / "package.json").is_file():
            return self.root
        enclosing = next(
            (directory for directory in self.root.resolve().parents if (directory / "package.json").is_file()), None
        )
        is_in_code = enclosing is not None and self.root.resolve().is_relative_to(enclosing / CODE_DIRECTORY)
        return enclosing if enclosing and is_in_code and "react" in get_dependencies(read_manifest(enclosing)) else None

    def create_layout(self, app: SourceApp, files: Iterable[str], pages: Iterable[Page]) -> Layout:
        files = list(files)
        is_project_root = self.project is None or self.project == self.root
        reserved_paths = (
            list_files(self.project) - set(self.written_paths) if self.project and is_project_root else frozenset()
        )
        return Layout(
            files,
            _choose_code_root(app, files),
            None if self.project else app.aliases,
            code_directory=CODE_DIRECTORY if is_project_root else "",
            pages={page.file for page in pages},
            page_file=self.page_file,
            relocations={app.pages_dir: self.pages_dir} if app.pages_dir and self.pages_dir else None,
            reserved_paths=reserved_paths,
        )


def _choose_code_root(app: SourceApp, files: list[str]) -> str:
    """Return the source directory that maps to `src`: the first candidate with at least half of the components."""
    components = [file for file in files if file.endswith(".vue")] or files
    entry_directories = [entry.file.partition("/")[0] for entry in app.entries if "/" in entry.file]
    for directory in (app.source_dir, CODE_DIRECTORY, app.aliases.get("@", "."), *entry_directories):
        if directory != "." and 2 * sum(get_subpath(file, directory) is not None for file in components) >= len(
            components
        ):
            return directory
    return ""
