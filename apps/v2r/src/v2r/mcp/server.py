"""The MCP tools. The client is a model: it can read, start work and propose, but not approve."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, update_wrapper
from pathlib import Path
from typing import Literal

from anyio import get_cancelled_exc_class, to_thread
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import BaseModel

from v2r.agent.conversations import ConversationService, Outcome
from v2r.agent.exploration.record import Exploration
from v2r.agent.prompt_loader import get_tool_description, render_prompt
from v2r.config.home import Home
from v2r.core.errors import UserError
from v2r.service import migration, status, surveys
from v2r.service.error_mapping import convert_errors
from v2r.service.migration import derive_request
from v2r.service.projects import open_project
from v2r.service.tickets import StateFilter, open_ticket_store, select_tickets
from v2r.tickets.ticket import Answer, Problem, Ticket
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import Result, Survey


class Explored(Outcome):
    exploration: Exploration | None


class TicketList(BaseModel):
    tickets: list[Ticket]
    problems: list[Problem]


@dataclass
class McpTools:
    home: Path | None
    default_project: str | None

    @property
    def conversations(self) -> ConversationService:
        return ConversationService(Home.find(self.home))

    async def get_status(self, project: str | None = None) -> status.Status:
        return await _run_in_thread(lambda: status.get_status(self._open_project(project)))

    async def run_survey(self, project: str | None = None, source: str | None = None) -> Survey:
        survey = await _run_in_thread(lambda: surveys.run_survey(self._open_project(project, source)))
        return survey.model_copy(update={"imports": {}, "gaps": []})  # Both are large; `tickets` summarises the gaps.

    async def migrate_pages(
        self,
        project: str | None = None,
        pages: list[str] | None = None,
        source: str | None = None,
        target: str | None = None,
    ) -> Result:
        stop = threading.Event()

        def run_migration() -> Result:
            resolved_project = self._open_project(project, source, target)
            return migration.migrate_pages(resolved_project, derive_request(resolved_project, pages or []), stop=stop)

        return await _run_in_thread(run_migration, on_cancel=stop.set)

    async def list_tickets(
        self,
        project: str | None = None,
        state: StateFilter | None = None,
        page: str = "",
        match: str = "",
    ) -> TicketList:
        tickets, problems = await _run_in_thread(lambda: open_ticket_store(self._open_project(project)).list_tickets())
        return TicketList(tickets=select_tickets(tickets, state or "", page=page, text=match), problems=problems)

    async def propose_answer(self, ticket: str, answer: Answer, project: str | None = None) -> Ticket:
        return await _run_in_thread(
            lambda: open_ticket_store(self._open_project(project)).propose_answer(ticket, answer, "an MCP client")
        )

    async def send_message(self, message: str, session: str | None = None, project: str | None = None) -> Outcome:
        session = session or await _run_in_thread(partial(self._create_session, project))
        send = partial(self.conversations.send_message, session, message, by_user=False)
        outcome = await _run_in_thread(send, on_cancel=partial(self.conversations.cancel_turn, session))
        if outcome.error and not outcome.text:
            raise ToolError(f"{outcome.error}\nSession: {session}")
        return outcome

    async def explore_question(
        self,
        question: str,
        rounds: Literal[1, 2, 3, 4, 5] | None = None,
        session: str | None = None,
        project: str | None = None,
    ) -> Explored:
        session = session or await _run_in_thread(partial(self._create_session, project))
        if rounds:
            await self.send_message(f"/explore rounds {rounds}", session)
        outcome = await self.send_message(f"/explore {question}", session)
        turn = self.conversations.get_session(session).turns
        records = [record for record in self.conversations.list_explorations(session) if record.number == turn]
        return Explored(**dict(outcome), exploration=records[0] if records else None)

    def _open_project(self, name: str | None, source: str | None = None, target: str | None = None) -> Project:
        name = name or (None if source else self.default_project)
        return open_project(Path(source) if source else None, Path(target) if target else None, name, self.home)

    def _create_session(self, project: str | None) -> str:
        return self.conversations.create_session(self._open_project(project).name).id


def build_server(home: Path | None, project: str | None) -> MCPServer:
    server = MCPServer("v2r", instructions=render_prompt("mcp"), log_level="WARNING")
    tools = McpTools(home, project)
    handlers: dict[str, Callable[..., object]] = {
        "v2r_status": tools.get_status,
        "v2r_survey": tools.run_survey,
        "v2r_migrate": tools.migrate_pages,
        "v2r_tickets": tools.list_tickets,
        "v2r_propose_answer": tools.propose_answer,
        "v2r_chat": tools.send_message,
        "v2r_explore": tools.explore_question,
    }
    for name, method in handlers.items():
        # The SDK derives the title of the input schema from `__name__`.
        handler = update_wrapper(partial(method), method)
        handler.__name__ = name
        hints = ToolAnnotations(read_only_hint=name in ("v2r_status", "v2r_tickets"), destructive_hint=False)
        server.add_tool(handler, name, description=get_tool_description(name), annotations=hints)
    return server


async def _run_in_thread[T](operation: Callable[[], T], on_cancel: Callable[[], object] = lambda: None) -> T:
    try:
        return await to_thread.run_sync(convert_errors()(operation), abandon_on_cancel=True)
    except UserError as error:
        raise ToolError(str(error)) from error
    except get_cancelled_exc_class():
        on_cancel()
        raise
