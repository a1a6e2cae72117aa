"""Calls the model that a kind of work is routed to, under the retry rule and the budget."""

from collections.abc import Callable, Sequence
from functools import partial
from types import TracebackType
from typing import Self

from model_router.budget import Budget, Meter
from model_router.errors import ConfigurationError, ModelError
from model_router.messages import Message, Reply, Tool
from model_router.profiles import Profile, Router
lazy from model_router.transport import Connection


class Gateway:
    """An async context manager that keeps connections open between calls."""

    def __init__(self, router: Router) -> None:
        self.router = router
        self._budget = Budget(router.limits)
        self._connections: dict[Profile, Connection] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        while self._connections:
            await self._connections.popitem()[1].close()

    async def ask(
        self,
        kind: str,
        messages: Sequence[Message],
        *,
        system: str = "",
        tools: Sequence[Tool] = (),
        meter: Meter | None = None,
        on_text: Callable[[str], object] | None = None,
        on_restart: Callable[[], object] | None = None,
    ) -> Reply:
        """Stream one reply to `on_text`. `on_restart` signals that a retry invalidates the chunks sent so far.

        If `meter` is None, the call is metered as one turn in this gateway's in-memory budget.
        """
        turn = meter or self._budget.turn(kind)
        streamed = False

        def emit_text(chunk: str) -> None:
            nonlocal streamed
            streamed = True
            if on_text:
                on_text(chunk)

        async def call_profile(profile: Profile) -> Reply:
            nonlocal streamed
            if streamed and on_restart:
                on_restart()
            streamed = False
            turn.check_limits(profile)
            return await self._get_connection(profile).stream_reply(system, messages, tools, emit_text, turn)

        *earlier, last = self.router.route(kind)
        for profile in earlier:
            try:
                return await self.router.retry.call_with_retries(partial(call_profile, profile))
            except ModelError as error:
                if not self.router.retry.is_retryable(error):
                    raise
        return await self.router.retry.call_with_retries(partial(call_profile, last))

    def _get_connection(self, profile: Profile) -> Connection:
        if profile.login:
            raise ConfigurationError(f"{profile.model} is set to `login`, but a direct call needs `token_env`.")
        if profile not in self._connections:
            try:
                self._connections[profile] = Connection(profile)
            except ImportError as error:
                raise ConfigurationError(f"The gateway needs task-model-router's extra `gateway`: {error}") from error
        return self._connections[profile]
