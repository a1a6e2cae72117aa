"""Install the versions of a lock file from the configured registry. Its URLs often point to a defunct mirror."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.packages.manifest import read_json
from v2r.toolchain.node_tools import install_manifest

EXACT_VERSION = re.compile(r"(\d+)\.(\d+)\.(\d+)(?:-[\w.-]+)?")
_REGISTRY_TARBALL = re.compile(r"https?://.*/(?:-|download)/.*\.tgz")


def has_npm_lock(app: SourceApp) -> bool:
    """Whether npm can install the lock file unchanged. That of a workspace root describes other packages too."""
    return bool(app.lock_file and app.lock_file.match("*.json") and app.lock_file.parent == _get_package_directory(app))


def install_locked_tree(app: SourceApp, dependencies: Mapping[str, str]) -> Path:
    """Reproduce the `node_modules` of an npm lock file."""
    assert app.lock_file
    lock = remove_registry_urls(read_json(app.lock_file))
    overrides = read_json(_get_package_directory(app) / "package.json").get("overrides") or {}
    # npm rejects an override of a direct dependency that differs from its specifier, which is pinned here.
    overrides = {name: value for name, value in overrides.items() if name not in dependencies}
    manifest = {"private": True, "dependencies": dependencies, "overrides": overrides}
    has_peers = any(package.get("peer") for package in lock.get("packages", {}).values())
    options = ["--force"] if has_peers else ["--force", "--legacy-peer-deps"]
    return install_manifest(json.dumps(manifest), options, app.npm_config.get_variables(), json.dumps(lock))


def install_locked_versions(app: SourceApp, dependencies: Mapping[str, str]) -> Path:
    """Let npm compute the tree, and resolve each range to the highest locked version that satisfies it."""
    locked = [
        (tuple(map(int, match.groups())), name, version)
        for name, version in app.locked_versions
        if (match := EXACT_VERSION.fullmatch(version))
        and (name not in dependencies or (name, dependencies[name]) in app.locked_versions)
    ]
    overrides = {f"{name}@{version}": version for _, name, version in sorted(locked, reverse=True)}
    manifest = {
        "private": True,
        "dependencies": dependencies,
        "overrides": _read_resolutions(app, dependencies) | overrides,
    }
    return install_manifest(json.dumps(manifest), ["--legacy-peer-deps"], app.npm_config.get_variables())


def remove_registry_urls(value: Any) -> Any:
    """`integrity` is retained, so that npm rejects a different package with the same name from another registry."""
    if not isinstance(value, dict):
        return value
    return {
        key: remove_registry_urls(item)
        for key, item in value.items()
        if not (key == "resolved" and (not item or _REGISTRY_TARBALL.match(str(item))))
    }


def _read_resolutions(app: SourceApp, dependencies: Mapping[str, str]) -> dict[str, str]:
    """Return the versions that the app forces on all dependents through `resolutions` or `overrides`."""
    manifest = read_json((app.workspace_root or _get_package_directory(app)) / "package.json")
    tables = [manifest.get("resolutions"), manifest.get("overrides"), (manifest.get("pnpm") or {}).get("overrides")]
    names = {key.removeprefix("**/") for table in tables for key in table or {}}
    return {name: app.locked[name] for name in sorted(names & app.locked.keys() - dependencies.keys())}


def _get_package_directory(app: SourceApp) -> Path:
    return (app.root / app.package_dir).resolve()
