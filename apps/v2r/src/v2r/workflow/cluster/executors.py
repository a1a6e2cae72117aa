"""Selects the executor: this process, or a Dask cluster."""

from pathlib import Path

from v2r.config.profile import ClusterTls
from v2r.core.errors import UserError
from v2r.workflow.cluster.interface import Directories, Executor, Job, ResultCallback
lazy from v2r.workflow.cluster.coordinator import ClusterExecutor


class LocalExecutor:
    def run_job(
        self, job: Job, shared: Path, inputs: Directories, outputs: Directories, jobs: int, on_result: ResultCallback
    ) -> None:
        job(shared, inputs, outputs, jobs, on_result)

    def close(self) -> None:
        pass


def open_executor(cluster: str | None, tls: ClusterTls | None) -> Executor:
    if cluster is None:
        return LocalExecutor()
    try:
        executor_class = ClusterExecutor  # Resolves the lazy import.
    except ModuleNotFoundError:
        raise UserError("--cluster needs Dask.", "Install V2R with its `cluster` extra.") from None
    return executor_class(cluster, tls)
