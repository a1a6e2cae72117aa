import subprocess
import sys
import time

import psutil
import pytest

from flow_core import Run, RunLocked

HOLDER_SCRIPT = """
import subprocess, sys
from pathlib import Path
from flow_core import Run
with Run(Path(sys.argv[1])).open():
    print(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"]).pid, flush=True)
    sys.stdin.read()
"""


def test_a_living_holder_is_named_and_a_dead_one_is_replaced_with_its_children_ended(tmp_path):
    run = Run(tmp_path / "run")
    command = [sys.executable, "-c", HOLDER_SCRIPT, str(run.folder)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        child = psutil.Process(int(holder.stdout.readline()))
        with pytest.raises(RunLocked, match=f"process {holder.pid} .*heartbeat"), run.open():
            pass
        while not run.get_holder().children:
            time.sleep(0.1)
        assert child.is_running()
        holder.kill()
    assert run.get_holder() is None
    with run.open():
        assert not child.is_running() or child.status() == psutil.STATUS_ZOMBIE
        assert run.get_holder().process.pid == psutil.Process().pid
    assert run.get_holder() is None


def test_one_process_can_not_open_a_run_twice(tmp_path):
    with Run(tmp_path).open(), pytest.raises(RunLocked), Run(tmp_path).open():
        pass
