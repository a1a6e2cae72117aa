"""Decides whether a gap blocks its page at G0, and suggests a fix."""

from v2r.core.findings import Finding
from v2r.core.gaps import Gap
from v2r.tickets.ticket import Ticket


def create_blocking_finding(gap: Gap, ticket: Ticket | None, worker_configured: bool) -> Finding | None:
    """Return None if a worker can take `gap`. Gaps that an answer resolved are absent from the next conversion."""
    decision = ticket.answer.decision if ticket and ticket.answer else None
    unreadable = ticket.problem if ticket else None
    if worker_configured and decision in (None, "worker") and not unreadable:
        return None
    return Finding(
        gate="G0",
        code=gap.code,
        message=gap.message,
        fix=_suggest_fix(gap, ticket),
        source_file=gap.file,
        source_line=gap.line,
        details={"subject": gap.subject} | ({"ticket": ticket.id, "path": str(ticket.path)} if ticket else {}),
    )


def _suggest_fix(gap: Gap, ticket: Ticket | None) -> str:
    if ticket is None:
        return gap.fix
    if ticket.problem:
        return f"Its ticket can't be read. {ticket.problem}"
    if ticket.refusals:
        return f"{' '.join(ticket.refusals)} See {ticket.path}."
    if ticket.answer is None:
        waiting = f" A proposal waits: v2r tickets confirm {ticket.id}" if ticket.proposal else ""
        return f"{gap.fix} Answer in {ticket.path}.{waiting}"
    if ticket.answer.decision == "worker":
        return f"It is left to a worker, but no model is configured. Write models.yaml, or change {ticket.path}."
    return f"The answer in {ticket.path} did not close the gap. Change it."
