"""G2 after the audit: attributes type, lint and build errors to pages, which are checked together."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence

from v2r.core.conversion import Link
from v2r.core.findings import Finding

type Check = Callable[[frozenset[str]], Sequence[Finding]]
"""Returns the findings of a target that contains only the given routes."""


def attribute_findings(check: Check, files: Mapping[str, Collection[str]]) -> dict[str, list[Finding]]:
    """Return the findings of each failing route. The remaining routes pass `check` together.

    `files` maps each route to its target files. A finding outside those files is attributed by bisection.
    """
    failed: dict[str, list[Finding]] = {}
    while (routes := [route for route in files if route not in failed]) and (problems := check(frozenset(routes))):
        by_file = defaultdict(list)
        for problem in problems:
            by_file[problem.target_file].append(problem)
        attributed = {route: [p for path in sorted(files[route]) for p in by_file.get(path, ())] for route in routes}
        if any(attributed.values()):
            failed |= {route: findings for route, findings in attributed.items() if findings}
        else:
            failed |= _bisect_routes(check, routes)
    return failed


def _bisect_routes(check: Check, routes: Sequence[str]) -> dict[str, list[Finding]]:
    if without_pages := check(frozenset()):
        return {route: list(without_pages) for route in routes}
    good, bad = 0, len(routes)
    while bad - good > 1:
        middle = (good + bad) // 2
        good, bad = (good, middle) if check(frozenset(routes[:middle])) else (middle, bad)
    return {routes[bad - 1]: list(check(frozenset(routes[:bad])))}


def add_source_location(finding: Finding, source: str, links: Sequence[Link]) -> Finding:
    """Return `finding` with the line of `source` that `links` map its target line to."""
    line = finding.target_line or 0
    enclosing = [
        link for link in links if link.output == finding.target_file and link.target_start <= line <= link.target_end
    ]
    nearest = min(enclosing, key=lambda link: link.target_end - link.target_start, default=None)
    return finding.model_copy(update={"source_file": source, "source_line": nearest and nearest.source_start})
