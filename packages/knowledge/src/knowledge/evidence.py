"""Evidence cites a line range of a file in a fact source, and is verified by hashing those lines again."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Literal

from pydantic import BaseModel, ConfigDict, field_validator

from knowledge.errors import KnowledgeError

Sources = Mapping[str, Path]
"""The directories that evidence may cite, keyed by name, or by `name@version` for versioned evidence."""

Fault = Literal["unknown-source", "outside", "missing", "unreadable", "range", "changed", "excerpt"]
MAX_FILE_BYTES = 20_000_000
_RANGE = re.compile(r"(\d+)(?:-(\d+))?")


class BadEvidence(KnowledgeError):
    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(fault, message)
        self.fault = fault
        self.message = message

    def __str__(self) -> str:
        return self.message


class Evidence(BaseModel):
    """`sha256` covers the cited lines alone, so that an edit further down the file leaves the evidence standing."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    source: str
    version: str | None = None
    path: str
    lines: str
    """`12` or `12-40`: 1-based and inclusive."""
    sha256: str = ""
    excerpt: str | None = None
    """Text that the lines must contain, after whitespace is normalised."""

    @field_validator("lines")
    @classmethod
    def _validate_range(cls, lines: str) -> str:
        if not _RANGE.fullmatch(lines):
            raise ValueError("write one line number or a range, such as 12-40")
        return lines

    @property
    def line_range(self) -> tuple[int, int]:
        first, _, last = self.lines.partition("-")
        return int(first), int(last or first)

    @property
    def origin(self) -> str:
        return f"{self.source}@{self.version}" if self.version else self.source

    def __str__(self) -> str:
        return f"{self.origin}/{self.path}:{self.lines}"


def read_evidence(evidence: Evidence, sources: Sources) -> str:
    """Return the cited lines. Raise `BadEvidence` if they do not match `evidence`."""
    text = _read_cited_text(evidence, sources)
    if _hash_text(text) != evidence.sha256:
        reason = "differs from what was cited" if evidence.sha256 else "has no hash"
        raise BadEvidence("changed", f"{evidence} {reason}.")
    return text


def seal(evidence: Evidence, sources: Sources) -> Evidence:
    """Return `evidence` with `sha256` set from the current lines. An existing hash must match."""
    if evidence.sha256:
        read_evidence(evidence, sources)
        return evidence
    return evidence.model_copy(update={"sha256": _hash_text(_read_cited_text(evidence, sources))})


def _hash_text(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _read_cited_text(evidence: Evidence, sources: Sources) -> str:
    path = resolve_cited_path(evidence, sources)
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise BadEvidence("unreadable", f"{evidence} is in a file of more than {MAX_FILE_BYTES:,} bytes.")
        lines = path.read_text("utf-8-sig").removesuffix("\n").split("\n")
    except (OSError, UnicodeDecodeError) as error:
        raise BadEvidence("unreadable", f"{evidence} can't be read as UTF-8 text: {error}") from error
    first, last = evidence.line_range
    if not 1 <= first <= last <= len(lines):
        raise BadEvidence("range", f"{evidence} is no range of that file, which has {len(lines)} lines.")
    text = "\n".join(lines[first - 1 : last])
    if evidence.excerpt is not None:
        quoted = " ".join(evidence.excerpt.split())
        if not quoted or quoted not in " ".join(text.split()):
            raise BadEvidence("excerpt", f"{evidence} does not hold the quoted text.")
    return text


def resolve_cited_path(evidence: Evidence, sources: Sources) -> Path:
    """Return the cited file. Raise `BadEvidence` if `..` or a symlink leaves the fact source."""
    if evidence.origin not in sources:
        known = ", ".join(sorted(sources)) or "none"
        raise BadEvidence("unknown-source", f"{evidence.origin} is not a fact source (there are: {known}).")
    root = sources[evidence.origin].resolve()
    outside = BadEvidence("outside", f"{evidence} lies outside the fact source.")
    if "\0" in evidence.path or PureWindowsPath(evidence.path).anchor or ".." in PurePosixPath(evidence.path).parts:
        raise outside
    path = (root / evidence.path).resolve()
    if not path.is_relative_to(root):
        raise outside
    if not path.is_file():
        raise BadEvidence("missing", f"{evidence} names a file that does not exist.")
    return path
