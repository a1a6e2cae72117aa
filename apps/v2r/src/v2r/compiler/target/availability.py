"""Checks the source's packages with an npm dry run, because one unavailable package fails the whole install."""

import hashlib
import json
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from v2r.compiler.target.registries import has_integrity_mismatch
from v2r.core.errors import UserError
from v2r.lang_vue2.project.app import SourceApp
from v2r.toolchain.node_tools import get_cache_directory, install_manifest

REJECTION_TTL_SECONDS = 3600
# npm runs a git dependency's scripts even with --ignore-scripts. `--allow-git=none` prevents that.
_DRY_RUN = ("--package-lock-only", "--legacy-peer-deps", "--fetch-retries=1", "--allow-git=none", "--allow-remote=none")
_REJECTION = re.compile(r"\b(?:EALLOW\w+|E40[134]|ETARGET|ENOVERSIONS|EUNSUPPORTEDPROTOCOL|EINVALID\w+)\b|git error")
_NON_REGISTRY_VERSION = re.compile(r"(?!npm:).*[:/]")


@dataclass
class Availability:
    unavailable: set[str] = field(default_factory=set)
    needing_vue: set[str] = field(default_factory=set)
    peers: dict[str, set[str]] = field(default_factory=dict)
    """The required peer dependencies of each package."""


def query_registry(packages: Mapping[str, str], app: SourceApp) -> Availability:
    """Check `packages` (versions by name), bisecting on rejection. An unreachable registry marks none unavailable."""
    availability = Availability({name for name, version in packages.items() if _NON_REGISTRY_VERSION.match(version)})
    variables = app.npm_config.get_variables()
    pending = [sorted(packages.keys() - availability.unavailable)]
    while pending:
        names = pending.pop()
        resolved = _resolve_packages({name: packages[name] for name in names}, variables) if names else {}
        if resolved is None and len(names) == 1:
            availability.unavailable.update(names)
        elif resolved is None:
            pending += [names[: len(names) // 2], names[len(names) // 2 :]]
        for name in names if resolved else ():
            lock_entry = (resolved or {}).get(f"node_modules/{name}", {})
            peers = lock_entry.get("peerDependencies", {}).keys() - lock_entry.get("peerDependenciesMeta", {}).keys()
            if has_integrity_mismatch(app, name, lock_entry):
                availability.unavailable.add(name)
            elif "vue" in peers or "vue" in lock_entry.get("dependencies", {}):
                availability.needing_vue.add(name)
            elif peers:
                availability.peers[name] = set(peers)
    return availability


def _resolve_packages(packages: dict[str, str], variables: dict[str, str]) -> dict[str, Any] | None:
    """Return the lock file entries for `packages`: None if npm rejects them, empty if it fails for another reason."""
    manifest = json.dumps({"private": True, "dependencies": packages})
    rejection_marker = (
        get_cache_directory("refused") / hashlib.sha256(repr((manifest, variables)).encode()).hexdigest()[:16]
    )
    if rejection_marker.exists() and time.time() - rejection_marker.stat().st_mtime < REJECTION_TTL_SECONDS:
        return None
    try:
        lock = (
            install_manifest(manifest, (*_DRY_RUN, "--package-lock", "--lockfile-version=3"), variables)
            / "package-lock.json"
        )
    except UserError as error:
        if not _REJECTION.search(error.cause):
            return {}
        rejection_marker.touch()
        return None
    return dict(json.loads(lock.read_text("utf-8"))["packages"])
