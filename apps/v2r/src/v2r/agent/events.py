"""Events that a conversation sends to its front ends. All text is plain and must be escaped for display."""

from typing import Literal

from pydantic import BaseModel, JsonValue

EventKind = Literal[
    "user",  # A message or a command.
    "text",  # A chunk of a streamed answer.
    "restart",  # Discard the chunks since the last `answer`.
    "answer",  # The complete answer, which replaces its chunks.
    "call",  # A tool call starts. `text` is the tool's name; `data` has `id` and `arguments`.
    "result",  # A tool call ended. `text` is a preview of its result.
    "output",  # A command's output.
    "progress",
    "board",  # The exploration `data["exploration"]` changed.
    "question",
    "error",
    "end",  # The turn ended. `text` is the session's state.
]


class Event(BaseModel):
    version: Literal[1] = 1
    time: float
    kind: EventKind
    text: str = ""
    data: dict[str, JsonValue] = {}


class Question(BaseModel):
    """A confirmation request, which the user answers with `/yes` or `/no`."""

    kind: Literal["approve", "write", "ticket", "profile", "explore"]
    text: str
    detail: str = ""
    """The exact effect of `/yes`, such as a diff."""
