"""Parses the output of tsc, ESLint, oxlint and Vite into diagnostics."""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple


class Diagnostic(NamedTuple):
    """`file` is relative to the target, or None if the tool reports no file. `line` and `column` are 1-based."""

    file: str | None
    line: int
    column: int
    code: str
    message: str
    end: tuple[int, int] | None = None
    """The exclusive end of the range as (line, column), if the tool reports it."""


type OutputParser = Callable[[str, str], list[Diagnostic]]
"""Parses a tool's stdout and stderr."""

_TYPE_ERROR = re.compile(
    r"^(?:(\S.*?):(\d+):(\d+) - )?error (TS\d+): (.*(?:\n .*)*)(?:\n\n((?: *(?:\d+|\.\.\.) .*\n(?: +~*\n)?)+))?",
    re.MULTILINE,
)
_UNDERLINED = re.compile(r"^( *\d+) .*\n( +~*)\n\Z", re.MULTILINE)
ANSI_COLOR = re.compile(r"\x1b\[[\d;]*m")
_BUILD_ERROR = re.compile(r"\n\s*\n(?= {0,2}(?:\[[A-Za-z][\w :/-]+\] |Error: \[))")
_BUILD_NOISE = re.compile(
    r"^\s*(?:at .*|\d+: <unknown>|Stack backtrace:|Build failed with .*|errors: \[Getter.*\s*\})$", re.M
)
_LOCATIONS = (
    re.compile(r"╭─\[ ?(.+?):(\d+):(\d+) ?\]"),
    re.compile(r"^\s+(\S.*?\.s[ac]ss) (\d+):(\d+)\s", re.MULTILINE),
    re.compile(r"(?<![\w/.-])(src/[^:\"'\n?]+?\.\w+):(\d+):(\d+)"),
    re.compile(r"(?:from|by) \"([^\"\n?]+)\"()()"),
    re.compile(r"(?<![\w/.-])(src/[^:\"'\n?]+?\.\w+)(?![\w.])()()"),
)


def parse_type_errors(stdout: str, _: str) -> list[Diagnostic]:
    """Parse the output of `tsc --pretty`, the only format that shows where a diagnostic's range ends."""
    diagnostics = []
    for file, line, column, code, message, excerpt in _TYPE_ERROR.findall(ANSI_COLOR.sub("", stdout)):
        underline = _UNDERLINED.search(excerpt)
        end = (int(underline[1]), len(underline[2]) - len(underline[1])) if underline else None
        diagnostics.append(Diagnostic(file or None, int(line or 1), int(column or 1), code, message, end))
    return diagnostics


def parse_eslint_errors(stdout: str, _: str) -> list[Diagnostic]:
    return [
        Diagnostic(
            file["filePath"], item.get("line", 1), item.get("column", 1), item["ruleId"] or "syntax", item["message"]
        )
        for file in _parse_json(stdout) or []
        for item in file["messages"]
    ]


def parse_oxlint_errors(stdout: str, _: str) -> list[Diagnostic]:
    diagnostics = []
    for item in (_parse_json(stdout) or {}).get("diagnostics", []):
        # Earlier labels point at declarations.
        span = item["labels"][-1]["span"] if item.get("labels") else {}
        location = (item.get("filename"), span.get("line", 1), span.get("column", 1))
        if item["severity"] == "error":
            diagnostics.append(Diagnostic(*location, item.get("code", "syntax"), item["message"]))
    return sorted(diagnostics, key=lambda diagnostic: (diagnostic.file or "", diagnostic[1:5]))


def parse_build_errors(stdout: str, stderr: str) -> list[Diagnostic]:
    # Warnings precede this line and have the same format as errors.
    report = ANSI_COLOR.sub("", stderr or stdout).rpartition("error during build:")[2]
    messages = [part.strip() for part in _BUILD_ERROR.split(_BUILD_NOISE.sub("", report)) if part.strip()]
    diagnostics = []
    for message in messages:
        location = next(filter(None, (pattern.search(message) for pattern in _LOCATIONS)), None)
        if location:
            diagnostics.append(
                Diagnostic(location[1], int(location[2] or 1), int(location[3] or 1), "build", message[:1500])
            )
        else:
            diagnostics.append(Diagnostic(None, 1, 1, "build", message[-1500:]))
    return diagnostics


def _parse_json(stdout: str) -> Any:
    try:
        return json.loads(stdout)
    except ValueError:
        return None
