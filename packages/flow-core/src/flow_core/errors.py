"""Exceptions. Each message states the cause and the remedy."""

from pydantic import JsonValue


class FlowError(Exception):
    """The requested operation is invalid for this run."""


class DamagedFile(FlowError):
    """A stored file is truncated, has another schema, or has another version. It is not modified."""


class RunLocked(FlowError):
    """A running process holds the run's lock."""


class Waiting(Exception):
    """Questions are unanswered. Answer them with `Run.answer`, and run the workflow again."""

    def __init__(self, questions: dict[str, JsonValue]) -> None:
        super().__init__(questions)
        self.questions = questions
        """By node id."""

    def __str__(self) -> str:
        return f"Waiting for an answer to {', '.join(self.questions)}."
