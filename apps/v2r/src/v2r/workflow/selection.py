"""Resolves `--page` patterns to routes."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from v2r.core.errors import UserError
from v2r.core.validation import suggest_match


def select_routes(routes: Sequence[str], patterns: Sequence[str]) -> set[str]:
    """Each of `patterns` is a route or a glob, optionally with the `#` prefix of a hash URL."""
    known = set(routes)
    selected = set() if patterns else known
    for pattern in patterns:
        normalized = "/" + pattern.removeprefix("/#").removeprefix("#").strip("/")
        exact = next(({candidate} for candidate in (pattern, normalized) if candidate in known), None)
        matches = exact or {route for route in routes if fnmatchcase(route, pattern) or fnmatchcase(route, normalized)}
        if not matches:
            raise UserError(
                f"No page matches '{pattern}'.", suggest_match(normalized, routes) or "`v2r survey` lists the pages."
            )
        selected |= matches
    return selected
