"""Renders what hosted packages add to a target: a module of components for each, and the way they resolve `vue`."""

from collections.abc import Iterable, Mapping

from v2r.compiler.hosted_package import COMPAT_MODULE, HOST_MODULE
from v2r.compiler.layout import Layout, get_relative_specifier
from v2r.compiler.runtime_exports import REDIRECTS
from v2r.compiler.scaffold import templates
from v2r.core.conversion import ConvertedFile, HostedComponent

PLUGIN_FILE = "tooling/hosted-packages.mjs"
EMPTY_PACKAGE_DIRECTORY = "tooling/empty-package"
_COMPAT_PACKAGES = ("vue", "vue-demi", "@vue/composition-api")


def render_component_modules(files: Iterable[ConvertedFile], layout: Layout) -> dict[str, str]:
    """Return, for each hosted package, the module that exports the components that `files` render."""
    merged: dict[tuple[str, str], HostedComponent] = {}
    for component in sorted({component for file in files for component in file.hosted_components}):
        known = merged.get(key := (component.package, component.export), component)
        merged[key] = known._replace(events=tuple(sorted({*known.events, *component.events})))
    modules = {}
    for package in layout.hosted_packages.values():
        if components := [component for component in merged.values() if component.package == package.name]:
            path = layout.get_support_path(f"{package.module}.ts")
            modules[path] = templates.render_template(
                "hosted.ts",
                package=package.name,
                host_specifier=get_relative_specifier(path, layout.get_support_path(HOST_MODULE)),
                components=components,
            )
    return modules


def list_replacements(layout: Layout) -> dict[str, str]:
    """Return the support module for each of Vue's own packages that hosted code may import."""
    packages = [package for package in layout.hosted_packages.values() if package.loads_scripts]
    imported = {name for package in packages for name in package.external_packages}
    replacements = {name: module for name, module in REDIRECTS.items() if name.partition("/")[0] in imported}
    return replacements | dict.fromkeys(_COMPAT_PACKAGES, COMPAT_MODULE) if packages else {}


def render_resolver_plugin(replacements: Mapping[str, str], layout: Layout, support_paths: Iterable[str]) -> str:
    files = {path.rpartition(".")[0].removesuffix("/index"): path for path in support_paths}
    paths = {name: files[layout.get_support_path(module)] for name, module in sorted(replacements.items())}
    return templates.render_template(
        PLUGIN_FILE, paths={name: get_relative_specifier(PLUGIN_FILE, path) for name, path in paths.items()}
    )


def list_overrides(layout: Layout) -> dict[str, str]:
    """Return npm's `overrides` for the packages that list Vue as a dependency instead of a peer."""
    names = {name for package in layout.hosted_packages.values() for name in package.vue_dependencies}
    return dict.fromkeys(sorted(names), f"file:{EMPTY_PACKAGE_DIRECTORY}")
