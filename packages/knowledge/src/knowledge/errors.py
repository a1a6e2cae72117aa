"""The errors of this package."""

from pathlib import Path


class KnowledgeError(Exception):
    """Base of all errors raised here. The message gives the cause."""


class UnreadableFile(KnowledgeError):
    """A stored file is corrupt or has another format. It is not modified."""

    def __init__(self, path: Path, line: int, reason: str) -> None:
        super().__init__(path, line, reason)
        self.path = path
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.reason}"


class RevisionConflict(KnowledgeError):
    """Another writer changed the entry since the caller read it."""

    def __init__(self, expected: int, actual: int) -> None:
        super().__init__(expected, actual)
        self.expected = expected
        self.actual = actual

    def __str__(self) -> str:
        return f"Expected revision {self.expected}, but the current one is {self.actual}. Read it again, then retry."
