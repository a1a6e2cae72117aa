"""The file tools: Read, Glob, Grep, Edit and Write."""

from collections.abc import Iterator
from itertools import islice

from anyio import to_thread
from pydantic import Field

from flow_core import Flow
from knowledge import Reading, content_hash
from v2r.agent import proposals
from v2r.agent.events import Question
from v2r.agent.files import search
from v2r.agent.files.access import FileChange
from v2r.agent.files.path_policy import RESULTS_ROOT
from v2r.agent.large_results import RESULT_LIMIT
from v2r.agent.tools.base import Action, ToolResult
from v2r.agent.turn import Turn
from v2r.core.errors import UserError

_CHUNK_LENGTH = 2000


class Read(Action):
    path: str
    offset: int = Field(1, ge=1)
    limit: int = Field(2000, ge=1)

    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        content = turn.files.read_file(self.path)
        location, lines = content.location, content.lines
        stored = location.root.name == RESULTS_ROOT
        if stored:  # Split long lines, or the result would exceed RESULT_LIMIT and be stored again.
            lines = [
                line[start : start + _CHUNK_LENGTH]
                for line in lines
                for start in range(0, len(line) or 1, _CHUNK_LENGTH)
            ]
        if self.offset > max(len(lines), 1):
            raise UserError(f"{location.display_path} has only {len(lines)} lines.")
        numbered_lines, size = [], 0
        for number, line in enumerate(lines[self.offset - 1 : self.offset - 1 + self.limit], self.offset):
            numbered_lines.append(f"{number}\t{line}")
            size += len(numbered_lines[-1]) + 1
            if stored and size > RESULT_LIMIT - 2 * _CHUNK_LENGTH:
                break
        last = self.offset + len(numbered_lines) - 1
        head = f"{location.display_path}, lines {self.offset}-{last} of {len(lines)}, hash {content.hash}"
        reading = Reading(
            source=location.root.name, path=location.relative_path, first=self.offset, last=last, hash=content.hash
        )
        return ToolResult(text="\n".join([head, *numbered_lines]), readings=[reading])


class Glob(Action):
    pattern: str
    path: str = "."

    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        return await _collect_matches(search.find_files(turn.files, self.pattern, self.path))


class Grep(Action):
    pattern: str
    path: str = "."
    glob: str = "*"
    ignore_case: bool = False

    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        return await _collect_matches(
            search.find_lines(turn.files, self.pattern, self.path, self.glob, self.ignore_case)
        )


class Edit(Action):
    path: str
    old_text: str = Field(min_length=1)
    new_text: str
    expected_hash: str
    replace_all: bool = False

    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        change = turn.files.plan_edit(self.path, self.old_text, self.new_text, self.expected_hash, self.replace_all)
        return await _write_change(turn, flow, change)


class Write(Action):
    path: str
    content: str
    expected_hash: str | None = None

    async def execute_call(self, turn: Turn, flow: Flow) -> ToolResult:
        return await _write_change(turn, flow, turn.files.plan_write(self.path, self.content, self.expected_hash))


async def _collect_matches(matches: Iterator[str]) -> ToolResult:
    lines = await to_thread.run_sync(list, islice(matches, search.MAX_MATCHES), abandon_on_cancel=True)
    limit_notice = (
        [f"The search stopped at {len(lines):,} hits. Narrow it."] if len(lines) == search.MAX_MATCHES else []
    )
    return ToolResult(text="\n".join(limit_notice + lines) or "Nothing matches.")


async def _write_change(turn: Turn, flow: Flow, change: FileChange) -> ToolResult:
    location = change.location
    if (location.root.name, location.relative_path) == ("project", "profile.yaml"):
        return ToolResult(text=await proposals.propose_profile(turn, flow, change))
    turn.files.policy.check_writable(location)
    if location.root.write_mode == "after-asking":
        question = Question(kind="write", text=f"Write {location.display_path}?", detail=change.format_diff())
        if not await turn.ask_user(flow.at(content_hash(change.raw)), question):
            return ToolResult(text=f"The person declined. {location.display_path} is unchanged.")
    return ToolResult(text=f"Wrote {location.display_path}. Its hash is now {turn.files.apply_change(change)}.")
