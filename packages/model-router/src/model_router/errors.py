"""The errors of this package. No message contains a token."""


class ConfigurationError(Exception):
    """The routing table or the environment is invalid. Not retryable."""


class ModelError(Exception):
    """A model call failed. `status` is the HTTP status, or None where there was none."""

    def __init__(
        self, message: str, status: int | None = None, *, connection_lost: bool = False, retry_after: float = 0
    ) -> None:
        super().__init__(message)
        self.status = status
        self.connection_lost = connection_lost
        self.retry_after = retry_after


class ContextOverflow(ModelError):
    """The conversation exceeds the model's context window."""


class BudgetExceeded(Exception):
    """A limit is exhausted. The spend is recorded, so work can resume once the limit is raised."""

    def __init__(self, scope: str, measure: str, spent: float, limit: float) -> None:
        super().__init__(scope, measure, spent, limit)
        self.scope = scope
        self.measure = measure
        self.spent = spent
        self.limit = limit

    def __str__(self) -> str:
        return f"limits.{self.scope}.{self.measure} is used up: {self.spent:,.10g} of {self.limit:,.10g}"
