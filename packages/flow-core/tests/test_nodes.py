import json
import math
from dataclasses import dataclass
from functools import partial

import anyio
import pytest
from pydantic import BaseModel

from flow_core import DamagedFile, FlowError, Retry, Run, Waiting, hash_value


class Parcel(BaseModel):
    weight: float


@dataclass
class Box:
    weight: float


def run_workflow(run, workflow, listeners=()):
    with run.open(listeners) as flow:
        return anyio.run(workflow, flow)


@pytest.fixture
def run(tmp_path):
    return Run(tmp_path / "run")


@pytest.fixture
def calls():
    return []


@pytest.fixture
def double(calls):
    async def double(number: int) -> int:
        calls.append(number)
        return number * 2

    return double


def test_outputs_come_back_typed_and_are_readable_json(run):
    def pack() -> tuple[Parcel, set[int], bytes, float]:
        return Parcel(weight=2), {1}, b"\xff", math.inf

    first, second = (run_workflow(run, lambda flow: flow.step(pack)) for _ in range(2))
    assert first == second == pack()
    assert json.loads(next(run.folder.glob("nodes/pack.*.json")).read_text())["version"] == 1


def test_an_output_of_the_wrong_type_is_not_stored(run):
    def count() -> int:
        return "many"

    with pytest.raises(FlowError, match="count did not return"):
        run_workflow(run, lambda flow: flow.step(count))
    assert run.list_nodes() == []


def test_changed_arguments_never_get_the_old_output(run, double, calls):
    assert [run_workflow(run, lambda flow, n=n: flow.step(double, n)) for n in (1, 2, 1)] == [2, 4, 2]
    assert calls == [1, 2]


def test_values_that_json_would_confuse_have_different_digests():
    values = [1, 1.0, True, "1", b"1", None, math.nan, [1], (1,), {1}, {1: 1}, {"1": 1}, Box(1), {"weight": 1}, 2**80]
    assert len(set(map(hash_value, values))) == len(values)
    assert hash_value({"a": {1, 2}, "b": 1}) == hash_value({"b": 1, "a": {2, 1}})


def test_what_can_not_be_hashed_is_refused(run, double):
    for workflow in (lambda flow: flow.step(double, object()), lambda flow: flow.step(partial(double, 1))):
        with pytest.raises(TypeError, match=r"Flow\.node"):
            run_workflow(run, workflow)


def test_equal_calls_in_one_scope_are_separate_nodes(run):
    numbers = iter(range(9))

    async def draw() -> int:
        return next(numbers)

    async def workflow(flow):
        return [await flow.step(draw), await flow.step(draw)]

    assert run_workflow(run, workflow) == run_workflow(run, workflow) == [0, 1]


def test_branches_keep_their_outputs_when_they_finish_in_another_order(run):
    numbers = iter(range(9))

    async def draw() -> int:
        return next(numbers)

    async def branch(flow, turns):
        for _ in range(turns):
            await anyio.lowlevel.checkpoint()
        return await flow.step(draw)

    assert run_workflow(run, lambda flow: flow.map(branch, {"a/b": 9, "a-b": 0}, limit=2)) == {"a/b": 1, "a-b": 0}
    assert run_workflow(run, lambda flow: flow.map(branch, {"a/b": 0, "a-b": 9}, limit=2)) == {"a/b": 1, "a-b": 0}


def test_fan_out_is_bounded_and_outlives_a_failed_branch(run, double, calls):
    busy, concurrency = set(), []

    async def branch(flow, number):
        busy.add(number)
        await anyio.lowlevel.checkpoint()
        concurrency.append(len(busy))
        busy.remove(number)
        return await flow.step(double, 6 // number)

    with pytest.raises(ZeroDivisionError):
        run_workflow(run, lambda flow: flow.map(branch, {str(n): n for n in range(4)}, limit=2))
    assert (max(concurrency), sorted(calls)) == (2, [2, 3, 6])


def test_a_step_that_times_out_is_retried_and_its_events_say_so(run):
    waits = [60, 0]

    async def fetch() -> str:
        await anyio.sleep(waits.pop(0))
        return "done"

    received = []
    assert (
        run_workflow(run, lambda flow: flow.using(Retry(2, delay=0), timeout=0.5).step(fetch), [received.append])
        == "done"
    )
    assert [event.kind for event in received] == ["started", "retrying", "finished"]
    assert [event for _, event in run.events()] == received


def test_only_the_named_errors_are_retried(run, calls):
    async def fetch() -> str:
        calls.append(1)
        raise KeyError

    with pytest.raises(KeyError):
        run_workflow(run, lambda flow: flow.using(Retry(3, delay=0, on=(OSError,))).step(fetch))
    assert calls == [1]


def test_a_cancelled_step_stores_nothing(run):
    async def hang() -> None:
        await anyio.sleep_forever()

    async def workflow(flow):
        with anyio.move_on_after(0.01):
            await flow.step(hang)

    run_workflow(run, workflow)
    assert ([event.kind for _, event in run.events()], run.list_nodes()) == (["started", "cancelled"], [])


def test_a_wait_survives_a_restart_and_a_changed_question_is_asked_again(run):
    def workflow(total):
        return lambda flow: flow.ask("approve", {"total": total}, returns=bool)

    with pytest.raises(Waiting):
        run_workflow(run, workflow(5))
    (question,) = Run(run.folder).questions()
    run.answer(question.id, True)
    assert run_workflow(run, workflow(5)) is True
    with pytest.raises(Waiting):
        run_workflow(run, workflow(500))
    with pytest.raises(FlowError, match="no open question"):
        run.answer(question.id, False)


def test_a_fork_keeps_what_came_before_and_leaves_its_parent_alone(run, double, calls, tmp_path):
    async def workflow(flow):
        number = 1
        for scope in "abc":
            number = await flow.at(scope).step(double, number)
        return number

    assert run_workflow(run, workflow) == 8
    parent = {path: path.read_bytes() for path in run.folder.rglob("*") if path.is_file()}
    assert run_workflow(run.fork(tmp_path / "again", "b.double"), workflow) == 8
    assert run_workflow(run.fork(tmp_path / "edited", "b.double", output=50), workflow) == 100
    assert calls == [1, 2, 4, 2, 4, 50]
    assert {path: path.read_bytes() for path in run.folder.rglob("*") if path.is_file()} == parent
    with pytest.raises(FlowError, match="several nodes"):
        run.fork(tmp_path / "unclear", "double")
    with pytest.raises(FlowError, match="exists already"):
        run.fork(tmp_path / "again", "a.double")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:40], "torn"),
        (lambda text: '{"hello": 1}', "does not match its schema"),
        (lambda text: text.replace('"version": 1', '"version": 7'), "version 7"),
        (lambda text: text.replace('"id": "', '"id": "other'), "another node"),
    ],
)
def test_a_damaged_node_is_named_and_left_alone(run, double, calls, damage, message):
    run_workflow(run, lambda flow: flow.step(double, 1))
    (path,) = run.folder.glob("nodes/*.json")
    path.write_text(damaged := damage(path.read_text()))
    with pytest.raises(DamagedFile, match=message):
        run_workflow(run, lambda flow: flow.step(double, 1))
    assert (path.read_text(), calls) == (damaged, [1])


def test_half_an_event_does_not_hide_later_ones(run, double):
    run.create()
    (run.folder / "events.jsonl").write_text('{"version":1,"ti')
    run_workflow(run, lambda flow: flow.step(double, 1))
    assert [event.kind for _, event in run.events()] == ["started", "finished"]
