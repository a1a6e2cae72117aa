"""Install the original's dependencies in the versions that it was written against."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from v2r.browser.original.locked_install import (
    EXACT_VERSION,
    has_npm_lock,
    install_locked_tree,
    install_locked_versions,
)
from v2r.core.errors import UserError
from v2r.core.git import try_git
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.imports.graph import CODE_EXTENSIONS
from v2r.lang_vue2.project.packages.manifest import read_json, read_manifest
from v2r.lang_vue2.project.packages.workspace import find_workspace_packages
from v2r.toolchain.node_tools import install_manifest

_NODE_SASS_SUBSTITUTE = "npm:sass@1.32.13"


class Installer(NamedTuple):
    install: Callable[[], Path]
    notes: list[str]
    """How the installation deviates from the app's manifest and lock file."""


def install_for_harness(app: SourceApp, used_files: Collection[str], overrides: Mapping[str, str]) -> Path:
    """Install the dependencies, and only those development dependencies that `used_files` reference."""
    declared = read_json(app.root / app.package_dir / "package.json").get("dependencies") or app.dependencies
    code = "\n".join(
        (app.root / file).read_text("utf-8", "replace") for file in sorted(used_files) if file.endswith(CODE_EXTENSIONS)
    )
    named = set(re.findall(r"""['"!~]((?:@[\w.-]+/)?[\w.-]+)(?=['"/])""", code)) | set(app.provided.values())
    imported = {name: version for name, version in app.dependencies.items() if name in declared or name in named}
    versions = _pin_versions(app, imported) | dict(overrides)
    versions.setdefault("vue", "2.7.16")
    versions.pop("node-sass", None)
    if not versions["vue"].lstrip("^~").startswith("2.7"):
        versions["vue-template-compiler"] = versions["vue"]
    return _install_unlocked(app, versions)


def list_installers(app: SourceApp, overrides: Mapping[str, str]) -> list[Installer]:
    """Return installers for all dependencies of the app's bundler, ordered by fidelity to the lock file."""
    root = read_manifest(app.workspace_root).dependencies if app.workspace_root else {}
    siblings = find_workspace_packages(app.workspace_root) if app.workspace_root else {}
    # A workspace often declares its build tools once, in the root.
    versions = _pin_versions(app, {name: root[name] for name in root.keys() - siblings.keys()} | app.dependencies)
    notes = []
    if "node-sass" in versions and "node-sass" not in overrides:
        versions["node-sass"] = _NODE_SASS_SUBSTITUTE
        notes.append("The original was built with Dart Sass, because node-sass has no binary for this Node.")
    # `fibers` only speeds up Sass, and throws on Node 16 and later.
    versions.pop("fibers", None)
    dependencies = _add_library_dependencies(app, versions | dict(overrides))
    unlocked = Installer(partial(_install_unlocked, app, dependencies), notes)
    if not app.locked_versions or not app.lock_file:
        return [unlocked]
    by_version = Installer(partial(install_locked_versions, app, dependencies), notes)
    unlocked = unlocked._replace(
        notes=[*notes, "The original's indirect dependencies are not at their locked versions."]
    )
    if not has_npm_lock(app):
        return [by_version, unlocked]
    # npm 7 and later hoist peers such as webpack 5 over an older toolchain's own, and omit other platforms' binaries.
    note = f"The tree in {app.lock_file.name} does not build, so its versions were installed without peer dependencies."
    as_locked = Installer(partial(install_locked_tree, app, dependencies), notes)
    return [as_locked, by_version._replace(notes=[*notes, note]), unlocked]


def find_libraries(app: SourceApp) -> dict[str, Path]:
    """Return the app's local packages and their workspace dependencies. These are copied, never downloaded."""
    siblings = find_workspace_packages(app.workspace_root or app.root / app.package_dir)
    libraries, pending = dict(app.local_packages), list(app.local_packages.values())
    while pending:
        for name in read_manifest(pending.pop()).dependencies.keys() & siblings.keys() - libraries.keys():
            libraries[name] = siblings[name]
            pending.append(siblings[name])
    return libraries


def _add_library_dependencies(app: SourceApp, versions: Mapping[str, str]) -> dict[str, str]:
    libraries, dependencies = find_libraries(app), dict(versions)
    for library in libraries.values():
        dependencies = (read_json(library / "package.json").get("dependencies") or {}) | dependencies
    return {name: version for name, version in sorted(dependencies.items()) if name not in libraries}


def _install_unlocked(app: SourceApp, versions: dict[str, str]) -> Path:
    requested, variables = _add_library_dependencies(app, versions), app.npm_config.get_variables()
    options = ["--legacy-peer-deps"]
    # Resolve ranges as of the manifest's last commit.
    if not all(EXACT_VERSION.fullmatch(version) or version.startswith("npm:") for version in requested.values()):
        options += [f"--before={date}T23:59:59Z" for date in _read_manifest_date(app.root / app.package_dir)]
    vue = {name: version for name, version in requested.items() if name in ("vue", "vue-template-compiler")}
    rest = {name: version for name, version in requested.items() if name not in vue}
    try:
        return install_manifest(json.dumps({"private": True, "dependencies": requested}), options, variables)
    except UserError:
        # A removed or private package should break only the pages that import it.
        manifest = {"private": True, "dependencies": vue, "optionalDependencies": rest}
        return install_manifest(json.dumps(manifest), options[:1], variables)


def _pin_versions(app: SourceApp, specifiers: Mapping[str, str]) -> dict[str, str]:
    """Replace ranges with locked versions. URLs and aliases are unchanged, and `file:` paths become absolute."""
    pinned = dict(specifiers)
    for name, specifier in specifiers.items():
        if specifier.startswith("file:"):
            pinned[name] = f"file:{(app.root / app.package_dir / specifier.removeprefix('file:')).resolve()}"
        elif EXACT_VERSION.fullmatch(app.locked.get(name, "")) and not re.search(r"(?<!^catalog):|/", specifier):
            pinned[name] = app.locked[name]
    return pinned


def _read_manifest_date(root: Path) -> list[str]:
    return (
        try_git(root, "log", "-1", "--format=%cs", "--", "package.json", "*.lock", "*-lock.*").stdout.decode().split()
    )
