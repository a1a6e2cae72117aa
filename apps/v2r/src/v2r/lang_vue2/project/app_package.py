"""Finds the package that contains the app, reads its dependencies, and checks that it uses Vue 2."""

import re
from collections.abc import Sequence
from pathlib import Path

from v2r.core.errors import UserError
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, SourceApp
from v2r.lang_vue2.project.packages.lock_files import read_lock
from v2r.lang_vue2.project.packages.manifest import (
    Manifest,
    find_local_packages,
    package_depends_on_vue,
    parse_major_versions,
    read_manifest,
)
from v2r.lang_vue2.project.packages.npm_config import NpmConfig
from v2r.lang_vue2.project.packages.workspace import find_workspace_packages, find_workspace_root

SOURCE_DIRECTORY_FIX = "Pass the directory that contains the Vue 2 app's package.json."
_VUE_3_BOOTSTRAP = re.compile(rb"""import\s*\{[^}]*\bcreate(?:SSR)?App\b[^}]*\}\s*from\s*['"]vue['"]""")
_MAX_PARENT_LEVELS = 4


def read_dependencies(app: SourceApp, manifest: Manifest, fact_sources: Sequence[Path]) -> None:
    app.workspace_root = find_workspace_root(manifest.directory)
    app.npm_config = NpmConfig.find_in(filter(None, [app.workspace_root, manifest.directory]))
    lock = read_lock(manifest, app.workspace_root)
    app.lock_file, app.locked, app.locked_versions = lock.file, lock.versions, frozenset(lock.all_versions)
    app.locked_integrity = lock.integrity
    app.local_packages = find_local_packages(manifest, fact_sources)
    for name, directory in find_workspace_packages(app.workspace_root or manifest.directory).items():
        if name in app.dependencies and directory != manifest.directory and name not in lock.published:
            # With a plain range, npm would install a public package of the same name.
            app.dependencies[name], app.local_packages[name] = "workspace:*", directory
    local_peers = (name for name, directory in app.local_packages.items() if package_depends_on_vue(directory))
    app.vue_peers = frozenset({*lock.vue_peers, *local_peers})


def read_nested_manifests(app: SourceApp, files: frozenset[str]) -> list[Manifest]:
    paths = sorted(file for file in files if file.endswith("/package.json") and file.count("/") <= 3)
    manifests = []
    for path in paths:
        try:
            manifests.append(read_manifest((app.root / path).parent))
        except UserError:
            # For example a generator's template, which is not part of the app.
            app.notes.append(f"{path} is not valid JSON and was skipped.")
    return manifests


def find_app_manifest(app: SourceApp, files: frozenset[str], packages: list[Manifest]) -> Manifest:
    root_manifest = read_manifest(app.root)
    if root_manifest.vue_range and not (root_manifest.data.get("workspaces") and not (app.root / "src").is_dir()):
        return root_manifest
    inner = [manifest for manifest in packages if "vue" in manifest.dependencies]
    apps = [
        package for package in inner if any((package.directory / name).exists() for name in ("index.html", "public"))
    ] or inner
    if len(apps) == 1:
        # If components exist outside every package, those are the source and the app is only their demo.
        directories = tuple(f"{package.directory.relative_to(app.root).as_posix()}/" for package in packages)
        if all(file.startswith(directories) for file in files if file.endswith(".vue")):
            return apps[0]
    if len(apps) > 1:
        names = ", ".join(package.directory.relative_to(app.root).as_posix() for package in apps)
        app.notes.append(
            f"{app.root.name} contains several Vue packages: {names}. Pass one of them as SOURCE to find its pages."
        )
    if not root_manifest.data:
        ancestors = app.root.parents[:_MAX_PARENT_LEVELS]
        outer = next((directory for directory in ancestors if (directory / "package.json").is_file()), None)
        if outer and (manifest := read_manifest(outer)).vue_range:
            return manifest
    return root_manifest


def link_workspace_packages(app: SourceApp, packages: list[Manifest]) -> None:
    """Replace each dependency on one of `packages` with an alias, so that its code is migrated as source."""
    for manifest in packages:
        if manifest.name in app.dependencies:
            directory = manifest.directory.relative_to(app.root).as_posix()
            main_paths = [manifest.data.get(key) for key in ("source", "module", "main")] + ["src/index", "index"]
            main_files = [
                file
                for main_path in main_paths
                if main_path and (file := app.resolve_import("", f"./{directory}/{main_path}"))
            ]
            app.aliases |= {manifest.name: directory} | ({f"{manifest.name}$": main_files[0]} if main_files else {})
            del app.dependencies[manifest.name]


def require_vue_2(app: SourceApp, manifest: Manifest, files: frozenset[str]) -> None:
    versions = parse_major_versions(app.locked.get("vue") or manifest.vue_range or "")
    scripts = sorted((file for file in files if file.endswith(SCRIPT_EXTENSIONS)), key=len)
    main_paths = [file for file in scripts if re.fullmatch(r"(src/)?main\.\w+", file)]
    if not versions and any(_VUE_3_BOOTSTRAP.search((app.root / file).read_bytes()) for file in main_paths):
        versions = {3}
    if versions and 2 not in versions:
        raise UserError(
            f"{manifest.directory} is a Vue {max(versions)} app, and V2R migrates Vue 2 only.",
            "Pass a directory whose package.json depends on vue 2.x.",
        )
    if manifest.vue_range or any(file.endswith(".vue") for file in files):
        return
    if not any(re.search(rb"""['"]vue['"]|\bVue\.""", (app.root / file).read_bytes()) for file in scripts):
        raise UserError(
            f"{app.root} contains no Vue app: it has no .vue file, and no script references Vue.",
            SOURCE_DIRECTORY_FIX,
        )
