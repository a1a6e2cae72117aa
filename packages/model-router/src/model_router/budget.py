"""Spend accounting and limit enforcement."""

import threading
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from model_router.limits import Limits
from model_router.profiles import Profile
from model_router.usage import Spend, Usage


class Charge(BaseModel):
    version: Literal[1] = 1
    unit: str
    model: str
    usage: Usage
    spend: Spend


class Budget:
    """The spend of one run. If `path` is given, charges are appended to it and shared between processes."""

    def __init__(self, limits: Limits | None = None, path: Path | None = None) -> None:
        self.limits = limits or Limits()
        self._path = path
        self._read_offset = 0
        self._units: defaultdict[str, Spend] = defaultdict(Spend)
        self._lock = threading.Lock()

    def turn(self, unit: str) -> Meter:
        return Meter(self, unit)

    def get_spend_by_unit(self) -> dict[str, Spend]:
        with self._lock:
            self._read_new_charges()
            return dict(self._units)

    def spent(self, unit: str | None = None) -> Spend:
        units = self.get_spend_by_unit()
        return sum(units.values(), Spend()) if unit is None else units.get(unit, Spend())

    def record_charge(self, charge: Charge) -> None:
        with self._lock:
            if self._path is None:
                self._units[charge.unit] += charge.spend
                return
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                # The leading newline terminates a partial line left by a crash.
                file.write(b"\n" + charge.model_dump_json().encode() + b"\n")

    def _read_new_charges(self) -> None:
        if self._path is None or not self._path.exists():
            return
        with self._path.open("rb") as file:
            file.seek(self._read_offset)
            complete_lines, line_end, _ = file.read().rpartition(b"\n")
        self._read_offset += len(complete_lines + line_end)
        for line in filter(None, complete_lines.split(b"\n")):
            with suppress(ValidationError):
                charge = Charge.model_validate_json(line)
                self._units[charge.unit] += charge.spend


class Meter:
    """Meters one turn of `unit`. Check before each call and charge after it: at most one call exceeds a limit."""

    def __init__(self, budget: Budget, unit: str) -> None:
        self._budget = budget
        self._unit = unit
        self.spent = Spend()

    def check_limits(self, profile: Profile) -> None:
        limits = profile.limits or Limits()
        overridden_scopes = profile.limits.model_fields_set if profile.limits else set()
        spent = {"run": self._budget.spent(), "unit": self._budget.spent(self._unit), "turn": self.spent}
        for scope, amount in spent.items():
            getattr(limits if scope in overridden_scopes else self._budget.limits, scope).check_spend(scope, amount)

    def charge_usage(self, profile: Profile, usage: Usage) -> Spend:
        spend = profile.compute_spend(usage)
        self.spent += spend
        self._budget.record_charge(Charge(unit=self._unit, model=profile.model, usage=usage, spend=spend))
        return spend
