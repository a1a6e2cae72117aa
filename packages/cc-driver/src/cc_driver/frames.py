"""Lines of stream-json as typed frames. Unknown kinds and keys pass through in `raw`."""

from dataclasses import dataclass
from typing import Any, NamedTuple
lazy import json

import orjson

Json = dict[str, Any]


class Usage(NamedTuple):
    """The four counts don't overlap."""

    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0


@dataclass(slots=True)
class Frame:
    raw: Json


@dataclass(slots=True)
class Init(Frame):
    session_id: str
    tools: list[str]
    failed_servers: list[str]


@dataclass(slots=True)
class ToolUse:
    id: str
    name: str
    input: Json


@dataclass(slots=True)
class Assistant(Frame):
    text: str
    tool_uses: list[ToolUse]
    error: str | None


@dataclass(slots=True)
class ToolResult:
    id: str
    text: str
    is_error: bool


@dataclass(slots=True)
class User(Frame):
    tool_results: list[ToolResult]


@dataclass(slots=True)
class StreamEvent(Frame):
    kind: str
    event: Json


@dataclass(slots=True)
class ApiRetry(Frame):
    seconds: float


@dataclass(slots=True)
class RateLimit(Frame):
    rejected: bool
    resets_at: float


@dataclass(slots=True)
class Result(Frame):
    prompt_id: str | None
    is_error: bool
    text: str
    reason: str
    status: int | None
    usage: Usage
    """Since the previous result, subagents included."""
    structured: Any
    denied: list[ToolUse]


@dataclass(slots=True)
class ControlRequest(Frame):
    id: str
    request: Json


@dataclass(slots=True)
class ControlResponse(Frame):
    id: str
    error: str | None
    response: Json


def parse_frame(line: bytes) -> Frame:
    """Never raises: a line that is not a frame, or not of the known shape, comes back as a plain `Frame`."""
    raw = _decode_line(line)
    try:
        return _PARSERS[raw["type"]](raw)
    except KeyError, TypeError, AttributeError, ValueError:
        return Frame(raw)


def _decode_line(line: bytes) -> Json:
    try:
        raw = orjson.loads(line)
    except orjson.JSONDecodeError:
        # JavaScript writes half of a surrogate pair where it cuts a text inside an emoji, and orjson refuses that.
        try:
            raw = orjson.loads(json.dumps(json.loads(line), ensure_ascii=False).encode(errors="replace"))
        except ValueError, RecursionError:
            raw = None
    return raw if isinstance(raw, dict) else {"type": "noise", "text": line.decode(errors="replace")}


def extract_text(content: str | list[Json] | None) -> str:
    return content if isinstance(content, str) else "".join([block.get("text", "") for block in content or ()])


def _parse_assistant(raw: Json) -> Frame:
    blocks = raw["message"]["content"]
    uses = [ToolUse(block["id"], block["name"], block["input"]) for block in blocks if block["type"] == "tool_use"]
    return Assistant(raw, extract_text(blocks), uses, raw.get("error"))


def extract_tool_results(content: str | list[Json]) -> list[ToolResult]:
    return [
        ToolResult(block["tool_use_id"], extract_text(block.get("content")), bool(block.get("is_error")))
        for block in (() if isinstance(content, str) else content)
        if block["type"] == "tool_result"
    ]


def _parse_system(raw: Json) -> Frame:
    if raw["subtype"] == "init":
        failed = [server["name"] for server in raw.get("mcp_servers", ()) if server["status"] == "failed"]
        return Init(raw, raw["session_id"], raw.get("tools", []), failed)
    return ApiRetry(raw, raw["retry_delay_ms"] / 1000) if raw["subtype"] == "api_retry" else Frame(raw)


def _parse_result(raw: Json) -> Frame:
    # total_cost_usd and modelUsage are cumulative, and usage leaves out subagents.
    models = (raw.get("model_usage_since_last_result") or {}).values()
    keys = ("inputTokens", "outputTokens", "cacheReadInputTokens", "cacheCreationInputTokens")
    denials = raw.get("permission_denials") or ()
    return Result(
        raw,
        prompt_id=raw.get("user_message_uuid"),
        # An API error comes with the subtype "success".
        is_error=bool(raw.get("is_error")),
        text=raw.get("result") or "\n".join(raw.get("errors") or ()),
        reason=raw.get("startup_failure_reason") or raw.get("terminal_reason") or raw.get("subtype", ""),
        status=raw.get("api_error_status"),
        usage=Usage(*(sum(model.get(key) or 0 for model in models) for key in keys)),
        structured=raw.get("structured_output"),
        denied=[ToolUse(d.get("tool_use_id", ""), d.get("tool_name", ""), d.get("tool_input", {})) for d in denials],
    )


def _parse_rate_limit(raw: Json) -> Frame:
    info = raw["rate_limit_info"]
    return RateLimit(raw, info["status"] == "rejected", float(info.get("resetsAt") or 0))


def _parse_control_response(raw: Json) -> Frame:
    body = raw["response"]
    return ControlResponse(raw, body["request_id"], body.get("error"), body.get("response") or {})


_PARSERS = {
    "assistant": _parse_assistant,
    "user": lambda raw: User(raw, extract_tool_results(raw["message"]["content"])),
    "stream_event": lambda raw: StreamEvent(raw, raw["event"]["type"], raw["event"]),
    "system": _parse_system,
    "result": _parse_result,
    "rate_limit_event": _parse_rate_limit,
    "control_request": lambda raw: ControlRequest(raw, raw["request_id"], raw["request"]),
    "control_response": _parse_control_response,
}
