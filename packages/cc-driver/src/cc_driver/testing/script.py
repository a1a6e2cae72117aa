"""The requests that the scripted endpoint receives, and the steps that it responds with."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal
from uuid import uuid4

from cc_driver.frames import Json, ToolResult, Usage, extract_text, extract_tool_results


class Call:
    """A tool call that the program executes: `Call("Write", file_path=..., content=...)`."""

    def __init__(self, tool: str, /, **arguments: Any) -> None:
        self.block = {"type": "tool_use", "id": f"toolu_{uuid4().hex}", "name": tool, "input": arguments}


@dataclass
class Reply:
    text: str = ""
    calls: Sequence[Call] = ()
    usage: Usage = field(default_factory=lambda: Usage(input=1000, output=100))
    fault: Literal["stall", "cut"] | None = None
    """After the first event, stop sending or close the connection."""


@dataclass
class Failure:
    status: int
    message: str = "scripted failure"
    headers: dict[str, str] = field(default_factory=dict)


@dataclass
class Request:
    headers: dict[str, str]
    body: Json

    @property
    def model(self) -> str:
        return str(self.body["model"])

    @property
    def system(self) -> str:
        return extract_text(self.body.get("system"))

    @property
    def tools(self) -> list[str]:
        return [tool["name"] for tool in self.body.get("tools", [])]

    @property
    def prompts(self) -> list[str]:
        """The user messages so far, without the program's system reminders."""
        texts = [
            block.get("text", "")
            for content in self._get_user_contents()
            for block in ([{"text": content}] if isinstance(content, str) else content)
        ]
        return [text.strip() for text in texts if text and not text.startswith("<system-reminder>")]

    @property
    def results(self) -> list[ToolResult]:
        """The results of the tool calls in the previous reply."""
        return extract_tool_results(self._get_user_contents()[-1])

    def _get_user_contents(self) -> list[str | list[Json]]:
        return [message["content"] for message in self.body["messages"] if message["role"] == "user"]
