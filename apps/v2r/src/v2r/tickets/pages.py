"""Tickets of unverified pages. The decision `hand` makes a page's drafts available for manual editing."""

from collections.abc import Mapping, Sequence

from v2r.core.conversion import ConvertedFile
from v2r.tickets.directory import TicketDirectory
from v2r.tickets.manual_edits import ManualEdits
from v2r.tickets.ticket import PAGE_CODE, Facts, check_decision_allowed, create_ticket_id

_STILL_UNVERIFIED = "The page is still not verified. Edit the files listed here, and migrate again."


class PageTickets:
    def __init__(self, directory: TicketDirectory, manual_edits: ManualEdits) -> None:
        self._directory = directory
        self._manual_edits = manual_edits

    def update_failures(self, failures: Mapping[str, Facts | None]) -> None:
        """`failures` maps each route to its current failure, or to None if it has none."""
        names = {create_ticket_id(PAGE_CODE, route): failure for route, failure in failures.items()}
        if not any(names.values()) and names.keys().isdisjoint(self._directory.read_facts()):
            return
        with self._directory.edit_facts() as facts:
            answers = {ticket.id: ticket.answer for ticket in self._directory.read_all()[0]}
            for name, new in names.items():
                old = facts.get(name)
                if new is None:
                    if old:
                        old.present, old.refusals = False, []
                    continue
                if old:
                    # An edited file stays editable even when no finding refers to it any more.
                    new.sources, new.drafts = sorted({*old.sources, *new.sources}), old.drafts
                answer = answers.get(name)
                new.refusals = check_decision_allowed(new, answer) or ([_STILL_UNVERIFIED] if answer else [])
                facts[name] = new

    def list_manual_sources(self) -> set[str]:
        return {source for facts in self._read_manual_tickets().values() for source in facts.sources}

    def write_drafts(self, files: Sequence[ConvertedFile]) -> None:
        """`files` must include every file of `list_manual_sources()` that still exists."""
        if answered := self._read_manual_tickets():
            with self._directory.edit_facts() as facts:
                for name, ticket_facts in answered.items():
                    selected = (file for file in files if file.source in ticket_facts.sources)
                    facts[name].drafts = [
                        str(path) for file in selected for path in self._manual_edits.write_drafts(file)
                    ]

    def _read_manual_tickets(self) -> dict[str, Facts]:
        return {
            ticket.id: ticket
            for ticket in self._directory.read_all()[0]
            if ticket.code == PAGE_CODE and ticket.answer and ticket.answer.decision == "hand"
        }
