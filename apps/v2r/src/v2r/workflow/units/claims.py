"""Converts source-to-output line links into claims, one for each statement or template node."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from coverage_ledger import Claim, Item, Range
from v2r.core.conversion import Link
from v2r.gates.coverage import FileCoverageInput
from v2r.workers.interface import COMPILER
from v2r.workflow.delivery.links import remap_links

DROPPED, UNCLAIMED = "dropped", "unclaimed"


class Assertion(NamedTuple):
    """A worker's link, with the output text that its line numbers refer to."""

    source: str
    link: Link
    output_text: str


def build_claims(
    coverage_input: FileCoverageInput, assertions: Sequence[Assertion] = (), worker: str = ""
) -> list[Claim]:
    """Links are remapped through later edits. An item that `assertions` link is attributed to `worker`."""
    draft = coverage_input.draft
    file_assertions = [assertion for assertion in assertions if assertion.source == draft.source]
    drafted = _index_by_source_line(
        remap_links(coverage_input.outputs, [(link, draft.outputs.get(link.output)) for link in draft.links])
    )
    asserted = _index_by_source_line(
        remap_links(coverage_input.outputs, [(assertion.link, assertion.output_text) for assertion in file_assertions])
    )
    with_gaps = {gap.line for gap in draft.gaps}
    claims = []
    for item in coverage_input.items:
        lines = range(item.start, item.end + 1)
        by_worker = bool(worker) and any(line in asserted or line in with_gaps for line in lines)
        targets = _merge_ranges(
            target_range for table in (drafted, asserted) for line in lines for target_range in table.get(line, ())
        )
        if not draft.links and not draft.gaps and (len(coverage_input.items) == 1 or coverage_input.by_hand):
            targets = tuple(
                Range(path, 1, len(text)) for path, text in coverage_input.output_lines.items()
            )  # The file was copied or rewritten manually.
        if targets and (
            missing := coverage_input.find_missing_marks(item.marks, _read_target_lines(coverage_input, targets))
        ):
            targets = _merge_ranges(
                [*targets, *_find_unlinked_ranges(coverage_input, missing, targets[0], [drafted, asserted])]
            )
        reason = _find_drop_reason(coverage_input, item, targets)
        if targets or reason:
            claims.append(
                Claim(
                    item=item.key,
                    start=item.start,
                    end=item.end,
                    source_hash=coverage_input.source_hash,
                    author=worker if by_worker else COMPILER,
                    targets=() if reason else targets,
                    reason=reason,
                )
            )
    return claims


def count_lines(coverage_input: FileCoverageInput, claims: Sequence[Claim]) -> Counter[str]:
    """Count source lines by author, `DROPPED` or `UNCLAIMED`. A line belongs to its innermost item."""
    by_item = {claim.item: claim for claim in claims}
    categories: dict[int, str] = {}
    for item in sorted(coverage_input.items, key=lambda item: item.start - item.end):
        claim = by_item.get(item.key)
        category = UNCLAIMED if claim is None else claim.author if claim.targets else DROPPED
        categories |= dict.fromkeys(range(item.start, item.end + 1), category)
    return Counter(categories.values())


def _find_drop_reason(coverage_input: FileCoverageInput, item: Item, targets: Sequence[Range]) -> str | None:
    """Links have line granularity, so an item on a dropped line counts as dropped only if `targets` lack it."""
    for start, end, reason in coverage_input.draft.dropped:
        inside_tag = item.key.startswith("<") and item.start <= start <= item.end
        if start <= item.start <= end or inside_tag:
            return (
                reason
                if not targets
                or coverage_input.find_missing_marks(item.marks, _read_target_lines(coverage_input, targets))
                else None
            )
    return None


def _read_target_lines(coverage_input: FileCoverageInput, targets: Sequence[Range]) -> str:
    return "\n".join(
        line for path, first, last in targets for line in coverage_input.output_lines[path][first - 1 : last]
    )


def _find_unlinked_ranges(
    coverage_input: FileCoverageInput, marks: list[str], anchor: Range, tables: list[dict[int, list[Range]]]
) -> Iterator[Range]:
    """Search unlinked lines from `anchor` on for `marks`, which may be emitted later, as the content of `v-text` is."""
    linked_ranges = {
        target_range
        for table in tables
        for ranges in table.values()
        for target_range in ranges
        if target_range.file == anchor.file
    }
    linked = {line for target_range in linked_ranges for line in range(target_range.start, target_range.end + 1)}
    lines = coverage_input.output_lines[anchor.file]
    unlinked = [n for n in range(anchor.start, len(lines) + 1) if n not in linked]
    for mark in marks:
        if line_number := next(
            (n for n in unlinked if not coverage_input.find_missing_marks([mark], lines[n - 1])), None
        ):
            yield Range(anchor.file, line_number, line_number)


def _index_by_source_line(links: Iterable[Link]) -> dict[int, list[Range]]:
    table = defaultdict(list)
    for link in links:
        for line in range(link.source_start, link.source_end + 1):
            table[line].append(Range(link.output, link.target_start, link.target_end))
    return table


def _merge_ranges(ranges: Iterable[Range]) -> tuple[Range, ...]:
    merged: list[Range] = []
    for current in sorted(set(ranges)):
        if merged and merged[-1].file == current.file and current.start <= merged[-1].end + 1:
            merged[-1] = merged[-1]._replace(end=max(current.end, merged[-1].end))
        else:
            merged.append(current)
    return tuple(merged)
