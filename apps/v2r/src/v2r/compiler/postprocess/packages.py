"""Turns imports of packages that cannot be installed, or that need Vue and cannot be hosted, into gaps."""

from collections.abc import Sequence
from dataclasses import replace

from v2r.compiler.batch_translation import FileConverter, translate_files
from v2r.compiler.hosting.selection import choose_hosted_packages
from v2r.compiler.layout import Layout
from v2r.compiler.scaffold.manifest import Packages
from v2r.compiler.target.availability import Availability, query_registry
from v2r.compiler.target.config import OutputConfig
from v2r.core.conversion import ConvertedFile
from v2r.lang_vue2.project.app import SourceApp
from v2r.stacks.mapping import Mappings
from v2r.toolchain.node_tools import get_package_name


def check_availability(packages: Packages, app: SourceApp, mappings: Mappings, target: OutputConfig) -> Availability:
    # V2R installs nothing into an existing project. A source without entries is not built, and may have no manifest.
    if target.project is not None or not app.entries:
        return Availability()
    availability = query_registry(packages.inherited, app)
    availability.unavailable.update(packages.unknown)
    availability.unavailable -= {get_package_name(rule.module) for rule in mappings.imports.values()}
    return availability


def exclude_packages(
    availability: Availability, files: Sequence[ConvertedFile], app: SourceApp, mappings: Mappings, layout: Layout
) -> tuple[SourceApp, list[ConvertedFile]]:
    """Record `availability` in `layout` and a copy of `app`, and retranslate the files that import such a package."""
    layout.unavailable_packages = availability.unavailable
    excluded = (availability.unavailable | availability.needing_vue) - layout.hosted_packages.keys()
    if not excluded:
        return app, list(files)
    app = replace(app, vue_peers=app.vue_peers | availability.needing_vue)
    if excluded & availability.needing_vue:
        # Only the registry shows that such a package needs Vue. Hosting it may change the tags of any file.
        hosting = choose_hosted_packages(app, mappings, layout.files)
        if hosting.packages.keys() != layout.hosted_packages.keys():
            layout.hosted_packages = hosting.packages
            return app, translate_files(app, mappings, layout)
    converter = FileConverter(app, mappings, layout)
    return app, [converter.convert_file(file.source) if file.packages & excluded else file for file in files]
