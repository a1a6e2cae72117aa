"""The handle that workflow code calls. A finished node returns its stored output and does not run again."""

import inspect
import os
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, get_type_hints, overload

import anyio
from pydantic import JsonValue

from flow_core.errors import DamagedFile, FlowError, Waiting
from flow_core.files import read_model, write_durably, write_model
from flow_core.identity import format_label, hash_value
from flow_core.journal import Journal
from flow_core.records import Node, Question


@dataclass(frozen=True)
class Retry:
    """`attempts` includes the first one. `delay` is in seconds, and doubles after each attempt."""

    attempts: int = 3
    delay: float = 1
    on: tuple[type[Exception], ...] = (Exception,)


@dataclass(frozen=True)
class Flow:
    """A scope within a run. `Run.open` yields the root scope."""

    directory: Path
    _journal: Journal
    scope: tuple[str, ...] = ()
    _retry: Retry = Retry(attempts=1)
    _timeout: float | None = None
    _calls: Counter[str] = field(default_factory=Counter)

    def at(self, name: str) -> Flow:
        """Return the child scope `name`. Each concurrent branch needs a separate one."""
        return replace(self, scope=(*self.scope, name))

    def using(self, retry: Retry | None = None, timeout: float | None = None) -> Flow:
        """Return the same scope with the policy `retry`, and a limit of `timeout` seconds per attempt."""
        return replace(self, _retry=retry or self._retry, _timeout=self._timeout if timeout is None else timeout)

    def into(self, folder: Path) -> Flow:
        """Return the flow of the run in `folder`, which shares this run's lock and event stream."""
        return Flow(folder, self._journal)

    def note(self, message: str, **data: JsonValue) -> None:
        self._journal.emit_event(self.directory.name, "note", "", message, data)

    @overload
    async def step[**Arguments, T](
        self, function: Callable[Arguments, Awaitable[T]], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> T: ...
    @overload
    async def step[**Arguments, T](
        self, function: Callable[Arguments, T], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> T: ...
    async def step(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Run a node named after `function` and typed by its return annotation. Sync code runs in a thread."""
        if not (inspect.isfunction(function) or inspect.ismethod(function)) or function.__name__ == "<lambda>":
            raise TypeError(f"{function!r} is not a named function. Use Flow.node, with a name and inputs.")
        returns, is_async = _get_signature(getattr(function, "__func__", function))
        work = partial(function, *args, **kwargs)
        if not is_async:
            work = partial(anyio.to_thread.run_sync, work, abandon_on_cancel=self._timeout is not None)
        return await self.node(function.__name__, work, returns=returns, inputs=(args, kwargs))

    async def node[T](self, name: str, work: Callable[[], Awaitable[T]], *, returns: type[T], inputs: object = ()) -> T:
        """Replay the stored output for equal `inputs`, which must be plain data, or else run `work` and store its
        output.
        """
        node_id = self._allocate_id(name, inputs)
        model: type[Node[T]] = _get_node_model(returns)  # type: ignore[arg-type]
        path = f"{self.directory}/nodes/{node_id}.json"
        if os.path.exists(path):
            return self._replay_node(path, node_id, model)
        started = self._journal.next_timestamp()
        output = await self._run_attempts(node_id, work)
        try:
            node = model(
                id=node_id,
                place=self.scope,
                name=name,
                started=started,
                finished=self._journal.next_timestamp(),
                output=output,
            )
            content = node.model_dump_json(indent=2).encode()
            # Read back, so that the first run sees exactly what a resumed one will.
            output = model.model_validate_json(content).output
        except ValueError as error:
            raise FlowError(f"The node {name} did not return a JSON-serializable {returns!r}.\n{error}") from None
        write_durably(path, content)
        self._journal.emit_event(self.directory.name, "finished", node_id)
        return output

    def has_node(self, name: str, inputs: object = ()) -> bool:
        """Return whether the next `node` or `ask` call with `name` and `inputs` would be replayed."""
        return os.path.exists(f"{self.directory}/nodes/{self._allocate_id(name, inputs, increment=0)}.json")

    async def ask[T](self, name: str, question: JsonValue, *, returns: type[T]) -> T:
        """Return the answer from `Run.answer`. If there is none, store `question` and raise `Waiting`."""
        node_id = self._allocate_id(name, question)
        path = f"{self.directory}/nodes/{node_id}.json"
        if os.path.exists(path):
            return self._replay_node(path, node_id, _get_node_model(returns))  # type: ignore[arg-type, no-any-return]
        (self.directory / "questions").mkdir(exist_ok=True)
        record = Question(
            id=node_id, place=self.scope, name=name, asked=self._journal.next_timestamp(), question=question
        )
        write_model(self.directory / "questions" / f"{node_id}.json", record)
        self._journal.emit_event(self.directory.name, "waiting", node_id)
        raise Waiting({node_id: question})

    async def map[Item, T](
        self, branch: Callable[[Flow, Item], Awaitable[T]], items: Mapping[str, Item], *, limit: int
    ) -> dict[str, T]:
        """Run `branch` for each of `items`, `limit` at a time, each in the scope named by its key.

        A branch that fails or waits does not cancel the others. The first failure is raised when all have ended.
        """
        if limit < 1:
            raise ValueError(f"limit must be at least 1, got limit={limit}.")
        pending = iter(items.items())
        results: dict[str, T] = {}
        errors: dict[str, Exception] = {}

        async def run_pending() -> None:
            for key, item in pending:
                try:
                    results[key] = await branch(self.at(key), item)
                except Exception as error:
                    errors[key] = error

        async with anyio.create_task_group() as group:
            for _ in range(min(limit, len(items))):
                group.start_soon(run_pending)
        questions: dict[str, JsonValue] = {}
        for error in (errors[key] for key in items if key in errors):
            if not isinstance(error, Waiting):
                raise error
            questions |= error.questions
        if questions:
            raise Waiting(questions)
        return {key: results[key] for key in items}

    def _allocate_id(self, name: str, inputs: object, increment: int = 1) -> str:
        """Sequence numbers are per identical call, so reordering or adding other calls changes no id."""
        identity = hash_value((self.scope, name, inputs))
        sequence = self._calls[identity]
        self._calls[identity] += increment
        return f"{format_label(self.scope, name)}.{sequence}.{identity}"

    def _replay_node[T](self, path: str, node_id: str, model: type[Node[T]]) -> T:
        node = read_model(path, model)
        if node.id != node_id:
            raise DamagedFile(f"{path} contains another node, {node.id}. Move it away; it was not modified.")
        self._journal.emit_event(self.directory.name, "replayed", node_id)
        return node.output

    async def _run_attempts[T](self, node_id: str, work: Callable[[], Awaitable[T]]) -> T:
        emit = partial(self._journal.emit_event, self.directory.name, node=node_id)
        emit("started")
        attempt = 1
        while True:
            try:
                if self._timeout is None:
                    return await work()
                with anyio.fail_after(self._timeout):
                    return await work()
            except anyio.get_cancelled_exc_class():
                emit("cancelled")
                raise
            except Exception as error:
                should_retry = attempt < self._retry.attempts and isinstance(error, self._retry.on)
                emit("retrying" if should_retry else "failed", message=f"{type(error).__name__}: {error}")
                if not should_retry:
                    raise
            await anyio.sleep(self._retry.delay * 2 ** (attempt - 1))
            attempt += 1


@cache
def _get_node_model(returns: Any) -> type[Node[Any]]:
    return Node[returns]


def _get_signature(function: Callable[..., Any]) -> tuple[Any, bool]:
    cached: tuple[Any, bool] | None = function.__dict__.get("_flow_signature")
    if cached is None:
        cached = get_type_hints(function).get("return", JsonValue), inspect.iscoroutinefunction(function)
        function.__dict__["_flow_signature"] = cached
    return cached
