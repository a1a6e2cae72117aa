"""Handlers of the workbench's POST requests."""

import threading
from typing import NamedTuple

from pydantic import JsonValue, RootModel

from v2r.core.errors import UserError
from v2r.core.yaml_files import parse_yaml
from v2r.service import decisions, forks, migration, surveys
from v2r.service.formatting import format_count
from v2r.service.page_detail import require_record
from v2r.service.tickets import open_ticket_store
from v2r.tickets.answer_text import make_answer
from v2r.web.context import RequestContext
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import Request


class ActionResult(NamedTuple):
    message: str = ""
    location: str | None = None
    """The URL to navigate to."""


def start_migration(context: RequestContext) -> ActionResult:
    _require_idle(context)
    _start_job(context, context.project, [])
    return ActionResult("The migration has started.")


def start_survey(context: RequestContext) -> ActionResult:
    _require_idle(context)
    context.workbench.jobs.start_job(context.project.name, lambda _: surveys.run_survey(context.project))
    return ActionResult("The survey has started.")


def stop_job(context: RequestContext) -> ActionResult:
    context.workbench.jobs.stop_job(context.project.name)
    return ActionResult("Stopping. What is finished is kept.")


def submit_decision(context: RequestContext) -> ActionResult:
    """The form must list the displayed routes, so that no other page is approved."""
    approved, routes = context.get_field("decision") == "approve", context.form.get("route", [])
    if not routes:
        raise UserError("The form has no `route` field.")
    if not approved and not context.get_field("reason"):
        raise UserError("A rejection needs a reason.", "Describe the defect in the Reason field.")
    _require_idle(context)
    decision = decisions.Decision(approved=approved, by="workbench", reason=context.get_field("reason"))
    decided = decisions.record_decision(context.project, routes, decision)
    if approved:
        _start_job(context, context.project, [record.route for record in decided])
    return ActionResult(f"{'Approved' if approved else 'Rejected'} {format_count(len(decided), 'page')}.")


def fork_run(context: RequestContext) -> ActionResult:
    record = require_record(context.project, context.get_field("route"))
    forked = forks.fork_run(context.project, record.run_id, context.get_field("node"))
    _start_job(context, forked, [])
    return ActionResult(f"Forked as {forked.name}.", context.build_url("/", project=forked.name))


def answer_tickets(context: RequestContext) -> ActionResult:
    """Apply the decision to every selected ticket, and report the failures together."""
    ticket_store = open_ticket_store(context.project)
    names, choice = context.form.get("ticket", []), context.get_field("decision")
    if not names:
        raise UserError("No ticket is selected.", "Select the tickets to settle.")
    answer = None
    if choice not in ("confirm", "decline"):
        text = context.get_field("mapping") if choice == "map" else ""
        mapping = parse_yaml(text, RootModel[dict[str, JsonValue]], "The mapping").root if text else None
        evidence = [
            line.strip() for line in context.get_field("evidence").splitlines() if line.strip() and choice == "map"
        ]
        answer = make_answer(decision=choice, reason=context.get_field("reason"), mapping=mapping, evidence=evidence)
    errors = []
    for name in names:
        try:
            if answer:
                ticket_store.answer_ticket(name, answer, "a person in the workbench")
            else:
                (ticket_store.confirm_proposal if choice == "confirm" else ticket_store.decline_proposal)(name)
        except UserError as error:
            errors.append(str(error))
    if errors:
        raise UserError(f"{len(errors)} of {format_count(len(names), 'ticket')} were not changed.", "\n".join(errors))
    return ActionResult(f"Answered {format_count(len(names), 'ticket')}. The next run acts on it.")


def _require_idle(context: RequestContext) -> None:
    if context.is_running:
        raise UserError(f"{context.project.name} is running.", "Try again when the run has ended.")


def _start_job(context: RequestContext, project: Project, routes: list[str]) -> None:
    """Resume the last request without its `--yes`, or start a default one with the profile's backend."""

    def run_migration(stop: threading.Event) -> None:
        if project.load_last_request():
            migration.resume_migration(project, routes, stop=stop)
        else:
            migration.migrate_pages(project, Request(), stop=stop)

    context.workbench.jobs.start_job(project.name, run_migration)
