"""Serializes directories as ZIP archives for transfer between machines."""

import io
import zipfile
from pathlib import Path


def pack_directory(directory: Path) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        for path in sorted(directory.rglob("*")):
            if path.is_file() and not path.is_symlink():
                archive.write(path, path.relative_to(directory))
    return buffer.getvalue()


def unpack_archive(content: bytes, directory: Path) -> Path:
    """Extract `content`. `extractall` sanitizes names, so no file is written outside `directory`."""
    directory.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        archive.extractall(directory)
    return directory
