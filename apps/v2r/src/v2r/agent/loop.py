"""The answer loop: alternates model calls and tool calls for at most `max_rounds` rounds."""

from contextlib import suppress
from functools import partial

from pydantic import BaseModel

from flow_core import Flow
from model_router import ContextOverflow, Reply
from v2r.agent.compaction import compact_history, count_characters
from v2r.agent.prompt_loader import render_prompt
from v2r.agent.session import Job
from v2r.agent.tool_calls import ToolExecutor
from v2r.agent.tools.files import Edit, Glob, Grep, Read, Write
from v2r.agent.tools.migration import MIGRATION_TOOLS
from v2r.agent.turn import Turn
from v2r.core.errors import UserError

_BRIEF_LENGTH = 12_000


class NoAnswerError(Exception):
    """The turn ended without an answer, and a retry would give the same result."""


class _Attempt(BaseModel):
    """`reply` is None after a context overflow. It is stored so that a replay compacts at the same step."""

    reply: Reply | None = None


def get_brief_path(turn: Turn) -> str:
    return "@notes/brief.md" if turn.session.project else "AGENTS.md"


async def generate_answer(turn: Turn, flow: Flow, job: Job) -> str:
    executor = ToolExecutor(turn, [Read, Glob, Grep, Edit, Write, *(MIGRATION_TOOLS if turn.session.project else [])])
    system, messages = _build_system_prompt(turn), list(job.history)
    limit = job.settings.context_characters

    async def call_model() -> _Attempt:
        with suppress(ContextOverflow):
            return _Attempt(reply=await turn.call_model("chat", system, messages, executor.definitions, visible=True))
        return _Attempt()

    for number in range(1, job.settings.max_rounds + 1):
        step = flow.at(f"round-{number}")
        attempt = partial(step.node, "ask", call_model, returns=_Attempt)
        if count_characters(messages) > limit:
            messages = await compact_history(turn, step, messages, limit)
        reply = (await attempt()).reply
        if (
            reply is None
            and (shorter := await compact_history(turn, step, messages, max(count_characters(messages), 1000)))
            != messages
        ):
            messages = shorter
            reply = (await attempt()).reply
        if reply is None:
            raise NoAnswerError(
                "The conversation exceeds the context window, even after compaction. Use a larger context."
            )
        if not reply.message.calls:
            if not reply.message.text.strip():
                raise NoAnswerError(
                    f"{reply.model} returned an empty answer. Ask again, or configure a stronger model."
                )
            turn.store.save_history([*messages, reply.message])
            return reply.message.text
        messages += (await executor.execute_calls(step, messages, reply.message)).messages
        turn.store.save_history(messages)
    raise NoAnswerError(
        f"Stopped after {job.settings.max_rounds} rounds of tool calls. They are kept: say 'go on' for more."
    )


def _build_system_prompt(turn: Turn) -> str:
    policy = turn.files.policy
    role = (
        render_prompt("migration", project=turn.session.project) if turn.session.project else render_prompt("workspace")
    )
    parts = [role, policy.render_prompt()]
    with suppress(UserError):
        parts.append(
            render_prompt(
                "brief", text=turn.mask_secrets(turn.files.read_file(get_brief_path(turn)).text[:_BRIEF_LENGTH])
            )
        )
    return "\n\n".join(parts)
