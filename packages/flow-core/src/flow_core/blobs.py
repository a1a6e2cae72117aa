"""Content-addressed storage, so that a node refers to large contents by hash and stays readable."""

from collections.abc import Mapping
from pathlib import Path

from flow_core.directories import hash_content
from flow_core.errors import DamagedFile
from flow_core.files import write_durably

Manifest = dict[str, str]
"""Content hashes by file path."""


class BlobStore:
    def __init__(self, directory: Path) -> None:
        self.directory = directory

    def store_content(self, content: str | bytes) -> str:
        """Store `content` durably and return its SHA-256."""
        content = content.encode() if isinstance(content, str) else content
        content_hash = hash_content(content)
        if not (self.directory / content_hash).exists():
            self.directory.mkdir(parents=True, exist_ok=True)
            write_durably(self.directory / content_hash, content)
        return content_hash

    def store_files(self, files: Mapping[str, str | bytes]) -> Manifest:
        return {path: self.store_content(content) for path, content in files.items()}

    def read_bytes(self, content_hash: str) -> bytes:
        path = self.directory / content_hash
        content = path.read_bytes()
        if hash_content(content) != content_hash:
            raise DamagedFile(f"The SHA-256 of {path} does not match its file name. Restore it from a backup.")
        return content

    def read_text(self, content_hash: str) -> str:
        return self.read_bytes(content_hash).decode(errors="replace")
