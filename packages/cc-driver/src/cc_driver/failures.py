"""Maps error results to exceptions."""

import re
import time

from cc_driver.errors import ApiError, DriverError, ResumeRefused, StartupError, TurnFailed
from cc_driver.frames import Assistant, Frame, RateLimit, Result

STATUS_BY_ERROR = {
    "rate_limit": 429,
    "overloaded": 529,
    "authentication_failed": 401,
    "billing_error": 402,
    "model_not_found": 404,
    "invalid_request": 400,
}
RESUME_REFUSAL_PATTERN = re.compile(
    r"No conversation found with session ID|session belongs to another account", re.IGNORECASE
)
RATE_LIMIT_PATTERN = re.compile(r"rate.?limit|too many requests|\b429\b", re.IGNORECASE)


def is_resume_refusal(text: str) -> bool:
    return RESUME_REFUSAL_PATTERN.search(text) is not None


def create_startup_error(result: Result) -> StartupError:
    refused = result.reason == "resume_target_not_found" or is_resume_refusal(result.text)
    return (ResumeRefused if refused else StartupError)(result.text or result.reason)


class ErrorClassifier:
    """Collects the status and reset time from the frames that precede an error result."""

    def __init__(self) -> None:
        self._status: int | None = None
        self._resets_at = 0.0

    def observe_frame(self, frame: Frame) -> None:
        if isinstance(frame, Assistant):
            self._status = STATUS_BY_ERROR.get(frame.error or "", self._status if frame.error else None)
        elif isinstance(frame, RateLimit) and frame.rejected:
            self._status, self._resets_at = 429, frame.resets_at

    def create_error(self, result: Result) -> DriverError:
        # With a status, the text comes from the endpoint and can't be a resume refusal.
        if result.status is None and is_resume_refusal(result.text):
            return ResumeRefused(result.text)
        if result.reason != "api_error":
            return TurnFailed(result.text or result.reason, result.reason)
        status = result.status or self._status or (429 if RATE_LIMIT_PATTERN.search(result.text) else None)
        return ApiError(result.text, status, max(0, self._resets_at - time.time()))
