"""The scripted endpoint's requests and responses."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from model_router.messages import Message, ToolCall
from model_router.usage import Usage


@dataclass
class Call:
    name: str
    arguments: dict[str, Any] | str = field(default_factory=dict)
    """A string is sent verbatim, so it may be invalid JSON."""
    id: str = field(default_factory=lambda: f"call_{uuid4().hex[:12]}")


@dataclass
class Answer:
    text: str = ""
    calls: Sequence[Call] = ()
    usage: Usage = field(default_factory=lambda: Usage(input=100, output=10))
    truncated: bool = False
    cut: bool = False
    """If true, the connection is dropped before the final event."""


@dataclass
class Failure:
    status: int
    message: str = "scripted failure"
    headers: dict[str, str] = field(default_factory=dict)


@dataclass
class Request:
    """`system`, `messages` and `tools` are normalised across both APIs."""

    api: str
    headers: dict[str, str]
    body: dict[str, Any]

    @property
    def model(self) -> str:
        return str(self.body["model"])

    @property
    def system(self) -> str:
        inline = [entry["content"] for entry in self.body["messages"] if entry["role"] in ("system", "developer")]
        return "".join(map(_extract_text, [self.body.get("system"), *inline]))

    @property
    def tools(self) -> list[str]:
        return [tool.get("function", tool)["name"] for tool in self.body.get("tools", [])]

    @property
    def messages(self) -> list[Message]:
        messages = []
        for entry in self.body["messages"]:
            blocks = entry["content"] if isinstance(entry.get("content"), list) else []
            results = [block for block in blocks if block["type"] == "tool_result"]
            messages += [
                Message(role="tool", call_id=r["tool_use_id"], text=_extract_text(r["content"])) for r in results
            ]
            calls = [ToolCall.from_arguments(b["id"], b["name"], b["input"]) for b in blocks if b["type"] == "tool_use"]
            calls += [ToolCall.from_arguments(call["id"], **call["function"]) for call in entry.get("tool_calls", [])]
            text = _extract_text(entry.get("content"))
            if entry["role"] in ("user", "assistant", "tool") and (text or not results):
                messages.append(
                    Message(role=entry["role"], text=text, calls=calls, call_id=entry.get("tool_call_id", ""))
                )
        return messages


def _extract_text(content: str | list[dict[str, Any]] | None) -> str:
    return content if isinstance(content, str) else "".join(block.get("text", "") for block in content or [])
