"""The errors of a turn. No message contains the token."""


class DriverError(Exception):
    pass


class StartupError(DriverError):
    """The program is missing, has the wrong version, or rejects its options. Not retryable."""


class ResumeRefused(StartupError):
    """The session is not found, or belongs to another account."""


class ProcessLost(DriverError):
    """The process exited, or sent no frame within the timeout."""


class TurnFailed(DriverError):
    """The turn ended with an error result. `reason` is the program's code for it, such as `max_turns`."""

    def __init__(self, message: str, reason: str) -> None:
        super().__init__(message)
        self.reason = reason


class ApiError(TurnFailed):
    """A request failed. `status` is the HTTP status, or None for a connection error."""

    def __init__(self, message: str, status: int | None, retry_after: float = 0) -> None:
        super().__init__(message, "api_error")
        self.status = status
        self.retry_after = retry_after
