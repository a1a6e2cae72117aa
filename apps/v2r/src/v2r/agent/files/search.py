"""File search by name and by content, under the same policy as reads."""

import os
from collections.abc import Iterator
from pathlib import Path

import regex

from v2r.agent.files.access import FileAccess
from v2r.agent.files.path_policy import RESULTS_ROOT
from v2r.core.errors import UserError

_SKIPPED_DIRECTORIES = frozenset({"node_modules", ".venv", "__pycache__"})
MAX_MATCHES = 20_000
MAX_LINE_LENGTH = 500
PATTERN_TIMEOUT_SECONDS = 5


def find_files(files: FileAccess, pattern: str, base_path: str) -> Iterator[str]:
    """Yield the files under `base_path` that match `pattern`. Without `/`, it matches names at any depth."""
    if pattern.startswith("@") and "/" in pattern and base_path == ".":
        base_path, _, pattern = pattern.partition("/")
    start = files.policy.resolve_path(base_path)
    if start.root.name == RESULTS_ROOT:
        raise UserError("Searches skip the stored results.", "Read such a file in parts, with offset and limit.")
    if not start.real_path.exists():
        raise UserError(f"{start.display_path} does not exist.")
    matches = _compile_glob(pattern)
    if start.real_path.is_file():
        yield start.display_path
        return
    for directory, directories, names in os.walk(start.real_path):
        relative = Path(directory).relative_to(start.real_path)
        directories[:] = [
            name
            for name in sorted(directories)
            if name not in _SKIPPED_DIRECTORIES and _get_display_path(files, start.display_path, relative / name)
        ]
        for name in sorted(names):
            if matches.fullmatch((relative / name).as_posix()) and (
                display_path := _get_display_path(files, start.display_path, relative / name)
            ):
                yield display_path


def find_lines(files: FileAccess, pattern: str, base_path: str, file_pattern: str, ignore_case: bool) -> Iterator[str]:
    try:
        compiled = regex.compile(pattern, regex.MULTILINE | (regex.IGNORECASE if ignore_case else 0))
    except regex.error as error:
        raise UserError(f"pattern is not a valid regular expression: {error}.") from error
    for path in find_files(files, file_pattern, base_path):
        try:
            lines = files.read_file(path).lines
        except UserError, OSError:
            continue
        try:
            for number, line in enumerate(lines, 1):
                if match := compiled.search(line, timeout=PATTERN_TIMEOUT_SECONDS):
                    start = max(0, match.start() - MAX_LINE_LENGTH // 2) if len(line) > MAX_LINE_LENGTH else 0
                    yield f"{path}:{number}: {line[start : start + MAX_LINE_LENGTH]}"
        except TimeoutError as error:
            raise UserError(
                f"pattern timed out after {PATTERN_TIMEOUT_SECONDS} seconds on {path}.", "Simplify it."
            ) from error


def _get_display_path(files: FileAccess, start: str, relative: Path) -> str | None:
    try:
        return files.policy.resolve_path(f"{start}/{relative.as_posix()}").display_path
    except UserError:
        return None


def _compile_glob(pattern: str) -> regex.Pattern[str]:
    """Compile `pattern`, including `**` and `{a,b}`, which `fnmatch` does not support."""
    pattern = pattern.removeprefix("./") if "/" in pattern else f"**/{pattern}"
    translations = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]", "{": "(?:", "}": ")"}
    translations |= {",": "|"} if "{" in pattern else {}
    parts = regex.findall(r"\*\*/?|\[[\w-]+\]|.", pattern)
    try:
        return regex.compile(
            "".join(translations.get(part) or (part if len(part) > 1 else regex.escape(part)) for part in parts)
        )
    except regex.error as error:
        raise UserError(f"The braces in {pattern} don't match.") from error
