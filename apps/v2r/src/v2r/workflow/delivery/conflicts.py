"""Tickets for files that V2R must not overwrite. Each blocks its pages until a person resolves it."""

from contextlib import suppress
from typing import NamedTuple

from flow_core import Manifest
from v2r.core.errors import UserError
from v2r.core.findings import Finding
from v2r.tickets.store import TicketStore
from v2r.tickets.ticket import create_ticket_id
from v2r.workflow.delivery.generated_files import GeneratedFiles
from v2r.workflow.delivery.merging import Changes, Conflict

_CAUSES = {
    "foreign-file": "is in the target already, and V2R did not write it",
    "merge-conflict": "was edited by hand in lines that the source has changed too",
    "uncommitted-work": "has uncommitted changes in the target",
}
_ADVICE = (
    "Bring the file in the target up to date, commit it, and answer this ticket with `hand` to keep it. "
    "Or delete the file and commit that, to get the migrated one."
)


class FileConflict(NamedTuple):
    path: str
    conflict: Conflict
    generated_hash: str
    routes: tuple[str, ...]


def plan_with_tickets(files: GeneratedFiles, expected: Manifest, uncommitted: set[str]) -> Changes:
    """Plan the changes for `expected`. A file whose conflict ticket is answered with `hand` keeps its content."""
    survey, target = files.survey, files.target
    is_page = survey.compilation.stand_ins.items().isdisjoint(expected.items())
    changes = target.plan_changes(expected, uncommitted, is_page)
    for path, conflict in list(changes.conflicts.items()):
        with suppress(UserError):
            ticket_id = create_ticket_id(conflict.kind, _format_subject(path, expected[path]))
            answer = survey.tickets.get_ticket(ticket_id).answer
            if answer and answer.decision == "hand" and (target.root / path).is_file():
                del changes.conflicts[path]
                changes.generated[path] = expected[path]
                changes.contents[path] = target.blobs.store_content((target.root / path).read_bytes())
    return changes


def report_conflict(files: GeneratedFiles, file_conflict: FileConflict) -> Finding:
    """Return the G4 finding. Unless the cause is uncommitted work, also open a ticket with the proposed content."""
    path, conflict, generated_hash, routes = file_conflict
    message = f"{path} {_CAUSES[conflict.kind]}."
    finding = Finding(gate="G4", code=conflict.kind, message=message, target_file=path)
    if conflict.kind == "uncommitted-work":
        finding.fix = "Commit them, and they are merged; or stash them. Then run the command again."
        return finding
    proposal = files.project.state_directory / "conflicts" / path
    proposal.parent.mkdir(parents=True, exist_ok=True)
    proposal.write_bytes(conflict.marked.encode() or files.target.blobs.read_bytes(generated_hash))
    details = f"{'The merge, with its conflicts marked,' if conflict.marked else 'The migrated file'} is {proposal}."
    subject = _format_subject(path, generated_hash)
    ticket = files.survey.tickets.open_ticket(conflict.kind, subject, message, list(routes), f"{details} {_ADVICE}")
    finding.fix, finding.details = f"See {ticket.path}.", {"ticket": ticket.id, "path": str(ticket.path)}
    return finding


def close_conflict_tickets(tickets: TicketStore, delivered_paths: set[str]) -> None:
    for ticket in tickets.list_tickets()[0]:
        if ticket.code in _CAUSES and ticket.subject.rpartition(" at ")[0] in delivered_paths:
            tickets.close_ticket(ticket.code, ticket.subject)


def _format_subject(path: str, generated_hash: str) -> str:
    """The hash restricts an answer to one version of the generated file."""
    return f"{path} at {generated_hash[:8]}"
