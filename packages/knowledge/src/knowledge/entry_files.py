"""Reads and writes entry files."""

import os
import tempfile
from pathlib import Path

from knowledge.entry import Entry
from knowledge.yaml_format import dump_yaml, parse_yaml, read_text

_FIRST_KEYS = ("format", "stack", "key", "revision", "status")


def read_entry(path: Path) -> Entry:
    return parse_yaml(Entry, read_text(path), path)


def dump_entry(entry: Entry) -> str:
    head = {key: getattr(entry, key) for key in _FIRST_KEYS}
    return dump_yaml(head | entry.model_dump(mode="json", exclude_defaults=True))


def write_entry(path: Path, entry: Entry) -> None:
    """Replace `path` atomically. An existing file keeps its permissions."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".writing-") as directory:
        temporary_path = Path(directory, "draft")
        with temporary_path.open("wb") as stream:
            stream.write(dump_entry(entry).encode())
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            temporary_path.chmod(path.stat().st_mode)
        temporary_path.replace(path)
