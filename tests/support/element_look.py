"""Compares the layout and text styles of a scene between Element and the adapters."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tests.support.element_pair import PagePair

POSITION_TOLERANCE_PX = 4
CHANNEL_TOLERANCE = 2
_MEASURE_SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8")


def find_look_differences(pair: PagePair, selector: str) -> list[str]:
    """Return one line for each text inside `selector` whose position or style differs between the two pages."""
    old, new = (page.evaluate(_MEASURE_SCRIPT, selector) for page in (pair.old, pair.new))
    assert len(old) > 1, f"selector={selector!r} matches no visible text"
    differences = [f"{key}: on one page only" for key in sorted(old.keys() ^ new.keys())]
    for key in (key for key in old if key in new):
        if changes := list(_describe_changes(old[key], new[key])):
            differences.append(f"{key}: {'; '.join(changes)}")
    return differences


def _describe_changes(expected: dict[str, Any], actual: dict[str, Any]) -> Iterator[str]:
    for name, value in expected.items():
        if not _is_close(value, actual.get(name)):
            yield f"{name} {actual.get(name)}, expected {value}"


def _is_close(expected: Any, actual: Any) -> bool:
    if isinstance(expected, list):
        return all(abs(left - right) <= CHANNEL_TOLERANCE for left, right in zip(expected, actual, strict=True))
    if isinstance(expected, int | float) and actual is not None:
        return bool(abs(expected - actual) <= POSITION_TOLERANCE_PX)
    return bool(expected == actual)
