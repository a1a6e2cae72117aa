"""Two real Dask workers on loopback, with TLS, each in a separate directory."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack

import psutil
import pytest
from distributed import Security
from tests.support.scripted_workers import TOKEN, TOKEN_VARIABLE, configure_models, find_files_containing
from tests.support.workspace import PROFILE, Workspace, read_tree

from cc_driver.testing import Call, ScriptedEndpoint

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def wait_until(condition, timeout_seconds=300):
    deadline = time.monotonic() + timeout_seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


@pytest.fixture
def cluster(tmp_path_factory):
    keys, security = tmp_path_factory.mktemp("keys"), Security.temporary()
    cert, key = keys / "cert.pem", keys / "key.pem"
    cert.write_text(security.tls_ca_file)
    key.write_text(security.tls_client_key)
    tls = ["--protocol", "tls", "--tls-ca-file", cert, "--tls-cert", cert, "--tls-key", key]
    with ExitStack() as stack:

        def start_dask(*arguments):
            directory = tmp_path_factory.mktemp("dask")
            command = [sys.executable, "-m", "dask", *map(str, [*arguments, *tls]), *LOOPBACK]
            environment = {**os.environ, "DASK_TEMPORARY_DIRECTORY": str(directory), TOKEN_VARIABLE: TOKEN}
            process = stack.enter_context(subprocess.Popen(command, cwd=directory, env=environment))
            stack.callback(process.kill)
            return psutil.Process(process.pid)

        file = tmp_path_factory.mktemp("scheduler") / "scheduler.json"
        start_dask("scheduler", "--port", "0", "--scheduler-file", file)
        address = json.loads(wait_until(lambda: file.exists() and file.read_text()))["address"]
        workers = [start_dask("worker", address, "--nthreads", "1", "--no-nanny") for _ in range(2)]
        yield address, workers, PROFILE + f"cluster_tls: {{ca_file: {cert}, cert: {cert}, key: {key}}}\n"


def test_a_cluster_that_loses_a_worker_gives_the_same_target_as_a_local_run(fresh, undisturbed, cluster):
    address, workers, profile = cluster
    assert "TLS" in fresh.run("migrate", "--cluster", address, code=2)[1]
    fresh.profile.write_text(profile)
    process = fresh.start("migrate", "--yes", "--cluster", address)

    def find_busy_worker():
        assert process.poll() is None, process.communicate()
        return next((worker for worker in workers if len(worker.children(recursive=True)) > 2), None)

    killed_worker = wait_until(find_busy_worker)
    orphans = killed_worker.children(recursive=True)
    killed_worker.kill()
    out, errors = process.communicate()
    assert process.returncode == 0, out + errors
    assert read_tree(fresh.target) == read_tree(undisturbed.target)
    wait_until(
        lambda: not [orphan for orphan in orphans if orphan.is_running() and orphan.status() != psutil.STATUS_ZOMBIE],
        20,
    )


def test_a_workers_turn_runs_on_the_cluster_with_a_token_that_only_the_cluster_has(tmp_path, cluster):
    workspace = Workspace.from_case(tmp_path, "leftovers")
    workspace.profile.write_text(cluster[2])
    steps = ["Read", "Write"]

    def respond_to_request(request):
        if not steps:
            return "Done."
        (file,) = tmp_path.parent.glob("dask[0-9]*/**/worktree/src/pages/Stepper.tsx")
        lines = [line for line in file.read_text().splitlines() if not re.search("runtime/gap|TODO", line)]
        text = re.sub(r"const step = .*", "const step = 2", "\n".join(lines))
        return Call("Read", file_path=file) if steps.pop(0) == "Read" else Call("Write", file_path=file, content=text)

    with ScriptedEndpoint() as endpoint:
        endpoint.set_script(respond_to_request)
        configure_models(workspace.home, endpoint)
        page = workspace.pages("migrate", "--yes", "--page", "/stepper", "--cluster", cluster[0])["/stepper"]
    assert (page["status"], page["tokens"] > 0, page["lines"]["worker"] > 0) == ("verified", True, True)
    assert list(workspace.home.glob("artifacts/app/units/stepper-*/cluster-*/**/*.jsonl"))
    assert TOKEN_VARIABLE not in os.environ and find_files_containing(tmp_path, TOKEN) == []
