"""Finds the hosted package behind a tag, a directive or a filter."""

from v2r.compiler.analyze import html
from v2r.compiler.analyze.project import ProjectAnalysis
from v2r.compiler.hosted_package import HostedPackage, find_hosting_package
from v2r.compiler.names import normalize_name, to_kebab_case, to_pascal_case
from v2r.core.conversion import HostedComponent


def find_imported_component(project: ProjectAnalysis, specifier: str, imported: str) -> HostedComponent | None:
    package = find_hosting_package(project.layout.hosted_packages, specifier)
    export = package and package.export_names.get((specifier, imported))
    return HostedComponent(package.name, export, imported, specifier) if package and export else None


def find_registered_component(project: ProjectAnalysis, tag_name: str) -> HostedComponent | None:
    """Return the component that the app itself registers globally, as in `Vue.component('x', ImportedComponent)`."""
    origin = project.usage.component_imports.get(normalize_name(tag_name))
    return origin and find_imported_component(project, *origin)


def find_plugin_component(project: ProjectAnalysis, tag_name: str) -> HostedComponent | None:
    """Return the component that a loader imports for `tag_name`, or that a hosted plug-in may register."""
    export = to_pascal_case(tag_name)
    for candidate in project.layout.hosted_packages.values():
        if specifier := candidate.auto_imports.get(("component", export)):
            return HostedComponent(candidate.name, export, export, specifier)
    package = find_registering_package(project, tag_name)
    if package is None:
        return None
    if export in package.export_names.values():
        export = f"Global{export}"
    # Vue finds every spelling from the kebab-case one, unless that is an element's name, as for `<Button>`.
    kebab_name = to_kebab_case(tag_name)
    is_element = html.is_html_tag(kebab_name) or kebab_name in html.SVG_TAGS
    return HostedComponent(package.name, export, to_pascal_case(tag_name) if is_element else kebab_name)


def find_registering_package(project: ProjectAnalysis, asset_name: str) -> HostedPackage | None:
    """Return the hosted package whose code spells `asset_name` most often, if any does."""
    package = max(
        project.layout.hosted_packages.values(), key=lambda each: each.count_mentions(asset_name), default=None
    )
    return package if package and package.count_mentions(asset_name) else None
