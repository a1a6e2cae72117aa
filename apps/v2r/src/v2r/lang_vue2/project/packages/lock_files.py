"""Reads the version that npm, pnpm or Yarn installs for each of an app's packages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from v2r.core.errors import UserError
from v2r.lang_vue2.project.config_files import make_syntax_error, read_config_text, read_yaml_documents
from v2r.lang_vue2.project.packages.manifest import (
    Manifest,
    depends_on_vue,
    parse_major_versions,
    read_json,
    read_manifest,
)

_LOCK_FILES = {"npm-shrinkwrap.json": "npm", "package-lock.json": "npm", "yarn.lock": "yarn", "pnpm-lock.yaml": "pnpm"}
_VERSION = r"\d+\.\d+\.\d+[A-Za-z0-9.+-]*"
# An optional registry host, the name unless the entry's key gives it, the version, and the resolved peers.
_PNPM_ID = re.compile(rf"(?:(?:[\w.+-]*/)?(?P<name>@?[^@(]+?)[@/])??(?P<version>{_VERSION})(?:[_(].*)?")
_YARN_FIELD = re.compile(r'(?P<indent>(?:  )+)"?(?P<key>[^\s"]+?)"?:?(?: "?(?P<value>.*?)"?)?')

type _Entry = tuple[str, str, dict[str, Any] | None]
"""Name, version and metadata. The app imports the first entry of a name that has metadata."""


@dataclass
class LockedPackages:
    file: Path | None = None
    versions: dict[str, str] = field(default_factory=dict)
    vue_peers: set[str] = field(default_factory=set)
    integrity: dict[str, str] = field(default_factory=dict)
    """The archive hashes of each direct dependency, where the lock file has them."""
    published: frozenset[str] = frozenset()
    """The names that the lock file resolves to a registry version for this app."""
    all_versions: set[tuple[str, str]] = field(default_factory=set)
    """Every name and version, including the copies that only other packages import."""


def read_lock(manifest: Manifest, workspace_root: Path | None) -> LockedPackages:
    """Packages that the lock file omits get the version in `node_modules`."""
    directories = [*filter(None, [workspace_root]), manifest.directory]
    lock = LockedPackages(next(filter(None, map(_select_lock_file, directories)), None))
    entries: list[_Entry] = []
    if lock.file:
        importer = manifest.directory.relative_to(lock.file.parent).as_posix()
        read = {"npm": _read_npm, "yarn": _read_yarn, "pnpm": _read_pnpm}[_LOCK_FILES[lock.file.name]]
        try:
            entries += read(lock.file, manifest, importer)
        except AttributeError, TypeError:
            raise UserError(f"{lock.file} does not have a lock file's structure.", "Regenerate it.") from None
    lock.published = frozenset(name for name, version, data in entries if data and re.fullmatch(_VERSION, str(version)))
    for modules in filter(Path.is_dir, (directory / "node_modules" for directory in reversed(directories))):
        packages = {name: read_json(modules / name / "package.json") for name in manifest.dependencies}
        entries += [(name, package.get("version", ""), package) for name, package in packages.items()]
    for name, version, metadata in entries:
        if re.fullmatch(_VERSION, str(version)):
            lock.all_versions.add((name, version))
        if metadata is None:
            continue
        if (name, version) in lock.all_versions:
            if name not in lock.versions and name in manifest.dependencies and (hashes := _get_integrity(metadata)):
                lock.integrity[name] = hashes
            lock.versions.setdefault(name, version)
        if lock.versions.get(name, version) == version and depends_on_vue(metadata):
            lock.vue_peers.add(name)
    return lock


def _get_integrity(metadata: dict[str, Any]) -> str:
    resolution = metadata.get("resolution")
    return str((resolution if isinstance(resolution, dict) else metadata).get("integrity") or "")


def _select_lock_file(directory: Path) -> Path | None:
    """If `directory` has several lock files, prefer that of its `packageManager`."""
    manager = str(read_manifest(directory).data.get("packageManager", "")).partition("@")[0]
    paths = [directory / name for name in _LOCK_FILES if (directory / name).is_file()]
    return min(paths, key=lambda path: _LOCK_FILES[path.name] != manager, default=None)


def _read_npm(path: Path, manifest: Manifest, importer: str) -> Iterator[_Entry]:
    lock = read_json(path)
    if packages := lock.get("packages"):
        for directory in (PurePosixPath(importer), *PurePosixPath(importer).parents):
            prefix = f"{directory / 'node_modules'}/"
            for key, package in packages.items():
                if key.startswith(prefix) and "node_modules/" not in (name := key.removeprefix(prefix)):
                    yield name, package.get("version", ""), package
        for key, package in packages.items():
            if "node_modules/" in key:
                yield key.rpartition("node_modules/")[2], package.get("version", ""), None
    else:
        for name, package in lock.get("dependencies", {}).items():
            yield name, re.sub(r"^npm:.+@", "", package.get("version", "")), package


def _read_pnpm(path: Path, manifest: Manifest, importer: str) -> Iterator[_Entry]:
    lock = [{}, *read_yaml_documents(path)][-1]
    packages: dict[tuple[str, str], dict[str, Any]] = {}
    for key, metadata in (lock.get("packages") or {}).items():
        if (match := _PNPM_ID.fullmatch(key)) and match["name"]:
            packages[match["name"], match["version"]] = metadata
    project = lock["importers"].get(importer, {}) if "importers" in lock else lock
    direct = set()
    for section in ("dependencies", "devDependencies", "optionalDependencies"):
        for name, entry in (project.get(section) or {}).items():
            direct.add(name)
            if match := _PNPM_ID.fullmatch(entry if isinstance(entry, str) else entry.get("version")):
                yield name, match["version"], packages.get((match["name"] or name, match["version"]), {})
    for (name, version), metadata in packages.items():
        yield name, version, metadata if name not in direct and _matches_major(manifest, name, version) else None


def _read_yarn(path: Path, manifest: Manifest, importer: str) -> Iterator[_Entry]:
    inexact: list[_Entry] = []
    for descriptors, metadata in _parse_yarn(path):
        version = metadata.get("version", "")
        for descriptor in descriptors:
            name, _, specifier = descriptor[1:].partition("@")
            name = descriptor[:1] + name
            if specifier.startswith(("workspace:", "link:", "portal:")):
                continue
            if manifest.dependencies.get(name) in (specifier, specifier.removeprefix("npm:")):
                yield name, version, metadata
            elif specifier:
                inexact.append((name, version, metadata if _matches_major(manifest, name, version) else None))
    # Transitive packages, and those whose range `resolutions` replaced.
    yield from inexact


def _parse_yarn(path: Path) -> list[tuple[list[str], dict[str, Any]]]:
    """Classic and Berry files share their layout, and differ in the colon after a key."""
    entries: list[tuple[list[str], dict[str, Any]]] = []
    tables: list[dict[str, Any]] = []
    for number, line in enumerate(map(str.rstrip, read_config_text(path).split("\n")), 1):
        if not line or line.lstrip().startswith("#"):
            continue
        if line == ":":  # The second line of YAML's `? key`, which Berry writes for a long key.
            continue
        if line.startswith("? ") or (line[0] != " " and line.endswith(":")):
            tables = [{}]
            entries.append(([item.strip('" ') for item in line.removeprefix("? ").rstrip(":").split(", ")], tables[0]))
        elif (match := _YARN_FIELD.fullmatch(line)) and (depth := len(match["indent"]) // 2) <= len(tables):
            del tables[depth:]
            tables[-1][match["key"]] = value = {} if match["value"] is None else match["value"]
            tables += [value] if isinstance(value, dict) else []
        else:
            raise make_syntax_error(path, number)
    return entries


def _matches_major(manifest: Manifest, name: str, version: str) -> bool:
    majors = parse_major_versions(manifest.dependencies.get(name, ""))
    return not majors or not majors.isdisjoint(parse_major_versions(version))
