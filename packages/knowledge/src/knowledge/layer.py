"""A directory of entry files."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from knowledge.entry import Entry
from knowledge.entry_files import read_entry
from knowledge.errors import UnreadableFile


@dataclass(frozen=True)
class Layer:
    name: str
    directory: Path
    published: bool = False
    """If true, the layer is read-only and its evidence, which may not be available locally, is not rechecked."""

    def read_entries(self) -> tuple[list[tuple[Path, Entry]], list[UnreadableFile]]:
        """Return each entry with its path, and an error for each unreadable file."""
        entries, unreadable = [], []
        for path in sorted(self.directory.rglob("*.yaml")):
            try:
                entries.append((path, read_entry(path)))
            except UnreadableFile as error:
                unreadable.append(error)
        return entries, unreadable

    def get_entry_path(self, stack: str, key: str) -> Path:
        return self.directory / create_slug(stack) / f"{create_slug(key)}.yaml"


def create_slug(name: str) -> str:
    """Return a readable, portable file name for `name`, with a hash suffix against collisions."""
    words = "-".join(re.findall(r"\w+", name.lower()))[:60]
    return f"{words}-{hashlib.sha256(name.encode()).hexdigest()[:6]}".lstrip("-")
