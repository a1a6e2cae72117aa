"""Applies the React versions that a target already declares to its scaffold."""

import json

from v2r.compiler.scaffold.model import Scaffold


def apply_react_versions(scaffold: Scaffold, versions: dict[str, str]) -> None:
    """Replace the versions in `scaffold`'s package list and package.json. No package is added."""
    scaffold.packages.pinned = _replace_versions(scaffold.packages.pinned, versions)
    if versions and "package.json" in scaffold.files:
        manifest = json.loads(scaffold.files["package.json"])
        for section in ("dependencies", "devDependencies"):
            manifest[section] = _replace_versions(manifest[section], versions)
        scaffold.files["package.json"] = json.dumps(manifest, indent=2, ensure_ascii=False) + "\n"


def _replace_versions(packages: dict[str, str], versions: dict[str, str]) -> dict[str, str]:
    return {name: versions.get(name, version) for name, version in packages.items()}
