"""Resolves configured entry scripts and HTML templates to files. Results are relative to the app's root."""

import re

from v2r.lang_vue2.parse.source_text import read_source_or_empty
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS
from v2r.lang_vue2.project.static.bundler_config import BundlerConfig
from v2r.lang_vue2.project.static.values import Value, to_list

_MOUNT_CALL = re.compile(r"new Vue\s*\((?s:.*?)(?:\bel\s*:|\$mount\s*\(\s*[^\s)])|\bapp\.\$mount\s*\(|\bcreateApp\s*\(")
_SCRIPT_SUFFIXES = ("", *SCRIPT_EXTENSIONS, "/index.js", "/index.ts")
_CONVENTIONAL_HTML = ("public/index.html", "index.html", "src/index.html", "src/index.template.html")


def mounts_vue(config: BundlerConfig, file: str) -> bool:
    return _MOUNT_CALL.search(read_source_or_empty(config.root / file)) is not None


def find_entry_script(config: BundlerConfig, configured: Value) -> str | None:
    """If `configured` is an array, return its last script that mounts Vue. The others are polyfills."""
    paths = [config.resolve_path(item) for item in to_list(configured) if isinstance(item, str)]
    candidates = (path + suffix for path in paths for suffix in _SCRIPT_SUFFIXES)
    # `SourceApp.files` omits hidden directories, which may contain generated entries.
    files = [file for file in candidates if file.endswith(SCRIPT_EXTENSIONS) and (config.root / file).is_file()]
    return next(reversed([file for file in files if mounts_vue(config, file)] or files), None)


def find_html(config: BundlerConfig, *candidates: Value) -> str | None:
    """Return the first of `candidates` that exists in the app, ignoring inline loaders."""
    paths = [config.resolve_path(item.rpartition("!")[2]) for item in candidates if isinstance(item, str)]
    return next((path for path in paths if not path.startswith("..") and (config.root / path).is_file()), None)


def find_conventional_html(config: BundlerConfig, entry_file: str) -> str | None:
    sibling = (config.root / entry_file).with_suffix(".html")
    return find_html(config, sibling.as_posix(), sibling.with_name("index.html").as_posix(), *_CONVENTIONAL_HTML)
