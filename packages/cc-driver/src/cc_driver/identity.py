"""Identifies a process by pid and start time, because pids are reused."""

from contextlib import suppress
from typing import NamedTuple

import psutil

MAX_CLOCK_DRIFT_SECONDS = 1.0


class ProcessId(NamedTuple):
    pid: int
    started: float

    @classmethod
    def from_pid(cls, pid: int) -> ProcessId:
        try:
            return cls(pid, psutil.Process(pid).create_time())
        except psutil.Error:
            return cls(pid, 0)

    def find_process(self) -> psutil.Process | None:
        with suppress(psutil.Error):
            process = psutil.Process(self.pid)
            if (
                abs(process.create_time() - self.started) < MAX_CLOCK_DRIFT_SECONDS
                and process.status() != psutil.STATUS_ZOMBIE
            ):
                return process
        return None

    def kill_tree(self) -> None:
        """Descendants are listed before the kill, because orphans are reparented."""
        if process := self.find_process():
            with suppress(psutil.Error):
                for member in [*process.children(recursive=True), process]:
                    with suppress(psutil.Error):
                        member.kill()
