"""S0: a model researches the open library tickets of the selected pages."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from flow_core import Flow
from v2r.core.gaps import Gap
from v2r.workers.interface import Outcome, Paused, WorkerFailed
from v2r.workflow.store.project import Project
from v2r.workflow.store.survey_result import SurveyResult
lazy from v2r.workers.claude.survey import open_researcher


@dataclass(frozen=True)
class ResearchResult:
    errors: list[str]


async def research_tickets(
    flow: Flow, project: Project, survey: SurveyResult, routes: Iterable[str], job_count: int
) -> ResearchResult | None:
    """Research each ticket at most once. Return None if no ticket is open or no model is configured."""
    sources = survey.units.shell.union(*(survey.units.closures[route] for route in routes))
    open_ids = {(ticket.code, ticket.subject): ticket.id for ticket in survey.report.tickets if ticket.state == "open"}
    gaps_by_ticket: dict[str, list[Gap]] = defaultdict(list)
    for gap in survey.get_gaps(sources):
        if gap.kind == "library" and not gap.private and (ticket_id := open_ids.get((gap.code, gap.subject))):
            gaps_by_ticket[ticket_id].append(gap)
    if not gaps_by_ticket:
        return None
    researcher = open_researcher(project.home, project.name, survey.tickets.stack, project.profile.fact_sources)
    if researcher is None:
        return None
    errors = []

    async def research_ticket(branch: Flow, gaps: list[Gap]) -> None:
        ticket_id = branch.scope[-1]
        directory = project.state_directory / "units" / f"ticket-{ticket_id}"
        directory.mkdir(parents=True, exist_ok=True)
        try:
            await branch.node("research", partial(researcher.research_gaps, gaps, directory), returns=Outcome)
        except (Paused, WorkerFailed) as error:
            errors.append(f"The ticket {ticket_id} was not researched: {error}")

    flow.note("Researching tickets", stage="S0")
    async with researcher:
        await flow.at("tickets").map(research_ticket, gaps_by_ticket, limit=job_count)
    return ResearchResult(errors)
