"""Converts a worker's recorded frames into messages, tool calls and results for display."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from cc_driver.trail import read_trail

MAX_STEPS = 300


class TrailStep(NamedTuple):
    kind: str
    summary: str
    detail: object


def read_trail_steps(paths: Iterable[Path]) -> list[TrailStep]:
    """Return the last `MAX_STEPS` steps in `paths`, in time order."""
    timed = [(entry["at"], step) for path in paths for entry in read_trail(path) for step in _parse_entry(entry)]
    return [step for _, step in sorted(timed, key=lambda pair: pair[0])[-MAX_STEPS:]]


def _parse_entry(entry: dict[str, Any]) -> Iterator[TrailStep]:
    if "err" in entry:
        yield TrailStep("error", str(entry["err"]), entry["err"])
    frame = entry.get("in") or entry.get("out")
    if not isinstance(frame, dict) or not isinstance(frame.get("message"), dict):
        return
    content = frame["message"].get("content")
    for block in [{"type": "text", "text": content}] if isinstance(content, str) else content or ():
        match block:
            case {"type": "text", "text": str(text)}:
                yield TrailStep("said" if frame.get("type") == "assistant" else "told", text, text)
            case {"type": "tool_use", "name": str(name), "input": dict(arguments)}:
                subject = (
                    Path(str(arguments["file_path"])).name if "file_path" in arguments else arguments.get("pattern", "")
                )
                yield TrailStep("tool", f"{name} {subject}", arguments)
            case {"type": "tool_result", "content": result}:
                text = result if isinstance(result, str) else "\n".join(part.get("text", "") for part in result or ())
                yield TrailStep("error" if block.get("is_error") else "result", text, text)
