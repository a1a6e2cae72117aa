"""Serialises an `Answer` as server-sent events."""

import json
import re
from collections.abc import Iterator
from typing import Any

from model_router.testing.script import Answer, Call


def _split_chunks(text: str) -> list[str]:
    return re.findall(r"\S+\s*|\s+", text)


def _serialize_arguments(call: Call) -> str:
    return call.arguments if isinstance(call.arguments, str) else json.dumps(call.arguments)


def generate_anthropic_events(answer: Answer, model: str) -> Iterator[str]:
    def format_event(kind: str, **fields: object) -> str:
        return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n"

    usage = {
        "input_tokens": answer.usage.input,
        "output_tokens": 0,
        "cache_read_input_tokens": answer.usage.cache_read,
        "cache_creation_input_tokens": answer.usage.cache_write,
    }
    message = {"id": "msg_scripted", "type": "message", "role": "assistant", "model": model, "content": []}
    yield format_event("message_start", message={**message, "usage": usage})
    blocks: list[tuple[dict[str, Any], list[dict[str, str]]]] = []
    if answer.text:
        blocks.append(
            ({"type": "text", "text": ""}, [{"type": "text_delta", "text": p} for p in _split_chunks(answer.text)])
        )
    for call in answer.calls:
        start = {"type": "tool_use", "id": call.id, "name": call.name, "input": {}}
        blocks.append((start, [{"type": "input_json_delta", "partial_json": _serialize_arguments(call)}]))
    for index, (block, deltas) in enumerate(blocks):
        yield format_event("content_block_start", index=index, content_block=block)
        yield from (format_event("content_block_delta", index=index, delta=delta) for delta in deltas)
        yield format_event("content_block_stop", index=index)
    reason = "max_tokens" if answer.truncated else "tool_use" if answer.calls else "end_turn"
    final_delta = format_event(
        "message_delta", delta={"stop_reason": reason}, usage={"output_tokens": answer.usage.output}
    )
    yield final_delta + format_event("message_stop")


def generate_openai_events(answer: Answer, model: str) -> Iterator[str]:
    def format_event(delta: dict[str, Any], reason: str | None = None, **fields: object) -> str:
        chunk = {"id": "chatcmpl-scripted", "object": "chat.completion.chunk", "created": 1, "model": model}
        choice = {"index": 0, "delta": delta, "finish_reason": reason}
        return f"data: {json.dumps({**chunk, 'choices': [choice], **fields})}\n\n"

    yield format_event({"role": "assistant"})
    yield from (format_event({"content": chunk}) for chunk in _split_chunks(answer.text))
    for index, call in enumerate(answer.calls):
        function = {"name": call.name, "arguments": _serialize_arguments(call)}
        yield format_event({"tool_calls": [{"index": index, "id": call.id, "type": "function", "function": function}]})
    usage = {
        "prompt_tokens": answer.usage.tokens - answer.usage.output,
        "completion_tokens": answer.usage.output,
        "total_tokens": answer.usage.tokens,
        "prompt_tokens_details": {"cached_tokens": answer.usage.cache_read},
    }
    reason = "length" if answer.truncated else "tool_calls" if answer.calls else "stop"
    yield format_event({}, reason, usage=usage) + "data: [DONE]\n\n"
