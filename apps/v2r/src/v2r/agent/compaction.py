"""History compaction: replaces older messages with a summary to fit the context window."""

import json
from collections.abc import Sequence
from functools import partial

from flow_core import Flow
from model_router import Message, ModelError
from v2r.agent.prompt_loader import render_prompt
from v2r.agent.turn import Turn

_MAX_EXCERPT_LENGTH = 1500


def count_characters(messages: Sequence[Message]) -> int:
    return sum(
        len(message.text) + sum(len(json.dumps(call.arguments)) for call in message.calls) for message in messages
    )


async def compact_history(turn: Turn, flow: Flow, messages: list[Message], limit: int) -> list[Message]:
    """Summarise all but the newest `limit // 4` characters of `messages`. A tool call stays with its result."""
    starts = [index for index, message in enumerate(messages) if message.role != "tool"]
    split_index = next((index for index in starts if count_characters(messages[index:]) <= limit // 4), starts[-1])
    if split_index == 0:
        return messages
    await turn.emit_once(flow, "Summarising the earlier conversation.")
    text, summary = "\n\n".join(map(_format_message, messages[:split_index])), "None yet."
    for start in range(0, len(text), limit // 2):
        request = Message(
            role="user", text=render_prompt("compact-part", summary=summary, part=text[start : start + limit // 2])
        )
        reply = await turn.checkpoint_reply(
            flow, "summary", partial(turn.call_model, "compact", render_prompt("compact"), [request])
        )
        summary = reply.message.text.strip()
        if not summary:
            raise ModelError(
                f"{reply.model} returned an empty summary. The history is unchanged; send the message again."
            )
    question = next((message.text for message in reversed(messages[:split_index]) if message.role == "user"), "")
    is_unanswered = messages[split_index].role != "user" and len(question) <= limit // 4
    head = [Message(role="user", text=render_prompt("summary", summary=summary))]
    return head + ([Message(role="user", text=question)] if is_unanswered else []) + messages[split_index:]


def _format_message(message: Message) -> str:
    calls = [
        f"{call.name}({json.dumps(call.arguments, ensure_ascii=False)[:_MAX_EXCERPT_LENGTH]})" for call in message.calls
    ]
    text = message.text[:_MAX_EXCERPT_LENGTH] if message.role == "tool" else message.text
    return "\n".join([f"[{message.role}] {text}", *calls])
