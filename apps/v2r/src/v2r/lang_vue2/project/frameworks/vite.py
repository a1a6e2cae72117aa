"""Vite with a Vue 2 plug-in."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import override

from v2r.lang_vue2.parse.source_text import read_source_or_empty
from v2r.lang_vue2.project.app import Entry
from v2r.lang_vue2.project.dotenv.expansion import expand_v5, expand_v8, expand_v10, expand_v11, expand_v12
from v2r.lang_vue2.project.dotenv.grammar import parse_v10, parse_v14, parse_v16
from v2r.lang_vue2.project.dotenv.loading import LATEST_DIALECT, EnvDialect
from v2r.lang_vue2.project.frameworks.base import Framework, Task, find_config_script
from v2r.lang_vue2.project.frameworks.entry_files import (
    find_entry_script,
    find_html,
)
from v2r.lang_vue2.project.frameworks.vue_cli import VueCli
from v2r.lang_vue2.project.packages.build_command import BuildCommand
from v2r.lang_vue2.project.packages.manifest import Manifest
from v2r.lang_vue2.project.static.bundler_config import BundlerConfig
from v2r.toolchain.package_scripts import Command

_MODULE_SCRIPT = re.compile(r"""<script\b(?=[^>]*\btype=["']?module)[^>]*\bsrc=["']?([^"'\s>]+)""", re.IGNORECASE)
_HTML_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_DIALECTS_BY_FIRST_RELEASE = {
    (6, 0): EnvDialect(parse_v16, expand_v12, "all"),
    (5, 1): EnvDialect(parse_v16, expand_v11, "all"),
    (5, 0): EnvDialect(parse_v16, expand_v10, "all"),
    (4, 0): EnvDialect(parse_v16, expand_v8, "all"),
    (3, 2): EnvDialect(parse_v14, expand_v5, "all"),
    (2, 8): EnvDialect(parse_v14, expand_v5, "file"),
    (0, 0): EnvDialect(parse_v10, expand_v5, "file"),
}


class Vite(Framework):
    name = "vite"
    env_prefixes = ("VITE_",)
    relative_base_url = "./"
    serializes_nested_defines = True

    @override
    def is_used(self, manifest: Manifest, build_script: str) -> bool:
        """A Vue CLI app may add Vite as its dev server only. Then `build_script` decides."""
        if "vue-cli-service" in build_script and VueCli().is_used(manifest, build_script):
            return False
        return "vite" in manifest.dependencies or bool(find_config_script(manifest.directory, "vite.config"))

    @override
    def classify_command(self, command: Command) -> Task | None:
        if command.program != "vite" or "--ssr" in command.arguments:
            return None
        if "build" in command.arguments:
            return "build"
        return "serve" if "serve" in command.arguments or "preview" not in command.arguments else None

    @override
    def list_config_files(self, directory: Path, command: BuildCommand, development: bool) -> list[str]:
        if command.config_file and (directory / command.config_file).is_file():
            return [Path(command.config_file).as_posix()]
        return find_config_script(directory, "vite.config")

    @override
    def select_env_dialect(self, versions: Mapping[str, str]) -> EnvDialect:
        """A caret range selects the last release of its major version."""
        version = versions.get("vite", "")
        match = re.search(r"(\d+)(?:\.(\d+))?", version)
        if match is None:
            return LATEST_DIALECT
        minor = float("inf") if match[2] is None or version.startswith(("^", ">")) else int(match[2])
        return next(dialect for first, dialect in _DIALECTS_BY_FIRST_RELEASE.items() if (int(match[1]), minor) >= first)

    @override
    def get_env_dir(self, config: BundlerConfig) -> Path | None:
        """`envDir` is relative to `root`, and `envDir: false` disables the files."""
        if any(value is False for value in config.get_values("envDir")):
            return None
        return (config.directory / (config.get_string("root") or ".") / (config.get_string("envDir") or ".")).resolve()

    @override
    def get_builtin_env(self, mode: str, is_production: bool) -> dict[str, str | None]:
        flags: dict[str, str | None] = dict.fromkeys(("DEV", "PROD", "SSR", "LEGACY"))
        return flags | {"MODE": mode, "PROD" if is_production else "DEV": "true"}

    @override
    def read_entries(self, config: BundlerConfig) -> Iterator[Entry]:
        """Vite's inputs are HTML files, and the entry is a module script of each."""
        site_root = config.get_string("root") or "."
        inputs = config.find_values(r"^build roll(up|down)Options input( \S+)?$")
        for configured in [item for item in inputs if isinstance(item, str)] or ["index.html"]:
            html = find_html(config, posixpath.join(site_root, configured))
            if html and (file := find_entry_script(config, _list_module_scripts(config.root / html, site_root))):
                output = posixpath.relpath(html, config.resolve_path(site_root))
                yield Entry(file, output.removesuffix(".html").removesuffix("/index"), html, output)


def _list_module_scripts(html: Path, site_root: str) -> list[str]:
    return [
        posixpath.join(site_root, src[1:]) if src.startswith("/") else (html.parent / src).as_posix()
        for src in _MODULE_SCRIPT.findall(_HTML_COMMENT.sub("", read_source_or_empty(html)))
    ]
