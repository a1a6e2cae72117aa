"""The migration tools. None writes code, changes a verdict or approves without the user."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from anyio import to_thread
from pydantic import Field

from flow_core import Flow, Listener
from model_router import Message
from v2r.agent import operations, proposals
from v2r.agent.events import Question
from v2r.agent.prompt_loader import render_prompt
from v2r.agent.replies import parse_reply
from v2r.agent.tools.base import Action, ToolResult
from v2r.agent.turn import Turn
from v2r.core.errors import UserError
from v2r.service.migration import derive_request
from v2r.service.research import research_ticket
from v2r.service.tickets import StateFilter, open_ticket_store
from v2r.tickets.ticket import Answer
from v2r.workflow.selection import select_routes
from v2r.workflow.store.project import Project


class Status(Action):
    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        return await _run_in_thread(partial(operations.describe_status, turn.load_project()))


class Findings(Action):
    route: str

    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        return await _run_in_thread(partial(operations.describe_findings, turn.load_project(), self.route))


class Tickets(Action):
    ticket: str | None = None
    state: StateFilter | None = None
    page: str = ""

    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        if self.ticket:
            return ToolResult(
                text=operations.describe_ticket(open_ticket_store(turn.load_project()).get_ticket(self.ticket))
            )
        return ToolResult(text=operations.describe_tickets(turn.load_project(), self.state or "", self.page))


class ProposeAnswer(Action):
    ticket: str
    answer: Answer

    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        return ToolResult(text=await proposals.propose_answer(turn, flow, self.ticket, self.answer))


class Survey(Action):
    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        return await _run_in_thread(
            partial(operations.run_survey, turn.load_project(), create_progress_listeners(turn))
        )


class Migrate(Action):
    pages: list[str] = Field(default_factory=list)

    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        project = turn.load_project()
        request = derive_request(project, self.pages)
        return await _run_in_thread(
            partial(operations.migrate_pages, project, request, create_progress_listeners(turn), turn.stop)
        )


class Resume(Action):
    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        project = turn.load_project()
        if project.load_last_request() is None:
            raise UserError("Nothing has been started.", "Use Migrate.")
        return await _run_in_thread(
            partial(operations.resume_migration, project, [], create_progress_listeners(turn), turn.stop)
        )


class Fork(Action):
    run_or_route: str
    node: str | None = None

    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        return await _run_in_thread(partial(operations.fork_run, turn.load_project(), self.run_or_route, self.node))


class RequestApproval(Action):
    pages: list[str] = Field(default_factory=list)

    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        project = turn.load_project()
        routes, detail = _find_waiting_pages(project, self.pages)
        if not turn.by_user:
            return ToolResult(text=f"Only a person can approve, with: v2r approve --project {project.name}\n{detail}")
        # The node id hashes `detail`, so the user is asked again if the pages have changed.
        if not await turn.ask_user(flow, Question(kind="approve", text="Approve these pages?", detail=detail)):
            return ToolResult(text="The person did not approve. The pages go on waiting.")
        return await _run_in_thread(
            partial(operations.approve_pages, project, routes, create_progress_listeners(turn), turn.stop)
        )


class Dispatch(Action):
    work: Literal["survey", "plan", "transcode", "normalise"]
    ticket: str = ""
    pages: list[str] = Field(default_factory=list)
    text: str = ""

    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        if self.work in ("plan", "transcode"):
            return await Migrate(pages=self.pages).execute_call(turn, flow)
        if not self.ticket:
            raise UserError(f"work={self.work} requires `ticket`.", "Give the ticket's id.")
        if self.work == "survey":
            return ToolResult(text=await research_ticket(turn.load_project(), self.ticket))
        return ToolResult(text=await self._normalise_answer(turn, flow))

    async def _normalise_answer(self, turn: Turn, flow: Flow) -> str:
        answer = parse_reply(Answer, self.text)
        if answer is None:
            system = render_prompt("normalise", schema=Answer.model_json_schema())
            text = Message(role="user", text=self.text)
            reply = await turn.checkpoint_reply(
                flow, "normalise", partial(turn.call_model, "normalise", system, [text])
            )
            answer = parse_reply(Answer, reply.message.text)
        if answer is None:
            raise UserError("`text` could not be parsed as an answer.", "Use ProposeAnswer.")
        return await proposals.propose_answer(turn, flow, self.ticket, answer)


MIGRATION_TOOLS = (Status, Findings, Tickets, ProposeAnswer, Survey, Migrate, Resume, Fork, RequestApproval, Dispatch)


def create_progress_listeners(turn: Turn) -> list[Listener]:
    return operations.create_stage_listeners(partial(turn.emit_event, "progress"))


async def _run_in_thread(operation: Callable[[], str]) -> ToolResult:
    return ToolResult(text=await to_thread.run_sync(operation))


def _find_waiting_pages(project: Project, pages: list[str]) -> tuple[list[str], str]:
    records = project.load_records()[0]
    selected = select_routes([record.route for record in records], pages) if pages and records else []
    waiting = [
        r for r in records if r.waiting_for and (r.route in selected if pages else r.status == "awaiting-approval")
    ]
    if not waiting:
        raise UserError("No such page waits for approval.", "Status lists the status of each page.")
    lines = [
        f"{operations.describe_page(r)} Run {r.run_id}."
        + (f" Estimate: {r.estimated_tokens:,} tokens, ${r.estimated_dollars:.2f}." if r.waiting_for == "G0" else "")
        for r in waiting
    ]
    return [record.route for record in waiting], "\n".join(lines)
