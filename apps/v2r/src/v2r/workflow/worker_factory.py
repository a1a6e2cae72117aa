"""Creates the model worker, local or on the cluster."""

from v2r.workers.interface import Worker
from v2r.workflow.cluster.executors import LocalExecutor
from v2r.workflow.cluster.interface import Executor
from v2r.workflow.store.project import Project
lazy from v2r.workers.claude.worker import open_worker
lazy from v2r.workflow.cluster.remote_worker import RemoteWorker


def create_worker(project: Project, executor: Executor) -> Worker | None:
    """Return None if no model is configured for transcoding."""
    worker = open_worker(project.home, project.name)
    if worker is None or isinstance(executor, LocalExecutor):
        return worker
    return RemoteWorker(worker, project, executor)
