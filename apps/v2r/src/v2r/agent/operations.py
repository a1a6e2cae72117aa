"""Service operations with their results formatted as text, for the slash commands and the model's tools."""

import threading
from collections.abc import Callable, Sequence

from flow_core import Event, Listener
from v2r.core.findings import Finding
from v2r.service import forks, migration, status, surveys
from v2r.service.decisions import Decision, record_decision
from v2r.service.projects import load_run_project
from v2r.service.tickets import open_ticket_store, select_tickets
from v2r.tickets.answer_text import format_answer
from v2r.tickets.ticket import Ticket
from v2r.workflow.selection import select_routes
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import PageRecord, Request, Result

_WAITING_NOTES = {"G0": "its plan waits for approval", "G4": "it waits to be accepted"}


def create_stage_listeners(report: Callable[[str], object]) -> list[Listener]:
    def report_stage(event: Event) -> None:
        if event.kind == "note" and "stage" in event.data and "route" not in event.data:
            report(f"{event.data['stage']} {event.message}")

    return [report_stage]


def describe_status(project: Project) -> str:
    project_status = status.get_status(project)
    lines = [
        f"Project {project_status.project}: {project_status.source} to {project_status.target or 'no target yet'}",
        *map(describe_page, project_status.pages),
    ]
    lines += [f"{route}: not started" for route in project_status.not_started] + project_status.damaged
    lines += [f"Process {project_status.running} is at work on it."] if project_status.running else []
    return "\n".join(lines if project_status.routes else [*lines, "It has not been surveyed yet."])


def describe_page(record: PageRecord) -> str:
    notes: list[str] = [record.status]
    notes += ["delivered"] if record.delivered else []
    notes += [_WAITING_NOTES[record.waiting_for]] if record.waiting_for in _WAITING_NOTES else []
    notes += [f"{record.exercised:.0f}% exercised"] if record.exercised is not None else []
    notes += [f"stale ({'; '.join(record.stale)})"] if record.stale else []
    first = f" {record.findings[0].message}" if record.findings and not record.waiting_for else ""
    return f"{record.route}: {', '.join(notes)}.{first}"


def describe_findings(project: Project, route: str) -> str:
    records = project.load_records()[0]
    if not records:
        return "No page has been planned yet, so there are no findings. The tickets show what would block one."
    selected = select_routes([record.route for record in records], [route])
    lines = []
    for record in (record for record in records if record.route in selected):
        lines += [f"{describe_page(record)} File {record.file}, run {record.run_id}."]
        lines += [f"{gate} passed" for gate, verdict in record.verdicts.items() if verdict.passed]
        lines += map(_describe_finding, record.findings)
    return "\n".join(lines)


def describe_tickets(project: Project, state: str = "", page: str = "") -> str:
    tickets, problems = open_ticket_store(project).list_tickets()
    lines = [
        f"{ticket.id} ({ticket.state}; pages: {len(ticket.pages)}, uses: {len(ticket.uses)}) {ticket.message}"
        for ticket in select_tickets(tickets, state, page=page)
    ]
    return "\n".join([*lines, *map(str, problems)]) or "There is no such ticket. A survey writes one for each gap."


def describe_ticket(ticket: Ticket) -> str:
    lines = [f"{ticket.id} ({ticket.state}): {ticket.message} {ticket.fix}", ticket.details, *ticket.refusals]
    lines += [f"Pages: {', '.join(ticket.pages) or 'none'}", *(f"{u.file}:{u.line}: {u.excerpt}" for u in ticket.uses)]
    lines += [f"Answer:\n{format_answer(ticket.answer)}"] if ticket.answer else []
    lines += [f"Proposed by {p.by}:\n{format_answer(p.answer)}"] if (p := ticket.proposal) else []
    return "\n".join(filter(None, [*lines, str(ticket.problem or ""), f"Its file: {ticket.path}"]))


def run_survey(project: Project, listeners: Sequence[Listener]) -> str:
    survey = surveys.run_survey(project, listeners)
    pages = [f"{page.route}: {f'gaps: {page.gaps}' if page.gaps else 'no gap'}" for page in survey.pages]
    head = (
        f"Project {survey.project}, stack {survey.stack}. Pages: {len(survey.pages)}. Tickets: {len(survey.tickets)}."
    )
    return "\n".join([head, *pages, *survey.notes])


def migrate_pages(project: Project, request: Request, listeners: Sequence[Listener], stop: threading.Event) -> str:
    return _describe_result(migration.migrate_pages(project, request, listeners, stop=stop))


def resume_migration(
    project: Project, routes: Sequence[str], listeners: Sequence[Listener], stop: threading.Event
) -> str:
    return _describe_result(migration.resume_migration(project, routes, listeners, stop=stop))


def approve_pages(project: Project, routes: Sequence[str], listeners: Sequence[Listener], stop: threading.Event) -> str:
    """Approve `routes` and resume them. The caller must have the user's confirmation."""
    records = record_decision(project, routes, Decision(approved=True, by="v2r chat"))
    return resume_migration(project, [record.route for record in records], listeners, stop)


def fork_run(project: Project, run: str, node: str | None) -> str:
    """Fork `run`, a run id or a route, at `node`. If `node` is None, list the node ids."""
    record = project.load_record(run)
    run = record.run_id if record else run
    parent = load_run_project(project.home, run)
    if node is None:
        return "\n".join([f"The nodes of {run}:", *forks.list_node_ids(parent, run)])
    forked = forks.fork_run(parent, run, node)
    return f"{forks.describe_fork(forked)}. Next: v2r resume --project {forked.name}"


def _describe_result(result: Result) -> str:
    return "\n".join([*map(describe_page, result.pages), *map(_describe_finding, result.audit), *result.notes])


def _describe_finding(finding: Finding) -> str:
    locations = [(finding.source_file, finding.source_line), (finding.target_file, finding.target_line)]
    location = " -> ".join(f"{file}:{line}" if line else file for file, line in locations if file)
    ticket = f"Ticket: {finding.details['ticket']}" if "ticket" in finding.details else ""
    return " ".join(filter(None, [f"{finding.gate} {finding.code}", location, finding.message, finding.fix, ticket]))
