"""Runs one prompt to completion, recovering from rate limits, dead processes and lost sessions."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import anyio
import anyio.to_thread

from cc_driver.errors import ApiError, ProcessLost, ResumeRefused, TurnFailed
from cc_driver.frames import Frame, Result, ToolUse, Usage
from cc_driver.metering import UsageMeter
from cc_driver.options import Options
from cc_driver.session import Session

Retry = Callable[[int | None, int, float], float | None]
"""Maps the status (None for a connection error), the number of consecutive failures and the endpoint's retry-after to a
delay in seconds, or to None to give up.
"""

RATE_LIMIT_STATUSES = (429, 529)


@dataclass(frozen=True)
class Answer:
    text: str
    structured: Any
    session_id: str
    usage: Usage
    """The total over all attempts."""
    denied: list[ToolUse]
    rebuilt: bool
    """The old session was refused, so this answer comes from a new one."""


class Backoff:
    """A delay shared by all units that use one model at one endpoint, so that a rate limit pauses all of them."""

    def __init__(self) -> None:
        self._deadline = 0.0

    def extend_delay(self, seconds: float) -> None:
        self._deadline = max(self._deadline, anyio.current_time() + seconds)

    async def wait_until_ready(self) -> None:
        while anyio.current_time() < self._deadline:
            await anyio.sleep_until(self._deadline)


@dataclass
class Turn:
    session: Session
    prompt: str
    options: Options
    context: Callable[[], str] | None
    meter: UsageMeter
    on_frame: Callable[[Frame], object] | None
    retry: Retry | None
    backoff: Backoff
    stall_seconds: float
    recoveries: int

    async def run_to_completion(self) -> Answer:
        lost_count = failure_count = 0
        rebuilt = sent = in_history = False
        while True:
            await self.backoff.wait_until_ready()
            self.meter.check_limit()
            requests_before = self.meter.request_count
            try:
                if not self.session.is_running_with(self.options):
                    in_history = False
                    await self.session.start_process(self.options)
                prompt = _load_prompt("go-on") if in_history else await self._build_prompt(sent)
                sent = in_history = True
                result = await self.session.send_prompt(
                    prompt, self.options, self.meter, self.stall_seconds, self.on_frame
                )
            except ResumeRefused:
                await self.session.stop_process()
                if not self.session.revert_session():
                    raise
                rebuilt = rebuilt or self.session.state.session_id is None
            except ProcessLost:
                await self.session.stop_process()
                lost_count += 1
                if lost_count > self.recoveries:
                    raise
            except ApiError as error:
                failure_count = 1 if self.meter.request_count > requests_before else failure_count + 1
                await self._wait_before_retry(error, failure_count)
            else:
                return self._build_answer(result, rebuilt)

    async def _build_prompt(self, sent: bool) -> str:
        """A killed process may not have saved the prompt, so after a restart it is sent again in full."""
        is_new = self.session.state.session_id is None
        context = [await anyio.to_thread.run_sync(self.context)] if is_new and self.context else []
        return "\n\n".join([*context, *([_load_prompt("interrupted")] if sent else []), self.prompt])

    async def _wait_before_retry(self, error: ApiError, failure_count: int) -> None:
        delay = self.retry(error.status, failure_count, error.retry_after) if self.retry else None
        if delay is None:
            raise error
        if error.status in RATE_LIMIT_STATUSES:
            self.backoff.extend_delay(delay)
        else:
            await anyio.sleep(delay)

    def _build_answer(self, result: Result, rebuilt: bool) -> Answer:
        if self.options.json_schema and result.structured is None:
            raise TurnFailed(f"The model gave no structured answer, only: {result.text[:500]}", "no_structured_output")
        session_id = self.session.state.session_id or ""
        return Answer(result.text, result.structured, session_id, self.meter.total, result.denied, rebuilt)


def _load_prompt(name: str) -> str:
    return (Path(__file__).parent / "prompts" / f"{name}.txt").read_text("utf-8").strip()
