"""Executes a model's tool calls: each gets exactly one result, and no call id runs twice."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from pydantic import ValidationError

from flow_core import Flow, FlowError
from knowledge import KnowledgeError, Reading
from model_router import Message, Tool, ToolCall
from v2r.agent.large_results import offload_large_results
from v2r.agent.tools.base import Action, Arguments, ToolResult
from v2r.agent.turn import Turn
from v2r.core.errors import UserError
from v2r.core.validation import format_validation_error, suggest_match

ToolHandler = Callable[[Flow, Arguments], Awaitable[ToolResult]]
_PREVIEW_LENGTH = 300


@dataclass
class ToolRound:
    messages: list[Message]
    """The assistant message, followed by one result per call."""
    readings: list[Reading]
    """The line ranges sent to the model. Results offloaded to disk are excluded."""


@dataclass
class ToolExecutor:
    """Executes `tools`. A tool that is not an `Action` goes to `handler`, which creates its own checkpoints."""

    turn: Turn
    tools: Sequence[type[Arguments]]
    handler: ToolHandler | None = None
    _results_by_id: dict[str, tuple[ToolCall, ToolResult]] = field(default_factory=dict)

    @property
    def definitions(self) -> list[Tool]:
        return [tool.build_definition() for tool in self.tools]

    async def execute_calls(self, flow: Flow, history: Sequence[Message], message: Message) -> ToolRound:
        used_ids = {call.id for previous in history for call in previous.calls}
        calls, results = [], []
        for index, call in enumerate(message.calls):
            results.append(await self._execute_call(flow.at(f"call-{index}"), call))
            # Endpoints reject a history with a missing or duplicate call id.
            ids = (call.id if number == 1 else f"{call.id or 'call'}_{number}" for number in count(1))
            calls.append(
                call.model_copy(update={"id": next(call_id for call_id in ids if call_id and call_id not in used_ids)})
            )
            used_ids.add(calls[-1].id)
        texts = offload_large_results(
            self.turn.store.path, [(c.name, r.text) for c, r in zip(calls, results, strict=True)]
        )
        replies = [Message(role="tool", call_id=call.id, text=text) for call, text in zip(calls, texts, strict=True)]
        inline_results = [result for result, text in zip(results, texts, strict=True) if text == result.text]
        assistant_message = message.model_copy(update={"calls": calls})
        return ToolRound(
            [assistant_message, *replies], [reading for result in inline_results for reading in result.readings]
        )

    async def _execute_call(self, flow: Flow, call: ToolCall) -> ToolResult:
        if call.id in self._results_by_id:
            first_call, result = self._results_by_id[call.id]
            return (
                result
                if first_call == call
                else ToolResult(text=f"Error: not run, because the id {call.id} was used before.")
            )
        try:
            arguments = self._parse_arguments(call)
        except UserError as error:
            arguments, result = None, ToolResult(text=f"Error: {error}")
        if isinstance(arguments, Action):
            result = await flow.node(
                call.name, partial(self._execute_action, flow, call, arguments), returns=ToolResult
            )
        elif arguments and self.handler:
            result = await self.handler(flow, arguments)
        if call.id:
            self._results_by_id[call.id] = call, result
        return result

    def _parse_arguments(self, call: ToolCall) -> Arguments:
        tools = {tool.__name__: tool for tool in self.tools}
        if call.name not in tools:
            hint = suggest_match(call.name, list(tools)) or f"The tools are {', '.join(tools)}."
            raise UserError(f"There is no tool {call.name}.", hint)
        if call.problem:
            raise UserError(call.problem)
        try:
            return tools[call.name].model_validate(call.arguments)
        except ValidationError as error:
            raise UserError(format_validation_error(tools[call.name], error)) from error

    async def _execute_action(self, flow: Flow, call: ToolCall, action: Action) -> ToolResult:
        await self.turn.emit_once(flow, call.name, "call", id=call.id, arguments=call.arguments)
        try:
            result = await action.execute_call(self.turn, flow)
        except (UserError, FlowError, KnowledgeError, OSError, UnicodeError) as error:
            result = ToolResult(text=f"Error: {error}")
        result.text = self.turn.mask_secrets(result.text)
        self.turn.emit_event("result", result.text[:_PREVIEW_LENGTH], id=call.id)
        return result
