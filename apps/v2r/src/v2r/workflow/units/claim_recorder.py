"""Validates and records a worker's claims during a turn. Picklable without `ledger`, for use on a cluster."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from coverage_ledger import Ledger
from flow_core import read_model, write_model
from v2r.core.conversion import Link
from v2r.core.findings import Finding
from v2r.gates.coverage import FileCoverageInput, check_coverage
from v2r.workflow.units.claims import Assertion, build_claims

MAX_LINK_LINES = 80
"""The limit applies to links that span several items, because a claim for a whole file proves nothing."""


class WorktreeState(BaseModel):
    """`worktrees/<unit>.json`: the turn that the worktree is prepared for, and the claims recorded in it."""

    version: Literal[1] = 1
    identity: str
    turn: int
    assertions: list[Assertion]


def get_state_path(worktree: Path) -> Path:
    return worktree.with_suffix(".json")


@dataclass
class ClaimRecorder:
    coverage_inputs: dict[str, FileCoverageInput]
    worktree: Path
    worker: str
    ledger: Ledger | None
    """If None, the claims are written to the ledger when G1 runs."""

    def read_assertions(self) -> list[Assertion]:
        return read_model(get_state_path(self.worktree), WorktreeState).assertions

    def read_outputs(self) -> dict[str, str]:
        """Read the unit's text outputs from the worktree. A symlink or a missing file reads as ""."""
        drafted = (
            output
            for coverage_input in self.coverage_inputs.values()
            for output in coverage_input.draft.outputs.items()
        )
        files = {path: self.worktree / path for path, content in drafted if isinstance(content, str)}
        return {
            path: file.read_bytes().decode(errors="replace") if file.is_file() and not file.is_symlink() else ""
            for path, file in files.items()
        }

    def find_unclaimed(self) -> list[Finding]:
        texts, assertions = self.read_outputs(), self.read_assertions()
        coverage_inputs = [self._get_coverage_input(source, texts) for source in self.coverage_inputs]
        return [
            finding
            for coverage_input in coverage_inputs
            for finding in check_coverage(coverage_input, build_claims(coverage_input, assertions, self.worker))
        ]

    def record_claims(self, source: str, links: Sequence[Link]) -> list[str]:
        if source not in self.coverage_inputs:
            return [f"{source} is not one of this unit's files: {', '.join(self.coverage_inputs)}."]
        texts = self.read_outputs()
        coverage_input = self._get_coverage_input(source, texts)
        if errors := [reason for link in links if (reason := _validate_link(link, coverage_input, texts))]:
            return errors
        state = read_model(get_state_path(self.worktree), WorktreeState)
        state.assertions += [Assertion(source, link, texts[link.output]) for link in links]
        claims = build_claims(coverage_input, state.assertions, self.worker)
        errors = [
            finding.message
            for finding in check_coverage(coverage_input, claims)
            if any(link.source_start <= (finding.source_line or 0) <= link.source_end for link in links)
        ]
        if not errors:
            write_model(get_state_path(self.worktree), state)
            if self.ledger:
                with self.ledger.transaction() as transaction:
                    transaction.replace_claims(source, claims)
        return errors

    def _get_coverage_input(self, source: str, texts: dict[str, str]) -> FileCoverageInput:
        coverage_input = self.coverage_inputs[source]
        return replace(
            coverage_input, outputs={path: texts.get(path, old) for path, old in coverage_input.outputs.items()}
        )


def _validate_link(link: Link, coverage_input: FileCoverageInput, texts: dict[str, str]) -> str | None:
    if link.output not in coverage_input.outputs or link.output not in texts:
        return f"{link.output} is not an output of this file: {', '.join(coverage_input.outputs)}."
    first, last = link.source_start, link.source_end
    if not 1 <= first <= last or not any(item.start <= last and first <= item.end for item in coverage_input.items):
        return f"The source has no code in lines {first}-{last}."
    if last - first >= MAX_LINK_LINES and not any(
        item.start <= first and last <= item.end for item in coverage_input.items
    ):
        return f"Lines {first}-{last} are too many for one link. Claim a method or an element at a time."
    if not 1 <= link.target_start <= link.target_end <= len(coverage_input.output_lines[link.output]):
        return f"{link.output} has no lines {link.target_start}-{link.target_end}."
    return None
