"""Renders the target's package.json from the packages that its code imports and the tools that it needs."""

import json
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from v2r.compiler.layout import get_suffix
from v2r.lang_vue2.project.app import SourceApp
from v2r.stacks.mapping import Mappings
from v2r.toolchain.node_tools import get_package_name
from v2r.toolchain.tool_config import TYPE_TOOLS, get_pinned_versions, load_pinned_versions

SCAFFOLD_FORMAT = 1
NODE_MODULES = {name: name for name in ("buffer", "events", "url", "util")} | {"querystring": "querystring-es3"}
NODE_MODULES |= {name: f"{name}-browserify" for name in ("crypto", "path", "stream")}
"""The Node modules that webpack 4 polyfilled, and the package of each polyfill."""
_HOISTED = {"lodash": "4.17.21", "qs": "6.13.0", "resize-observer-polyfill": "1.5.1", "throttle-debounce": "1.1.0"}
"""Transitive dependencies of Vue CLI and Element UI that apps import without declaring them."""
_PREPROCESSORS = {".scss": "sass", ".sass": "sass", ".less": "less", ".styl": "stylus", ".stylus": "stylus"}
_CHECKS = {"typecheck": "tsc", "lint": "oxlint src", "format": "oxfmt src"}
_APP_SCRIPTS = {"dev": "vite", "build": "vite build", "preview": "vite preview"}
_APP_SCRIPTS |= {"test": "vite build && playwright test"}


@dataclass
class Packages:
    pinned: dict[str, str] = field(default_factory=dict)
    """Dependencies of the runtime and the stack, which have type declarations."""
    inherited: dict[str, str] = field(default_factory=dict)
    """Dependencies inherited from the source."""
    types: dict[str, str] = field(default_factory=dict)
    """The source's `@types` packages for `inherited`."""
    aliases: dict[str, str] = field(default_factory=dict)
    overrides: dict[str, str] = field(default_factory=dict)
    unknown: list[str] = field(default_factory=list)
    """Imported but undeclared packages. They are not installed, to prevent dependency confusion."""

    def pin_ranges(self, names: Iterable[str]) -> None:
        """Pin the ranges of `names` to their minimum. Later versions may move files imported by subpath."""
        for name in self.inherited.keys() & names:
            self.inherited[name] = re.sub(r"^[~^](?=\d+\.\d+\.\d+[\w.-]*$)", "", self.inherited[name])


def choose_packages(imported: Iterable[str], app: SourceApp, mappings: Mappings) -> Packages:
    packages = Packages(pinned=get_pinned_versions(["react", "react-dom"]))
    for imported_name in sorted(imported):
        bare = imported_name.removeprefix("node:")
        actual_name = app.package_aliases.get(imported_name) or NODE_MODULES.get(bare, imported_name)
        if actual_name != imported_name:
            packages.aliases[imported_name] = actual_name
        name = get_package_name(actual_name)
        version = (
            get_source_version(name, app) if name in app.dependencies or name not in load_pinned_versions() else None
        )
        types = get_types_package(name)
        if name in mappings.packages:
            packages.pinned |= {
                package: mappings.packages[package] for package in (name, types) if package in mappings.packages
            }
        elif name in load_pinned_versions() and name not in NODE_MODULES.values():
            packages.pinned[name] = load_pinned_versions()[name]
        elif version or name in load_pinned_versions():
            packages.inherited[name] = version or load_pinned_versions()[name]
            if types in app.dependencies:
                packages.types[types] = get_source_version(types, app) or "*"
        else:
            packages.unknown.append(imported_name)
    return packages


def get_types_package(package: str) -> str:
    return f"@types/{package.removeprefix('@').replace('/', '__')}"


def get_source_version(name: str, app: SourceApp) -> str | None:
    declared = app.dependencies.get(name)
    if declared and name in app.locked and (alias := re.match(r"npm:@?[^@]+", declared)):
        return f"{alias[0]}@{app.locked[name]}"
    if declared and re.search(r"[:/]", declared):
        # A URL may contain a token, which must not be written to the target.
        return re.sub(r"(https?://)[^/@]+@", r"\1", declared)
    return app.locked.get(name) or declared or _HOISTED.get(name)


def list_style_tools(paths: Collection[str]) -> set[str]:
    """Return the packages required to build the style sheets among `paths`."""
    tools = {_PREPROCESSORS[get_suffix(path)] for path in paths if get_suffix(path) in _PREPROCESSORS}
    return tools | ({"postcss-selector-parser"} if "postcss.config.mjs" in paths else set())


def render_package_json(app: SourceApp, packages: Packages, style_tools: Iterable[str], is_app: bool) -> str:
    tools = {*TYPE_TOOLS, "oxfmt", "oxlint", *style_tools}
    tools |= {"@playwright/test", "@vitejs/plugin-react"} if is_app else set()
    # With "type": "module", the default import of a CommonJS package would differ from what it was under webpack.
    manifest = {
        "name": re.sub(r"[^a-z\d._-]+", "-", app.name.lower()).strip("-._") or "app",
        "private": True,
        "engines": {"node": ">=26"},
        "config": {"scaffold": SCAFFOLD_FORMAT},
        "scripts": (_APP_SCRIPTS if is_app else {}) | _CHECKS,
        "dependencies": dict(sorted((packages.pinned | packages.inherited).items())),
        "devDependencies": dict(sorted((get_pinned_versions(tools) | packages.types).items())),
    }
    manifest |= {"overrides": packages.overrides} if packages.overrides else {}
    return json.dumps(manifest, indent=2, ensure_ascii=False) + "\n"
