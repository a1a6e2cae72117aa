"""Processes that die, hang or are left behind, with the real program."""

import os
import shutil
import signal
import subprocess
import sys
import threading
import time

import anyio
import psutil
import pytest

from cc_driver import ProcessLost, StartupError
from cc_driver.identity import ProcessId
from cc_driver.state import SessionState
from cc_driver.testing import Call, Reply

pytestmark = pytest.mark.anyio

DRIVER_SCRIPT = """
import sys, anyio, pathlib, cc_driver
async def main(program, directory, cwd, url):
    options = cc_driver.Options(
        cwd=pathlib.Path(cwd), model="scripted", endpoint=url, token="dummy", tools=["Bash"], allow=["Bash"]
    )
    async with cc_driver.Pool(pathlib.Path(program), pathlib.Path(directory)) as pool:
        await pool.ask("u", "first", options)
        await pool.ask("u", "second", options)
anyio.run(main, *sys.argv[1:])
"""
SLEEP = Call("Bash", command="echo $$ > draft; mv draft shell.pid; exec sleep 600")


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def wait_for_shell(work):
    wait_until((work / "shell.pid").exists)
    return ProcessId.from_pid(int((work / "shell.pid").read_text()))


async def test_kill_9_in_a_tool_call_forks_the_session_and_ends_the_shell(open_pool, endpoint, work, stored):
    endpoint.set_script(["remembered", SLEEP, "finished"])
    options, shells = endpoint.options(work, tools=["Bash"], allow=["Bash"]), []

    def kill_the_worker():
        shells.append(wait_for_shell(work))
        os.kill(pool.get_pid("u"), signal.SIGKILL)

    async with open_pool() as pool:
        first = await pool.ask("u", "first", options)
        threading.Thread(target=kill_the_worker).start()
        second = await pool.ask("u", "second", options, context=pytest.fail)
        assert shells[0].find_process() is None
    assert (second.text, second.rebuilt, second.usage.input) == ("finished", False, 2000)
    assert first.session_id != second.session_id == stored()["session_id"]
    assert endpoint.requests[-1].prompts[-1].endswith("second")


async def test_the_watchdog_ends_a_silent_turn_and_recovery_is_bounded(open_pool, endpoint, work):
    endpoint.set_script(lambda request: Reply(fault="stall"))
    async with open_pool(stall_seconds=1, recoveries=1) as pool:
        with pytest.raises(ProcessLost, match="no frame within timeout_seconds=1"):
            await pool.ask("u", "hello", endpoint.options(work))
        assert pool.get_pid("u") is None
    assert len(endpoint.requests) <= 2


async def test_a_session_that_is_not_found_starts_anew_with_the_callers_context(open_pool, endpoint, work, stored):
    endpoint.set_script(["one", "two"])
    async with open_pool() as pool:
        first = await pool.ask("u", "first", endpoint.options(work))
    shutil.rmtree(pool.get_directory("u") / "home")
    async with open_pool() as pool:
        second = await pool.ask("u", "second", endpoint.options(work), context=lambda: "So far: one.")
    assert (second.rebuilt, endpoint.requests[1].prompts) == (True, ["So far: one.\n\nsecond"])
    assert first.session_id != second.session_id == stored()["session_id"]


async def test_a_fork_that_was_killed_before_it_was_saved_falls_back_to_its_parent(open_pool, endpoint, work):
    endpoint.set_script(["one", "two"])
    async with open_pool() as pool:
        first = await pool.ask("u", "first", endpoint.options(work))
    SessionState("11111111-1111-4111-8111-111111111111", first.session_id).write_file(
        pool.get_directory("u") / "session.json"
    )
    async with open_pool() as pool:
        second = await pool.ask("u", "second", endpoint.options(work), context=pytest.fail)
    assert (second.rebuilt, endpoint.requests[1].prompts) == (False, ["first", "second"])


async def test_an_idle_process_is_stopped_and_a_full_pool_evicts_one(open_pool, endpoint, work):
    endpoint.set_script(lambda request: "+".join(request.prompts))
    async with open_pool(size=1, idle_seconds=0.5) as pool:
        await pool.ask("a", "a1", endpoint.options(work))
        await pool.ask("b", "b1", endpoint.options(work))
        assert (pool.get_pid("a"), pool.get_pid("b") is None) == (None, False)
        idle = ProcessId.from_pid(pool.get_pid("b"))
        await anyio.to_thread.run_sync(wait_until, lambda: idle.find_process() is None)
        assert (await pool.ask("b", "b2", endpoint.options(work))).text == "b1+b2"


async def test_a_cancelled_turn_leaves_no_process(open_pool, endpoint, work):
    endpoint.set_script([SLEEP])
    with anyio.CancelScope() as scope:
        async with open_pool() as pool, anyio.create_task_group() as tasks:
            tasks.start_soon(pool.ask, "u", "sleep", endpoint.options(work, tools=["Bash"], allow=["Bash"]))
            processes = [await anyio.to_thread.run_sync(wait_for_shell, work), ProcessId.from_pid(pool.get_pid("u"))]
            scope.cancel()
    assert [process.find_process() for process in processes] == [None, None]


async def test_a_unit_has_one_driver_and_no_child_outlives_it(program, open_pool, endpoint, work, tmp_path):
    endpoint.set_script(["one", SLEEP, "taken over"])
    driver = subprocess.Popen([sys.executable, "-c", DRIVER_SCRIPT, program, tmp_path / "pool", work, endpoint.url])
    async with open_pool() as pool:
        try:
            wait_for_shell(work)
            children = [ProcessId.from_pid(child.pid) for child in psutil.Process(driver.pid).children(recursive=True)]
            with pytest.raises(StartupError, match=f"in use by process {driver.pid}"):
                await pool.ask("u", "mine now", endpoint.options(work))
        finally:
            driver.kill()
            driver.wait()
        assert len(children) >= 3
        wait_until(lambda: not any(child.find_process() for child in children))
        assert (await pool.ask("u", "third", endpoint.options(work))).text == "taken over"


async def test_recovery_kills_the_old_process_but_not_a_new_one_with_its_id(open_pool, endpoint, work, tmp_path):
    endpoint.set_script(["fine"])
    old, unrelated = (subprocess.Popen(["sleep", "600"]) for _ in range(2))
    try:
        (tmp_path / "pool/u").mkdir(parents=True)
        reused = ProcessId(unrelated.pid, time.time() - 3600)
        SessionState(processes=[ProcessId.from_pid(old.pid), reused]).write_file(tmp_path / "pool/u/session.json")
        async with open_pool() as pool:
            await pool.ask("u", "hello", endpoint.options(work))
        assert (old.poll(), unrelated.poll()) == (-signal.SIGKILL, None)
    finally:
        for process in (old, unrelated):
            process.kill()
            process.wait()
