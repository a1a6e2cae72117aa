"""The log of deliveries to a target. It identifies the generated files and provides the base of each merge."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from flow_core import Manifest, read_model, write_model

SHELL = "the shell"


class Delivery(BaseModel):
    """`deliveries/<number>.json`. An entry without files records a commit that V2R did not create."""

    version: Literal[1] = 1
    time: int = 0
    """Nanoseconds since the epoch."""
    commit: str | None = None
    message: str = ""
    generated: dict[str, str | None] = {}
    """The generated content hash of each path, before any merge. None for a removed file."""
    holds: dict[str, list[str]] = {}
    """By route or `SHELL`, all paths that it needs from this entry on."""
    parked: dict[str, tuple[str, str]] = {}
    """For each edited file of a withdrawn page, the generated and the edited content hash."""
    private: list[str] | None = None
    """The paths excluded from git from this entry on, or None if unchanged."""
    restart: bool = False
    """True if the target had been removed, which invalidates all earlier entries."""


class DeliveryLog:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.entries: list[Delivery] = []
        self.written: Manifest = {}
        self.paths_by_owner: dict[str, list[str]] = {}
        self.parked: dict[str, tuple[str, str]] = {}
        self.private: frozenset[str] = frozenset()
        self.commits: dict[str, str | None] = {}
        """The commit of each route's last delivery."""
        for path in sorted(directory.glob("[0-9]*.json")):
            self._apply_entry(read_model(path, Delivery))

    def append_entry(self, entry: Delivery) -> None:
        self.directory.mkdir(parents=True, exist_ok=True)
        write_model(self.directory / f"{len(self.entries) + 1:06}.json", entry)
        self._apply_entry(entry)

    def get_page_paths(self) -> set[str]:
        return {path for owner, paths in self.paths_by_owner.items() if owner != SHELL for path in paths}

    def _apply_entry(self, entry: Delivery) -> None:
        self.entries.append(entry)
        if entry.restart:
            self.written, self.paths_by_owner, self.parked, self.commits = {}, {}, {}, {}
        for path, content in entry.generated.items():
            if content is None:
                self.written.pop(path, None)
            else:
                self.written[path] = content
        self.parked |= entry.parked
        if entry.private is not None:
            self.private = frozenset(entry.private)
        for owner, paths in entry.holds.items():
            self.paths_by_owner[owner], self.commits[owner] = paths, entry.commit
            for path in paths if owner != SHELL else ():
                self.parked.pop(path, None)
            if not paths:
                del self.paths_by_owner[owner]
