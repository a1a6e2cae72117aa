"""Random workflows, crashed at random points: inside steps, and at each system call that stores a node."""

import os
import shutil
import tempfile
from pathlib import Path
from random import Random
from unittest.mock import patch

import anyio
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from flow_core import Run, Waiting

SHAPES = st.recursive(
    st.sampled_from(["step", "step", "step", "ask"]),
    lambda inner: st.tuples(st.sampled_from(["series", "parallel"]), st.lists(inner, min_size=1, max_size=4)),
    max_leaves=12,
)


class Crash(BaseException):
    pass


def compute_expected(shape, path, value):
    if shape == "step":
        return (value * 31 + sum(path.encode())) % 10007
    if shape == "ask":
        return value + 1
    kind, parts = shape
    if kind == "parallel":
        return sum((n + 1) * compute_expected(part, f"{path}{n}", value) for n, part in enumerate(parts))
    for n, part in enumerate(parts):
        value = compute_expected(part, f"{path}{n}", value)
    return value


class Crashes(RuleBasedStateMachine):
    @initialize(shape=SHAPES)
    def create_run(self, shape):
        self.shape = shape
        self.root = Path(tempfile.mkdtemp())
        self.run = Run(self.root / "0").create()

    def pass_crash_point(self):
        """Once `countdown` is negative, nothing more reaches the disk, as after a real crash."""
        self.countdown -= 1
        if self.countdown < 0:
            raise Crash

    def add_crash_point(self, call):
        def call_or_crash(*arguments):
            self.pass_crash_point()
            return call(*arguments)

        return call_or_crash

    async def yield_randomly(self):
        for _ in range(self.random.randrange(4)):
            await anyio.lowlevel.checkpoint()

    async def interpret_shape(self, flow, shape, path, value):
        await self.yield_randomly()
        if shape == "ask":
            return await flow.ask("next", value, returns=int)
        if shape == "step":
            # `path` is not among the inputs, so only the node's scope distinguishes branches.
            async def compute_step():
                assert path not in {node.output[0] for node in self.run.list_nodes() if node.name == "work"}, (
                    "ran twice"
                )
                self.pass_crash_point()
                await self.yield_randomly()
                return path, compute_expected(shape, path, value)

            owner, result = await flow.node("work", compute_step, returns=tuple[str, int], inputs=value)
            assert owner == path
            return result
        kind, parts = shape
        if kind == "parallel":
            items = {f"{path}{n}": part for n, part in enumerate(parts)}
            results = await flow.map(
                lambda at, part: self.interpret_shape(at, part, at.scope[-1], value), items, limit=3
            )
            return sum((n + 1) * result for n, result in enumerate(results.values()))
        for n, part in enumerate(parts):
            value = await self.interpret_shape(flow, part, f"{path}{n}", value)
        return value

    @rule(countdown=st.integers(0, 30), seed=st.integers(0, 999))
    def run_until_crash(self, countdown, seed):
        self.countdown, self.random, finished = countdown, Random(seed), False
        try:
            with self.run.open() as flow, patch.object(os, "fsync", self.add_crash_point(lambda descriptor: None)):
                assert anyio.run(self.interpret_shape, flow, self.shape, "", 1) == compute_expected(self.shape, "", 1)
                finished = True
        except* Crash, Waiting:
            pass
        return None if countdown < 10**6 else finished

    @rule()
    def answer_questions(self):
        for question in self.run.questions():
            self.run.answer(question.id, question.question + 1)

    @rule(choice=st.integers(0, 99))
    def continue_in_fork(self, choice):
        if nodes := self.run.list_nodes():
            self.run = self.run.fork(self.root / str(int(self.run.id) + 1), nodes[choice % len(nodes)].id)

    def teardown(self):
        if hasattr(self, "root"):
            while not self.run_until_crash(10**6, 0):
                assert self.run.questions()
                self.answer_questions()
            shutil.rmtree(self.root)


TestNoFinishedNodeRunsTwiceAndTheResultIsUndisturbed = Crashes.TestCase
TestNoFinishedNodeRunsTwiceAndTheResultIsUndisturbed.settings = settings(stateful_step_count=10)
