"""The view model of a project, for the overview and the reports."""

from dataclasses import dataclass

from report_model import Point, Summary, Unit
from v2r.service import metrics
from v2r.service.status import Status, get_status
from v2r.web.rendering import STATES
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import PageRecord

_STATES_BY_PRIORITY = ("failed", "awaiting-approval", "blocked", "unproven", "interrupted", "running", "verified")


@dataclass(frozen=True)
class Overview:
    status: Status
    summary: Summary
    rows: list[tuple[PageRecord, Unit]]
    """Sorted by `_STATES_BY_PRIORITY`."""
    progress: list[Point]

    @property
    def states(self) -> dict[str, int]:
        return {state: self.summary.states[state] for state in STATES if state in self.summary.states}

    def filter_rows(self, state: str, text: str) -> tuple[list[tuple[PageRecord, Unit]], list[str]]:
        """Return the matching rows and not-started routes. An empty `state` matches all."""
        text = text.strip().casefold()
        rows = [row for row in self.rows if state in ("", row[1].state) and text in row[1].id.casefold()]
        not_started = self.status.not_started if state in ("", "not-started") else []
        return rows, [route for route in not_started if text in route.casefold()]

    @property
    def legend(self) -> dict[str, int]:
        """State counts, including states that occur only in the chart's history."""
        seen = {
            state for counts in (self.summary.states, *(point.states for point in self.progress)) for state in counts
        }
        return {state: self.summary.states.get(state, 0) for state in STATES if state in seen}


def read_overview(project: Project) -> Overview:
    status = get_status(project)
    running = status.running is not None
    rows = [(record, metrics.to_unit(record, running)) for record in status.pages]
    return Overview(
        status=status,
        summary=status.summary,
        rows=sorted(rows, key=lambda row: _STATES_BY_PRIORITY.index(row[1].state)),
        progress=metrics.load_progress(project, status.routes),
    )
