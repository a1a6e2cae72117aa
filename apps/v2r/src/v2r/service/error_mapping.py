"""Converts OS and storage errors, which a user can fix, into `UserError`, which prints no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

from coverage_ledger import LedgerError
from flow_core import FlowError
from v2r.core.errors import UserError


def as_user_error(error: BaseException) -> UserError | None:
    if isinstance(error, BaseExceptionGroup):
        return next(filter(None, map(as_user_error, error.exceptions)), None)
    if isinstance(error, OSError):
        return UserError(str(error), "Fix the cause and run the command again. Finished work is kept.")
    if isinstance(error, FlowError | LedgerError):
        return UserError(str(error))
    return error if isinstance(error, UserError) else None


@contextmanager
def convert_errors() -> Iterator[None]:
    """Re-raise as `UserError` what `as_user_error` converts. Also usable as a decorator."""
    try:
        yield
    except Exception as error:
        user_error = as_user_error(error)
        if user_error is None or user_error is error:
            raise
        raise user_error from error
