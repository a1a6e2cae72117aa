"""Looks up the rule of a library mapping by name."""

from collections.abc import Mapping
from fnmatch import fnmatchcase


def find_rule[T](rules: Mapping[str, T], name: str) -> T | None:
    """Return the rule for `name`, or else that of the first `*` pattern that matches it."""
    if name in rules:
        return rules[name]
    return next((rule for pattern, rule in rules.items() if "*" in pattern and fnmatchcase(name, pattern)), None)
