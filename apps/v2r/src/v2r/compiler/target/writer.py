"""Writes a conversion to its target. It overwrites only files that V2R wrote and that are unmodified."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel, ValidationError

from coverage_ledger import fingerprint
from flow_core import write_durably
from v2r.core.errors import UserError
from v2r.toolchain.node_tools import get_cache_directory


class WriteRecord(BaseModel):
    version: Literal[1] = 1
    source: str = ""
    """The first converted source, which determined the target's configuration."""
    hashes: dict[str, str] = {}


class TargetWriter:
    """Records the hashes of written files in the user cache. Without a record, a differing file counts as edited."""

    def __init__(self, root: Path) -> None:
        self._root = root.resolve()
        self._record_path = get_cache_directory("written") / f"{fingerprint(bytes(self._root))[:24]}.json"

    def read_record(self) -> WriteRecord:
        try:
            record = WriteRecord.model_validate_json(self._record_path.read_bytes())
        except FileNotFoundError, ValidationError:
            return WriteRecord()
        return record if any((self._root / path).exists() for path in record.hashes) else WriteRecord()

    def write_files(self, contents: Mapping[str, str | bytes], source: str = "") -> list[str]:
        """Write `contents`. Return the skipped paths, which hold files that V2R did not write or that were edited."""
        files = {path: content.encode() if isinstance(content, str) else content for path, content in contents.items()}
        with FileLock(self._record_path.with_suffix(".lock")):
            record = self.read_record()
            record.source, hashes = record.source or source, record.hashes
            skipped_paths = [path for path in sorted(files) if not self._can_write(path, files[path], hashes.get(path))]
            try:
                for path in sorted(files.keys() - set(skipped_paths)):
                    file = self._root / path
                    if not file.exists() or file.read_bytes() != files[path]:
                        file.parent.mkdir(parents=True, exist_ok=True)
                        file.write_bytes(files[path])
                    hashes[path] = fingerprint(files[path])
            except OSError as error:
                raise UserError(f"Cannot write {error.filename}: {error.strerror}.", "Choose another target.") from None
            finally:
                write_durably(self._record_path, record.model_dump_json().encode())
        return skipped_paths

    def _can_write(self, path: str, content: bytes, known_hash: str | None) -> bool:
        file = self._root / path
        if file.resolve() != file or any(directory.is_file() for directory in file.parents):
            return False  # A symlink would redirect the write outside the target.
        if not file.exists():
            return True
        return file.is_file() and fingerprint(file.read_bytes()) in (known_hash, fingerprint(content))
