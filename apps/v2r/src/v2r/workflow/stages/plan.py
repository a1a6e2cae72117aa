"""S1: assigns each file of a page to a worker and estimates the cost. G0 ends it."""

from collections import defaultdict
from functools import partial

from pydantic import BaseModel, JsonValue

from flow_core import hash_value
from v2r.browser.original.bundler_command import describe_execution
from v2r.core.findings import Finding
from v2r.workers.interface import COMPILER, Usage, Worker
from v2r.workflow.context import MigrationContext
from v2r.workflow.delivery.generated_files import GeneratedFiles
from v2r.workflow.page_state import PageState
from v2r.workflow.store.survey_result import SurveyResult


class PlannedFile(BaseModel):
    source: str
    outputs: list[str]
    worker: str
    shared: bool


class Plan(BaseModel):
    files: list[PlannedFile]
    blocking: list[Finding]
    estimate: Usage
    """The cost of a shared file is divided among its pages."""


def create_plan_question(route: str, plan: Plan) -> JsonValue:
    """The question determines the approval's node id. Its hash includes the class and field names within `plan`."""
    return {"route": route, "plan": hash_value(plan), "estimate": plan.estimate.model_dump()}


async def plan_pages(context: MigrationContext, files: GeneratedFiles, pages: list[PageState]) -> list[PageState]:
    """Return the `pages` that pass G0."""
    context.flow.note("Planning", stage="S1")
    survey, worker = files.survey, context.worker
    shell = survey.units.shell
    blocking_by_file = _find_blocking_findings(survey, worker, shell.union(*(page.sources for page in pages)))
    executes = describe_execution(survey.app, context.project.profile.browser.original)
    questions = {}
    for page in pages:
        dependencies = [*page.sources, *sorted(shell - survey.unused_gap_files[page.route])]
        blocking = [finding for path in dependencies for finding in blocking_by_file[path]]
        inputs = (page.record.fingerprint, blocking, worker and worker.name)
        create_plan = partial(_create_plan, files, worker, page.sources, blocking)
        plan = await page.flow.node("plan", create_plan, returns=Plan, inputs=inputs)
        workers = [COMPILER, *(file.worker for file in plan.files)]
        page.set_plan(workers, executes, plan.estimate.tokens, plan.estimate.dollars)
        if plan.blocking:
            page.record_block("G0", plan.blocking)
            page.mark_finished()
        else:
            questions[page] = create_plan_question(page.route, plan)
    for page, decision in (await context.approver.collect_decisions("G0", questions, lambda page: True)).items():
        page.record_plan_decision(decision)
        if not page.has_passed("G0"):
            page.mark_finished()
    return [page for page in pages if page.has_passed("G0")]


def _find_blocking_findings(
    survey: SurveyResult, worker: Worker | None, sources: frozenset[str]
) -> dict[str, list[Finding]]:
    gaps = survey.get_gaps(sources)
    findings_by_file: dict[str, list[Finding]] = defaultdict(list)
    for has_worker in (True, False):
        group = [gap for gap in gaps if bool(worker and worker.can_handle(gap)) == has_worker]
        for finding in survey.tickets.find_blocking_findings(group, has_worker):
            findings_by_file[finding.source_file or ""].append(finding)
    return findings_by_file


async def _create_plan(
    files: GeneratedFiles, worker: Worker | None, sources: list[str], blocking: list[Finding]
) -> Plan:
    survey, planned_files, estimate = files.survey, [], Usage()
    shell_drafts = [draft for draft in survey.get_drafts(survey.units.shell) if draft.gaps]
    for draft in [*survey.get_drafts(sources), *shell_drafts]:
        page_count, worker_name = survey.count_pages_using(draft.source), COMPILER
        if worker and draft.gaps and not blocking:
            total = worker.estimate_usage([draft.load_file(files.target.blobs)], files.project.source)
            estimate += Usage(tokens=total.tokens // page_count, dollars=total.dollars / page_count)
            worker_name = worker.name
        planned_files.append(
            PlannedFile(source=draft.source, outputs=sorted(draft.outputs), worker=worker_name, shared=page_count > 1)
        )
    return Plan(files=planned_files, blocking=blocking, estimate=estimate)
