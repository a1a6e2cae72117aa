"""Store the build notes next to a recording, so that they can be read without parsing the recording."""

import json
from collections.abc import Sequence
from pathlib import Path

_FILE_NAME = "build-notes.json"


def save_build_notes(recording_directory: Path, notes: Sequence[str]) -> None:
    if notes:
        (recording_directory / _FILE_NAME).write_text(json.dumps(notes), "utf-8")


def load_build_notes(recording_directory: Path) -> list[str]:
    path = recording_directory / _FILE_NAME
    return list(json.loads(path.read_bytes())) if path.is_file() else []
