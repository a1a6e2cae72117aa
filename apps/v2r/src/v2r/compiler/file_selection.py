"""Selects the source files to convert."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from v2r.compiler.emit.bundler.hoisted_imports import ASSET_SUFFIXES
from v2r.compiler.layout import get_subpath, get_suffix
from v2r.compiler.scaffold.html_pages import find_linked_files
from v2r.core.secret_files import is_secret
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, STYLE_EXTENSIONS, SourceApp
from v2r.lang_vue2.project.imports.graph import build_graph, list_prelude_files

_TESTS = re.compile(r"(?:^|/)(?:__tests__|__mocks__|__snapshots__)/|^(?:tests?|e2e|cypress)/|\.(?:spec|test|stories)\.")
_TOOLING = re.compile(r"(?:^|/)(?:\.[^/]*|[^/]*\.(?:config|conf)\.\w+|gulpfile\.js|Gruntfile\.js)$|^(?:build|scripts)/")
_SHIMS = re.compile(r"(?:^|/)(?:shims?|vue|vuex|vite-env|env|auto-imports|components)\b[\w.-]*\.d\.ts$")


def select_files(app: SourceApp, only: Iterable[str] | None = None) -> list[str]:
    """Return all components, entries and their dependencies; with `only`, those files and their styles and assets."""
    graph = build_graph(app)
    if only is not None:
        requested = set(only)
        asset_graph = graph.without(
            lambda edge: edge.kind != "block" and edge.target.endswith((".vue", *SCRIPT_EXTENSIONS))
        )
        return sorted(requested | asset_graph.closure(path for path in requested if path in asset_graph))
    code = [path for path in app.files if get_subpath(path, app.public_dir or "/") is None]
    roots = {path for path in code if path.endswith(".vue") and not _TESTS.search(path)}
    roots |= {entry.file for entry in app.entries} | set(list_prelude_files(app))
    code_directories = {path.partition("/")[0] for path in roots if "/" in path}
    roots |= {file for entry in app.entries for file in find_linked_files(entry, app)}
    if not app.entries:
        # A library has no entry from which to compute the used modules.
        modules = [path for path in code if path.endswith((*SCRIPT_EXTENSIONS, *STYLE_EXTENSIONS))]
        if (app.root / "package.json").exists():
            modules = [path for path in modules if path.partition("/")[0] in code_directories]
        roots |= {path for path in modules if not _TESTS.search(path) and not _TOOLING.search(path)}
    files = roots | graph.closure(path for path in roots if path in graph)
    # The import graph misses interpolated image and font paths in styles, and declaration files.
    for path in code:
        if path.partition("/")[0] in code_directories and (
            get_suffix(path).lower() in ASSET_SUFFIXES or path.endswith(".d.ts")
        ):
            files.add(path)
    return sorted(path for path in files if not is_secret(PurePosixPath(path)) and not _SHIMS.search(path))
