"""Every line to and from a worker, as JSON lines of `{"v": 1, "at": seconds, "in" | "out" | "err": ...}`."""

import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

import orjson

from cc_driver.frames import Json, parse_frame

MASK = b"[token]"
MIN_SECRET_LENGTH = 8
"""A shorter token is a placeholder, and masking it would corrupt ordinary words."""


class Trail:
    def __init__(self, path: Path, token: str | None) -> None:
        self._file = os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600), "ab", 2**18)
        self._secret = token.encode() if token and len(token) >= MIN_SECRET_LENGTH else None
        self.saw_token = False
        # Terminates a partial line left by a crash.
        self._file.write(b"\n")

    def mask_token(self, data: bytes) -> bytes:
        if self._secret is None or self._secret not in data:
            return data
        self.saw_token = True
        return data.replace(self._secret, MASK)

    def write_entries(self, direction: Literal["in", "out", "err"], values: Sequence[bytes]) -> None:
        """Each of `values` must be JSON with the token already masked."""
        prefix = b'{"v":1,"at":%.3f,"%b":' % (time.time(), direction.encode())
        self._file.writelines([chunk for value in values for chunk in (prefix, value, b"}\n")])
        self._file.flush()

    def write_error(self, text: str) -> None:
        self.write_entries("err", [orjson.dumps(text)])

    def close(self) -> None:
        self._file.close()


def read_trail(path: Path) -> Iterator[Json]:
    with path.open("rb") as file:
        entries = (parse_frame(line).raw for line in file if line.strip())
        yield from (entry for entry in entries if "at" in entry)
