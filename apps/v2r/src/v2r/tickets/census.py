"""Counts an app's uses of mappings, and groups its gaps by ticket."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from pydantic import BaseModel

from v2r.core.conversion import ConvertedFile
from v2r.tickets.ticket import Facts, State, Ticket, TicketKind, Use, create_ticket_id


class TicketSummary(BaseModel):
    id: str
    code: str
    kind: TicketKind
    subject: str
    state: State
    uses: int
    pages: list[str]
    path: Path

    @classmethod
    def from_ticket(cls, ticket: Ticket) -> TicketSummary:
        return cls(**{name: getattr(ticket, name) for name in cls.model_fields} | {"uses": len(ticket.uses)})


class Census(BaseModel):
    mapped: dict[str, int]
    """Uses of each mapping, most used first."""
    tickets: list[TicketSummary]
    """The gaps that remain, ranked by the pages that they block."""


def count_mapped(files: Sequence[ConvertedFile]) -> dict[str, int]:
    uses: Counter[str] = Counter()
    for file in files:
        uses.update(file.library_uses)
    return dict(sorted(uses.items(), key=lambda item: (-item[1], item[0])))


def group_gaps_by_ticket(files: Sequence[ConvertedFile], pages: Mapping[str, Iterable[str]]) -> dict[str, Facts]:
    """Return the facts by ticket id. `pages` maps each route to the source files that it depends on."""
    with_gaps = {gap.file for file in files for gap in file.gaps}
    routes_by_file: dict[str, set[str]] = defaultdict(set)
    for route, closure in pages.items():
        for path in with_gaps.intersection(closure):
            routes_by_file[path].add(route)
    facts_by_id: dict[str, Facts] = {}
    for gap in sorted((gap for file in files for gap in file.gaps), key=lambda gap: (gap.file, gap.line)):
        name = create_ticket_id(gap.code, gap.subject)
        if name not in facts_by_id:
            facts_by_id[name] = Facts(
                code=gap.code, subject=gap.subject, kind=gap.kind, message=gap.message, fix=gap.fix
            )
        facts_by_id[name].uses.append(Use(file=gap.file, line=gap.line, excerpt=gap.excerpt))
    for facts in facts_by_id.values():
        facts.pages = sorted(set().union(*(routes_by_file[path] for path in {use.file for use in facts.uses})))
    return facts_by_id
