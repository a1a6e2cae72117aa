"""Checks that claims cover every item of a source file."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from coverage_ledger.records import Claim, Item

Kind = Literal["hole", "overlap", "stale", "unknown-item", "missing-target", "not-held", "unapproved-drop"]
type FindMissingMarks = Callable[[frozenset[str], str], Iterable[str]]


class Problem(NamedTuple):
    kind: Kind
    item: str
    start: int
    end: int
    message: str
    claim: Claim | None = None


def _find_absent_marks(marks: frozenset[str], text: str) -> list[str]:
    return [mark for mark in marks if mark not in text]


def audit(
    items: Iterable[Item],
    claims: Iterable[Claim],
    source_hash: str,
    targets: Mapping[str, Sequence[str]],
    *,
    missing: FindMissingMarks = _find_absent_marks,
    approved: Callable[[Claim], bool] = lambda claim: bool(claim.reason),
) -> list[Problem]:
    """Return the problems with `claims`: none if each of `items` has exactly one valid claim.

    `targets` maps each target file to its lines. `missing` returns the marks that a claimed text lacks, and `approved`
    returns whether a drop is allowed.
    """
    by_item: dict[str, list[Claim]] = defaultdict(list)
    problems = []
    for claim in claims:
        if claim.source_hash == source_hash:
            by_item[claim.item].append(claim)
        else:
            problems.append(_create_problem(claim, "stale", "the source has changed since it was claimed"))
    for item in items:
        item_claims = by_item.pop(item.key, [])
        if not item_claims:
            problems.append(Problem("hole", item.key, item.start, item.end, "nothing claims it"))
        elif len(item_claims) > 1:
            authors = " and ".join(claim.author for claim in item_claims)
            problems.append(_create_problem(item_claims[-1], "overlap", f"it is claimed more than once, by {authors}"))
        else:
            problems.extend(_check_claim(item, item_claims[0], targets, missing, approved))
    problems.extend(
        _create_problem(item_claims[0], "unknown-item", "the source has no such item")
        for item_claims in by_item.values()
    )
    return sorted(problems, key=lambda problem: problem.start)


def _check_claim(
    item: Item,
    claim: Claim,
    targets: Mapping[str, Sequence[str]],
    missing: FindMissingMarks,
    approved: Callable[[Claim], bool],
) -> Iterator[Problem]:
    if (claim.start, claim.end) != (item.start, item.end):
        yield _create_problem(claim, "overlap", f"the claim is not confined to its item, lines {item.start}-{item.end}")
        return
    if not claim.targets:
        if not approved(claim):
            yield _create_problem(
                claim, "unapproved-drop", f"it was dropped without an approved reason ({claim.reason})"
            )
        return
    claimed_lines: list[str] = []
    for file, start, end in claim.targets:
        lines = targets.get(file, ())
        if not 1 <= start <= end <= len(lines):
            yield _create_problem(claim, "missing-target", f"{file} has no lines {start}-{end}")
            return
        if item.marks:
            claimed_lines += lines[start - 1 : end]
    if item.marks and (absent := sorted(missing(item.marks, "\n".join(claimed_lines)))):
        yield _create_problem(claim, "not-held", f"its target lacks {', '.join(absent)}")


def _create_problem(claim: Claim, kind: Kind, message: str) -> Problem:
    return Problem(kind, claim.item, claim.start, claim.end, message, claim)
