"""Aggregates units into a summary."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from pydantic import BaseModel

from report_model.records import Obstacle, Unit


class Tally(BaseModel):
    passed: int
    failed: int
    undecided: int


class Blocker(BaseModel):
    obstacle: Obstacle
    units: list[str]


class Summary(BaseModel):
    total: int
    done: int
    states: dict[str, int]
    """Unit counts by state, in descending order."""
    stages: dict[str, int]
    checks: dict[str, Tally]
    coverage: float | None
    """The mean over the units that have one."""
    work: dict[str, int]
    tokens: int
    cost: float
    seconds: float
    """The length of the union of the units' time intervals."""
    blockers: list[Blocker]
    """In descending order of the number of units blocked."""

    def share(self, author: str) -> float | None:
        """Return the fraction of all work done by `author`, or None if there is no work."""
        total = sum(self.work.values())
        return self.work.get(author, 0) / total if total else None


def roll_up(units: Iterable[Unit], checks: Sequence[str] = ()) -> Summary:
    """`checks` are listed first, even if undecided. Of several `units` with one id, the last is used."""
    unique_units = list({unit.id: unit for unit in units}.values())
    verdicts = Counter(verdict for unit in unique_units for verdict in unit.verdicts.items())
    coverages = [unit.coverage for unit in unique_units if unit.coverage is not None]
    work: Counter[str] = Counter()
    blocked_units: dict[Obstacle, set[str]] = defaultdict(set)
    for unit in unique_units:
        work.update(unit.work)
        for obstacle in unit.obstacles:
            blocked_units[obstacle].add(unit.id)
    ranked = sorted(
        blocked_units, key=lambda item: (-len(blocked_units[item]), item.code, item.subject, item.reference)
    )
    return Summary(
        total=len(unique_units),
        done=sum(unit.done for unit in unique_units),
        states=dict(Counter(sorted(unit.state for unit in unique_units)).most_common()),
        stages=dict(Counter(sorted(unit.stage for unit in unique_units if unit.stage is not None))),
        checks={
            name: Tally(
                passed=verdicts[name, True],
                failed=verdicts[name, False],
                undecided=len(unique_units) - verdicts[name, True] - verdicts[name, False],
            )
            for name in (*checks, *sorted({name for name, _ in verdicts}))
        },
        coverage=math.fsum(coverages) / len(coverages) if coverages else None,
        work=dict(work),
        tokens=sum(unit.tokens for unit in unique_units),
        cost=math.fsum(unit.cost for unit in unique_units),
        seconds=_sum_busy_seconds(unique_units),
        blockers=[Blocker(obstacle=obstacle, units=sorted(blocked_units[obstacle])) for obstacle in ranked],
    )


def _sum_busy_seconds(units: list[Unit]) -> float:
    spans = sorted((unit.started, unit.ended) for unit in units if unit.started is not None and unit.ended is not None)
    total, covered_until = 0.0, -math.inf
    for start, end in spans:
        total += max(0, end - max(start, covered_until))
        covered_until = max(covered_until, end)
    return total
