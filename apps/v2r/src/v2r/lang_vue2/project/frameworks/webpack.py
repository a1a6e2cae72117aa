"""Plain webpack, including the projects that the vuejs-templates generate."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import override

from v2r.lang_vue2.parse.template_parser import Whitespace
from v2r.lang_vue2.project.app import Entry
from v2r.lang_vue2.project.frameworks.base import Framework, Task, find_config_script, read_preserve_whitespace
from v2r.lang_vue2.project.frameworks.entry_files import (
    find_conventional_html,
    find_entry_script,
    find_html,
    mounts_vue,
)
from v2r.lang_vue2.project.packages.build_command import BuildCommand
from v2r.lang_vue2.project.packages.manifest import Manifest
from v2r.lang_vue2.project.static.bundler_config import BundlerConfig, get_last_string
from v2r.lang_vue2.project.static.values import Record, get_properties, to_list
from v2r.toolchain.package_scripts import Command

_CONFIG_FILE = re.compile(r"(?:(?:build|config|webpack|scripts)/)?webpack[\w.-]*\.[cm]?[jt]s")
_NON_BROWSER_CONFIG = re.compile(r"dll|test|server|karma|electron|ssr|analy")


class Webpack(Framework):
    name = "webpack"
    public_directories = ("static", "public")

    @override
    def is_used(self, manifest: Manifest, build_script: str) -> bool:
        return bool(_list_browser_configs(manifest.directory))

    @override
    def classify_command(self, command: Command) -> Task | None:
        if command.program not in ("webpack", "webpack-cli", "webpack-dev-server"):
            return None
        return "serve" if "serve" in command.arguments or command.program.endswith("server") else "build"

    @override
    def list_config_files(self, directory: Path, command: BuildCommand, development: bool) -> list[str]:
        """The vuejs-templates have their proxy and public path in `config/index.js`."""
        files = _list_browser_configs(directory)
        preferred, other = ("dev", "prod") if development else ("prod", "dev")
        files = sorted([file for file in files if other not in file] or files, key=lambda file: preferred in file)
        return find_config_script(directory, "config/index") + files

    @override
    def read_entries(self, config: BundlerConfig) -> Iterator[Entry]:
        if config.get_values("output", "libraryTarget"):
            return
        configured = (config.get_values("entry") or [None])[-1]
        chunks = get_properties(configured) if isinstance(configured, Record) else {"index": configured}
        files = {name: file for name, value in chunks.items() if (file := find_entry_script(config, value))}
        files = {name: file for name, file in files.items() if mounts_vue(config, file)} or files
        pages = [get_properties(value) for value in config.get_values_by_suffix("html-webpack-plugin")]
        for name, file in files.items():
            page = next((page for page in reversed(pages) if name in to_list(page.get("chunks", name))), {})
            html = find_html(config, page.get("template")) or find_conventional_html(config, file)
            output = get_last_string([page.get("filename")]) or ("index.html" if len(files) == 1 else f"{name}.html")
            yield Entry(file, name, html, _to_site_path(config, output))

    @override
    def read_default_whitespace(self, config: BundlerConfig) -> Whitespace:
        return read_preserve_whitespace(config, default=True)


def _list_browser_configs(directory: Path) -> list[str]:
    paths = (path for pattern in ("webpack*", "*/webpack*") for path in directory.glob(pattern))
    files = (path.relative_to(directory).as_posix() for path in paths)
    return sorted(file for file in files if _CONFIG_FILE.fullmatch(file) and not _NON_BROWSER_CONFIG.search(file))


def _to_site_path(config: BundlerConfig, filename: str) -> str:
    """Return `filename` relative to `output.path`, or its base name if it is outside that directory."""
    if not posixpath.isabs(filename) and not filename.startswith(".."):
        return filename
    path = posixpath.relpath(filename, config.get_string("output", "path") or posixpath.dirname(filename))
    return posixpath.basename(path) if path.startswith("..") else path
