"""S1: records the behaviour of the original app, which G3 replays."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from flow_core import ReportOutput, hash_value
from v2r.browser.network.backend import Access
from v2r.browser.original.build_notes import load_build_notes
from v2r.core.cache_keys import get_cache_key
from v2r.core.errors import UserError
from v2r.core.findings import Finding
from v2r.workflow.context import MigrationContext
from v2r.workflow.page_state import PageState
from v2r.workflow.store.input_hashes import hash_app_configuration, hash_browser_inputs
from v2r.workflow.store.records import PageRecord
from v2r.workflow.store.survey_result import SurveyResult
lazy from v2r.browser.original.build import digest_configuration
lazy from v2r.browser.record.recorder import record_pages
lazy from v2r.browser.recording import Recording


@dataclass(frozen=True)
class RecordingResult:
    errors: dict[PageState, Finding] = field(default_factory=dict)
    """For each page without a recording, the reason."""
    is_retryable: bool = False


async def record_originals(
    context: MigrationContext, survey: SurveyResult, pages: Sequence[PageState], access: Access
) -> RecordingResult:
    pages = [page for page in pages if page.record.recording is None]
    if not pages:
        return RecordingResult()
    project = context.project
    maps_components = any(key.startswith("component:") for key in survey.report.mapped)
    hosted_packages = [library.name for library in survey.report.hosted]
    configuration = (hash_app_configuration(survey.app), digest_configuration(survey.app))
    common = (
        hash_browser_inputs(project),
        access.api,
        access.allow_writes,
        maps_components,
        configuration,
        *hosted_packages,
    )
    inputs = {
        page: (survey.hashes.hash_files(page.sources), survey.shell_hash, common, get_cache_key("recording"))
        for page in pages
    }
    paths = {page.route: f"{page.record.run_id}/recording-{hash_value(inputs[page])[:8]}" for page in pages}
    uncached_routes = []

    def record_pending(pending: list[PageState], report: ReportOutput[str, str]) -> None:
        pages_by_route = {page.route: page for page in pending}

        def handle_recording(route: str, recording: Recording) -> None:
            if recording.problem:  # Not stored as a node, because the cause may be outside the source.
                pages_by_route[route].set_recording(paths[route])
                uncached_routes.append(route)
            else:
                report(route, paths[route])

        record_pages(
            survey.app,
            survey.pages,
            {route: project.home.artifacts / paths[route] for route in pages_by_route},
            project.profile.browser,
            access,
            scenario_dir=project.directory / "scenarios",
            maps_components=maps_components,
            hosted_packages=hosted_packages,
            jobs=context.job_count,
            ignore_cache=context.request.again,
            on_done=handle_recording,
        )

    def save_recording(page: PageState, path: str) -> None:
        page.set_recording(path)
        page.save_record("recorded")

    context.flow.note("Recording the original", stage="S1", pages=len(inputs))
    try:
        await context.batches.run_nodes("record", inputs, record_pending, returns=str, on_output=save_recording)
    except UserError as error:
        finding = Finding(gate="G3", code="not-recorded", message=error.cause, fix=error.fix)
        return RecordingResult({page: finding for page in pages if not page.record.recording}, is_retryable=True)
    return RecordingResult(is_retryable=bool(uncached_routes))


def list_build_notes(artifacts: Path, records: Sequence[PageRecord]) -> list[str]:
    """Return how the builds that `records` were recorded from deviate from the app's own build."""
    directories = [artifacts / record.recording for record in records if record.recording]
    return list(dict.fromkeys(note for directory in directories for note in load_build_notes(directory)))
