"""Collects the support files and npm packages that converted code imports."""

import posixpath
import re
from collections.abc import Iterable, Mapping, Set
from functools import cache
from pathlib import Path

from v2r.compiler.layout import Layout, get_subpath
from v2r.lang_vue2.parse.syntax import allows_jsx
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, STYLE_EXTENSIONS, normalize_specifier
from v2r.lang_vue2.project.imports.references import find_script_references, find_style_references
from v2r.stacks.mapping import Mappings
from v2r.toolchain.node_tools import get_package_name

_PACKAGE_ROOT = Path(__file__).parents[2]
_RESOLUTION_SUFFIXES = ("", ".ts", ".tsx", "/index.ts", "/index.tsx")
_PACKAGE_NAME = re.compile(r"(?:node:)?(?:@[\w.-]+/)?\w[\w.-]*")


@cache
def _read_runtime_files() -> dict[str, str]:
    files = sorted((_PACKAGE_ROOT / "runtime").rglob("*.ts*"))
    return {path.relative_to(_PACKAGE_ROOT).as_posix(): path.read_text("utf-8") for path in files}


def get_support_files(mappings: Mappings) -> dict[str, str]:
    return _read_runtime_files() | mappings.support


def list_specifiers(path: str, content: str | bytes) -> list[str]:
    if isinstance(content, bytes):
        return []
    if path.endswith(STYLE_EXTENSIONS):
        return [reference.specifier for reference in find_style_references(content) if reference.kind == "style"]
    if not path.endswith(SCRIPT_EXTENSIONS):
        return []
    references = find_script_references(content, jsx=allows_jsx(path))
    return [reference.specifier for reference in references if reference.kind in ("import", "type", "lazy")]


class ImportCollector:
    """The transitive imports of one target's outputs."""

    def __init__(self, layout: Layout, mappings: Mappings) -> None:
        self._layout = layout
        self._available = {layout.get_support_path(name): text for name, text in get_support_files(mappings).items()}
        self._support: dict[str, str] = {}
        self._app_imports: set[str] = set()
        """The support files that the app's own files import."""
        self.packages: set[str] = set()
        self.support_packages: set[str] = set()
        self.checked_packages: set[str] = set()
        """Packages that TypeScript files import."""
        self.style_packages: set[str] = set()
        self.deep_imported_packages: set[str] = set()
        """Packages that are imported by subpath, such as `lodash/get`."""
        self.has_classic_scripts = False
        """Whether a file is imported with `?script`, to run in the global scope."""
        self.loaded_sheets: set[str] = set()
        """The style sheets that scripts import, excluding partials that only other sheets import."""

    @property
    def support_files(self) -> dict[str, str]:
        """The support files required so far, by target path.

        A sheet's first import determines its position in the cascade, so support scripts must not import a sheet that
        the app imports.
        """
        sheets = {path for path in self._app_imports if path.endswith(STYLE_EXTENSIONS)}
        sheets |= {
            imported
            for path in sheets
            for specifier in list_specifiers(path, self._support[path])
            if (imported := self._resolve_specifier(path, specifier))
        }

        return {path: self._remove_imports(path, text, sheets) for path, text in self._support.items()}

    def add_outputs(self, outputs: Mapping[str, str | bytes]) -> set[str]:
        """Record the imports of `outputs`. Return the packages that they import directly."""
        files, packages = set(), set()
        for path, content in outputs.items():
            specifiers = list_specifiers(path, content)
            self.has_classic_scripts |= any(specifier.endswith("?script") for specifier in specifiers)
            for specifier in map(normalize_specifier, specifiers):
                local = self._resolve_specifier(path, specifier)
                if local is not None:
                    imported = {local + suffix for suffix in _RESOLUTION_SUFFIXES} & self._available.keys()
                    files |= imported
                    if path not in self._available:
                        self._app_imports |= imported
                    if local.endswith(STYLE_EXTENSIONS) and not path.endswith(STYLE_EXTENSIONS):
                        self.loaded_sheets.add(local)
                elif _PACKAGE_NAME.fullmatch(get_package_name(specifier)):
                    packages.add(get_package_name(specifier))
                    self.deep_imported_packages |= {get_package_name(specifier)} - {specifier}
                    if path.endswith((".ts", ".tsx", *STYLE_EXTENSIONS)):
                        kind = self.style_packages if path.endswith(STYLE_EXTENSIONS) else self.checked_packages
                        kind.add(get_package_name(specifier))
        self.packages |= packages
        self._include_support_files(files)
        return packages

    def add_support(self, names: Iterable[str]) -> None:
        candidates = {self._layout.get_support_path(name) + suffix for name in names for suffix in _RESOLUTION_SUFFIXES}
        self._include_support_files(candidates & self._available.keys())

    def _remove_imports(self, path: str, text: str, sheets: Set[str]) -> str:
        """Remove the one-line imports of `sheets` from the support file `path`."""
        if not path.endswith(SCRIPT_EXTENSIONS) or not any(posixpath.basename(sheet) in text for sheet in sheets):
            return text
        import_lines = {
            reference.line
            for reference in find_script_references(text, jsx=allows_jsx(path))
            if reference.kind == "import" and self._resolve_specifier(path, reference.specifier) in sheets
        }
        return "\n".join(line for number, line in enumerate(text.split("\n"), 1) if number not in import_lines)

    def _include_support_files(self, files: set[str]) -> None:
        new = {file: self._available[file] for file in sorted(files) if file not in self._support}
        self._support |= new
        if new:
            self.support_packages |= self.add_outputs(new)

    def _resolve_specifier(self, path: str, specifier: str) -> str | None:
        if specifier.startswith("."):
            return posixpath.normpath(posixpath.join(posixpath.dirname(path), specifier))
        for name, directory in self._layout.aliases.items():
            if (rest := get_subpath(specifier, name)) is not None:
                return posixpath.join(directory, rest)
        return None
