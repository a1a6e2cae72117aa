"""Chooses the packages to host: those that need Vue, have no mapping, and publish a build for Vue 2."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from v2r.compiler.hosted_package import HostedPackage
from v2r.compiler.hosting import build_plugins
from v2r.compiler.hosting.app_requests import Requests, collect_requests
from v2r.compiler.hosting.package_code import read_loaded_code, resolve_request
from v2r.compiler.layout import get_suffix
from v2r.compiler.mapping_rules import find_rule
from v2r.compiler.names import get_name_from_path, to_pascal_case
from v2r.compiler.runtime_exports import COMPILED_AWAY, REDIRECTS
from v2r.compiler.scaffold.manifest import get_source_version
from v2r.compiler.target.availability import query_registry
from v2r.core.errors import UserError
from v2r.lang_vue2.project.app import STYLE_EXTENSIONS, SourceApp
from v2r.lang_vue2.project.packages.manifest import read_json
from v2r.stacks.mapping import Mappings
from v2r.toolchain.node_tools import get_package_name
from v2r.toolchain.target_tools import install_packages


@dataclass
class Hosting:
    packages: dict[str, HostedPackage] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


class _NotHostableError(Exception):
    """The message completes the sentence "It is not hosted, because ..."."""


def choose_hosted_packages(app: SourceApp, mappings: Mappings, paths: Collection[str]) -> Hosting:
    """Install the candidates that `paths` import into the cache, without their scripts, and inspect them."""
    hosting, candidates = Hosting(), _filter_candidates(app, mappings, app.dependencies)
    requests = collect_requests(app, paths, candidates) if candidates else {}
    # A package of which the app imports only CSS, such as vue2-animate, needs no Vue whatever its name.
    versions = {
        name: get_source_version(name, app) or "*"
        for name in sorted(requests)
        if name in app.vue_peers or not all(specifier.endswith(".css") for specifier in requests[name])
    }
    for name in sorted(query_registry(versions, app).unavailable):
        hosting.notes.append(f"{name} is not hosted, because the registry does not have the release that the app uses.")
        del versions[name]
    if not versions:
        return hosting
    try:
        modules = install_packages(versions, app.npm_config.get_variables()).resolve()
    except UserError:
        hosting.notes.append(f"{', '.join(versions)} could not be installed, and so not hosted. Check npm's registry.")
        return hosting
    # Apps import the dependencies of their kit without declaring them.
    hoisted = _filter_candidates(app, mappings, {path.name for path in modules.iterdir()} - app.dependencies.keys())
    undeclared = collect_requests(app, paths, hoisted) if hoisted else {}
    requests |= undeclared
    for name in [*versions, *sorted(undeclared)]:
        try:
            hosting.packages[name] = _inspect_package(app, mappings, modules, name, requests[name])
        except (_NotHostableError, UserError) as error:
            hosting.notes.append(f"{name} is not hosted, because {error}.")
    if any(package.auto_imports for package in hosting.packages.values()) and (
        variables := build_plugins.find_injected_variables(app)
    ):
        hosting.notes.append(
            f"The source's build prepends {variables} to Vuetify's sheets, and the target's does not. "
            "Import it in css.preprocessorOptions.sass.additionalData."
        )
    return hosting


def _filter_candidates(app: SourceApp, mappings: Mappings, names: Iterable[str]) -> set[str]:
    """Loose components have no entry that installs a plug-in, and no build that could resolve `vue`."""
    decided = {*REDIRECTS, *COMPILED_AWAY, *app.local_packages, *map(get_package_name, mappings.imports)}
    decided |= {subject for code, subject in mappings.dropped if code == "unmapped-import"}
    undecided = set(names) - decided if app.entries else ()
    return {name for name in undecided if app.is_vue_only(name) and not find_rule(mappings.imports, name)}


def _inspect_package(app: SourceApp, mappings: Mappings, modules: Path, name: str, requests: Requests) -> HostedPackage:
    manifest = read_json(modules / name / "package.json")
    peers = manifest.get("peerDependencies") or {}
    if not _accepts_vue_2(str(peers.get("vue") or (manifest.get("dependencies") or {}).get("vue") or "*")):
        raise _NotHostableError("it requires Vue 3")
    scripts = sorted(each for each in requests if each and get_suffix(each) not in STYLE_EXTENSIONS)
    export_styles = build_plugins.find_export_styles(app, name, sorted(requests.get(name, ())), modules.parent)
    auto_specifiers = build_plugins.list_auto_import_specifiers(app, scripts)
    added_styles = dict.fromkeys(each for styles in export_styles.values() for each in styles)
    code = read_loaded_code(app, modules, [*filter(None, sorted(requests)), *auto_specifiers, *added_styles])
    excluded = code.uncompiled_specifiers | {each for each in scripts if not resolve_request(each, modules.parent)}
    if name in excluded or (scripts and excluded.issuperset(scripts)):
        is_uncompiled = bool(code.uncompiled_specifiers)
        raise _NotHostableError(
            "the app imports uncompiled .vue files from it" if is_uncompiled else "it lacks the imported files"
        )
    for library, rule in mappings.imports.items():
        renders_library = any("-" in tag and code.words[tag] for tag in rule.tags.values())
        if library in app.dependencies and renders_library and library not in (manifest.get("dependencies") or {}):
            raise _NotHostableError(f"it renders components of {library}, which the target replaces")
    return HostedPackage(
        name,
        str(manifest.get("version", "")),
        _read_license(manifest),
        module=f"hosted/{name.removeprefix('@').replace('/', '-')}",
        excluded_specifiers=excluded,
        export_names=_assign_export_names(requests),
        words=code.words,
        installs_mixin=code.installs_mixin,
        boolean_props=code.boolean_props,
        external_packages=code.external_packages | (peers.keys() - REDIRECTS.keys() - {"vue-template-compiler"}),
        vue_dependencies={each for each in REDIRECTS if (modules / each / "package.json").is_file()},
        style_suffixes=code.style_suffixes | set(map(get_suffix, requests)).intersection(STYLE_EXTENSIONS),
        export_styles=export_styles,
        auto_imports=build_plugins.index_auto_imports(auto_specifiers, code.words),
    )


def _accepts_vue_2(version_range: str) -> bool:
    """Each alternative's first number is its lowest major version, unless it is an upper bound."""
    majors = (re.match(r"[\s^~>=v]*(\d+)", alternative) for alternative in version_range.split("||"))
    return any(major is None or int(major[1]) <= 2 for major in majors)


def _read_license(manifest: Mapping[str, Any]) -> str:
    declared = manifest.get("license") or manifest.get("licenses") or []
    entries = declared if isinstance(declared, list) else [declared]
    return (
        " OR ".join(str(each.get("type", "") if isinstance(each, dict) else each) for each in entries) or "undeclared"
    )


def _assign_export_names(requests: Requests) -> dict[tuple[str, str], str]:
    names: dict[tuple[str, str], str] = {}
    for specifier in sorted(requests):
        for imported in sorted(requests[specifier]):
            name = to_pascal_case(get_name_from_path(specifier) if imported in ("default", "*") else imported)
            names[specifier, imported] = f"{name}{len(names)}" if name in names.values() else name
    return names
