"""Exceptions that are reported without a traceback."""


class UserError(Exception):
    """The arguments or the configuration are invalid. Commands print `cause` and `fix`, and exit with status 2."""

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(cause, fix)
        self.cause = cause
        self.fix = fix

    def __str__(self) -> str:
        return f"{self.cause}\n{self.fix}".strip()


class TranslationError(Exception):
    """A construct cannot be translated. The caller that knows the file path converts it into a gap."""

    def __init__(self, code: str, subject: str, line: int = 1) -> None:
        super().__init__(code, subject, line)
        self.code = code
        self.subject = subject
        self.line = line
