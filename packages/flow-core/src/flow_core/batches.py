"""Nodes that are computed together in one call, and stored and replayed individually."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from anyio import to_thread
from anyio.from_thread import BlockingPortal

from flow_core.flow import Flow

type ReportOutput[Key, T] = Callable[[Key, T], None]


async def run_batch[Key, T](
    name: str,
    items: Mapping[Key, tuple[Flow, object]],
    compute: Callable[[list[Key], ReportOutput[Key, T]], object],
    *,
    returns: type[T],
    on_output: Callable[[Key, T], object],
) -> None:
    """Create a node called `name` for each of `items`, which maps a key to the node's flow and inputs.

    `compute(keys, report)` runs once, in a thread, for the keys that have no stored node. `report(key, output)` may be
    called from any thread and returns once the node is stored. A key that is never reported gets no node.
    `on_output` receives every output, replayed or new, on the event loop.
    """

    async def resolve_node(key: Key, output: Any = None) -> None:
        async def get_output() -> Any:
            return output

        flow, inputs = items[key]
        on_output(key, await flow.node(name, get_output, returns=returns, inputs=inputs))

    pending = []
    for key, (flow, inputs) in items.items():
        if flow.has_node(name, inputs):
            await resolve_node(key)
        else:
            pending.append(key)
    if not pending:
        return
    async with BlockingPortal() as portal:
        try:
            await to_thread.run_sync(compute, pending, partial(portal.call, resolve_node))
            return
        except Exception as error:
            failure = error
    # Raised outside the portal, whose task group would wrap it in an ExceptionGroup.
    raise failure
