"""A model's profile edits and ticket answers, which take effect only after the user confirms them."""

from pathlib import Path
from typing import Literal

from anyio import to_thread
from pydantic import BaseModel

from flow_core import Flow, read_model, write_model
from knowledge import content_hash
from v2r.agent.events import Question
from v2r.agent.files.access import FileChange
from v2r.agent.turn import Turn
from v2r.config.profile import Profile
from v2r.core.errors import UserError
from v2r.core.files import write_atomically
from v2r.core.yaml_files import parse_yaml
from v2r.service.tickets import open_ticket_store
from v2r.tickets.answer_text import format_answer
from v2r.tickets.ticket import Answer
from v2r.workflow.store.project import Project


class ProfileProposal(BaseModel):
    version: Literal[1] = 1
    expected_hash: str
    content: str
    diff: str


async def propose_answer(turn: Turn, flow: Flow, name: str, answer: Answer) -> str:
    ticket_store = open_ticket_store(turn.load_project())
    ticket = await to_thread.run_sync(ticket_store.propose_answer, name, answer, "a model")
    if not turn.by_user:
        return f"Proposed. It has no effect until a person runs: v2r tickets confirm {ticket.id}"
    question = Question(kind="ticket", text=f"Take this answer for {ticket.id}?", detail=format_answer(answer))
    if not await turn.ask_user(flow, question):
        ticket_store.decline_proposal(ticket.id)
        return f"The person declined. {ticket.id} is as it was."
    settled = await to_thread.run_sync(ticket_store.answer_ticket, ticket.id, answer, "a person, who confirmed a model")
    return f"The person confirmed it. {ticket.id} is {settled.state}. The next migration acts on it."


async def propose_profile(turn: Turn, flow: Flow, change: FileChange) -> str:
    project = turn.load_project()
    parse_yaml(change.text, Profile, change.location.display_path)
    expected = change.before.hash if change.before else ""
    proposal = ProfileProposal(expected_hash=expected, content=change.raw.decode(), diff=change.format_diff())
    write_model(_get_proposal_path(project), proposal)
    if not turn.by_user:
        return "Proposed. It has no effect until a person types `/confirm profile` in `v2r chat`."
    question = Question(kind="profile", text=f"Change the profile of {project.name}?", detail=proposal.diff)
    approved = await turn.ask_user(flow, question)
    resolve_profile_proposal(turn, proposal if approved else None)
    return "The person confirmed it, and the profile is changed." if approved else "The person declined."


def load_profile_proposal(project: Project) -> ProfileProposal | None:
    return read_model(_get_proposal_path(project), ProfileProposal) if _get_proposal_path(project).exists() else None


def resolve_profile_proposal(turn: Turn, accepted: ProfileProposal | None) -> None:
    project = turn.load_project()
    if accepted:
        path = turn.home.get_profile_path(project.name)
        before = path.read_bytes()
        if content_hash(before) != accepted.expected_hash:
            raise UserError("The profile has changed since this was proposed.", "Ask for the change again.")
        write_atomically(turn.files.backups / accepted.expected_hash / "project" / path.name, before)
        write_atomically(path, accepted.content)
    _get_proposal_path(project).unlink(missing_ok=True)


def _get_proposal_path(project: Project) -> Path:
    return project.directory / "profile.proposed.json"
