"""The state transitions of a page. No other module assigns a page's status."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from flow_core import Flow
from v2r.core.findings import Finding, Gate, PageStatus, Verdict
from v2r.gates.decisions import Decision, check_acceptance, check_readiness
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import Lines, PageRecord


@dataclass(frozen=True, eq=False)
class PageState:
    """A page during one invocation. Each verdict is stored in `record` and announced as an event."""

    record: PageRecord
    flow: Flow
    sources: list[str]
    """The page's import closure, without the shell."""
    project: Project
    is_verifying: bool = False
    is_persistent: bool = True
    """False if the stored record describes another version of the page, and must not be replaced."""

    @property
    def route(self) -> str:
        return self.record.route

    def has_passed(self, gate: Gate) -> bool:
        return self.record.has_passed(gate)

    def set_plan(self, workers: Iterable[str], executes: list[str], tokens: int, dollars: float) -> None:
        self.record.workers, self.record.executes = sorted(set(workers)), executes
        self.record.estimated_tokens, self.record.estimated_dollars = tokens, dollars

    def set_usage(self, worker: str, tokens: int, dollars: float) -> None:
        self.record.tokens, self.record.dollars = tokens, dollars
        if tokens:
            self.record.workers = sorted({*self.record.workers, worker})

    def set_waiting_for(self, gate: Gate | None) -> None:
        self.record.waiting_for = gate

    def set_recording(self, path: str) -> None:
        self.record.recording = path

    def set_lines(self, lines: Lines) -> None:
        self.record.lines = lines

    def set_evidence(self, path: str) -> None:
        self.record.evidence = path

    def start_transcoding(self) -> None:
        """Discard the verdicts after G0, which a repair has invalidated."""
        self.record.stage, self.record.verdicts = "S2", {"G0": self.record.verdicts["G0"]}

    def start_verification(self) -> None:
        self.record.stage = "S3"

    def record_verdict(self, verdict: Verdict) -> None:
        """Record the `verdict` of G1 or G2. A refusal fails the page."""
        self._apply_verdict(verdict, "failed")

    def record_failure(self, gate: Gate, findings: Sequence[Finding]) -> None:
        self.record_verdict(Verdict(gate=gate, passed=False, findings=list(findings)))

    def record_block(self, gate: Gate, findings: Sequence[Finding]) -> None:
        """Record a refusal that a person must resolve, such as a gap, a spending limit or a merge conflict."""
        self._apply_verdict(Verdict(gate=gate, passed=False, findings=list(findings)), "blocked")

    def record_parity(self, verdict: Verdict, exercised: float | None, *, is_unproven: bool) -> None:
        """Record G3. `is_unproven` means that a refusal is due to missing evidence and not to a difference."""
        self.record.exercised = exercised
        if verdict.passed:
            self.record.status = "verified" if self.record.delivered or self.is_verifying else "awaiting-approval"
        self._apply_verdict(verdict, "unproven" if is_unproven else "failed")

    def record_plan_decision(self, decision: Decision | None) -> None:
        self._apply_verdict(check_readiness([], decision), "blocked" if decision else "awaiting-approval")

    def record_acceptance_decision(self, decision: Decision | None) -> None:
        """Record G4. An unproven page keeps its status while `decision` is None."""
        self.record.stage = "S4"
        undecided_status = "awaiting-approval" if self.has_passed("G3") else self.record.status
        self._apply_verdict(check_acceptance(decision), "blocked" if decision else undecided_status)

    def mark_delivered(self, commit: str) -> None:
        self.record.delivered, self.record.commit = True, commit
        if self.has_passed("G3"):
            self.record.status = "verified"

    def mark_finished(self) -> None:
        self.record.finished = True
        self.save_record(self.record.status)

    def save_record(self, message: str) -> None:
        """Store the record and emit an event with `message`."""
        record = self.record
        record.updated = time.time()
        # `resume` does not continue a `verify`, so an unfinished one must leave the stored record unchanged.
        if self.is_persistent and (record.finished or not self.is_verifying):
            self.project.save_record(record)
        emit_page_event(self.flow, record, message)

    def _apply_verdict(self, verdict: Verdict, status_if_refused: PageStatus) -> None:
        self.record.verdicts[verdict.gate] = verdict
        if not verdict.passed:
            self.record.status = status_if_refused
        self.save_record(f"{verdict.gate} {'passed' if verdict.passed else 'did not pass'}")


def emit_page_event(flow: Flow, record: PageRecord, message: str) -> None:
    flow.note(message, route=record.route, status=record.status, stage=record.stage, finished=record.finished)


def apply_decision(record: PageRecord, gate: Gate, decision: Decision) -> None:
    """Apply a `decision` that was made between invocations. An approved page continues at the next `resume`."""
    if record.waiting_for:
        record.verdicts[gate] = check_readiness([], decision) if gate == "G0" else check_acceptance(decision)
    if decision.approved:
        record.finished, record.waiting_for = False, None
    else:
        record.status = "blocked"


def mark_displaced(record: PageRecord) -> None:
    """Record that another page's delivery has turned this route into a placeholder again."""
    record.delivered, record.commit = False, None
    if record.status == "verified":
        record.status, record.finished = "blocked", False
