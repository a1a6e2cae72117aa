"""Convert a `Difference` to a G3 finding."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher, get_close_matches
from typing import NamedTuple

from pydantic import JsonValue

from v2r.browser.channels import CHANNELS
from v2r.browser.compare.comparison import Difference
from v2r.browser.recording import Recording, SourceLocation
from v2r.core.findings import Finding

_MAX_EXCERPT_LINES = 8
_MAX_LINE_LENGTH = 300


class _Excerpt(NamedTuple):
    start: int
    """The index of the first recorded line that differs."""
    expected: list[str] | None
    """None if `actual` already states what was expected."""
    actual: list[str]


def create_finding(
    difference: Difference, recording: Recording, locate_site: Callable[[int], SourceLocation | None]
) -> Finding:
    steps = difference.scenario.steps
    crosses_libraries = recording.setting.old_rules is not None
    excerpts = {
        name: _create_excerpt(difference, name, crosses_libraries) for name in CHANNELS if name in difference.actual
    }
    channel = next(iter(excerpts), None)
    if difference.obstacle:
        code, description = "parity-control", f"{difference.obstacle} in the target"
    elif channel:
        code, description = (
            f"parity-{channel}",
            f"{CHANNELS[channel].description}: {_format_excerpt(excerpts[channel])}",
        )
    else:
        code, description = "parity-screenshot", f"the page looks different in the area {difference.area}"
    start = excerpts[channel].start if channel else 0
    sites = difference.site_indexes.get(channel or "", [])[start : start + 1]
    drawn_at = locate_site(sites[0]) if sites else None
    location = steps[-1].place or drawn_at or SourceLocation(file=recording.file, line=1)
    details: dict[str, JsonValue] = {
        "scenario": difference.scenario.name,
        "steps": [str(step.action) for step in steps],
        "expected": {name: list(each.expected) for name, each in excerpts.items() if each.expected is not None},
        "actual": {name: list(each.actual) for name, each in excerpts.items()},
        "drawn_at": drawn_at.model_dump() if drawn_at else None,
    }
    message = f"{'At' if difference.obstacle else 'After'} step {len(steps)} ({steps[-1].action}), {description}."
    fix = "Make the target do the same after: " + "; ".join(str(step.action) for step in steps[-12:]) + "."
    return Finding(
        gate="G3",
        code=code,
        message=message,
        fix=fix,
        source_file=location.file,
        source_line=location.line,
        details=details,
    )


def _create_excerpt(difference: Difference, channel: str, crosses_libraries: bool) -> _Excerpt:
    recorded, observed = difference.expected.get(channel, []), difference.actual[channel]
    match CHANNELS[channel].comparison:
        case "subset":
            return _list_missing_lines(recorded, observed)
        case "assertions":
            return _list_violations(recorded, observed)
        case comparison:
            return _diff_lines(recorded, observed, crosses_libraries and comparison == "text")


def _format_excerpt(excerpt: _Excerpt) -> str:
    actual = _format_lines(excerpt.actual)
    return actual if excerpt.expected is None else f"expected {_format_lines(excerpt.expected)}, but got {actual}"


def _diff_lines(recorded: Sequence[str | None], observed: Sequence[str | None], ignore_whitespace: bool) -> _Excerpt:
    expected, actual = ([line or "(anything)" for line in lines] for lines in (recorded, observed))
    first, second = (
        [re.sub(r"\s+", "", line) if ignore_whitespace else line for line in lines] for lines in (expected, actual)
    )
    # Libraries break lines differently, so a change within the common prefix is only a different line break.
    equal_length = _get_common_prefix_length("".join(first), "".join(second)) if ignore_whitespace else 0
    changes = [
        change
        for change in SequenceMatcher(None, first, second, autojunk=False).get_opcodes()
        if change[0] != "equal"
        and recorded[change[1] : change[2]] != [None]
        and max(sum(map(len, first[: change[2]])), sum(map(len, second[: change[4]]))) >= equal_length
        and (not ignore_whitespace or "".join(first[change[1] : change[2]]) != "".join(second[change[3] : change[4]]))
    ]
    missing = [line for _, start, end, _, _ in changes for line in expected[start:end]][:_MAX_EXCERPT_LINES]
    extra = [line for _, _, _, start, end in changes for line in actual[start:end]][:_MAX_EXCERPT_LINES]
    if missing == extra and changes:
        # The lines were only reordered, so show them with their context.
        _, start, _, other_start, _ = changes[0]
        missing, extra = expected[start : start + 3], actual[other_start : other_start + 3]
    prefix_length = _get_common_prefix_length(missing[0], extra[0]) if missing and extra else 0
    return _Excerpt(
        changes[0][1] if changes else 0, _truncate_lines(missing, prefix_length), _truncate_lines(extra, prefix_length)
    )


def _list_missing_lines(recorded: Sequence[str | None], observed: Sequence[str | None]) -> _Excerpt:
    missing = [line for line in recorded if line and line not in observed][:_MAX_EXCERPT_LINES]
    others = [line for line in observed if line and line not in recorded]
    return _Excerpt(
        0, missing, [similar_line for line in missing for similar_line in get_close_matches(line, others, n=1)]
    )


def _list_violations(facts: Sequence[str | None], checked: Sequence[str | None]) -> _Excerpt:
    """`checked` repeats each line of `facts` that holds, and has a description of the violation for each other one."""
    violations = {index: line for index, line in enumerate(checked) if line and line != facts[index]}
    return _Excerpt(min(violations), None, list(violations.values())[:_MAX_EXCERPT_LINES])


def _get_common_prefix_length(first: str, second: str) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (one, other) in pairs if one != other), min(len(first), len(second)))


def _truncate_lines(lines: list[str], prefix_length: int) -> list[str]:
    """Truncate `lines`. The first keeps the text around `prefix_length`, where it starts to differ."""
    skipped = max(0, prefix_length - _MAX_LINE_LENGTH // 2)
    lines = [f"…{line[skipped:]}" if skipped and not index else line for index, line in enumerate(lines)]
    return [line if len(line) <= _MAX_LINE_LENGTH else f"{line[:_MAX_LINE_LENGTH]}…" for line in lines]


def _format_lines(lines: list[str]) -> str:
    return " | ".join(lines[:3]) + (" | …" if len(lines) > 3 else "") if lines else "nothing"
