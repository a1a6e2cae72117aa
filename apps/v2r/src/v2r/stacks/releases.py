"""Determines which release of a replaced library an app uses, for the mappings, the adapters and notes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from v2r.stacks.catalog import ShippedStack, find_shipped_stacks, load_shipped_stacks
from v2r.stacks.mapping import Mappings, ReleaseRange
from v2r.stacks.payload import remove_rule

RELEASE_FILE = "ui/release.ts"
_VERSION_RANGE = re.compile(r"([\^~=v]?)(\d+)(?:\.(\d+))?(?:\.(\d+))?")


def list_release_notes(stack: str, versions: Mapping[str, str]) -> list[str]:
    return [
        f"The app uses {package} {release}. {older.note}"
        for shipped in find_shipped_stacks(stack)
        for package, release in _find_releases(shipped, versions)
        for older in shipped.older_releases
        if _parse_version(older.since) <= _parse_version(release) < _parse_version(older.before)
    ]


def apply_library_releases(mappings: Mappings, versions: Mapping[str, str]) -> Mappings:
    """Return the `mappings` that apply to the app's `versions`, with its release written into `RELEASE_FILE`."""
    mappings = _select_by_release(mappings, versions)
    text = mappings.support.get(RELEASE_FILE)
    if text is None:
        return mappings
    for shipped in load_shipped_stacks():
        for _, release in _find_releases(shipped, versions):
            text = text.replace(f"'{shipped.release}'", f"'{release}'")
    return replace(mappings, support=mappings.support | {RELEASE_FILE: text})


def _select_by_release(mappings: Mappings, versions: Mapping[str, str]) -> Mappings:
    """The app keeps its own version of each package that limits an entry, so the stack's pin of it is removed."""
    limiting_packages = set().union(*mappings.releases.values())
    selected = replace(
        mappings,
        components=dict(mappings.components),
        directives=dict(mappings.directives),
        services=dict(mappings.services),
        imports=dict(mappings.imports),
        packages={name: pin for name, pin in mappings.packages.items() if name not in limiting_packages},
    )
    for key, ranges in mappings.releases.items():
        if not all(_is_within(versions.get(package, ""), releases) for package, releases in ranges.items()):
            remove_rule(selected, key)
    return selected


def _is_within(version: str, releases: ReleaseRange) -> bool:
    """If `version` is a range, every release that it admits must be in `releases`."""
    match = _VERSION_RANGE.fullmatch(version)
    if match is None:
        return False
    operator, *parts = match.groups()
    numbers = [int(part) for part in parts if part]
    *prefix, last = numbers[: {"^": 1 if numbers[0] else 2, "~": 2}.get(operator, 3)]
    lowest, limit = _pad_version(numbers), _pad_version([*prefix, last + 1])
    since, before = (_pad_version(_parse_version(bound)) for bound in (releases.since, releases.before))
    return since <= lowest and limit <= before


def _pad_version(numbers: list[int]) -> list[int]:
    return [*numbers, 0, 0][:3]


def _find_releases(shipped: ShippedStack, versions: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """A version range that includes `shipped.release` is assumed to resolve to it."""
    for package in shipped.chosen_by:
        match = _VERSION_RANGE.match(versions.get(package, ""))
        if match and shipped.release:
            operator, *numbers = match.groups()
            fixed = [number for number in numbers[: {"^": 1, "~": 2}.get(operator, 3)] if number]
            is_in_range = shipped.release.split(".")[: len(fixed)] == fixed
            yield package, shipped.release if is_in_range else ".".join(number or "0" for number in numbers)


def _parse_version(release: str) -> list[int]:
    return [int(number) for number in release.split(".")]
