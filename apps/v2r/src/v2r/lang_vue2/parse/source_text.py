"""Reads source files as normalized text."""

from contextlib import suppress
from pathlib import Path

from v2r.core.errors import TranslationError

MAX_FILE_BYTES = 2_000_000


def read_source(path: Path) -> str:
    """Return the text without a byte order mark and with LF line ends. Raise `TranslationError` unless it is UTF-8."""
    size = path.stat().st_size
    if size > MAX_FILE_BYTES:
        raise TranslationError("file-limit", f"{size:,} bytes, where {MAX_FILE_BYTES:,} are allowed")
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise TranslationError(
            "file-encoding", f"byte 0x{error.object[error.start]:02x} on line {line}", line
        ) from None
    if "\0" in text:
        raise TranslationError("file-encoding", "it holds zero bytes, as UTF-16 does")
    return text


def read_source_or_empty(path: Path) -> str:
    """Return "" for an unreadable file, which the compiler reports as a gap."""
    with suppress(TranslationError, OSError):
        return read_source(path)
    return ""
