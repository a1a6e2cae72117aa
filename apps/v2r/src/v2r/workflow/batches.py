"""Computes one node per page in a single pass, so that a build or a browser start is shared between pages."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from flow_core import ReportOutput, run_batch
from v2r.workflow.page_state import PageState
from v2r.workflow.store.disk_space import check_disk_space
from v2r.workflow.store.records import Stopped


@dataclass(frozen=True)
class BatchRunner:
    state_directory: Path
    stop: threading.Event

    async def run_nodes[T](
        self,
        name: str,
        inputs: Mapping[PageState, object],
        compute: Callable[[list[PageState], ReportOutput[str, T]], object],
        *,
        returns: type[T],
        on_output: Callable[[PageState, T], object],
    ) -> None:
        """Call `flow_core.run_batch`. `compute` reports by route; `report` raises `Stopped` once `stop` is set."""
        pages_by_route = {page.route: page for page in inputs}

        def compute_pending(pending: list[PageState], report: ReportOutput[PageState, T]) -> None:
            def report_route(route: str, output: T) -> None:
                check_disk_space(self.state_directory)
                report(pages_by_route[route], output)
                if self.stop.is_set():
                    raise Stopped

            compute(pending, report_route)

        items = {page: (page.flow, page_inputs) for page, page_inputs in inputs.items()}
        await run_batch(name, items, compute_pending, returns=returns, on_output=on_output)
