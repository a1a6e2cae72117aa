"""Unit counts by state over time."""

from collections import Counter
from collections.abc import Iterable

from pydantic import BaseModel

from report_model.records import Change


class Point(BaseModel):
    time: float
    states: dict[str, int]


def timeline(changes: Iterable[Change], limit: int = 120) -> list[Point]:
    """Return at most `limit` exact points, sampled evenly from `changes` and including the latest."""
    if limit < 1:
        raise ValueError(f"limit must be at least 1, but is {limit}.")
    ordered = sorted(changes, key=lambda change: change.time)
    ends = [
        index for index, change in enumerate(ordered, 1) if index == len(ordered) or ordered[index].time > change.time
    ]
    sampled_indexes = set(ends[:: -max(1, -(-len(ends) // limit))])
    current: dict[str, str] = {}
    counts: Counter[str] = Counter()
    points = []
    for index, (time, unit, state) in enumerate(ordered, 1):
        if unit in current:
            counts[current[unit]] -= 1
        current[unit] = state
        counts[state] += 1
        if index in sampled_indexes:
            points.append(Point(time=time, states=dict(+counts)))
    return points
