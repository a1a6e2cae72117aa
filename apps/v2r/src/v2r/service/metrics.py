"""Converts page records to report-model units for `v2r status`, the reports and the workbench."""

from collections.abc import Sequence
from typing import get_args

from report_model import Change, Obstacle, Point, Summary, Unit, roll_up, timeline
from v2r.core.findings import Gate
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import PageRecord

GATES: tuple[Gate, ...] = get_args(Gate)


def summarize_pages(records: Sequence[PageRecord], not_started: Sequence[str] = (), running: bool = False) -> Summary:
    """Aggregate `records`. `Summary.done` is the number of delivered pages."""
    waiting = [Unit(id=route, state="not-started") for route in not_started]
    return roll_up([*(to_unit(record, running) for record in records), *waiting], GATES)


def to_unit(record: PageRecord, running: bool = False) -> Unit:
    """Convert `record`. A gate that awaits approval has no verdict."""
    findings = [finding for finding in record.findings if "ticket" in finding.details]
    verdicts = record.verdicts.items()
    return Unit(
        id=record.route,
        state=record.status if record.finished else "running" if running else "interrupted",
        stage=record.stage,
        done=record.delivered,
        verdicts={gate: v.passed for gate, v in verdicts if [f.code for f in v.findings] != ["approval-missing"]},
        coverage=record.exercised,
        work={"compiler": record.lines.compiler, "workers": record.lines.worker},
        tokens=record.tokens,
        cost=record.dollars,
        started=record.started or None,
        ended=record.updated or None,
        obstacles=[
            Obstacle(code=f.code, subject=str(f.details.get("subject", "")), reference=str(f.details["ticket"]))
            for f in findings
        ],
    )


def load_progress(project: Project, routes: Sequence[str]) -> list[Point]:
    """Build the timeline of status changes for `routes`."""
    route_set = set(routes)
    return timeline(
        Change(event.time / 1e9, route, str(event.data["status"]) if event.data.get("finished") else "running")
        for _, event in project.run.events()
        if "status" in event.data and (route := str(event.data.get("route"))) in route_set
    )
