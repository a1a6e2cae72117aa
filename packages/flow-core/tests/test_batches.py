from concurrent.futures import ThreadPoolExecutor

import anyio
import pytest

from flow_core import Run, run_batch


def run_squares(directory, numbers, compute):
    outputs = {}

    async def run_workflow(flow):
        items = {number: (flow.at(str(number)), number) for number in numbers}
        await run_batch("square", items, compute, returns=int, on_output=outputs.__setitem__)

    with Run(directory).open() as flow:
        anyio.run(run_workflow, flow)
    return outputs


def test_only_missing_nodes_are_computed_in_one_call_and_reported_from_any_thread(tmp_path):
    batches = []

    def compute_squares(numbers, report):
        batches.append(numbers)
        with ThreadPoolExecutor() as threads:
            list(threads.map(lambda number: report(number, number**2), numbers))

    assert run_squares(tmp_path, [2, 3], compute_squares) == {2: 4, 3: 9}
    for _ in range(2):
        assert run_squares(tmp_path, [1, 2, 3, 4], compute_squares) == {1: 1, 2: 4, 3: 9, 4: 16}
    assert batches == [[2, 3], [1, 4]]


def test_an_error_is_raised_unwrapped_and_the_outputs_reported_before_it_are_stored(tmp_path):
    def fail_after_first(numbers, report):
        report(numbers[0], 4)
        raise KeyError

    with pytest.raises(KeyError):
        run_squares(tmp_path, [2, 3], fail_after_first)
    assert run_squares(tmp_path, [2, 3], lambda numbers, report: None) == {2: 4}
