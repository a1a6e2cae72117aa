"""Records a user's decisions at G0 and G4. `migration.resume_migration` acts on them."""

from collections.abc import Sequence

import anyio

from flow_core import Flow, Question, Run, read_model
from v2r.core.errors import UserError
from v2r.core.findings import Gate
from v2r.gates.decisions import Decision
from v2r.service.error_mapping import convert_errors
from v2r.workflow.page_state import apply_decision, emit_page_event
from v2r.workflow.selection import select_routes
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import PageRecord
from v2r.workflow.store.rejections import RejectionStore
lazy from v2r.service.result_cache import invalidate_cached_result
lazy from v2r.workflow.approvals import read_answers

__all__ = ["Decision", "record_decision"]


@convert_errors()
def record_decision(project: Project, routes: Sequence[str], decision: Decision) -> list[PageRecord]:
    """Apply `decision` to `routes`, or to all pages that await approval. Unproven or rejected pages must be named."""
    records, rejections = project.load_records()[0], RejectionStore(project)
    if routes:
        selected = select_routes([record.route for record in records], routes)
        waiting = [r for r in records if r.route in selected and (r.waiting_for or rejections.get_rejection(r.route))]
    else:
        waiting = [r for r in records if r.status == "awaiting-approval" and r.waiting_for]
        waiting = [record for record in waiting if not rejections.get_rejection(record.route)]
    if not waiting:
        subject = f"None of {', '.join(routes)}" if routes else f"No page of {project.name}"
        raise UserError(f"{subject} waits for a decision.", "`v2r status` lists the status of each page.")
    with project.run.open() as flow:
        invalidate_cached_result(project)
        for record in waiting:
            page_flow = flow.into(project.home.artifacts / record.run_id)
            rejection = rejections.get_rejection(record.route)
            gate = record.waiting_for or (rejection.gate if rejection else "G4")
            if not decision.approved:
                rejections.add_rejection(record, gate, decision)
            _answer_last_question(page_flow, gate, decision)
            apply_decision(record, gate, decision)
            project.save_record(record)
            if decision.approved:
                rejections.remove_rejection(record.route)
            emit_page_event(page_flow, record, f"{gate} {'approved' if decision.approved else 'refused'}")
    return waiting


def _answer_last_question(flow: Flow, gate: Gate, decision: Decision) -> None:
    """Answer the latest question of `gate`. If it was already rejected, it is asked again first."""
    questions = [read_model(path, Question) for path in flow.directory.glob("questions/*.json")]
    if last := max((q for q in questions if q.name == gate), key=lambda question: question.asked, default=None):
        open_id = anyio.run(read_answers, flow, gate, last.question).open_id
        if open_id:
            Run(flow.directory).answer(open_id, decision)
