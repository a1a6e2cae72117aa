"""The Claude Code worker, which plans, completes and repairs the compiler's drafts."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

from v2r.config.home import Home
from v2r.config.models import load_models
from v2r.core.conversion import ConvertedFile
from v2r.core.findings import Finding
from v2r.core.gaps import Gap
from v2r.workers.claude import spending
from v2r.workers.claude.briefing import render_briefing, render_progress, render_repair_request
from v2r.workers.claude.ledger_tools import create_ledger_tools
from v2r.workers.claude.normalise import normalise_files
from v2r.workers.claude.prompt_templates import render_prompt
from v2r.workers.claude.turn_runner import TurnRunner, TurnScope
from v2r.workers.interface import Assignment, Outcome, Usage

# G1 can't parse such a file either, so no edit could pass.
_UNSUPPORTED_GAP_CODES = frozenset({"file-encoding", "file-limit"})


class ClaudeWorker:
    name = "claude-code"

    def __init__(self, runner: TurnRunner) -> None:
        self._runner = runner

    def can_handle(self, gap: Gap) -> bool:
        return gap.code not in _UNSUPPORTED_GAP_CODES and not gap.private

    def estimate_usage(self, drafts: Sequence[ConvertedFile], source: Path) -> Usage:
        return spending.estimate_usage(self._runner.models, drafts, source)

    async def plan_unit(self, assignment: Assignment) -> Outcome:
        if not self._runner.models.has_worker("plan"):
            return Outcome()
        scope = TurnScope("plan", assignment.unit, assignment.directory, assignment.worktree, assignment.fact_sources)
        return await self._runner.run_turn(scope, f"{render_briefing(assignment)}\n\n{render_prompt('plan')}")

    async def transcode_unit(self, assignment: Assignment) -> Outcome:
        request = f"{render_briefing(assignment)}\n\n{render_prompt('transcode')}"
        return await self._run_editing_turn(assignment, request, lambda: render_progress(assignment))

    async def repair_unit(self, assignment: Assignment, findings: Sequence[Finding], stronger: bool) -> Outcome:
        def render_context() -> str:
            return f"{render_briefing(assignment)}\n\n{render_progress(assignment)}"

        return await self._run_editing_turn(assignment, render_repair_request(findings), render_context, stronger)

    async def __aenter__(self) -> Self:
        await self._runner.__aenter__()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._runner.__aexit__(*error)

    async def _run_editing_turn(
        self, assignment: Assignment, request: str, context: Callable[[], str], stronger: bool = False
    ) -> Outcome:
        files = [assignment.worktree / path for path in assignment.editable]
        tools = create_ledger_tools(assignment.claims)
        scope = TurnScope(
            "transcode",
            assignment.unit,
            assignment.directory,
            assignment.worktree,
            assignment.fact_sources,
            files,
            tools,
        )
        outcome = await self._runner.run_turn(scope, request, context, stronger)
        drafted = {assignment.worktree / path: text for d in assignment.drafts for path, text in d.outputs.items()}
        changed = [path for path in files if path.is_file() and path.read_bytes() != _to_bytes(drafted.get(path, ""))]
        outcome.usage += await normalise_files(self._runner, scope, changed)
        return outcome


def _to_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def open_worker(home: Home, project: str) -> ClaudeWorker | None:
    """Return None if no model is configured for `transcode`. No process starts before the first turn."""
    models = load_models(home)
    return ClaudeWorker(TurnRunner(home, project, models)) if models.has_worker("transcode") else None
