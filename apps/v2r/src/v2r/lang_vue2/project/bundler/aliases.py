"""Reads import aliases from the bundler's configuration and from `tsconfig.json` or `jsconfig.json`."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.frameworks.registry import get_framework
from v2r.lang_vue2.project.packages.manifest import read_json
from v2r.lang_vue2.project.static.bundler_config import BundlerConfig
from v2r.lang_vue2.project.static.values import Record, Regex, Value
from v2r.toolchain.node_tools import get_package_name

_SIMPLE_REGEX = re.compile(r"/\^?((?:[^\\()\[\]*+?|$]|\\\W)+?)(?:\(\?=\\/\)|\(\.[*+]\))?(\$?)/\w*")
_MAX_EXTENDS = 8


def read_aliases(app: SourceApp, config: BundlerConfig) -> None:
    """The bundler's aliases override TypeScript's `paths`, which override the framework's defaults."""
    source_dir = config.resolve_path("src") if (config.directory / "src").is_dir() else app.source_dir
    app.aliases |= get_framework(config.bundler).get_default_aliases(source_dir)
    for name in ("jsconfig.json", "tsconfig.json", "tsconfig.app.json"):
        _read_tsconfig_paths(app, config, config.directory / name)
    for directory in config.find_values(r"resolve (modules|root|fallback) (\d+|add|prepend)$"):
        if isinstance(directory, str) and "node_modules" not in directory:
            app.module_roots.append(config.resolve_path(directory))
    for key, target in _list_configured_aliases(config):
        prefix = _get_alias_prefix(key)
        if prefix is None or not isinstance(target, str):
            label = key.literal if isinstance(key, Regex) else key
            app.notes.append(
                f"The alias {label} can't be read from the configuration. Set it under `aliases` in the profile."
            )
        elif "node_modules/" in target or not (target.startswith((".", "/")) or (config.directory / target).exists()):
            package = target.rpartition("node_modules/")[2]
            if package.startswith("@/"):
                app.aliases[prefix] = posixpath.normpath(posixpath.join(app.aliases["@"], package[2:]))
            elif package and get_package_name(package) != get_package_name(prefix.rstrip("$")):
                app.package_aliases[prefix] = package
        else:
            app.aliases[prefix] = config.resolve_path(target.removesuffix("$1"))


def _list_configured_aliases(config: BundlerConfig) -> Iterator[tuple[Value, Value]]:
    for key_path, value in config.find_properties(r"(^|resolve )alias( merge)? \S+$"):
        if isinstance(value, Record):
            yield value.get("find"), value.get("replacement")
        elif key_path[-1] not in ("merge", "delete", "end") and not isinstance(value, bool):
            yield key_path[-1], value


def _get_alias_prefix(key: Value) -> str | None:
    if isinstance(key, Regex) and (match := _SIMPLE_REGEX.fullmatch(key.literal)):
        key = match[1].replace("\\", "") + (match[2] if "(." not in key.literal else "")
    return key.rstrip("/") or None if isinstance(key, str) else None


def _read_tsconfig_paths(app: SourceApp, config: BundlerConfig, path: Path, depth: int = 0) -> None:
    tsconfig = read_json(path)
    parent = tsconfig.get("extends")
    if isinstance(parent, str) and parent.startswith(".") and depth < _MAX_EXTENDS:
        _read_tsconfig_paths(app, config, path.parent / f"{parent.removesuffix('.json')}.json", depth + 1)
    options: dict[str, Any] = tsconfig.get("compilerOptions") or {}
    base = path.parent / options.get("baseUrl", ".")
    if "baseUrl" in options:
        app.module_roots.append(config.resolve_path(base.as_posix()))
    for pattern, targets in (options.get("paths") or {}).items():
        if isinstance(targets, list) and targets and "node_modules" not in targets[0]:
            target = config.resolve_path((base / targets[0].removesuffix("*")).as_posix())
            if pattern == "*":
                app.module_roots.append(target)
            else:
                app.aliases[pattern.removesuffix("*").rstrip("/") if "*" in pattern else f"{pattern}$"] = target
