"""A provider-independent, JSON-serialisable conversation format."""

import json
from typing import Any, Literal

from pydantic import BaseModel

from model_router.usage import Spend, Usage


class Tool(BaseModel):
    name: str
    description: str
    parameters: dict[str, Any]
    """A JSON schema of type `object`."""


class ToolCall(BaseModel):
    id: str
    name: str
    arguments: dict[str, Any] = {}
    problem: str = ""
    """The parse error if the model's arguments were not a JSON object. Return it as the call's result."""

    @classmethod
    def from_arguments(cls, id: str, name: str, arguments: str | dict[str, Any] | None) -> ToolCall:
        try:
            value = json.loads(arguments or "{}") if not isinstance(arguments, dict) else arguments
        except ValueError as error:
            return cls(id=id, name=name, problem=f"The arguments are not valid JSON: {error}")
        if not isinstance(value, dict):
            return cls(id=id, name=name, problem="The arguments must be a JSON object.")
        return cls(id=id, name=name, arguments=value)


class Thought(BaseModel):
    """Reasoning content, which some endpoints require back unchanged with the tool calls that followed it."""

    text: str
    id: str | None = None
    signature: str | None = None
    provider: str | None = None


class Message(BaseModel):
    role: Literal["user", "assistant", "tool"]
    text: str = ""
    calls: list[ToolCall] = []
    thoughts: list[Thought] = []
    call_id: str = ""
    """For the role `tool`: the id of the call that this message answers."""


class Reply(BaseModel):
    message: Message
    model: str
    usage: Usage
    spend: Spend
    truncated: bool = False
    """Whether the reply was truncated at the profile's `max_output_tokens`."""
