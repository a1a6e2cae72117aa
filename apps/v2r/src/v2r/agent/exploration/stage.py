"""Runs an exploration's steps in order, after the baseline answer is stored."""

import json
from functools import partial

from flow_core import Flow
from model_router import Message
from v2r.agent.exploration.gate import should_start
from v2r.agent.exploration.initial_board import add_baseline, decompose_question
from v2r.agent.exploration.loop import ExplorationLoop
from v2r.agent.exploration.record import Exploration
from v2r.agent.exploration.state import ExplorationState, IncompleteExplorationError
from v2r.agent.prompt_loader import render_prompt
from v2r.agent.session import Job
from v2r.agent.turn import Turn


async def run_exploration(turn: Turn, flow: Flow, job: Job, answer: str) -> Exploration | None:
    """Return the record, or None if the user declined. The partial record is saved on any exception."""
    if job.exploring == "if-fitting" and not await should_start(turn, flow.at("gate"), job.question, answer):
        return None
    record = Exploration(number=job.number, question=job.question, ticket=job.ticket, baseline=answer)
    state = ExplorationState(turn, job.settings, record)
    try:
        await turn.emit_once(flow, "Exploring: taking the answer and the question apart.")
        await add_baseline(state, flow.at("baseline"))
        await decompose_question(state, flow.at("decomposition"))
        await ExplorationLoop(state).run_steps(flow.at("loop"))
        record.answer = await _generate_final_answer(state, flow.at("final"))
        record.complete = True
    except BaseException as error:
        record.stopped = str(error) if isinstance(error, Exception) else "It was cancelled."
        raise
    finally:
        state.save_record()
        turn.emit_event("output", summarize_exploration(record))
    return record


def summarize_exploration(record: Exploration) -> str:
    facts = record.board.ledger.facts
    unknown = [fact.statement for fact in facts if fact.verdict == "unknown"]
    ideas = [idea for idea in record.board.get_items("idea") if idea.status != "deleted"]
    lines = [
        f"Exploration {record.number} is {'complete' if record.complete else 'incomplete'}. Rounds: {record.rounds}. "
        f"Ideas: {len(ideas)}, of which {sum(idea.status == 'checked' for idea in ideas)} checked. "
        f"Facts with evidence: {len(facts) - len(unknown)}. /board shows them."
    ]
    for number, candidate in enumerate(record.candidates, 1):
        lines.append(f"Candidate {number}: {candidate.title}" + (f" (/adopt {number})" if candidate.answer else ""))
    return "\n".join(lines + [f"Still unknown: {text}" for text in [*record.open_questions, *unknown]])


async def _generate_final_answer(state: ExplorationState, flow: Flow) -> str:
    record, turn = state.record, state.turn
    await turn.emit_once(flow, "Answering afresh with what was learnt.")
    text = render_prompt(
        "explore/findings",
        situation=state.render_context(),
        candidates=json.dumps(
            [candidate.model_dump(exclude_defaults=True) for candidate in record.candidates], ensure_ascii=False
        ),
        open_questions="\n".join(record.open_questions) or "None.",
    )
    call = partial(
        turn.call_model, "final", render_prompt("explore/final"), [Message(role="user", text=text)], visible=True
    )
    reply = await turn.checkpoint_reply(flow, "answer", call)
    if not reply.message.text.strip():
        raise IncompleteExplorationError(f"{reply.model} returned an empty final answer.")
    return reply.message.text
