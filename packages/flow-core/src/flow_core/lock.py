"""Mutual exclusion for a run. An OS file lock enforces it, and `holder.json` identifies the holder."""

import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from filelock import FileLock, Timeout

from flow_core.errors import DamagedFile, RunLocked
from flow_core.files import read_model
from flow_core.records import Holder, Process

HEARTBEAT_SECONDS = 1.0
HEARTBEAT_TIMEOUT_SECONDS = 60
"""A holder on another host counts as dead after this long without a heartbeat."""


@contextmanager
def acquire_lock(directory: Path) -> Iterator[None]:
    """Lock `directory`. The children of a dead holder are terminated first, because they may still be writing."""
    previous = _read_holder(directory)
    if previous and previous.host == socket.gethostname() and not _find_live_process(previous.process):
        terminate_processes(previous.children)
    lock = FileLock(directory / "lock", thread_local=False)
    try:
        lock.acquire(timeout=0.5)
    except Timeout:
        raise _create_locked_error(directory) from None
    try:
        if (other := get_holder(directory)) and other.host != socket.gethostname():
            raise _create_locked_error(directory)
        with _run_heartbeat(directory):
            yield
    finally:
        lock.release()


def get_holder(directory: Path) -> Holder | None:
    """Return the live holder of the lock on `directory`, if any."""
    holder = _read_holder(directory)
    if holder is None:
        return None
    if holder.host == socket.gethostname():
        return holder if _find_live_process(holder.process) else None
    return holder if time.time() - holder.heartbeat / 1e9 < HEARTBEAT_TIMEOUT_SECONDS else None


def list_descendants() -> list[Process]:
    processes = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            processes.append(Process(pid=child.pid, started=child.create_time()))
    return processes


def terminate_processes(processes: list[Process]) -> None:
    """Send SIGTERM to `processes` and their descendants, then SIGKILL to those that remain after 2 seconds."""
    remaining = []
    for process in filter(None, map(_find_live_process, processes)):
        with suppress(psutil.Error):
            remaining += [process, *process.children(recursive=True)]
    for send_signal in (psutil.Process.terminate, psutil.Process.kill):
        for process in remaining:
            with suppress(psutil.Error):
                send_signal(process)
        remaining = psutil.wait_procs(remaining, timeout=2)[1]


@contextmanager
def _run_heartbeat(directory: Path) -> Iterator[None]:
    current_process = Process(pid=os.getpid(), started=psutil.Process().create_time())
    preexisting = set(list_descendants())
    released = threading.Event()

    def write_heartbeat(children: list[Process]) -> None:
        state = Holder(process=current_process, host=socket.gethostname(), heartbeat=time.time_ns(), children=children)
        (directory / ".holder.draft").write_text(state.model_dump_json(), "utf-8")
        (directory / ".holder.draft").replace(directory / "holder.json")

    def repeat_heartbeat() -> None:
        while not released.wait(HEARTBEAT_SECONDS):
            with suppress(OSError):  # The workflow itself reports a full disk.
                write_heartbeat([child for child in list_descendants() if child not in preexisting])

    write_heartbeat([])
    thread = threading.Thread(target=repeat_heartbeat, name="heartbeat", daemon=True)
    thread.start()
    try:
        yield
    finally:
        released.set()
        thread.join()
        (directory / "holder.json").unlink(missing_ok=True)


def _read_holder(directory: Path) -> Holder | None:
    try:
        return read_model(directory / "holder.json", Holder)
    except FileNotFoundError, DamagedFile:
        return None


def _find_live_process(process: Process) -> psutil.Process | None:
    with suppress(psutil.Error):
        candidate = psutil.Process(process.pid)
        if abs(candidate.create_time() - process.started) < 1 and candidate.status() != psutil.STATUS_ZOMBIE:
            return candidate
    return None


def _create_locked_error(directory: Path) -> RunLocked:
    description = "another process"
    if holder := get_holder(directory):
        heartbeat_age = time.time() - holder.heartbeat / 1e9
        description = f"process {holder.process.pid} on {holder.host} (last heartbeat {heartbeat_age:.0f} s ago)"
    return RunLocked(f"The run {directory.name} is held by {description}. Wait for it to end, or stop it.")
