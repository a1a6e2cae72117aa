"""Persistent claims. Each transaction is one file in `log/`, which makes it atomic."""

import os
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, ValidationError

from coverage_ledger.records import Claim, Entry, Sheet, fingerprint


class LedgerError(Exception):
    """A stored file is missing or invalid. The ledger was not modified."""


class Transaction:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.changed: dict[str, list[Claim]] = {}

    def get_claims(self, source: str) -> list[Claim]:
        """Return the claims on `source`, including this transaction's changes."""
        return self.changed[source] if source in self.changed else self._ledger.claims(source)

    def add(self, source: str, claims: Iterable[Claim]) -> None:
        self.changed[source] = [*self.get_claims(source), *claims]

    def replace_claims(self, source: str, claims: Iterable[Claim]) -> None:
        self.changed[source] = list(claims)


class Ledger:
    """Safe to share between threads and processes. Readers never wait for a writer's transaction."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self._sheets: dict[str, str] = {}
        self._revision = 0
        self._read_lock = threading.Lock()

    @property
    def revision(self) -> int:
        """The number of committed transactions."""
        self._read_new_entries()
        return self._revision

    def list_sources(self) -> list[str]:
        self._read_new_entries()
        return sorted(self._sheets)

    def claims(self, source: str) -> list[Claim]:
        self._read_new_entries()
        return _read_model(self._get_sheet_path(self._sheets[source]), Sheet).claims if source in self._sheets else []

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """Commit the yielded transaction when the block exits, and discard it if the block raises."""
        self.directory.mkdir(parents=True, exist_ok=True)
        with FileLock(self.directory / "lock"):
            transaction = Transaction(self)
            yield transaction
            self._read_new_entries()
            sheets = {}
            for source, claims in transaction.changed.items():
                content = Sheet(claims=claims).model_dump_json().encode()
                name = fingerprint(content)
                if name != self._sheets.get(source):
                    sheets[source] = name
                    _write_atomically(self._get_sheet_path(name), content)
            if sheets:
                entry = Entry(time=time.time_ns(), sheets=sheets)
                _write_atomically(self._get_entry_path(self._revision + 1), entry.model_dump_json(indent=2).encode())

    def copy(self, folder: Path, before: int) -> Ledger:
        """Copy the transactions older than `before` (nanoseconds since the epoch) to a new ledger in `folder`."""
        copy = Ledger(folder)
        if copy.revision:
            raise LedgerError(f"{folder} already contains a ledger.")
        for revision in range(1, self.revision + 1):
            entry = _read_model(self._get_entry_path(revision), Entry)
            if entry.time >= before:
                break
            for name in entry.sheets.values():
                _write_atomically(copy._get_sheet_path(name), self._get_sheet_path(name).read_bytes())
            _write_atomically(copy._get_entry_path(revision), self._get_entry_path(revision).read_bytes())
        return copy

    def _read_new_entries(self) -> None:
        with self._read_lock:
            while (path := self._get_entry_path(self._revision + 1)).exists():
                self._sheets |= _read_model(path, Entry).sheets
                self._revision += 1

    def _get_entry_path(self, revision: int) -> Path:
        return self.directory / "log" / f"{revision:08}.json"

    def _get_sheet_path(self, name: str) -> Path:
        return self.directory / "sheets" / f"{name}.json"


def _read_model[Stored: BaseModel](path: Path, model: type[Stored]) -> Stored:
    try:
        return model.model_validate_json(path.read_bytes())
    except (ValidationError, FileNotFoundError) as error:
        raise LedgerError(f"{path} is missing, corrupt or of another version. Restore it from a backup.") from error


def _write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary_path = path.with_name(".draft")
    with temporary_path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    temporary_path.replace(path)
