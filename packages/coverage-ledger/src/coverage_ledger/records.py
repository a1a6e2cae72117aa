"""Items and claims. Line numbers start at 1, and ranges are inclusive."""

import hashlib
from typing import Literal, NamedTuple

from pydantic import BaseModel


def fingerprint(content: str | bytes) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()


class Item(NamedTuple):
    """A part of a source file that needs exactly one claim. Items may nest and may share lines."""

    key: str
    """Unique in its file."""
    start: int
    end: int
    marks: frozenset[str] = frozenset()
    """Strings that the claimed target lines must contain."""


class Range(NamedTuple):
    file: str
    start: int
    end: int


class Claim(BaseModel, frozen=True):
    """States that `item` was written to `targets`, or was dropped for `reason`."""

    item: str
    start: int
    end: int
    source_hash: str
    author: str
    targets: tuple[Range, ...] = ()
    reason: str | None = None


class Sheet(BaseModel):
    """All the claims on one source file."""

    version: Literal[1] = 1
    claims: list[Claim]


class Entry(BaseModel):
    """A committed transaction. `sheets` maps each changed source to the fingerprint of its new sheet."""

    version: Literal[1] = 1
    time: int
    sheets: dict[str, str]
