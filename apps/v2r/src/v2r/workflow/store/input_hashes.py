"""Hashes of a migration's inputs, which determine what is stale and which nodes are replayed."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from coverage_ledger import fingerprint
from flow_core import hash_directory, hash_value
from v2r.core.cache_keys import get_cache_key
from v2r.workflow.store.project import Project
lazy from v2r.lang_vue2.project.app import SourceApp
lazy from v2r.stacks.mapping import Export, ImportMapping, Mappings

_MAX_WORKSPACE_DEPTH = 4
_OUTER_CONFIGURATION = (
    ".env*",
    ".npmrc",
    ".yarnrc*",
    "package*.json",
    "npm-shrinkwrap.json",
    "yarn.lock",
    "pnpm-*.yaml",
)


@dataclass
class SourceHashes:
    """Content hashes by source path, each computed once. An unreadable or missing file maps to ""."""

    root: Path
    _cache: dict[str, str] = field(default_factory=dict)

    def hash_files(self, paths: Iterable[str]) -> dict[str, str]:
        return {path: self[path] for path in sorted(paths)}

    def __getitem__(self, path: str) -> str:
        if path not in self._cache:
            try:
                self._cache[path] = fingerprint((self.root / path).read_bytes())
            except OSError:
                self._cache[path] = ""
        return self._cache[path]


def hash_knowledge(mappings: Mappings, keys: Iterable[str]) -> dict[str, str]:
    """Hash the mapping and the adapter's text of each of `keys`, such as `component:el-table`."""
    tables: dict[str, Mapping[str, Export | ImportMapping]] = {
        "component": mappings.components,
        "directive": mappings.directives,
        "service": mappings.services,
        "import": mappings.imports,
    }
    hashes = {}
    for key in sorted(keys):
        kind, _, name = key.partition(":")
        mapping = tables.get(kind, {}).get(name)
        module = mapping.module.removeprefix("~/") if mapping else ""
        adapter = [mappings.support.get(module + extension) for extension in (".tsx", ".ts", "/index.tsx", "/index.ts")]
        hashes[key] = hash_value((mapping and mapping.model_dump_json(), adapter))
    return hashes


def hash_app_configuration(app: SourceApp) -> str:
    """Hash what the app takes from files outside its root, and from git's ignore rules."""
    ignored = sorted(app.ignored_files), sorted(path.name for path in app.ignored_config_files)
    return hash_value((app.env, app.dev_env, app.defines, app.locked, app.npm_config.format_npmrc(), ignored))


def _hash_outer_configuration(source: Path) -> list[tuple[str, str]]:
    """Hash the files of the enclosing workspace that a build of `source` may read."""
    paths = []
    for inner, parent in zip((source, *source.parents), source.parents[:_MAX_WORKSPACE_DEPTH], strict=False):
        if (inner / ".git").exists():
            break
        paths += [path for pattern in _OUTER_CONFIGURATION for path in sorted(parent.glob(pattern))]
    readable = (path for path in paths if path.is_file() and os.access(path, os.R_OK))
    return [(path.name, fingerprint(path.read_bytes())) for path in readable]


def hash_browser_inputs(project: Project) -> str:
    """Hash the profile's `browser` section, the files that it names, and the project's scenarios."""
    browser = project.profile.browser
    paths = [browser.har, browser.projection, browser.sign_in.storage_state]
    contents = [fingerprint(path.read_bytes()) for path in paths if path and path.is_file()]
    return hash_value((browser, contents, hash_directory(project.directory / "scenarios")))


def hash_home_settings(project: Project) -> str:
    """Hash the home's files that affect `project`, except its tickets, and the workflow's code."""
    home = project.home
    project_files = {
        path: name for path, name in hash_directory(project.directory).items() if not path.startswith("spend.")
    }
    models = [fingerprint(path.read_bytes()) for path in sorted(home.root.glob("*.yaml"))]
    outer = _hash_outer_configuration(project.source)
    return hash_value(
        (
            project_files,
            hash_directory(home.knowledge),
            models,
            hash_browser_inputs(project),
            get_cache_key("workflow"),
            outer,
        )
    )
