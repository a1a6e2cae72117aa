"""Gaps: constructs that the compiler could not translate. `gap_codes.toml` defines every code."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

GapKind = Literal["language", "library"]
EXCERPT_LENGTH = 160


class GapCode(BaseModel):
    kind: GapKind
    message: str
    fix: str


class Gap(BaseModel):
    code: str
    kind: GapKind
    file: str
    line: int
    subject: str
    """The construct, such as `el-table` or `el-table:sort-by`. Gaps of one code and subject share a ticket."""
    message: str
    excerpt: str
    fix: str
    private: bool = False
    """The source's git rules ignore `file`, so `excerpt` is empty and no model may work on the gap."""


@cache
def load_gap_codes() -> dict[str, GapCode]:
    table = tomllib.loads(Path(__file__).with_name("gap_codes.toml").read_text("utf-8"))
    return {code: GapCode(**fields) for code, fields in table.items()}


def create_gap(code: str, subject: str, file: str, line: int, text: str = "") -> Gap:
    """Create a gap at `line` of `file`. `text` is the file's content, from which the excerpt is taken."""
    entry = load_gap_codes()[code]
    lines = text.split("\n", line)
    return Gap(
        code=code,
        kind=entry.kind,
        file=file,
        line=line,
        subject=subject,
        message=entry.message.format(subject),
        excerpt=lines[line - 1].strip()[:EXCERPT_LENGTH] if 0 < line <= len(lines) else "",
        fix=entry.fix,
    )
