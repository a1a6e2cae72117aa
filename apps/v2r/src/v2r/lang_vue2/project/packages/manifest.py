"""Reads `package.json` and other JSON configuration."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

lazy import json5

from v2r.core.errors import UserError
from v2r.lang_vue2.project.config_files import read_config_text


@dataclass
class Manifest:
    directory: Path
    name: str = ""
    dependencies: dict[str, str] = field(default_factory=dict)
    scripts: dict[str, str] = field(default_factory=dict)
    data: dict[str, Any] = field(default_factory=dict)

    @property
    def vue_range(self) -> str | None:
        """The version range of `vue`, or else that of `nuxt`, whose major version matches its Vue's."""
        nuxt = self.dependencies.get("nuxt")
        return (
            self.dependencies.get("vue") or _filter_string_values(self.data.get("peerDependencies")).get("vue") or nuxt
        )


def parse_json(text: str) -> Any:
    """Also accept comments and trailing commas, as `tsconfig.json` does."""
    try:
        return json.loads(text)
    except ValueError:
        return json5.loads(text)


def read_json_value(path: Path) -> Any:
    try:
        return parse_json(read_config_text(path))
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} can't be read: {error}", "Correct the file.") from None


def read_json(path: Path) -> dict[str, Any]:
    """Return an empty dict if `path` is not a file."""
    data = read_json_value(path) if path.is_file() else {}
    if not isinstance(data, dict):
        raise UserError(f"{path} does not contain a JSON object.", "Correct the file.")
    return data


def read_manifest(directory: Path) -> Manifest:
    data = read_json(directory / "package.json")
    dependencies = _filter_string_values(data.get("devDependencies")) | _filter_string_values(data.get("dependencies"))
    return Manifest(
        directory, str(data.get("name") or ""), dependencies, _filter_string_values(data.get("scripts")), data
    )


def parse_major_versions(version_range: str) -> set[int]:
    """Return the major versions in `version_range`: 2 and 3 for `^2.6 || ^3`."""
    if version_range in ("next", "latest") or "@vue/compat" in version_range:
        return {3}
    choices = re.sub(r"^npm:vue@", "", version_range).split("||")
    return {int(match[1]) for choice in choices if (match := re.match(r"\s*[~^>=v ]*(\d+)", choice))}


def find_local_packages(manifest: Manifest, repositories: Iterable[Path]) -> dict[str, Path]:
    """Return the directory of each dependency that has a path specifier or is in one of `repositories`."""
    directories = [
        directory for repository in repositories for directory in (repository, *sorted(repository.glob("packages/*")))
    ]
    # Exclude the app itself, which may have the name of one of its dependencies.
    packages = {
        read_manifest(directory).name: directory
        for directory in directories
        if directory.resolve() != manifest.directory.resolve()
    }
    for name, version_range in manifest.dependencies.items():
        kind, _, path = version_range.partition(":")
        if kind in ("file", "link") and (manifest.directory / path).is_dir():
            packages[name] = manifest.directory / path
    return {name: directory.resolve() for name, directory in packages.items() if name in manifest.dependencies}


def package_depends_on_vue(directory: Path) -> bool:
    return depends_on_vue(read_json(directory / "package.json"))


def depends_on_vue(package: dict[str, Any]) -> bool:
    optional = package.get("peerDependenciesMeta", {}).get("vue", {}).get("optional")
    return not optional and any(
        "vue" in package.get(key, ()) for key in ("peerDependencies", "dependencies", "requires")
    )


def _filter_string_values(table: object) -> dict[str, str]:
    return {key: value for key, value in table.items() if isinstance(value, str)} if isinstance(table, dict) else {}
