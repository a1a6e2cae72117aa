"""Starts and resumes jobs: the turns that call a model."""

from flow_core import Flow
from model_router import Message
from v2r.agent.exploration.stage import run_exploration
from v2r.agent.loop import generate_answer
from v2r.agent.prompt_loader import render_prompt
from v2r.agent.session import ExplorationMode, Job
from v2r.agent.turn import Turn
from v2r.config.models import get_models_path
from v2r.core.errors import UserError


async def start_job(
    turn: Turn,
    flow: Flow,
    question: str,
    exploring: ExplorationMode = "no",
    ticket: str | None = None,
    answer: str | None = None,
) -> None:
    """Start a job for `question`. It replaces an unfinished job, whose messages stay in the history."""
    _require_model(turn)
    session = turn.session
    session.turns += 1
    session.title = session.title or " ".join(question.split())[:80]
    history = turn.store.load_history() + ([Message(role="user", text=question)] if answer is None else [])
    job = Job(
        number=session.turns,
        question=question,
        history=history,
        answer=answer,
        exploring=exploring,
        ticket=ticket,
        settings=session.settings,
    )
    turn.store.save_session(session)  # Reserve the turn number before a node is stored under it.
    turn.store.save_job(job)
    turn.store.save_history(history)
    await run_job(turn, flow)


async def run_job(turn: Turn, flow: Flow) -> None:
    _require_model(turn)
    session, job = turn.session, turn.store.load_job()
    session.unfinished, session.question = True, None
    turn.store.save_session(session)
    turn_flow = flow.at(f"turn-{job.number}")
    async with turn.gateway:
        answer = job.answer or await generate_answer(turn, turn_flow.at("answer"), job)
        session.last_exchange = job.question, answer
        turn.store.save_session(session)
        if job.exploring != "no" and (record := await run_exploration(turn, turn_flow.at("exploration"), job, answer)):
            result = [
                Message(role="user", text=render_prompt("explore/follow-up")),
                Message(role="assistant", text=record.answer),
            ]
            turn.store.save_history(turn.store.load_history() + result)
    session.unfinished = False


def _require_model(turn: Turn) -> None:
    if not turn.models.has_route("chat"):
        raise UserError(
            "No model is configured for the conversation.",
            f"Name one in {get_models_path(turn.home)}. The slash commands need none: /help lists them.",
        )
