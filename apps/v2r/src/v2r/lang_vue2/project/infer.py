"""Infers a `SourceApp` from its files. Configuration is evaluated statically and never executed."""

import os
import posixpath
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path

from v2r.core.errors import UserError
from v2r.lang_vue2.parse.template_parser import Whitespace
from v2r.lang_vue2.project.app import CommittedSettings, SourceApp
from v2r.lang_vue2.project.app_package import (
    SOURCE_DIRECTORY_FIX,
    find_app_manifest,
    link_workspace_packages,
    read_dependencies,
    read_nested_manifests,
    require_vue_2,
)
from v2r.lang_vue2.project.bundler import defines, options
from v2r.lang_vue2.project.bundler.aliases import read_aliases
from v2r.lang_vue2.project.bundler.build_scripts import find_build_command, find_serve_command
from v2r.lang_vue2.project.bundler.config_loading import load_config
from v2r.lang_vue2.project.bundler.dev_proxy import read_proxy
from v2r.lang_vue2.project.bundler.entries import create_entries, glob_entry_files, read_entries
from v2r.lang_vue2.project.bundler.sprites import read_sprites
from v2r.lang_vue2.project.bundler.style_prelude import read_style_prelude
from v2r.lang_vue2.project.environment.uncommitted_files import UncommittedFiles
from v2r.lang_vue2.project.files import list_files
from v2r.lang_vue2.project.frameworks.registry import get_framework
from v2r.lang_vue2.project.packages.manifest import (
    Manifest,
)
from v2r.lang_vue2.project.routes.routers import read_routers
from v2r.lang_vue2.project.static.bundler_config import BundlerConfig


@dataclass(frozen=True)
class Overrides:
    """Profile settings that replace inferred values. Paths are relative to the app's root."""

    pages_dir: str | None = None
    entry_glob: str | None = None
    entries: list[str] | None = None
    aliases: dict[str, str] | None = None
    env: dict[str, str] | None = None
    build_script: str | None = None
    whitespace: Whitespace | None = None
    base_url: str | None = None
    fact_sources: Sequence[Path] = ()
    """Other repositories, which may contain the app's private packages."""


def infer_app(root: Path, overrides: Overrides | None = None) -> SourceApp:
    """`root` is an app, a subdirectory of one, a repository that contains one, or a directory of components."""
    overrides = overrides or Overrides()
    app = SourceApp(_validate_root(root))
    files = list_files(app.root)
    nested_manifests = read_nested_manifests(app, files)
    manifest = find_app_manifest(app, files, nested_manifests)
    app.name, app.dependencies = manifest.name or app.root.name, manifest.dependencies
    read_dependencies(app, manifest, overrides.fact_sources)
    require_vue_2(app, manifest, files)

    command = find_build_command(manifest.scripts, overrides.build_script)
    app.build = replace(command, variables=command.variables | (overrides.env or {}))
    config, dev_config = _load_configs(app, manifest)
    _read_layout(app, config)
    read_aliases(app, config)
    link_workspace_packages(app, nested_manifests)
    app.aliases |= {prefix: posixpath.normpath(path) for prefix, path in (overrides.aliases or {}).items()}
    _read_values(app, config, dev_config, overrides)
    _read_options(app, config, overrides)
    _read_entries(app, config, overrides)

    # The copy has no cached `files`, so its list includes the hidden directories that contain entries.
    app = replace(app)
    input_files = {*config.input_files, *dev_config.input_files}
    _find_ignored_files(app, manifest, input_files)
    if not input_files.isdisjoint(app.ignored_config_files):
        app.committed = _read_committed_settings(app, manifest, overrides)
    _read_router_options(app)
    if not overrides.base_url:
        _reset_asset_only_base_url(app)
    return app


def _load_configs(
    app: SourceApp, manifest: Manifest, is_excluded: Callable[[Path], bool] = lambda _: False
) -> tuple[BundlerConfig, BundlerConfig]:
    """Return the configurations of the build and of the dev server."""
    return (
        load_config(app, manifest, app.build, False, is_excluded),
        load_config(app, manifest, find_serve_command(manifest.scripts), True, is_excluded),
    )


def _read_layout(app: SourceApp, config: BundlerConfig) -> None:
    app.bundler, app.package_dir = config.bundler, config.resolve_path(".")
    app.env_dir = get_framework(config.bundler).get_env_dir(config)
    source_dir = config.resolve_path("src" if (config.directory / "src").is_dir() else ".")
    app.source_dir = "." if source_dir.startswith("..") else source_dir


def _read_values(app: SourceApp, config: BundlerConfig, dev_config: BundlerConfig, overrides: Overrides) -> None:
    """Set the fields that `CommittedSettings` has."""
    framework = get_framework(app.bundler)
    app.base_url = overrides.base_url or options.read_public_path(config)
    app.env, app.defines = defines.read_client_values(config, app.notes)
    app.env["BASE_URL"] = framework.relative_base_url if app.base_url == "./" else app.base_url
    app.env |= overrides.env or {}
    app.dev_env = {"BASE_URL": app.env["BASE_URL"]} | defines.read_client_values(dev_config, [])[0]
    # The target builds in production mode, so another `MODE` must become an ordinary variable.
    if app.build.mode != "production" and "MODE" in framework.get_builtin_env(app.build.mode, is_production=True):
        app.env["MODE"], app.dev_env["MODE"] = app.build.mode, find_serve_command(config.manifest.scripts).mode
    app.proxy = read_proxy(dev_config)
    app.title = options.read_title(config) or app.name
    app.style_prelude = read_style_prelude(app, config)


def _read_options(app: SourceApp, config: BundlerConfig, overrides: Overrides) -> None:
    app.env_prefixes = defines.read_prefixes(config)
    app.provided = defines.read_provided_globals(config)
    app.vue_is_global = options.is_vue_external(config)
    app.whitespace = overrides.whitespace or options.read_whitespace(config)
    app.sprites = read_sprites(config)
    app.public_dir, app.public_prefix = options.read_public_dir(config)
    app.pages_dir = _validate_pages_dir(app.root, overrides.pages_dir)


def _read_entries(app: SourceApp, config: BundlerConfig, overrides: Overrides) -> None:
    app.entries = read_entries(app, config)
    files = [posixpath.normpath(file) for file in overrides.entries or []]
    if overrides.entry_glob:
        files += glob_entry_files(app, overrides.entry_glob)
    if files:
        app.entries = create_entries(app, config, list(dict.fromkeys(files)))


def _find_ignored_files(app: SourceApp, manifest: Manifest, input_files: set[Path]) -> None:
    is_uncommitted = UncommittedFiles(
        min(app.root, manifest.directory, key=lambda path: len(path.parts))
    ).is_uncommitted
    config_files = {*input_files, *app.npm_config.files, *(app.env_dir or manifest.directory).glob(".env*")}
    app.ignored_files = frozenset(file for file in app.files if is_uncommitted(app.root / file))
    app.ignored_config_files = frozenset(path for path in config_files if path.is_file() and is_uncommitted(path))


def _read_committed_settings(app: SourceApp, manifest: Manifest, overrides: Overrides) -> CommittedSettings:
    copy = replace(app, notes=[])
    _read_values(copy, *_load_configs(copy, manifest, app.ignored_config_files.__contains__), overrides)
    return CommittedSettings(*(getattr(copy, field.name) for field in fields(CommittedSettings)))


def _read_router_options(app: SourceApp) -> None:
    routers = read_routers(app)
    app.entries = [
        replace(entry, router_mode=router.mode, router_base=router.base)
        if (router := routers.get(entry.file))
        else entry
        for entry in app.entries
    ]


def _reset_asset_only_base_url(app: SourceApp) -> None:
    """Use `/` if `base_url` locates only the assets, as a CDN URL does, and the pages are served elsewhere."""
    has_other_router_base = any(
        entry.router_mode == "history" and not entry.router_base.startswith(app.base_url) for entry in app.entries
    )
    if app.base_url not in ("/", "./") and (has_other_router_base or "//" in app.base_url):
        app.notes.append(f"The build loads its assets from {app.base_url}, apart from its pages. V2R uses / for both.")
        app.base_url = app.env["BASE_URL"] = app.dev_env["BASE_URL"] = "/"
        if app.committed:
            app.committed = replace(app.committed, base_url="/")


def _validate_root(root: Path) -> Path:
    if not root.is_dir():
        cause = "is a file, not a directory" if root.exists() else "does not exist"
        raise UserError(f"{root} {cause}.", SOURCE_DIRECTORY_FIX)
    if not os.access(root, os.R_OK | os.X_OK):
        raise UserError(f"{root} can't be read.", "Check the directory's permissions.")
    return root.resolve()


def _validate_pages_dir(root: Path, pages_dir: str | None) -> str | None:
    if pages_dir is not None and not (root / pages_dir).is_dir():
        raise UserError(f"pages_dir {pages_dir} is not a directory in {root}.", "Correct or remove it in the profile.")
    return pages_dir and posixpath.normpath(pages_dir)
