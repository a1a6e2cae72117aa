"""Finds the entry modules and the HTML page of each."""

import glob
import posixpath
import re

from v2r.core.errors import UserError
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, Entry, SourceApp
from v2r.lang_vue2.project.frameworks.entry_files import find_conventional_html, mounts_vue
from v2r.lang_vue2.project.frameworks.registry import get_framework
from v2r.lang_vue2.project.static.bundler_config import BundlerConfig

_CONVENTIONAL_NAMES = ("main", "entry-client", "index", "app")
_GENERIC_STEMS = ("main", "index", "app", "entry")
_MULTI_PAGE_ENTRY = re.compile(
    rf"(?:.*/)?(?:pages|entries|entry|modules?)/[^/]+(?:/(?:{'|'.join(_GENERIC_STEMS)}))?\.[jt]s"
)


def read_entries(app: SourceApp, config: BundlerConfig) -> list[Entry]:
    configured = get_framework(config.bundler).read_entries(config)
    entries = [entry for entry in configured if not entry.file.startswith("..")]
    return list({entry.file: entry for entry in entries}.values()) or _find_conventional_entries(app, config)


def glob_entry_files(app: SourceApp, pattern: str) -> list[str]:
    """Hidden and git-ignored directories are searched too, because entries are often generated into them."""
    start, brace, rest = pattern.partition("{")
    choices, _, end = rest.partition("}")
    globs = [start + choice + end for choice in choices.split(",")] if brace else [pattern]
    paths = {
        path
        for expanded in globs
        for path in glob.glob(expanded, root_dir=app.root, recursive=True, include_hidden=True)
    }
    files = sorted(posixpath.normpath(p) for p in paths if p.endswith(SCRIPT_EXTENSIONS) and "node_modules/" not in p)
    if not files:
        raise UserError(
            f"entry_glob {pattern} matches no script in {app.root}.",
            "Correct the pattern. If the entries are generated, run their generator first.",
        )
    return files


def create_entries(app: SourceApp, config: BundlerConfig, files: list[str]) -> list[Entry]:
    """Name each of `files` by its path from their common directory. An entry in `app.entries` is reused."""
    for file in files:
        if not (app.root / file).is_file() or file.startswith(("..", "/")):
            raise UserError(f"The entry {file} is not a file in {app.root}.", "Correct the path in the profile.")
    configured = {entry.file: entry for entry in app.entries}
    common_directory = posixpath.commonpath([posixpath.dirname(file) for file in files])
    entries = []
    for file in files:
        name = posixpath.splitext(posixpath.relpath(file, common_directory or "."))[0]
        directory, stem = posixpath.split(name)
        name = "index" if len(files) == 1 else directory if directory and stem in _GENERIC_STEMS else name
        entries.append(configured.get(file) or Entry(file, name, find_conventional_html(config, file), f"{name}.html"))
    return entries


def _find_conventional_entries(app: SourceApp, config: BundlerConfig) -> list[Entry]:
    """An entry must mount Vue, which excludes a library's `index.js`."""
    for name in _CONVENTIONAL_NAMES:
        file = app.resolve_import("", f"./{app.source_dir}/{name}")
        if file and file.endswith(SCRIPT_EXTENSIONS) and mounts_vue(config, file):
            return [Entry(file, html=find_conventional_html(config, file))]
    files = sorted(file for file in app.files if _MULTI_PAGE_ENTRY.fullmatch(file) and mounts_vue(config, file))
    return create_entries(app, config, files) if files and config.bundler != "none" else []
