"""G0 and G4, the two gates that need a user's approval."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from v2r.core.findings import Finding, Gate, Verdict

REFUSED = "approval-refused"


class Decision(BaseModel):
    approved: bool
    by: str
    """`terminal`, `--yes`, `v2r approve` or `workbench`."""
    reason: str = ""


class Rejection(Decision):
    """Stored as `rejections/<key>.json`."""

    version: Literal[1] = 1
    approved: bool = False
    route: str
    gate: Gate
    file: str
    sources: dict[str, str]
    """Hashes of the page's source files at the time of the rejection."""
    time: float


def check_readiness(blocking: Sequence[Finding], decision: Decision | None) -> Verdict:
    """G0: pass if `blocking` is empty and `decision` approves the plan."""
    return Verdict(gate="G0", passed=False, findings=list(blocking)) if blocking else _create_verdict("G0", decision)


def check_acceptance(decision: Decision | None) -> Verdict:
    """G4: pass if `decision` approves the page."""
    return _create_verdict("G4", decision)


def _create_verdict(gate: Gate, decision: Decision | None) -> Verdict:
    subject = "plan" if (decision.gate if isinstance(decision, Rejection) else gate) == "G0" else "page"
    if decision and decision.approved:
        return Verdict(gate=gate, passed=True)
    if decision:
        code, message = REFUSED, f"The {subject} was refused ({decision.by}). {decision.reason}".strip()
        fix = "Change the page's own source, or take the refusal back by naming the page: v2r approve ROUTE"
    else:
        code, message, fix = "approval-missing", f"The {subject} waits for a decision.", "Run: v2r approve"
    return Verdict(gate=gate, passed=False, findings=[Finding(gate=gate, code=code, message=message, fix=fix)])
