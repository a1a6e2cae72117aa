"""Calls the stages in order, for one invocation of `migrate` or `verify`."""

import threading
from contextlib import nullcontext
from typing import NamedTuple

import anyio

from coverage_ledger import Ledger
from flow_core import Flow
from v2r.browser.network.backend import Access
from v2r.gates.audit import Audit
from v2r.workflow.approvals import Approver
from v2r.workflow.batches import BatchRunner
from v2r.workflow.cluster.interface import Executor
from v2r.workflow.context import MigrationContext, get_job_count
from v2r.workflow.delivery.displacement import update_displaced_records
from v2r.workflow.delivery.generated_files import GeneratedFiles
from v2r.workflow.delivery.repository import TargetRepository
from v2r.workflow.delivery.tree_builder import TreeBuilder
from v2r.workflow.page_state import PageState
from v2r.workflow.selection import select_routes
from v2r.workflow.stages.deliver import block_conflicting_pages, deliver_pages
from v2r.workflow.stages.page_runs import open_pages
from v2r.workflow.stages.page_tickets import write_page_tickets
from v2r.workflow.stages.plan import plan_pages
from v2r.workflow.stages.record import RecordingResult, list_build_notes, record_originals
from v2r.workflow.stages.repair import repair_pages
from v2r.workflow.stages.research import research_tickets
from v2r.workflow.stages.shared_coverage import apply_shared_coverage
from v2r.workflow.stages.survey import run_survey
from v2r.workflow.stages.transcode import collect_outputs, transcode_units
from v2r.workflow.stages.verify import verify_pages
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import DecisionPrompt, Request, Result, Stopped
from v2r.workflow.store.rejections import RejectionStore
from v2r.workflow.store.survey_result import SourceAnalysis
from v2r.workflow.units.index import UnitIndex
from v2r.workflow.worker_factory import create_worker

_STOP_POLL_SECONDS = 0.1


class Invocation(NamedTuple):
    project: Project
    source: SourceAnalysis
    request: Request
    access: Access
    executor: Executor
    prompt: DecisionPrompt | None
    stop: threading.Event


class RunOutcome(NamedTuple):
    result: Result
    is_retryable: bool
    """True if the same invocation may end differently, for example once a backend is reachable again."""


def run_stages(flow: Flow, invocation: Invocation) -> RunOutcome:
    """Run the workflow to completion. Raises `Stopped` once `invocation.stop` is set."""

    async def cancel_when_stopped(scope: anyio.CancelScope) -> None:
        while not invocation.stop.is_set():
            await anyio.sleep(_STOP_POLL_SECONDS)
        scope.cancel()

    async def run_until_stopped() -> RunOutcome:
        async with anyio.create_task_group() as group:
            group.start_soon(cancel_when_stopped, group.cancel_scope)
            outcome = await _run_invocation(flow, invocation)
            group.cancel_scope.cancel()
            return outcome
        raise Stopped

    try:
        return anyio.run(run_until_stopped)
    except ExceptionGroup as group:
        raise group.exceptions[0] from group.exceptions[0].__cause__


async def _run_invocation(flow: Flow, invocation: Invocation) -> RunOutcome:
    project, source, request = invocation.project, invocation.source, invocation.request
    is_migrating = request.command == "migrate"
    audit, target = Audit(project.profile.fact_sources), TargetRepository(project.target, project.state_directory)
    if is_migrating:
        target.recover_pending_delivery()
    survey = await run_survey(flow, project, source, target)
    routes = select_routes([page.route for page in source.pages], request.pages)
    research_errors: list[str] = []
    may_research = is_migrating and not audit.collect_findings()
    if may_research and (research := await research_tickets(flow, project, survey, routes, get_job_count(request))):
        survey, research_errors = await run_survey(flow, project, source, target), research.errors

    context, files = _create_context(flow, invocation, audit), GeneratedFiles(project, survey, target)
    with context.builder:
        async with context.worker or nullcontext():
            pages, up_to_date = open_pages(context, files, routes)
            run_pages = _migrate_pages if is_migrating else _verify_pages
            is_retryable = await run_pages(context, files, pages, invocation.access)
    for page in pages:
        if not page.record.finished:
            page.mark_finished()

    records = sorted([*up_to_date, *(page.record for page in pages)], key=lambda record: record.route)
    if is_migrating:
        update_displaced_records(project, target.log, records)
    audit_findings = audit.collect_findings()
    result = Result(
        ok=not audit_findings and all(record.succeeded for record in records),
        project=project.name,
        run_id=project.run.id,
        target=str(project.target),
        pages=records,
        audit=audit_findings,
        notes=[*survey.report.notes, *research_errors, *list_build_notes(project.home.artifacts, records)],
    )
    return RunOutcome(result, is_retryable or bool(audit_findings or research_errors))


def _create_context(flow: Flow, invocation: Invocation, audit: Audit) -> MigrationContext:
    project, request = invocation.project, invocation.request
    return MigrationContext(
        project=project,
        request=request,
        flow=flow,
        audit=audit,
        ledger=Ledger(project.state_directory / "ledger"),
        approver=Approver(RejectionStore(project), request.yes, invocation.prompt),
        batches=BatchRunner(project.state_directory, invocation.stop),
        builder=TreeBuilder(
            project.state_directory / "scratch", invocation.source.app.npm_config, project.target_build_script
        ),
        executor=invocation.executor,
        worker=create_worker(project, invocation.executor) if request.command == "migrate" else None,
    )


async def _verify_pages(
    context: MigrationContext, files: GeneratedFiles, pages: list[PageState], access: Access
) -> bool:
    """Run G2 and G3 on the target as it is. Return whether a retry may end differently."""
    recording = RecordingResult()
    if not context.audit.collect_findings():
        recording = await record_originals(context, files.survey, pages, access)
    verification = await verify_pages(context, files, pages, recording.errors, tampering={})
    apply_shared_coverage(context, files, pages)
    return recording.is_retryable or verification.is_retryable


async def _migrate_pages(
    context: MigrationContext, files: GeneratedFiles, pages: list[PageState], access: Access
) -> bool:
    """Run S1 to S4. Return whether a retry may end differently."""
    survey, index, recording = files.survey, UnitIndex(context.flow, files), RecordingResult()
    approved = await plan_pages(context, files, pages)
    if not context.audit.collect_findings():  # Otherwise G2 refuses every page, so no tokens are spent on them.
        recording = await record_originals(context, survey, approved, access)
        await transcode_units(context, index, approved)
    pending, is_retryable = approved, recording.is_retryable
    while pending:
        transcoded = await collect_outputs(context, index, pending)
        files = transcoded.files
        verification = await verify_pages(context, files, transcoded.covered, recording.errors, transcoded.tampering)
        block_conflicting_pages(files, verification.conflicts)
        is_retryable |= verification.is_retryable
        pending = [] if context.audit.collect_findings() else await repair_pages(context, index, approved)
    apply_shared_coverage(context, files, approved)
    delivery = await deliver_pages(context, files, approved)
    write_page_tickets(survey, index, approved)
    for record in context.project.load_records()[0]:
        if record.route not in survey.units.closures:
            context.project.delete_record(record.route)
    return is_retryable or index.has_interruptions() or delivery.is_retryable
