"""flow-core beside DBOS on SQLite: CPU for a durable step, and the time to replay finished steps.

Needs the `bench` dependency group. Usage: durable_steps.py [STEPS]
"""

import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import anyio
from dbos import DBOS

from flow_core import Flow, Run

ROUNDS = 5
Timing = tuple[float, float]


def measure_time(work: Callable[[], object]) -> Timing:
    """CPU and wall-clock milliseconds."""
    cpu, wall = time.process_time(), time.perf_counter()
    work()
    return (time.process_time() - cpu) * 1000, (time.perf_counter() - wall) * 1000


async def describe_number(number: int) -> dict[str, int]:
    return {"number": number, "square": number * number}


def measure_flow_core(directory: Path, steps: int) -> tuple[Timing, Timing]:
    async def run_steps(flow: Flow) -> None:
        for number in range(steps):
            await flow.step(describe_number, number)

    def run_workflow() -> None:
        with Run(directory).open() as flow:
            anyio.run(run_steps, flow)

    return measure_time(run_workflow), measure_time(run_workflow)


dbos_calls: list[int] = []


@DBOS.step()
def dbos_describe(number: int) -> dict[str, int]:
    dbos_calls.append(number)
    return {"number": number, "square": number * number}


dbos_timings: list[Timing] = []


@DBOS.workflow()
def dbos_workflow(steps: int) -> str:
    """Timed inside the workflow, to exclude DBOS's queue polling and its copying of a fork's steps."""
    dbos_timings.append(measure_time(lambda: [dbos_describe(number) for number in range(steps)]))
    return str(DBOS.workflow_id)


def measure_dbos(steps: int) -> tuple[Timing, Timing]:
    dbos_calls.clear()
    DBOS.fork_workflow(dbos_workflow(steps), steps + 1).get_result()
    assert len(dbos_calls) == steps, "the fork ran steps instead of replaying them"
    return dbos_timings[-2], dbos_timings[-1]


def main(steps: int) -> None:
    with tempfile.TemporaryDirectory() as directory:
        DBOS(
            config={"name": "bench", "system_database_url": f"sqlite:///{directory}/dbos.sqlite", "log_level": "ERROR"}
        )
        DBOS.launch()
        rounds = [(measure_flow_core(Path(directory, str(n)), steps), measure_dbos(steps)) for n in range(ROUNDS)]
        DBOS.destroy()
    print(f"{steps} steps, median of {ROUNDS}{'flow-core':>14}{'DBOS':>10}{'ratio':>8}")
    rows = [("CPU ms a step", 0, 0, steps), ("replay, CPU ms", 1, 0, 1), ("replay, wall ms", 1, 1, 1)]
    for title, phase, clock, share in rows:
        ours, theirs = (median(pair[side][phase][clock] for pair in rounds) / share for side in (0, 1))
        print(f"{title:<27}{ours:>10.3f}{theirs:>10.3f}{theirs / ours:>7.1f}x")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
