"""Research of one ticket by a survey worker."""

from v2r.core.errors import UserError
from v2r.service.tickets import open_ticket_store
from v2r.workers.interface import Paused, WorkerFailed
from v2r.workflow.store.project import Project
lazy from v2r.workers.claude.survey import open_researcher


async def research_ticket(project: Project, name: str) -> str:
    """Run a survey worker on the gaps of the ticket `name`, and return its report."""
    ticket_store, survey = open_ticket_store(project), project.load_last_survey()
    ticket = ticket_store.get_ticket(name)
    gaps = [gap for gap in (survey.gaps if survey else []) if (gap.code, gap.subject) == (ticket.code, ticket.subject)]
    if not gaps:
        raise UserError(f"The last survey has no gap for {ticket.id}.")
    researcher = open_researcher(project.home, project.name, ticket_store.stack, project.profile.fact_sources)
    if researcher is None:
        raise UserError("No model is configured for survey workers.", "Research it yourself with Read and Grep.")
    directory = project.state_directory / "units" / f"ticket-{ticket.id}"
    try:
        with project.run.open():
            directory.mkdir(parents=True, exist_ok=True)
            async with researcher:
                return (await researcher.research_gaps(gaps, directory)).text
    except (Paused, WorkerFailed) as error:
        raise UserError(f"The survey worker did not finish: {error}") from error
