"""Reads a pipe as lines of up to `MAX_LINE_BYTES`, with minimal copying."""

import io
import os
import sys
from contextlib import suppress
lazy import fcntl

import anyio

from cc_driver.errors import ProcessLost

CHUNK_BYTES = 2**18
MAX_LINE_BYTES = 256 * 2**20


class LinePipe:
    def __init__(self) -> None:
        self._reader, self.writer = os.pipe()
        self._partial: list[bytes] = []
        self._partial_size = 0
        if sys.platform == "linux":
            with suppress(OSError):
                fcntl.fcntl(self._reader, fcntl.F_SETPIPE_SZ, 4 * CHUNK_BYTES)

    async def read_lines(self) -> list[bytes] | None:
        """Return the lines that the next chunk completes, or None at EOF."""
        await anyio.wait_readable(self._reader)
        lines = io.BytesIO(os.read(self._reader, CHUNK_BYTES)).readlines()
        if not lines:
            return None
        rest = b"" if lines[-1].endswith(b"\n") else lines.pop()
        if lines:
            lines[0] = b"".join([*self._partial, lines[0]])
            self._partial, self._partial_size = [], 0
        self._partial.append(rest)
        self._partial_size += len(rest)
        if self._partial_size > MAX_LINE_BYTES:
            raise ProcessLost(f"The worker wrote a line longer than MAX_LINE_BYTES={MAX_LINE_BYTES}.")
        return [line[:-1] for line in lines if len(line) > 1]

    def close(self) -> None:
        os.close(self._reader)
