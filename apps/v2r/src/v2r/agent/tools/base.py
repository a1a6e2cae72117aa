"""Base classes of tools. A subclass's name is the tool's name; its description is in `prompts/tools.toml`."""

from abc import abstractmethod

from pydantic import BaseModel, ConfigDict

from flow_core import Flow
from knowledge import Reading
from model_router import Tool
from v2r.agent.prompt_loader import get_tool_description
from v2r.agent.turn import Turn


class ToolResult(BaseModel):
    text: str
    readings: list[Reading] = []
    """The line ranges that `text` contains."""


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @classmethod
    def build_definition(cls) -> Tool:
        description = get_tool_description(cls.__name__)
        return Tool(name=cls.__name__, description=description, parameters=cls.model_json_schema())


class Action(Arguments):
    @abstractmethod
    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        """Execute the call. A `UserError` is sent to the model as the result."""
