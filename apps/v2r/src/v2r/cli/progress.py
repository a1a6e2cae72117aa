"""Progress on stderr: a spinner on a TTY, plain lines otherwise."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

lazy from rich.status import Status
lazy from rich.text import Text

from flow_core import Event
from v2r.cli.output import create_console

_COUNTED_MESSAGES = ("recorded", "G3 passed", "G3 did not pass", "verified")


class ProgressDisplay:
    def __init__(self) -> None:
        self._spinner: Status | None = create_console(stderr=True).status("Starting") if sys.stderr.isatty() else None
        self._stage, self._done, self._total = "", 0, 0

    def __enter__(self) -> Self:
        if self._spinner:
            self._spinner.start()
        return self

    def __exit__(self, *error: object) -> None:
        if self._spinner:
            self._spinner.stop()

    @property
    def cursor_reset(self) -> str:
        """The escape sequence that shows the cursor again, for an exit that skips `__exit__`."""
        return "\x1b[?25h" if self._spinner else ""

    @contextmanager
    def pause_spinner(self) -> Iterator[None]:
        self.__exit__()
        yield
        self.__enter__()

    def show_event(self, event: Event) -> None:
        if event.kind == "started" and event.node.startswith(("units.", "tickets.")):
            self._show_line(f"  worker: {event.node.rsplit('.', 2)[0]}")
        elif event.kind == "note" and "route" not in event.data and "stage" in event.data:
            self._stage, self._done = f"{event.data['stage']} {event.message}", 0
            self._total = int(str(event.data.get("pages", 0)))
            self._show_line(self._stage)
        elif event.kind == "note" and event.message in _COUNTED_MESSAGES and self._done < self._total:
            self._done += 1
            self._show_line(f"{self._stage} {self._done}/{self._total}: {event.data['route']}")

    def _show_line(self, text: str) -> None:
        if self._spinner:
            self._spinner.update(Text(text))
        else:
            print(text, file=sys.stderr, flush=True)
