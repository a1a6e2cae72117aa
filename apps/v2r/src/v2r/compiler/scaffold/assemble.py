"""Assembles the scaffold from the imports of the converted files and the source's build settings."""

import posixpath
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from pathlib import PurePosixPath

from v2r.compiler.emit.styles.convert import needs_postcss_plugin
from v2r.compiler.layout import Layout, get_subpath, get_suffix
from v2r.compiler.runtime_exports import REDIRECTS
from v2r.compiler.scaffold import hosted_modules, templates
from v2r.compiler.scaffold.environment import render_env_files
from v2r.compiler.scaffold.html_pages import render_html_pages
from v2r.compiler.scaffold.imports import ImportCollector, get_support_files
from v2r.compiler.scaffold.local_config import create_committed_app, create_local_config
from v2r.compiler.scaffold.manifest import (
    Packages,
    choose_packages,
    get_types_package,
    list_style_tools,
    render_package_json,
)
from v2r.compiler.scaffold.model import Scaffold
from v2r.compiler.scaffold.node_globals import render_node_globals
from v2r.compiler.scaffold.notes import describe_hosting_steps, describe_manual_steps
from v2r.compiler.scaffold.react_versions import apply_react_versions
from v2r.compiler.scaffold.vite_config import list_used_sprites, render_vite_files
from v2r.compiler.target.config import OutputConfig
from v2r.compiler.target.react_versions import get_react_versions
from v2r.core.conversion import ConvertedFile, collect_outputs
from v2r.core.secret_files import is_secret
from v2r.lang_vue2.project.app import SourceApp
from v2r.stacks.mapping import Mappings
from v2r.toolchain.node_tools import get_package_name
from v2r.toolchain.tool_config import read_tool_config, render_tsconfig

_POSTCSS_FILES = ("postcss.config.mjs", "tooling/scoped-styles.mjs")


def assemble_scaffold(
    app: SourceApp,
    files: Sequence[ConvertedFile],
    layout: Layout,
    mappings: Mappings,
    target: OutputConfig,
    peers: Mapping[str, set[str]] | None = None,
) -> Scaffold:
    """Also sets `packages` on each of `files`. `peers` holds the required peer dependencies of each package."""
    is_new = target.project is None
    is_app = is_new and bool(app.entries)
    outputs = collect_outputs(files)
    imports = ImportCollector(layout, mappings)
    for file in files:
        file.packages = imports.add_outputs(file.outputs)
    imports.add_support(name for name in get_support_files(mappings) if name.endswith(".d.ts"))
    component_modules = hosted_modules.render_component_modules(files, layout)
    imports.add_outputs(component_modules)
    replacements = hosted_modules.list_replacements(layout)
    imports.add_support(replacements.values())
    hosted = layout.hosted_packages.values()
    imports.packages.update(layout.hosted_packages)
    hosted_suffixes = {suffix for package in hosted for suffix in package.style_suffixes}
    node_globals = {}
    if is_app:
        imports.add_support(["runtime/sprite"] if list_used_sprites(app, layout) else [])
        node_globals = render_node_globals(app, layout, mappings, outputs, imports.packages)
        imports.add_outputs(node_globals)
    peer_packages = {peer for name in imports.packages for peer in (peers or {}).get(name, ())}
    peer_packages |= {name for package in hosted for name in package.external_packages} - REDIRECTS.keys()
    # Without a lock file, a hosted package is pinned to the release that was inspected.
    locked_app = replace(app, locked={package.name: package.version for package in hosted} | app.locked)
    packages = _resolve_packages(imports, peer_packages, locked_app, mappings)
    packages.overrides = hosted_modules.list_overrides(layout)
    scaffold = Scaffold({**node_globals, **component_modules}, packages, app.npm_config)
    scaffold.generated_scripts = {*component_modules, hosted_modules.PLUGIN_FILE}
    scaffold.notes += describe_hosting_steps(layout, packages, target) if replacements else ()
    scaffold.notes += describe_manual_steps(app, packages, target)
    scaffold.style_packages, scaffold.loaded_sheets = imports.style_packages, imports.loaded_sheets

    npmrc = templates.read_template("npmrc") if peer_packages or (hosted and is_new) else ""
    if npmrc := npmrc + (app.npm_config.format_npmrc() if is_new else ""):
        scaffold.files[".npmrc"] = npmrc
    if needs_postcss_plugin(outputs):
        scaffold.files |= {path: templates.read_template(path) for path in _POSTCSS_FILES}
    pages = {}
    if is_app:
        committed_app, local_config = create_committed_app(app), create_local_config(app, outputs)
        pages = render_html_pages(committed_app, outputs, list(node_globals), layout, scaffold.notes)
        scaffold.files |= pages | local_config | _read_public_files(app)
        scaffold.files |= render_vite_files(
            committed_app, layout, packages, outputs, bool(local_config), imports.has_classic_scripts, hosted_suffixes
        )
    scaffold.files |= imports.support_files
    if replacements:
        plugin = hosted_modules.render_resolver_plugin(replacements, layout, imports.support_files)
        scaffold.files[hosted_modules.PLUGIN_FILE] = plugin
    if packages.overrides:
        path = f"{hosted_modules.EMPTY_PACKAGE_DIRECTORY}/package.json"
        scaffold.files[path] = templates.read_template(path)
    scaffold.style_tools = list_style_tools([*outputs, *scaffold.files, *(f"sheet{each}" for each in hosted_suffixes)])
    if is_new:
        scaffold.files |= render_env_files(app, outputs | pages) | _render_project_files(app, layout, scaffold)
        scaffold.untyped_packages = _list_untyped_packages(packages, imports)
    # The declarations of a hosted package refer to Vue's.
    scaffold.untyped_packages |= {name + subpath for name in layout.hosted_packages for subpath in ("", "/*")}
    scaffold.untyped_modules = {"*.js", *(["*?script"] if imports.has_classic_scripts else [])}
    scaffold.untyped_modules |= {f"*{get_suffix(path)}" for path in outputs if path.endswith((".mjs", ".cjs", ".jsx"))}
    scaffold.update_declarations(layout)
    apply_react_versions(scaffold, get_react_versions(target))
    return scaffold


def _resolve_packages(
    imports: ImportCollector, peer_packages: Set[str], app: SourceApp, mappings: Mappings
) -> Packages:
    # A dependency of the source keeps its version, unless a used adapter requires the stack's version.
    adapter_packages = imports.support_packages | set(map(get_types_package, imports.support_packages))
    app_packages = app.dependencies.keys() - adapter_packages
    stack_versions = {name: version for name, version in mappings.packages.items() if name not in app_packages}
    names = imports.packages | (app.dependencies.keys() & peer_packages)
    packages = choose_packages(names, app, replace(mappings, packages=stack_versions))
    packages.pin_ranges(imports.deep_imported_packages)
    return packages


def _list_untyped_packages(packages: Packages, imports: ImportCollector) -> set[str]:
    """Return `declare module` patterns for the source's packages that TypeScript files import."""
    names = imports.checked_packages.intersection([*packages.inherited, *packages.aliases, *packages.unknown])
    return {get_package_name(name) + subpath for name in names for subpath in ("", "/*")}


def _read_public_files(app: SourceApp) -> dict[str, bytes]:
    pages = {entry.html for entry in app.entries}
    return {
        posixpath.join("public", app.public_prefix, name): (app.root / file).read_bytes()
        for file in sorted(app.files - pages)
        if app.public_dir
        and (name := get_subpath(file, app.public_dir))
        and not is_secret(PurePosixPath(name))
        and not posixpath.basename(name).startswith((".DS_Store", ".git"))
    }


def _render_project_files(app: SourceApp, layout: Layout, scaffold: Scaffold) -> dict[str, str]:
    return {
        ".gitignore": templates.read_template("gitignore"),
        ".oxfmtrc.json": read_tool_config("oxfmtrc.json"),
        ".oxlintrc.json": read_tool_config("oxlintrc.json"),
        "README.md": templates.render_template(
            "README.md",
            name=app.name,
            inputs=app.entries,
            support_directory=layout.support_directory,
            hosted=layout.hosted_packages,
        ),
        "package.json": render_package_json(app, scaffold.packages, scaffold.style_tools, bool(app.entries)),
        "tsconfig.json": render_tsconfig(layout.code_directory, layout.aliases),
    }
