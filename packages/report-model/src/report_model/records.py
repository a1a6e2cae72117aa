"""The input records. The caller defines the names of states, stages and checks."""

from typing import NamedTuple

from pydantic import BaseModel, FiniteFloat, NonNegativeInt


class Obstacle(BaseModel, frozen=True):
    """What holds a unit up. Equal ones in several units are one obstacle."""

    code: str
    subject: str = ""
    reference: str = ""
    """An external reference, such as an issue id."""


class Unit(BaseModel):
    """One piece of work. Times are seconds since the epoch."""

    id: str
    state: str
    stage: str | None = None
    done: bool = False
    verdicts: dict[str, bool] = {}
    """By check name. Undecided checks are omitted."""
    coverage: FiniteFloat | None = None
    work: dict[str, NonNegativeInt] = {}
    """Amounts of work, such as line counts, by author."""
    tokens: NonNegativeInt = 0
    cost: FiniteFloat = 0
    started: FiniteFloat | None = None
    ended: FiniteFloat | None = None
    obstacles: list[Obstacle] = []


class Change(NamedTuple):
    """From `time` on, the unit is in this state."""

    time: float
    unit: str
    state: str
