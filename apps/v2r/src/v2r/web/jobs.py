"""Background jobs of the workbench: at most one per project."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from anyio import to_thread
from anyio.from_thread import BlockingPortal, start_blocking_portal

from v2r.core.errors import UserError
from v2r.workflow.store.records import Stopped

type Operation = Callable[[threading.Event], object]


@dataclass(frozen=True)
class Job:
    stop: threading.Event
    error: Future[UserError | None]


class JobRunner:
    def __init__(self, portal: BlockingPortal) -> None:
        self._portal = portal
        self._jobs: dict[str, Job] = {}
        self._lock = threading.Lock()

    def is_running(self, project: str) -> bool:
        return project in self._jobs and not self._jobs[project].error.done()

    def get_error(self, project: str) -> UserError | None:
        """Return the error of the last job of `project`, or None if it succeeded or is running."""
        job = self._jobs.get(project)
        return job.error.result() if job and job.error.done() else None

    def start_job(self, project: str, operation: Operation) -> None:
        """Run `operation` in a worker thread. Its argument is the event that `stop_job` sets."""
        with self._lock:
            if self.is_running(project):
                raise UserError(f"{project} is running.", "Wait for it to end, or stop it.")
            stop = threading.Event()
            self._jobs[project] = Job(stop, self._portal.start_task_soon(to_thread.run_sync, _run_job, operation, stop))

    def stop_job(self, project: str) -> None:
        if not self.is_running(project):
            raise UserError(
                f"The workbench has no running job for {project}.", "Stop the run with Ctrl-C where it was started."
            )
        self._jobs[project].stop.set()

    def stop_all(self) -> None:
        for job in self._jobs.values():
            job.stop.set()


@contextmanager
def open_job_runner() -> Iterator[JobRunner]:
    """On exit, stop all jobs. The portal's task group waits until they have ended."""
    with start_blocking_portal() as portal:
        runner = JobRunner(portal)
        try:
            yield runner
        finally:
            runner.stop_all()


def _run_job(operation: Operation, stop: threading.Event) -> UserError | None:
    try:
        with suppress(Stopped):
            operation(stop)
    except UserError as error:
        return error
    except Exception as error:
        logging.getLogger(__name__).exception("The run failed.")
        return UserError(f"The run failed: {error!r}", "The terminal of `v2r serve` has the traceback.")
    return None
