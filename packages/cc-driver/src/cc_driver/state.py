"""A unit's persistent state, from which another driver process can resume it."""

import os
from dataclasses import asdict, dataclass, field
from pathlib import Path

import orjson

from cc_driver.errors import StartupError
from cc_driver.identity import ProcessId

VERSION = 1


@dataclass
class SessionState:
    session_id: str | None = None
    settled_id: str | None = None
    """The last session that completed a turn: the fallback if `session_id` was killed right after `init`."""
    driver: ProcessId | None = None
    processes: list[ProcessId] = field(default_factory=list)

    @classmethod
    def from_file(cls, path: Path) -> SessionState:
        if not path.exists():
            return cls()
        try:
            stored = orjson.loads(path.read_bytes())
            if stored["version"] != VERSION:
                raise ValueError(f"its version is {stored['version']}, not {VERSION}")
            driver = stored["driver"] and ProcessId(*stored["driver"])
            return cls(stored["session_id"], stored["settled_id"], driver, [ProcessId(*p) for p in stored["processes"]])
        except (ValueError, KeyError, TypeError) as error:
            raise StartupError(f"{path} can't be read: {error}. Delete it to start a new session.") from error

    def write_file(self, path: Path) -> None:
        temporary_path = path.with_suffix(f".{os.getpid()}.tmp")
        temporary_path.write_bytes(orjson.dumps({"version": VERSION, **asdict(self)}, default=list))
        temporary_path.replace(path)
