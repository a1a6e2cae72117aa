"""S0: finds the pages and their import closures, compiles the app, and creates tickets for the gaps."""

from functools import partial

from anyio import to_thread

from flow_core import BlobStore, Flow, hash_directory, hash_value, write_model
from v2r.core.cache_keys import get_cache_key
from v2r.core.conversion import ConvertedFile, HostedLibrary
from v2r.core.errors import UserError
from v2r.lang_vue2.project.environment.undefined_variables import find_undefined_variables
from v2r.lang_vue2.project.imports.graph import CODE_EXTENSIONS, build_graph
from v2r.lang_vue2.project.infer import Overrides, infer_app
from v2r.lang_vue2.project.routes.pages import find_pages
from v2r.lang_vue2.project.routes.registrations import find_unused_gap_files
from v2r.lang_vue2.project.routes.units import split_units
from v2r.stacks.load import choose_stack
from v2r.stacks.mapping import Mappings
from v2r.stacks.releases import list_release_notes
from v2r.tickets.census import Census
from v2r.tickets.store import TicketStore
from v2r.workflow.delivery.repository import TargetRepository
from v2r.workflow.stages.privacy import protect_compilation
from v2r.workflow.store.disk_space import check_disk_space
from v2r.workflow.store.drafts import Compilation, Draft
from v2r.workflow.store.input_hashes import SourceHashes, hash_app_configuration
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import RankedTicket, Survey, SurveyedPage
from v2r.workflow.store.survey_result import SourceAnalysis, SurveyResult
lazy from v2r.compiler.target.config import OutputConfig
lazy from v2r.compiler.target.registries import check_target_registries
lazy from v2r.workers.compiler import draft_app


def read_source_app(project: Project, needs_pages: bool = True) -> SourceAnalysis:
    """Analyse the source without writing, so that unusable input is refused before any file is created."""
    profile, settings = project.profile, project.profile.source
    overrides = Overrides(
        pages_dir=settings.pages_dir,
        entry_glob=settings.entry_glob,
        aliases=settings.aliases,
        env=settings.env,
        build_script=settings.build_script or profile.browser.original.build,
        fact_sources=profile.fact_sources,
    )
    app = infer_app(project.source, overrides)
    pages = find_pages(app)
    if needs_pages and not pages:
        raise UserError(
            f"No page was found in {project.source}.",
            "Pass the directory that contains the app's package.json, or set source.entry_glob or source.pages_dir "
            "in a profile (v2r init). For loose components, use v2r convert.",
        )
    stack = profile.stack or choose_stack(app.dependencies)
    tickets = TicketStore(project.home.root, project.name, stack, profile.fact_sources)
    return SourceAnalysis(app, pages, split_units(app, pages, build_graph(app)), tickets, SourceHashes(project.source))


async def run_survey(
    flow: Flow, project: Project, source: SourceAnalysis, target: TargetRepository | None
) -> SurveyResult:
    """With `target=None` the drafts are only counted, so they are not formatted."""
    tickets, blobs = source.tickets, BlobStore(project.state_directory / "blobs")
    problems = [str(problem) for problem in tickets.harvest_answers().problems]
    mappings = tickets.load_mappings()
    polish = target is not None or any(
        ticket.answer and ticket.answer.decision == "hand" for ticket in tickets.list_tickets()[0]
    )
    profile = project.profile
    inputs = (
        hash_directory(project.source),
        (source.app.vue_peers, hash_app_configuration(source.app)),
        profile.source.model_dump(exclude={"repo"}),
        profile.target and profile.target.model_dump(exclude={"repo"}),
        profile.legacy_url,
        target and {path: name for path, name in target.hash_files(False).items() if path not in target.log.written},
        (mappings, tickets.compute_fingerprint(), polish, get_cache_key("compiler")),
    )

    flow.note("Compiling", stage="S0")
    convert = partial(to_thread.run_sync, _compile_app, project, source, mappings, target, polish)
    compilation = await flow.node("compile", convert, returns=Compilation, inputs=inputs)
    private = protect_compilation(source.app, compilation, blobs)
    if target:
        target.private = private
    manual_sources = tickets.pages.list_manual_sources()
    files = [
        draft.load_file(blobs)
        if draft.gaps or path in manual_sources
        else ConvertedFile(path, library_uses=draft.library_uses)
        for path, draft in compilation.drafts.items()
    ]
    unused_gap_files = find_unused_gap_files(
        source.app, source.units, {path: draft.gaps for path, draft in compilation.drafts.items()}
    )
    dependencies = {
        route: (closure | source.units.shell) - unused_gap_files[route]
        for route, closure in source.units.closures.items()
    }
    hosted = [library.assign_pages(dependencies) for library in compilation.hosted]
    census = tickets.sync_with_gaps(files, dependencies, hosted)

    async def build_summary() -> Survey:
        public = sorted(path for path, draft in compilation.drafts.items() if private.paths.isdisjoint(draft.outputs))
        rules = tickets.review_styles(project.source, public)
        review = (
            [f"{len(rules)} style rules reach into a library's classes: see {tickets.style_review_path}"]
            if rules
            else []
        )
        registration_notes = [
            f"{path} has gaps in what it registers for all pages. They hold up only the pages that use it."
            for path in sorted(frozenset().union(*unused_gap_files.values()))
        ]
        versions = list_release_notes(tickets.stack, source.app.versions)
        undefined = [f"{read.message} {read.fix}" for read in find_undefined_variables(source.app)]
        notes = [*problems, *versions, *source.app.notes, *undefined, *compilation.notes, *registration_notes, *review]
        notes = list(map(private.redact_text, notes))
        return _build_report(project, source, compilation, census, dependencies, hosted, notes)

    report = await flow.node("survey", build_summary, returns=Survey, inputs=(hash_value(inputs), census, problems))
    report.project = project.name
    write_model(project.state_directory / "survey.json", report)
    return SurveyResult(
        **vars(source),
        mappings=mappings,
        compilation=compilation,
        report=report,
        unused_gap_files=unused_gap_files,
        private=private,
    )


def _compile_app(
    project: Project, source: SourceAnalysis, mappings: Mappings, target: TargetRepository | None, polish: bool
) -> Compilation:
    blobs, settings = BlobStore(project.state_directory / "blobs"), project.profile.target
    written = frozenset(target.log.written if target else ())
    output_config = OutputConfig(settings.repo, settings.page_file, settings.pages_dir, written) if settings else None
    drafted = draft_app(
        source.app, source.pages, source.units.boundary, mappings, output_config, project.profile.legacy_url, polish
    )
    if target and settings:
        packages = {package for file in drafted.files for package in file.packages}
        check_target_registries(source.app, packages, target.root, written)
    check_disk_space(project.state_directory)
    refused = {file.source: file.gaps for file in drafted.files}
    return Compilation(
        drafts={
            file.source: Draft.from_file(file, refused[file.source], blobs)
            for file in source.tickets.apply_manual_edits(drafted.files)
        },
        scaffold=blobs.store_files(drafted.scaffold),
        stand_ins=blobs.store_files(drafted.placeholders),
        notes=drafted.notes,
        hosted=drafted.hosted,
    )


def _build_report(
    project: Project,
    source: SourceAnalysis,
    compilation: Compilation,
    census: Census,
    dependencies: dict[str, frozenset[str]],
    hosted: list[HostedLibrary],
    notes: list[str],
) -> Survey:
    units, graph = source.units, build_graph(source.app)
    code = [path for path in sorted(compilation.drafts) if path.endswith(CODE_EXTENSIONS) and source.hashes[path]]
    lines = {path: len((project.source / path).read_bytes().splitlines()) for path in code}
    gaps = {path: draft.gaps for path, draft in sorted(compilation.drafts.items()) if draft.gaps}
    pages = []
    for page in source.pages:
        files = sorted(units.closures[page.route] - units.shell)
        gap_count = sum(len(gaps.get(path, ())) for path in dependencies[page.route])
        line_count = sum(lines.get(path, 0) for path in files)
        pages.append(
            SurveyedPage(
                route=page.route,
                file=page.file,
                origin=page.origin,
                files=files,
                lines=line_count,
                gaps=gap_count,
                blocked=gap_count > 0,
            )
        )
    return Survey(
        project=project.name,
        source=str(project.source),
        stack=source.tickets.stack,
        entries=[entry.file for entry in source.app.entries],
        pages=pages,
        shell=sorted(units.shell),
        served=source.app.list_served_files(),
        unused=sorted(units.unused),
        files=len(lines),
        lines=sum(lines.values()),
        files_with_gaps=len(gaps),
        lines_with_gaps=sum(lines.get(path, 0) for path in gaps),
        gaps=[gap for file_gaps in gaps.values() for gap in file_gaps],
        tickets=[
            RankedTicket(**ticket.model_dump(exclude={"pages", "path"}), pages=len(ticket.pages), path=str(ticket.path))
            for ticket in census.tickets
        ],
        mapped=census.mapped,
        hosted=hosted,
        imports={path: sorted({edge.target for edge in graph.edges(path)}) for path in sorted(graph.files)},
        notes=notes,
    )
