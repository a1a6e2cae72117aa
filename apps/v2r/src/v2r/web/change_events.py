"""Server-sent events that make an open page re-render when any process changes the project."""

import os
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from pathlib import Path

import anyio
from anyio import to_thread

from flow_core import Run, hash_value
from v2r.web.context import RequestContext

_POLL_INTERVAL_SECONDS = 0.25


async def stream_changes(context: RequestContext) -> AsyncIterator[str]:
    """Yield an event per change, and one immediately to cover changes during the page load."""
    last = None
    while not context.workbench.closing:
        if (signature := await to_thread.run_sync(_compute_signature, context)) != last:
            yield f"data: {signature}\n\n"
            last = signature
        await anyio.sleep(_POLL_INTERVAL_SECONDS)


def _compute_signature(context: RequestContext) -> str:
    home, name = context.workbench.home, context.project_name or ""
    names = home.list_project_names()
    if name not in names:
        return hash_value(names)
    state = home.artifacts / name
    watched = [state, state / "pages", state / "events.jsonl", home.knowledge, *(home.tickets / name).glob("*")]
    watched += home.root.glob("conversations/*/stream.jsonl")
    running = context.workbench.jobs.is_running(name), Run(state).get_holder() is None
    return hash_value((names, running, list(_stat_files(watched))))


def _stat_files(paths: list[Path]) -> Iterator[tuple[int, int]]:
    for path in sorted(paths):
        with suppress(OSError):
            stat = os.stat(path)
            yield stat.st_mtime_ns, stat.st_size
