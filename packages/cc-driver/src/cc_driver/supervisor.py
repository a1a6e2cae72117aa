"""Runs one worker, and kills its process tree when the worker or the driver exits.

Without it, a worker outlives a killed driver, and shell commands outlive a killed worker. It starts with every worker,
so it imports little.

Usage: supervisor.py PSUTIL_DIRECTORY DRIVER_PID PROGRAM [ARGUMENT ...]
"""

import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
lazy import ctypes

lazy import psutil

PR_SET_CHILD_SUBREAPER = 36


def adopt_orphans() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def kill_descendants() -> None:
    while descendants := psutil.Process().children(recursive=True):
        for process in descendants:
            with contextlib.suppress(psutil.Error):
                process.kill()
        if psutil.wait_procs(descendants, timeout=5)[1]:
            return


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except OSError:
        return False
    return True


def watch_driver(driver_pid: int) -> None:
    while os.getppid() == driver_pid:
        time.sleep(0.25)
    kill_descendants()


def main(psutil_directory: str, driver_pid: str, *command: str) -> int:
    sys.path.append(psutil_directory)
    adopt_orphans()
    worker = subprocess.Popen(command)
    signal.signal(signal.SIGTERM, lambda *_: worker.terminate())
    threading.Thread(target=watch_driver, args=(int(driver_pid),), daemon=True).start()
    code = worker.wait()
    if has_children():
        kill_descendants()
    return code if code >= 0 else 128 - code


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
