"""One running worker and its three pipes."""

import math
import os
import sys
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import anyio
import orjson
import psutil
from anyio.abc import Process as AnyioProcess
from anyio.abc import TaskGroup
from anyio.streams.buffered import BufferedByteReceiveStream

from cc_driver.errors import ProcessLost, StartupError
from cc_driver.frames import Frame, Json, Result, parse_frame
from cc_driver.identity import ProcessId
from cc_driver.lines import LinePipe
from cc_driver.trail import Trail

MAX_ERROR_LINE_BYTES = 2**20
GRACE_SECONDS = 2.0
CLOSED_PIPE_ERRORS = (anyio.EndOfStream, anyio.ClosedResourceError, anyio.BrokenResourceError, OSError)


class Process:
    def __init__(self, child: AnyioProcess, output: LinePipe, trail: Trail, tasks: TaskGroup) -> None:
        self._child = child
        self.trail = trail
        self.ids = [ProcessId.from_pid(child.pid)]
        self._output = output
        self._lines: deque[bytes] = deque()
        self._errors: deque[str] = deque(maxlen=20)
        self._errors_ended = anyio.Event()
        self._outbox, self._outgoing = anyio.create_memory_object_stream[bytes](math.inf)
        # Shielded, because a graceful shutdown after a cancellation needs the pipes. `stop` cancels them.
        self._pipe_scopes = (anyio.CancelScope(shield=True), anyio.CancelScope(shield=True))
        tasks.start_soon(self._write_input)
        tasks.start_soon(self._drain_errors)

    @classmethod
    async def spawn_supervised(
        cls, command: Sequence[str], cwd: Path, env: dict[str, str], trail: Trail, tasks: TaskGroup
    ) -> Process:
        supervisor = [sys.executable, "-I", "-S", str(Path(__file__).with_name("supervisor.py"))]
        supervisor += [str(Path(psutil.__file__).parents[1]), str(os.getpid())]
        output = LinePipe()
        try:
            # In a new session, so that Ctrl-C reaches only the driver, which stops the process gracefully.
            with anyio.CancelScope(shield=True):
                child = await anyio.open_process(
                    [*supervisor, *command], cwd=cwd, env=env, stdout=output.writer, start_new_session=True
                )
        except OSError as error:
            trail.close()
            output.close()
            raise StartupError(f"The worker can't be started with cwd={cwd}: {error}") from error
        finally:
            os.close(output.writer)
        return cls(child, output, trail, tasks)

    @property
    def exit_code(self) -> int | None:
        return self._child.returncode

    def send_frame(self, frame: Json) -> None:
        line = self.trail.mask_token(orjson.dumps(frame))
        self.trail.write_entries("in", [line])
        with suppress(*CLOSED_PIPE_ERRORS):
            self._outbox.send_nowait(line + b"\n")

    def send_request(self, subtype: str) -> None:
        self.send_frame({"type": "control_request", "request_id": subtype, "request": {"subtype": subtype}})

    async def receive_frame(self, timeout_seconds: float) -> Frame:
        """Raises `ProcessLost` at EOF, or if no frame arrives within `timeout_seconds`."""
        if not self._lines:
            with anyio.move_on_after(timeout_seconds):
                while not self._lines:
                    await self._read_output()
            if not self._lines:
                raise ProcessLost(
                    f"Process {self.ids[-1].pid} sent no frame within timeout_seconds={timeout_seconds:g}."
                )
        return parse_frame(self._lines.popleft())

    async def _read_output(self) -> None:
        lines = await self._output.read_lines()
        if lines is None:
            with anyio.move_on_after(GRACE_SECONDS):
                await self._child.wait()
                await self._errors_ended.wait()
            stderr_tail = "\n".join(self._errors)[-2000:]
            message = f"Process {self.ids[-1].pid} ended with exit code {self.exit_code}. {stderr_tail}"
            raise ProcessLost(message.strip())
        lines = list(map(self.trail.mask_token, lines))
        self._lines.extend(lines)
        objects = [line if line[:2] == b'{"' else orjson.dumps(parse_frame(line).raw) for line in lines]
        self.trail.write_entries("out", objects)

    async def _write_input(self) -> None:
        """A separate task: if writing a long prompt blocked reading, both sides would deadlock on full pipes."""
        assert self._child.stdin
        with self._pipe_scopes[0], self._outgoing, suppress(*CLOSED_PIPE_ERRORS):
            async for line in self._outgoing:
                await self._child.stdin.send(line)

    async def _drain_errors(self) -> None:
        assert self._child.stderr
        stream = BufferedByteReceiveStream(self._child.stderr)
        with self._pipe_scopes[1], suppress(*CLOSED_PIPE_ERRORS):
            while True:
                try:
                    line = await stream.receive_until(b"\n", MAX_ERROR_LINE_BYTES)
                except anyio.DelimiterNotFound, anyio.IncompleteRead:
                    line = await stream.receive(2 * MAX_ERROR_LINE_BYTES)
                self._errors.append(self.trail.mask_token(line).decode(errors="replace"))
                self.trail.write_error(self._errors[-1])
        self._errors_ended.set()

    async def stop(self, on_frame: Callable[[Frame], object] | None = None) -> None:
        """Terminate the process, then kill its tree. With `on_frame`, first interrupt the turn and pass it the last
        frames.
        """
        with anyio.CancelScope(shield=True):
            if on_frame:
                self.send_request("interrupt")
                await self._drain_output(on_frame, until=Result)
            with suppress(ProcessLookupError):
                self._child.terminate()
            await self._drain_output(on_frame, until=None)
            for process in self.ids:
                process.kill_tree()
            self._outbox.close()
            with anyio.move_on_after(GRACE_SECONDS):
                await self._errors_ended.wait()
            for scope in self._pipe_scopes:
                scope.cancel()
            await self._child.aclose()
            self._output.close()
            self.trail.close()

    async def _drain_output(self, on_frame: Callable[[Frame], object] | None, until: type[Frame] | None) -> None:
        with anyio.move_on_after(GRACE_SECONDS), suppress(ProcessLost):
            while True:
                frame = await self.receive_frame(math.inf)
                if on_frame:
                    on_frame(frame)
                if type(frame) is until:
                    return
