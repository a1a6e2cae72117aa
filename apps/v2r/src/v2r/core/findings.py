"""Gate verdicts and their findings."""

from typing import Literal

from pydantic import BaseModel, JsonValue

Gate = Literal["G0", "G1", "G2", "G3", "G4"]
PageStatus = Literal["verified", "unproven", "failed", "blocked", "awaiting-approval"]


class Finding(BaseModel):
    """One reason why a gate failed, with its location and a suggested fix."""

    gate: Gate
    code: str
    message: str
    fix: str = ""
    source_file: str | None = None
    source_line: int | None = None
    target_file: str | None = None
    target_line: int | None = None
    details: dict[str, JsonValue] = {}


class Verdict(BaseModel):
    gate: Gate
    passed: bool
    findings: list[Finding] = []
