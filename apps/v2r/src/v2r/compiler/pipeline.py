"""Runs the compiler's phases on an app, a directory or a file, in memory. The output is deterministic."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from v2r.compiler.batch_translation import translate_files
from v2r.compiler.file_selection import select_files
from v2r.compiler.hosting.selection import choose_hosted_packages
from v2r.compiler.layout import Layout
from v2r.compiler.postprocess.formatting import format_conversion, format_files
from v2r.compiler.postprocess.packages import check_availability, exclude_packages
from v2r.compiler.postprocess.quarantine import quarantine_scripts, quarantine_sheets
from v2r.compiler.postprocess.type_check import widen_types
from v2r.compiler.scaffold.assemble import assemble_scaffold
from v2r.compiler.scaffold.known_globals import find_known_globals
from v2r.compiler.scaffold.notes import describe_missing_packages
from v2r.compiler.target.config import OutputConfig
from v2r.core.conversion import ConvertedFile, HostedLibrary, collect_outputs
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.routes.page import Page
from v2r.stacks.mapping import Mappings
from v2r.stacks.releases import apply_library_releases
from v2r.toolchain.tool_output import Diagnostic


@dataclass
class Conversion:
    files: list[ConvertedFile]
    scaffold: dict[str, str | bytes]
    """The target's other files: configuration, support code, HTML pages and the public directory."""
    layout: Layout
    existing: bool = False
    """The target is a pre-existing project, which keeps its own configuration."""
    notes: list[str] = field(default_factory=list)
    type_errors: list[Diagnostic] = field(default_factory=list)
    """The errors that remain after type widening."""

    def get_contents(self) -> dict[str, str | bytes]:
        """Return the content of every generated file, by target path."""
        return self.scaffold | collect_outputs(self.files)

    def list_hosted_libraries(self) -> list[HostedLibrary]:
        """The caller knows the pages' import closures, and sets `pages`."""
        libraries = []
        for name, package in self.layout.hosted_packages.items():
            exports = {
                file.source: {each.export for each in file.hosted_components if each.package == name}
                for file in self.files
            }
            libraries.append(
                HostedLibrary(
                    name=name,
                    version=package.version,
                    license=package.license,
                    components=sorted(set().union(*exports.values())),
                    files=[file.source for file in self.files if name in file.packages or exports[file.source]],
                )
            )
        return libraries


def convert_app(
    app: SourceApp,
    mappings: Mappings,
    *,
    pages: Sequence[Page] = (),
    target: OutputConfig | None = None,
    only: Iterable[str] | None = None,
    jobs: int | None = None,
    polish: bool = True,
) -> Conversion:
    """Convert `app`, or its files `only`. `polish=False` skips postprocessing, and needs npm only for hosting."""
    target, mappings = target or OutputConfig(), apply_library_releases(mappings, app.versions)
    layout = target.create_layout(app, select_files(app, only), pages)
    hosting = choose_hosted_packages(app, mappings, layout.files)
    layout.hosted_packages = hosting.packages
    files = translate_files(app, mappings, layout, jobs)
    scaffold = assemble_scaffold(app, files, layout, mappings, target)
    type_errors: list[Diagnostic] = []
    if polish:
        availability = check_availability(scaffold.packages, app, mappings, target)
        app, files = exclude_packages(availability, files, app, mappings, layout)
        quarantine_scripts(files, format_files(files), app, layout)
        # The two steps above may have removed imports.
        scaffold = assemble_scaffold(app, files, layout, mappings, target, availability.peers)
        quarantine_sheets(files, scaffold, app)
        scaffold.known_globals = find_known_globals(app, collect_outputs(files), scaffold.files)
        type_errors = widen_types(files, scaffold, layout, target, app.root)
        type_errors = format_conversion(files, scaffold, type_errors)
    notes = [*hosting.notes, *scaffold.notes, *describe_missing_packages(scaffold, target)]
    scaffold_files = dict(sorted(scaffold.files.items()))
    return Conversion(files, scaffold_files, layout, target.project is not None, notes, type_errors)
