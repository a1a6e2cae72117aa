"""The clock and the event stream, shared by all flows under one lock."""

import time
from collections.abc import Callable, Iterator, Sequence
from io import FileIO
from pathlib import Path

from pydantic import JsonValue, ValidationError

from flow_core.records import Event, EventKind

Listener = Callable[[Event], None]


class Journal:
    def __init__(self, file: FileIO, listeners: Sequence[Listener]) -> None:
        self._file = file
        self._listeners = listeners
        self._latest = 0
        if file.tell():
            file.write(b"\n")  # Terminates a partial line left by a crash.

    def next_timestamp(self) -> int:
        """Return strictly increasing nanoseconds, which order nodes even if the system clock is coarse."""
        self._latest = max(time.time_ns(), self._latest + 1)
        return self._latest

    def emit_event(
        self, run: str, kind: EventKind, node: str, message: str = "", data: dict[str, JsonValue] | None = None
    ) -> None:
        if kind == "replayed" and not self._listeners:
            return
        event = Event(time=time.time_ns(), run=run, kind=kind, node=node, message=message, data=data or {})
        if kind != "replayed":
            self._file.write(event.model_dump_json().encode() + b"\n")
        for listener in self._listeners:
            listener(event)


def read_events(path: Path, offset: int) -> Iterator[tuple[int, Event]]:
    """Yield the events after byte `offset`, each with its end offset. Invalid lines are skipped."""
    if not path.exists():
        return
    with path.open("rb") as file:
        file.seek(offset)
        for line in file:
            if not line.endswith(b"\n"):
                return
            offset += len(line)
            try:
                yield offset, Event.model_validate_json(line)
            except ValidationError:
                continue
