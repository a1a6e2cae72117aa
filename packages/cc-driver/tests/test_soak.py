import os
import random
import re
import signal
from collections import Counter
from contextlib import suppress

import anyio
import pytest

from cc_driver import read_trail
from cc_driver.identity import ProcessId
from cc_driver.testing import Failure, Reply

UNITS, TURNS = 8, 25


@pytest.mark.anyio
async def test_200_turns_with_kills_stalls_and_rate_limits_lose_no_turn_and_leave_no_process(
    open_pool, endpoint, work, retry, stored
):
    rng = random.Random(6)
    tasks = [f"u{unit}-t{turn}" for unit in range(UNITS) for turn in range(TURNS)]
    planned = {task: rng.choices(["none", "429", "kill", "stall"], [82, 10, 5, 3])[0] for task in tasks}
    fault_counts, workers, answers = Counter(), set(), []

    def respond_to_request(request):
        task = re.findall(r"u\d+-t\d+", "\n".join(request.prompts))[-1]
        unit, fault = task.partition("-")[0], planned.pop(task, "none")
        workers.update(ProcessId(*process) for process in stored(unit)["processes"])
        fault_counts[fault] += 1
        if fault == "kill":
            with suppress(ProcessLookupError):
                os.kill(pool.get_pid(unit), signal.SIGKILL)
        return {"429": Failure(429), "stall": Reply(fault="stall")}.get(fault, f"did {task}")

    async def run_unit(unit):
        for turn in range(TURNS):
            answer = await pool.ask(unit, f"{unit}-t{turn}", endpoint.options(work), context=lambda: "New session.")
            answers.append((f"{unit}-t{turn}", answer.text))

    endpoint.set_script(respond_to_request)
    async with open_pool(size=UNITS, retry=retry, stall_seconds=4, recoveries=10) as pool:
        async with anyio.create_task_group() as group:
            for unit in range(UNITS):
                group.start_soon(run_unit, f"u{unit}")
        assert pool.get_pid("u0")
    assert sorted(answers) == sorted((task, f"did {task}") for task in tasks)
    assert min(fault_counts[fault] for fault in ("429", "kill", "stall")) >= 3
    assert len(workers) >= 2 * (UNITS + fault_counts["kill"] + fault_counts["stall"])
    assert [worker for worker in workers if worker.find_process()] == []
    results = [e["out"].get("result") for e in read_trail(pool.get_directory("u0") / "trail.jsonl") if "out" in e]
    assert {f"did u0-t{turn}" for turn in range(TURNS)} <= set(results)
