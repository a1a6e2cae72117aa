"""Opens and filters a project's tickets."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Literal

from v2r.stacks.load import choose_stack
from v2r.tickets.store import TicketStore
from v2r.tickets.ticket import Ticket
from v2r.workflow.store.project import Project
lazy from v2r.lang_vue2.project.infer import infer_app

# A `type` statement would turn into a `$ref` in the tool schemas.
StateFilter = Literal["open", "proposed", "refused", "settled", "closed", "all"]


def resolve_stack(project: Project) -> str:
    if project.profile.stack:
        return project.profile.stack
    if survey := project.load_last_survey():
        return survey.stack
    return choose_stack(infer_app(project.source).dependencies)


def open_ticket_store(project: Project) -> TicketStore:
    return TicketStore(project.home.root, project.name, resolve_stack(project), project.profile.fact_sources)


def select_tickets(
    tickets: Iterable[Ticket], state: str = "", kind: str = "", code: str = "", page: str = "", text: str = ""
) -> list[Ticket]:
    """Filter `tickets`. Closed ones require `state` `closed` or `all`. `code` and `page` are globs."""
    return [
        ticket
        for ticket in tickets
        if (state in ("all", ticket.state) or (not state and ticket.state != "closed"))
        and kind in ("", ticket.kind)
        and fnmatchcase(ticket.code, code or "*")
        and (not page or any(route == page or fnmatchcase(route, page) for route in ticket.pages))
        and text.casefold() in " ".join([ticket.id, ticket.subject, *(use.file for use in ticket.uses)]).casefold()
    ]
