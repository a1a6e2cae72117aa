"""G1: each statement and template node of a source file is migrated, or dropped for an approved reason."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from coverage_ledger import Claim, Item, Problem, audit
from v2r.core.conversion import ConvertedFile
from v2r.core.findings import Finding
from v2r.tickets.manual_edits import GAP_MARKER

_WORD = re.compile(r"[\w$]+")
_CODE_AND_FIX_BY_KIND = {
    "hole": ("unclaimed", "Carry it into the target, and claim the lines that it became."),
    "overlap": ("overlapping-claims", "Claim it once."),
    "stale": ("stale-claim", "Migrate the file again."),
    "unknown-item": ("stale-claim", "Migrate the file again."),
    "missing-target": ("missing-target", "Claim lines that exist."),
    "not-held": ("claim-not-held", "Carry over what is missing, or claim the lines that hold it."),
    "unapproved-drop": ("unapproved-drop", "Migrate it, or drop it with a reason in its ticket."),
}


@dataclass
class FileCoverageInput:
    """A source file's items, parsed independently of the emitter, and the current content of its outputs."""

    draft: ConvertedFile
    source_hash: str
    items: Sequence[Item]
    outputs: Mapping[str, str | bytes]
    by_hand: bool = False

    @cached_property
    def output_lines(self) -> dict[str, list[str]]:
        return {path: text.split("\n") if isinstance(text, str) else [""] for path, text in self.outputs.items()}

    def find_missing_marks(self, marks: Iterable[str], text: str) -> list[str]:
        """Return the `marks` that `text` lacks as whole words, under both their source names and `draft.renames`."""
        words = set(_WORD.findall(text))

        def is_present(name: str) -> bool:  # An empty name matches: the output needs no identifier for this mark.
            return words.issuperset(_WORD.findall(name))

        return [mark for mark in marks if not any(map(is_present, (mark, *self.draft.renames.get(mark, ()))))]

    def find_problems(self, claims: Sequence[Claim]) -> list[Problem]:
        """Audit `claims`. A drop is approved only if `draft.dropped` lists its reason, from a rule or a ticket."""
        reasons = {dropped.reason for dropped in self.draft.dropped}
        return audit(
            self.items,
            claims,
            self.source_hash,
            self.output_lines,
            missing=self.find_missing_marks,
            approved=lambda claim: claim.reason in reasons,
        )


def check_coverage(coverage_input: FileCoverageInput, claims: Sequence[Claim]) -> list[Finding]:
    source = coverage_input.draft.source
    findings = [_create_finding(source, problem) for problem in coverage_input.find_problems(claims)]
    for path, lines in coverage_input.output_lines.items():
        findings += [
            Finding(
                gate="G1",
                code="not-migrated",
                message=f"{path}:{number} still stands in for code that was not migrated.",
                fix="Write the code in its place.",
                source_file=source,
                target_file=path,
                target_line=number,
            )
            for number, line in enumerate(lines, 1)
            if coverage_input.draft.gaps and GAP_MARKER.search(line)
        ]
    return findings


def _create_finding(source: str, problem: Problem) -> Finding:
    code, fix = _CODE_AND_FIX_BY_KIND[problem.kind]
    target = problem.claim.targets[0] if problem.claim and problem.claim.targets else None
    return Finding(
        gate="G1",
        code=code,
        message=f"{source}:{problem.start}: {problem.item.rpartition('@')[0]}: {problem.message}.",
        fix=fix,
        source_file=source,
        source_line=problem.start,
        target_file=target.file if target else None,
        target_line=target.start if target else None,
        details={"source_end": problem.end},
    )
