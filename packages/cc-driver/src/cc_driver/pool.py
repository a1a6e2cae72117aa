"""A pool of processes. The turns of one unit are serial, and different units run in parallel."""

import hashlib
import os
import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import anyio
import anyio.to_thread

from cc_driver.errors import TurnFailed
from cc_driver.frames import Frame
from cc_driver.metering import CostGuard, UsageMeter
from cc_driver.options import Options
from cc_driver.program import probe_version
from cc_driver.session import Session
from cc_driver.turn import Answer, Backoff, Retry, Turn


@dataclass(eq=False)
class _Unit:
    session: Session
    busy: bool = False
    lock: anyio.Lock = field(default_factory=anyio.Lock)
    idle_timer: anyio.CancelScope = field(default_factory=anyio.CancelScope)


class Pool:
    """An async context manager. Each unit has a subdirectory of `directory` with its session id, trail and home."""

    def __init__(
        self,
        program: Path | Callable[[], Path],
        directory: Path,
        *,
        size: int | None = None,
        retry: Retry | None = None,
        stall_seconds: float = 180,
        idle_seconds: float = 1800,
        recoveries: int = 3,
    ) -> None:
        """`size` limits the running processes, and `recoveries` the restarts per turn.

        A callable `program` is called in a thread at the first turn. A path is probed on entry.
        """
        self._locate_program = program if callable(program) else program.absolute
        self._is_lazy = callable(program)
        self._program: Path | Exception | None = None
        self._directory = directory.absolute()
        self._size = size or os.cpu_count() or 1
        self._retry = retry
        self._stall_seconds = stall_seconds
        self._idle_seconds = idle_seconds
        self._recoveries = recoveries
        self._units: dict[str, _Unit] = {}
        self._active_units: list[_Unit] = []
        self._backoffs: defaultdict[tuple[str | None, str], Backoff] = defaultdict(Backoff)

    async def __aenter__(self) -> Self:
        self._program_lock = anyio.Lock()
        if not self._is_lazy:
            await self._resolve_program()
        self._turns = anyio.Semaphore(self._size)
        self._slot_lock = anyio.Lock()
        self._tasks = await anyio.create_task_group().__aenter__()
        return self

    async def __aexit__(self, *error: object) -> None:
        with anyio.CancelScope(shield=True):
            async with anyio.create_task_group() as stopping:
                for unit in self._units.values():
                    stopping.start_soon(unit.session.stop_process)
        self._tasks.cancel_scope.cancel()
        # Passing None keeps the caller's exception from being wrapped in an ExceptionGroup.
        await self._tasks.__aexit__(None, None, None)

    def get_directory(self, unit: str) -> Path:
        slug = re.sub(r"[^a-z0-9_-]+", "-", unit.lower())[:60]
        digest = hashlib.sha256(unit.encode()).hexdigest()[:12]
        return self._directory / (unit if unit and slug == unit else f"{slug}.{digest}")

    def get_pid(self, unit: str) -> int | None:
        return self._units[unit].session.pid if unit in self._units else None

    async def ask(
        self,
        unit: str,
        prompt: str,
        options: Options,
        *,
        context: Callable[[], str] | None = None,
        guard: CostGuard | None = None,
        on_frame: Callable[[Frame], object] | None = None,
        directory: Path | None = None,
    ) -> Answer:
        """Run one turn. The text from `context` precedes `prompt` in a new or replacement session.

        `directory` overrides `get_directory(unit)`; only its value in the unit's first turn is used.
        """
        program = await self._resolve_program()
        if unit not in self._units:
            session_directory = directory.absolute() if directory else self.get_directory(unit)
            self._units[unit] = _Unit(Session(program, session_directory, self._tasks))
        entry = self._units[unit]
        async with entry.lock, self._turns:
            entry.idle_timer.cancel()
            await self._acquire_slot(entry)
            try:
                return await Turn(
                    session=entry.session,
                    prompt=prompt,
                    options=options,
                    context=context,
                    meter=UsageMeter(guard),
                    on_frame=on_frame,
                    retry=self._retry,
                    backoff=self._backoffs[options.endpoint, options.model],
                    stall_seconds=self._stall_seconds,
                    recoveries=self._recoveries,
                ).run_to_completion()
            except BaseException as error:
                if not isinstance(error, TurnFailed):
                    await entry.session.stop_process()
                raise
            finally:
                entry.busy = False
                entry.idle_timer = anyio.CancelScope()
                self._tasks.start_soon(self._stop_when_idle, entry, entry.idle_timer)

    async def _resolve_program(self) -> Path:
        """Locate and probe the program once. A failure is cached, so that each unit does not repeat an installation."""
        async with self._program_lock:
            if self._program is None:
                try:
                    program = (await anyio.to_thread.run_sync(self._locate_program)).absolute()
                    await anyio.to_thread.run_sync(probe_version, program)
                    self._program = program
                except Exception as error:
                    self._program = error
        if isinstance(self._program, Exception):
            raise self._program
        return self._program

    async def _acquire_slot(self, entry: _Unit) -> None:
        """If all slots are taken, evict an idle unit: one without a process, or else the least recently used."""
        async with self._slot_lock:
            if entry in self._active_units:
                self._active_units.remove(entry)
            elif len(self._active_units) >= self._size:
                idle = [other for other in self._active_units if not other.busy]
                evicted = min(idle, key=lambda other: other.session.pid is not None)
                self._active_units.remove(evicted)
                await evicted.session.stop_process()
            self._active_units.append(entry)
            entry.busy = True

    async def _stop_when_idle(self, entry: _Unit, timer: anyio.CancelScope) -> None:
        with timer:
            await anyio.sleep(self._idle_seconds)
            async with self._slot_lock:
                await entry.session.stop_process()
