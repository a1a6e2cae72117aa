"""Converts an app, a directory or a file, and writes the result to a target directory."""

from dataclasses import dataclass, replace
from pathlib import Path

from v2r.compiler.pipeline import Conversion, convert_app
from v2r.compiler.scaffold.model import DECLARATIONS_FILE
from v2r.compiler.scaffold.private_files import find_private_content
from v2r.compiler.target.config import OutputConfig
from v2r.compiler.target.path_check import check_target_path
from v2r.compiler.target.registries import check_target_registries
from v2r.compiler.target.writer import TargetWriter
from v2r.core.conversion import HostedLibrary
from v2r.core.errors import UserError
from v2r.core.git import find_work_tree_root, run_git
from v2r.core.git.ignore_rules import ensure_ignored, exclude_locally, format_rules
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, STYLE_EXTENSIONS, SourceApp
from v2r.lang_vue2.project.environment.undefined_variables import find_undefined_variables
from v2r.lang_vue2.project.imports.graph import build_graph
from v2r.lang_vue2.project.infer import infer_app
from v2r.lang_vue2.project.routes.pages import find_pages
from v2r.lang_vue2.project.routes.units import split_units
from v2r.stacks.catalog import normalize_stack_name
from v2r.stacks.load import choose_stack, load_mappings


@dataclass
class WrittenConversion:
    conversion: Conversion
    stack: str
    skipped_paths: list[str]
    """Target files that were not overwritten, because V2R did not write them or they were edited since."""
    hosted: list[HostedLibrary]


def convert_to_directory(
    source: Path, target: Path, *, stack: str | None = None, home: Path | None = None, jobs: int | None = None
) -> WrittenConversion:
    """Convert `source` into `target`, both absolute. Nothing is written unless the conversion completes."""
    _validate_paths(source, target)
    only = [source.name] if source.is_file() else None
    app = replace(infer_app(source.parent), entries=[], notes=[]) if only else infer_app(source)
    stack = normalize_stack_name(stack) if stack else choose_stack(app.dependencies)
    writer = TargetWriter(target)
    mappings = load_mappings(stack, home, fact_sources=[app.root])
    record = writer.read_record()
    output_config = OutputConfig(
        target, written_paths=record.hashes, is_additional_source=record.source not in ("", str(source))
    )
    conversion = convert_app(app, mappings, target=output_config, only=only, jobs=jobs)
    if not conversion.files:
        raise UserError(f"{source} holds nothing to convert.", "Pass a Vue 2 app, or a directory with .vue files.")
    conversion.notes[:0] = app.notes
    if output_config.is_additional_source:
        _merge_declarations(conversion, target)
    conversion.notes += [f"{read.message} {read.fix}" for read in find_undefined_variables(app)]
    packages = {package for file in conversion.files for package in file.packages}
    check_target_registries(app, packages, output_config.project or target, record.hashes)
    hosted = _assign_pages(app, conversion.list_hosted_libraries())
    contents, outputs = conversion.get_contents(), {file.source: file.outputs for file in conversion.files}
    private = find_private_content(app, outputs, contents, contents.__getitem__).paths
    if private and ".gitignore" in contents:
        contents[".gitignore"] = f"{contents['.gitignore']!s}\n{format_rules(private)}"
    try:
        return WrittenConversion(conversion, stack, writer.write_files(contents, str(source)), hosted)
    finally:
        if private and target.is_dir():
            _exclude_from_git(target, private)


def _assign_pages(app: SourceApp, libraries: list[HostedLibrary]) -> list[HostedLibrary]:
    if not libraries:
        return []
    units = split_units(app, find_pages(app), build_graph(app))
    files_by_route = {route: closure | units.shell for route, closure in units.closures.items()}
    return [library.assign_pages(files_by_route) for library in libraries]


def _exclude_from_git(target: Path, paths: frozenset[str]) -> None:
    """Ignore `paths` in `target`, which may have its own `.gitignore` or track them from an earlier conversion."""
    ensure_ignored(target, paths)
    if find_work_tree_root(target):
        exclude_locally(target, paths)
        if tracked := sorted(paths.intersection(run_git(target, "ls-files", "-z").split("\0"))):
            raise UserError(
                f"{target} tracks files that the source keeps out of git: {', '.join(tracked)}.",
                "The conversion is complete. Run git rm --cached on these files, and replace any credential in them.",
            )


def _merge_declarations(conversion: Conversion, target: Path) -> None:
    """Keep the declarations in `target` that the files from an earlier source depend on."""
    path = conversion.layout.get_support_path(DECLARATIONS_FILE)
    if (target / path).is_file():
        lines = (target / path).read_text("utf-8-sig").splitlines()
        lines += [line for line in str(conversion.scaffold[path]).splitlines() if line not in lines]
        conversion.scaffold[path] = "\n".join(lines) + "\n"


def _validate_paths(source: Path, target: Path) -> None:
    if not source.exists():
        raise UserError(f"{source} does not exist.", "Pass a Vue 2 app, a directory of components or one file.")
    if source.is_file() and not source.name.endswith((".vue", *SCRIPT_EXTENSIONS, *STYLE_EXTENSIONS)):
        raise UserError(
            f"{source.name} is not a component, a script or a style sheet.", "Pass a .vue file or a directory."
        )
    check_target_path(target, [source] if source.is_dir() else [])
    if target.suffix in (".tsx", ".jsx") and not target.exists():
        raise UserError(f"{target.name} names a file, but a conversion writes several.", "Pass a directory to --to.")
