"""A task group for callers that handle one exception instead of an `ExceptionGroup`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import anyio
from anyio.abc import TaskGroup


@asynccontextmanager
async def open_task_group() -> AsyncIterator[TaskGroup]:
    """The first exception cancels the other tasks and propagates unwrapped."""
    try:
        async with anyio.create_task_group() as tasks:
            yield tasks
    except ExceptionGroup as group:
        # A task that awaits a failed task raises `TaskFailed`, which is not the cause.
        error = min(group.exceptions, key=lambda error: isinstance(error, anyio.TaskFailed))
        raise error from error.__cause__
