"""Charges usage per request, so that a limit applies within a turn and a killed turn is still counted."""

from typing import Protocol

from cc_driver.frames import Frame, Json, Result, StreamEvent, Usage

API_KEYS = ("input_tokens", "output_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")


class CostGuard(Protocol):
    """The caller prices the tokens, because the program reports a wrong price for an unknown model."""

    def charge(self, usage: Usage) -> object: ...

    def check(self) -> object:
        """Called before a prompt and between requests. An exception ends the turn; the session stays resumable."""


class UsageMeter:
    def __init__(self, guard: CostGuard | None) -> None:
        self._guard = guard
        self.total = Usage()
        self.request_count = 0
        self._since_result = Usage()
        self._open_requests: dict[str | None, Json] = {}

    def check_limit(self) -> None:
        if self._guard:
            self._guard.check()

    def observe_frame(self, frame: Frame) -> bool:
        """Charge the usage in `frame`. Return whether it ends a request that another one will follow."""
        if isinstance(frame, StreamEvent):
            agent = frame.raw.get("parent_tool_use_id")
            if frame.kind == "message_start":
                self._open_requests[agent] = frame.event.get("message", {}).get("usage") or {}
            elif frame.kind == "message_delta":
                final = {key: count for key, count in (frame.event.get("usage") or {}).items() if count}
                self._charge_request(self._open_requests.pop(agent, {}) | final)
                self.request_count += 1
                return bool(frame.event.get("delta", {}).get("stop_reason") != "end_turn")
        elif isinstance(frame, Result):
            self.finish_attempt(frame.usage)
        return False

    def finish_attempt(self, reported: Usage | None = None) -> None:
        """Charge open requests, and the part of `reported` that was not streamed, such as a subagent's usage."""
        # A request that began is billed for its input even if its answer never ends.
        while self._open_requests:
            self._charge_request(self._open_requests.popitem()[1])
        pairs = zip(reported or Usage(), self._since_result, strict=True)
        self._charge_usage(Usage(*(max(0, reported_count - charged_count) for reported_count, charged_count in pairs)))
        self._since_result = Usage()

    def _charge_request(self, counts: Json) -> None:
        self._charge_usage(Usage(*(counts.get(key) or 0 for key in API_KEYS)))

    def _charge_usage(self, usage: Usage) -> None:
        if any(usage):
            self.total = Usage(*map(sum, zip(self.total, usage, strict=True)))
            self._since_result = Usage(*map(sum, zip(self._since_result, usage, strict=True)))
            if self._guard:
                self._guard.charge(usage)
