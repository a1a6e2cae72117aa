"""The exploration's tool loop: the model reads, verifies and diverges until `explore_rounds` is reached."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from flow_core import Flow
from model_router import ContextOverflow, Message, Reply, ToolCall
from v2r.agent.compaction import count_characters
from v2r.agent.exploration.diverge import run_divergence_round
from v2r.agent.exploration.state import ExplorationState, IncompleteExplorationError
from v2r.agent.exploration.tools import BoardUpdate, Diverge, Finish, UpdateBoardItem
from v2r.agent.prompt_loader import render_prompt
from v2r.agent.tool_calls import ToolExecutor
from v2r.agent.tools.base import Arguments, ToolResult
from v2r.agent.tools.files import Glob, Grep, Read

MAX_STEPS = 100
_TRIMMABLE_TOOLS = ("Read", "Glob", "Grep")
CONTEXT_LIMIT_MESSAGE = (
    "EXPLORATION_CONTEXT_LIMIT: the board's calls and results alone are too long for the model's context."
)


@dataclass
class ExplorationLoop:
    explorer: ExplorationState
    finished: bool = False
    messages: list[Message] = field(default_factory=list)

    @property
    def rounds_left(self) -> int:
        return self.explorer.settings.explore_rounds - self.explorer.record.rounds

    async def run_steps(self, flow: Flow) -> None:
        state = self.explorer
        executor = ToolExecutor(state.turn, [Read, Glob, Grep, Diverge, UpdateBoardItem, Finish], self._handle_tool)
        self.messages = [Message(role="user", text=state.render_context())]
        for number in range(1, MAX_STEPS + 1):
            step = flow.at(f"step-{number}")
            message = (await state.turn.checkpoint_reply(step, "ask", partial(self._call_model, executor))).message
            message = self._enforce_round_count(message, number)
            if not message.calls:
                return
            tool_round = await executor.execute_calls(step, self.messages, message)
            self.messages += tool_round.messages
            state.commit_board(state.board.record_readings(tool_round.readings))
            if self.finished:
                return
        raise IncompleteExplorationError(f"The exploration reached its limit of {MAX_STEPS} steps.")

    def _enforce_round_count(self, message: Message, step: int) -> Message:
        """While rounds remain, replace a `Finish` call or a reply without calls with a `Diverge` call."""
        diverge_count = sum(call.name == "Diverge" for call in message.calls)
        other_calls = [call for call in message.calls if call.name != "Finish"]
        if self.rounds_left <= diverge_count or (other_calls and other_calls == message.calls):
            return message
        synthetic = [] if diverge_count else [ToolCall(id=f"synthetic_diverge_{step}", name="Diverge")]
        return message.model_copy(update={"calls": other_calls + synthetic})

    async def _call_model(self, executor: ToolExecutor) -> Reply:
        state, policy = self.explorer, self.explorer.turn.files.policy
        system = render_prompt("explore/loop", rounds=state.settings.explore_rounds)
        system += "\n\n" + policy.render_prompt()
        limit = state.settings.context_characters
        fitted, shortest = trim_read_results(self.messages, limit), trim_read_results(self.messages, 0)
        if count_characters(shortest) <= limit:
            for messages in [fitted] if fitted == shortest else [fitted, shortest]:
                with suppress(ContextOverflow):
                    return await state.turn.call_model("explore", system, messages, executor.definitions)
        raise IncompleteExplorationError(CONTEXT_LIMIT_MESSAGE)

    async def _handle_tool(self, flow: Flow, arguments: Arguments) -> ToolResult:
        state = self.explorer
        if isinstance(arguments, UpdateBoardItem):

            async def apply_update() -> BoardUpdate:
                return arguments.apply_to(state.board, state.turn.files.policy)

            update = await flow.node("UpdateBoardItem", apply_update, returns=BoardUpdate)
            state.commit_board(update.board or state.board)
            return ToolResult(text=update.text)
        if isinstance(arguments, Diverge) and self.rounds_left:
            return ToolResult(text=await run_divergence_round(state, flow, arguments.focus))
        if not isinstance(arguments, Finish):
            return ToolResult(text=render_prompt("explore/round-limit", rounds=state.settings.explore_rounds))
        if self.rounds_left:
            return ToolResult(text=f"Error: {self.rounds_left} more Diverge must come first.")
        state.record.candidates, state.record.open_questions = arguments.candidates, arguments.open_questions
        self.finished = True
        return ToolResult(text="Finished.")


def trim_read_results(messages: list[Message], limit: int) -> list[Message]:
    """Replace the results of `_TRIMMABLE_TOOLS`, oldest first, until `messages` fits in `limit` characters."""
    tools = {call.id: call.name for message in messages for call in message.calls}
    note, excess, trimmed = render_prompt("explore/trimmed"), count_characters(messages) - limit, []
    for message in messages:
        if excess > 0 and tools.get(message.call_id) in _TRIMMABLE_TOOLS and len(message.text) > len(note):
            excess -= len(message.text) - len(note)
            message = message.model_copy(update={"text": note})
        trimmed.append(message)
    return trimmed
