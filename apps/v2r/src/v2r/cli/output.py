"""Command output: results go to stdout, progress and errors to stderr."""

import json
import sys
from collections.abc import Sequence
from typing import NoReturn

lazy from pydantic_core import to_json
lazy from rich.console import Console

from v2r.core.errors import UserError


def create_console(stderr: bool = False) -> Console:
    """Markup is off, since routes and file names contain square brackets. Style with `rich.text.Text`."""
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def print_json(value: object) -> None:
    """Print `value`, which may contain dataclasses and pydantic models."""
    sys.stdout.flush()
    sys.stdout.buffer.write(to_json(value, indent=2) + b"\n")
    sys.stdout.flush()


def exit_with_error(error: UserError, as_json: bool) -> NoReturn:
    print(f"error: {error}", file=sys.stderr)
    if as_json:
        print(json.dumps({"error": error.cause, "fix": error.fix}))
    sys.exit(2)


def exit_on_problems(problems: Sequence[object]) -> None:
    """Print `problems` to stderr, and exit with status 1 if there are any."""
    for problem in problems:
        print(problem, file=sys.stderr)
    if problems:
        sys.exit(1)
