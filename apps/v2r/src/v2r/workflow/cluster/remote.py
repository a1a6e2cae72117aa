"""Runs a batch on a Dask worker, in a child process that terminates its descendants if the worker dies."""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

lazy from distributed import get_worker

from flow_core import list_descendants, terminate_processes
from v2r.core.errors import UserError
from v2r.workflow.cluster.archives import pack_directory, unpack_archive

_CANCEL_POLL_SECONDS = 0.5


def run_batch(job: bytes, shared: bytes, inputs: dict[str, bytes]) -> dict[str, tuple[Any, bytes]]:
    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    directory = Path(tempfile.mkdtemp(prefix="v2r-", dir=worker.local_directory))
    try:
        input_directories = {
            key: unpack_archive(archive, directory / f"in-{n}") for n, (key, archive) in enumerate(inputs.items())
        }
        outputs = {key: directory / f"out-{n}" for n, key in enumerate(inputs)}
        (directory / "job").write_bytes(
            pickle.dumps((job, unpack_archive(shared, directory / "shared"), input_directories, outputs))
        )
        # Nothing is written to the pipe. It closes when this call ends, or when this process dies.
        command = [sys.executable, "-m", __name__, str(directory)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as child:
            while task.state != "cancelled" and not _has_exited(child):
                pass
        if child.returncode:
            raise UserError(f"A job ended with code {child.returncode} on {worker.address}.", "See that worker's log.")
        results = pickle.loads((directory / "results").read_bytes())
        if isinstance(results, UserError):
            raise UserError(f"On {worker.address}: {results.cause}", results.fix)
        return {key: (result, pack_directory(outputs[key])) for key, result in results.items()}
    finally:
        shutil.rmtree(directory, ignore_errors=True)


def _has_exited(child: subprocess.Popen[bytes]) -> bool:
    try:
        child.wait(_CANCEL_POLL_SECONDS)
    except subprocess.TimeoutExpired:
        return False
    return True


def _exit_with_parent(directory: Path) -> None:
    os.read(sys.stdin.fileno(), 1)
    while running := list_descendants():
        terminate_processes(running)
    shutil.rmtree(directory, ignore_errors=True)
    os._exit(1)


def _run_job(directory: Path) -> None:
    threading.Thread(target=_exit_with_parent, args=(directory,), daemon=True).start()
    job, shared, inputs, outputs = pickle.loads((directory / "job").read_bytes())
    results: dict[str, Any] = {}
    try:
        pickle.loads(job)(shared, inputs, outputs, 1, results.__setitem__)
        (directory / "results").write_bytes(pickle.dumps(results))
    except UserError as error:
        (directory / "results").write_bytes(pickle.dumps(error))


if __name__ == "__main__":
    _run_job(Path(sys.argv[1]))
