"""Compute a page's exercised percentage from its coverage and that of the pages that share its files."""

from collections.abc import Sequence
from typing import NamedTuple

from v2r.browser.recording import FileCoverage, MissedProbe, UnreachedLine

_MAX_NAMED_ROUTES = 3


class OtherPage(NamedTuple):
    route: str
    coverage: Sequence[FileCoverage]
    has_difference: bool


def summarize_coverage(
    coverage: Sequence[FileCoverage], other_pages: Sequence[OtherPage] = ()
) -> tuple[float, list[UnreachedLine]]:
    """Return the percentage and unreached lines, exclusive files first. Independent of the order of `other_pages`."""
    counts: list[tuple[bool, int, int]] = []
    lines: dict[tuple[bool, str, int], UnreachedLine] = {}
    for file in coverage:
        reached_by_route = {
            page.route: set(other_file.reached)
            for page in other_pages
            for other_file in page.coverage
            if (other_file.file, other_file.digest) == (file.file, file.digest)
        }
        failed_routes = {page.route for page in other_pages if page.has_difference}
        covered = set().union(*(reached for route, reached in reached_by_route.items() if route not in failed_routes))
        missed = [probe for probe in file.missed if probe.index not in covered]
        counts.append((file.is_shared, len(missed), file.probe_count))
        for probe in missed:
            hint = probe.how + _suggest_other_pages(probe, reached_by_route)
            unreached = UnreachedLine(file=file.file, line=probe.line, kind=probe.kind, how=hint)
            lines.setdefault((file.is_shared, file.file, probe.line), unreached)
    # A large shared file that other pages cover must not hide the page's own unreached code.
    percentage = min(_compute_percentage(counts), _compute_percentage([count for count in counts if not count[0]]))
    return percentage, [lines[key] for key in sorted(lines)]


def _compute_percentage(counts: Sequence[tuple[bool, int, int]]) -> float:
    """Rounded down, so that a page below a threshold is never reported as meeting it."""
    missed_count, total_count = sum(count[1] for count in counts), sum(count[2] for count in counts)
    return (total_count - missed_count) * 1000 // total_count / 10 if total_count else 100


def _suggest_other_pages(probe: MissedProbe, reached_by_route: dict[str, set[int]]) -> str:
    if failed_routes := sorted(route for route, reached in reached_by_route.items() if probe.index in reached):
        return f", or remove the difference on {failed_routes[0]}, which reaches it"
    if routes := [route for route in probe.routes if route not in reached_by_route][:_MAX_NAMED_ROUTES]:
        return f", or add another page that uses it: {' '.join(f'--page {route}' for route in routes)}"
    return ""
