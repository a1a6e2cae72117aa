"""The interface between the workflow and a model worker."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, Self

from pydantic import BaseModel

from v2r.core.conversion import ConvertedFile, Link
from v2r.core.findings import Finding
from v2r.core.gaps import Gap
from v2r.stacks.mapping import Mappings

COMPILER = "compiler"


class Usage(BaseModel):
    tokens: int = 0
    dollars: float = 0

    def __add__(self, other: Usage) -> Usage:
        return Usage(tokens=self.tokens + other.tokens, dollars=self.dollars + other.dollars)


class Outcome(BaseModel):
    """The result of one turn. The edited files are read from the worktree."""

    text: str = ""
    usage: Usage = Usage()
    session_id: str | None = None


class Paused(Exception):
    """A spending limit was reached. The unit's work is kept, and `v2r resume` continues it."""


class WorkerFailed(Exception):
    """The worker could not finish the turn. Only its unit fails."""


class Claims(Protocol):
    """The coverage ledger, restricted to one unit. The compiler's claims are remapped through a worker's edits."""

    def find_unclaimed(self) -> list[Finding]:
        """Return the G1 findings for the current worktree."""

    def record_claims(self, source: str, links: Sequence[Link]) -> list[str]:
        """Record all `links` atomically, or record none and return the validation errors."""


@dataclass
class Assignment:
    """The input of a turn. File paths are relative to `source` or to `worktree`."""

    unit: str
    """The session key: stable across restarts, and valid as a file name."""
    title: str
    directory: Path
    """Where the unit's trails and session ids are stored."""
    source: Path
    fact_sources: list[Path]
    worktree: Path
    """A separate git repository with the target and the compiler's draft committed. Only `editable` may change. It
    persists across turns and restarts.
    """
    drafts: list[ConvertedFile]
    """The compiler's results for the unit's source files."""
    gaps: list[Gap]
    editable: list[str]
    mappings: Mappings
    claims: Claims
    neighbours: list[str] = field(default_factory=list)
    """Files in the worktree that belong to verified pages."""
    notes: list[str] = field(default_factory=list)
    """The reasons that people gave in the tickets of `gaps`."""
    plan: str = ""


class Worker(Protocol):
    """An async context manager. Calls for one unit are serial, and the workflow never repeats a finished turn."""

    name: str

    def can_handle(self, gap: Gap) -> bool: ...

    def estimate_usage(self, drafts: Sequence[ConvertedFile], source: Path) -> Usage:
        """Estimate without calling a model."""

    async def plan_unit(self, assignment: Assignment) -> Outcome:
        """Edits no file. The outcome's text becomes `assignment.plan`."""

    async def transcode_unit(self, assignment: Assignment) -> Outcome: ...

    async def repair_unit(self, assignment: Assignment, findings: Sequence[Finding], stronger: bool) -> Outcome:
        """The workflow limits the rounds, and sets `stronger` once the number of findings stops decreasing."""

    async def __aenter__(self) -> Self: ...

    async def __aexit__(self, *error: object) -> None:
        """Stop every process that the worker started."""
