"""The retry rule: exponential backoff for transient failures."""

import random
from collections.abc import Awaitable, Callable

import anyio
from pydantic import NonNegativeFloat, PositiveInt

from model_router.errors import ModelError
from model_router.settings import Settings


class RetryRule(Settings):
    attempts: PositiveInt = 6
    first_delay: NonNegativeFloat = 1
    longest_delay: NonNegativeFloat = 60

    @staticmethod
    def is_transient(status: int | None) -> bool:
        """A `status` of None means a lost connection."""
        return status is None or status in (408, 409, 429) or status >= 500

    def get_delay(self, status: int | None, failures: int, retry_after: float = 0) -> float | None:
        """Return the seconds to wait after `failures` consecutive failures, or None to stop retrying."""
        if failures >= self.attempts or not self.is_transient(status):
            return None
        backoff = self.first_delay * 2.0 ** min(failures - 1, 30) * random.uniform(1, 1.25)
        return min(max(backoff, retry_after), self.longest_delay)

    def is_retryable(self, error: ModelError) -> bool:
        return error.connection_lost if error.status is None else self.is_transient(error.status)

    async def call_with_retries[T](self, attempt: Callable[[], Awaitable[T]]) -> T:
        failures = 0
        while True:
            try:
                return await attempt()
            except ModelError as error:
                failures += 1
                delay = self.get_delay(error.status, failures, error.retry_after) if self.is_retryable(error) else None
                if delay is None:
                    raise
            await anyio.sleep(delay)
