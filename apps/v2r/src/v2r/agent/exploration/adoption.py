"""Converts an exploration's candidate into a proposed ticket answer or knowledge entry."""

from knowledge import Entry
from v2r.agent.exploration.record import Exploration
from v2r.core.errors import UserError
from v2r.tickets.answer_text import format_answer
from v2r.tickets.store import TicketStore
from v2r.tickets.ticket import Answer, get_entry_key

AUTHOR = "an exploration (model-proposed)"


def adopt_candidate(ticket_store: TicketStore, record: Exploration, number: str, destination: str) -> str:
    """Propose candidate `number` for `destination`. Without an `answer`, its summary becomes a worker's brief."""
    candidate = {str(index): item for index, item in enumerate(record.candidates, 1)}.get(number)
    if candidate is None:
        raise UserError(f"There is no candidate '{number}'.", "/board lists them.")
    answer = candidate.answer or Answer(decision="worker", reason=f"{candidate.title}. {candidate.summary}")
    name = destination if destination not in ("", "knowledge") else candidate.ticket or record.ticket
    if destination == "knowledge":
        ticket = ticket_store.get_ticket(name) if name else None
        return _propose_entry(
            ticket_store, answer, answer.key or (ticket and get_entry_key(ticket.code, ticket.subject)) or ""
        )
    if name is None:
        raise UserError(f"Candidate {number} names no ticket.", f"Write: /adopt {number} TICKET")
    ticket = ticket_store.propose_answer(name, answer, AUTHOR)
    return f"Proposed for {ticket.id}:\n{format_answer(answer)}To take it: /confirm {ticket.id}"


def _propose_entry(ticket_store: TicketStore, answer: Answer, key: str) -> str:
    if not (answer.mapping and key):
        raise UserError("A knowledge entry needs a mapping and a key, and this candidate lacks one of them.")
    try:
        evidence = [ticket_store.sources.parse_citation(reference) for reference in answer.evidence]
    except ValueError as error:
        raise UserError(f"The candidate's evidence is invalid: {error}.") from error
    if any(citation.version for citation in evidence):
        raise UserError(
            "The evidence cites an npm package, which is fetched only for a user's answer.", "Adopt it for its ticket."
        )
    entry = Entry(
        stack=ticket_store.stack, key=key, author=AUTHOR, note=answer.reason, payload=answer.mapping, evidence=evidence
    )
    if reasons := ticket_store.knowledge.judge(entry).reasons:
        raise UserError(f"Admission refuses {key}.", "\n".join(reasons))
    ticket_store.knowledge.propose(entry, answer.scope)
    return f"Proposed {key}. To make it count: v2r knowledge admit {key} --project {ticket_store.project}"
