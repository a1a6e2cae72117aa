"""The interface for running a job over many pages. A job sees only directories, so it can run on any machine."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

type ResultCallback = Callable[[str, Any], None]
type Directories = dict[str, Path]
type Job = Callable[[Path, Directories, Directories, int, ResultCallback], None]
"""Takes the arguments of `Executor.run_job` after `job`."""


class Executor(Protocol):
    def run_job(
        self, job: Job, shared: Path, inputs: Directories, outputs: Directories, jobs: int, on_result: ResultCallback
    ) -> None:
        """Process each key of `inputs`, `jobs` at a time. Call `on_result` once the key's `outputs` are complete."""

    def close(self) -> None: ...
