"""G3: replays each page's recording against a build of the target."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from flow_core import ReportOutput, hash_directory, hash_value
from v2r.core.cache_keys import get_cache_key
from v2r.core.conversion import Link
from v2r.core.findings import Finding, Verdict
from v2r.workflow.cluster.interface import Directories, ResultCallback
from v2r.workflow.context import MigrationContext
from v2r.workflow.delivery.candidates import Candidates
from v2r.workflow.page_state import PageState
from v2r.workflow.stages.parity_verdict import record_parity_verdict
lazy from v2r.gates.parity import PageParity, check_parity


@dataclass
class ComparisonJob:
    """Picklable, so that it can run on a cluster."""

    min_exercised: float
    links: dict[str, list[Link]]

    def __call__(
        self, site: Path, recordings: Directories, outputs: Directories, jobs: int, on_result: ResultCallback
    ) -> None:
        check_parity(
            recordings, site, outputs, min_exercised=self.min_exercised, jobs=jobs, links=self.links, on_done=on_result
        )


async def compare_pages(
    context: MigrationContext,
    candidates: Candidates,
    pages: Sequence[PageState],
    recording_errors: Mapping[PageState, Finding],
) -> None:
    survey, target, artifacts = candidates.files.survey, candidates.files.target, context.project.home.artifacts
    for page in pages:
        if error := recording_errors.get(page):
            verdict = Verdict(gate="G3", passed=False, findings=[survey.private.redact_model(error)])
            page.record_parity(verdict, page.record.exercised, is_unproven=True)
    recordings = {page: artifacts / page.record.recording for page in pages if page.record.recording}
    settings = (context.min_exercised, get_cache_key("comparison"))
    inputs = {
        page: (candidates.get_identity(page.route), hash_value(hash_directory(directory)), *settings)
        for page, directory in recordings.items()
    }
    evidence = {page: f"{page.record.run_id}/evidence-{hash_value(inputs[page])[:8]}" for page in inputs}

    def compare_pending(pending: list[PageState], report: ReportOutput[str, PageParity]) -> None:
        routes = [page.route for page in pages]
        tree = candidates.build_tree(routes)
        build = context.builder.check_tree(target, candidates.build_tree_with_drafts(routes), build_only=True)
        if build.build_findings:
            build = context.builder.check_tree(target, tree, build_only=True)
        drafts = survey.get_drafts(set().union(*(page.sources for page in pending)))
        job = ComparisonJob(
            context.min_exercised, {draft.source: candidates.map_links(draft.source, tree) for draft in drafts}
        )
        input_directories = {page.route: recordings[page] for page in pending}
        output_directories = {page.route: artifacts / evidence[page] for page in pending}
        context.executor.run_job(
            job, build.site_directory, input_directories, output_directories, context.job_count, report
        )

    def record_result(page: PageState, parity: PageParity) -> None:
        page.set_evidence(evidence[page])
        record_parity_verdict(survey, page, parity)

    context.flow.note("Comparing in the browser", stage="S3", pages=len(inputs))
    await context.batches.run_nodes("G3", inputs, compare_pending, returns=PageParity, on_output=record_result)
