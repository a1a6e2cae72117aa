"""Atomic, durable writes and validated reads."""

import os
from contextlib import suppress
from io import FileIO
from pathlib import Path
from threading import get_ident

from pydantic import BaseModel, ValidationError

from flow_core.errors import DamagedFile


def write_durably(path: str | Path, content: bytes) -> None:
    """After a crash or a full disk, `path` holds either its old content or the new."""
    directory = os.path.dirname(path) or "."
    temporary_path = f"{directory}/.{os.getpid()}-{get_ident()}.draft"
    try:
        with FileIO(temporary_path, "w") as file:
            written = 0
            while written < len(content):
                written += file.write(content[written:])
            os.fsync(file.fileno())
        os.replace(temporary_path, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary_path)
        raise
    if os.name == "posix":
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_model(path: str | Path, model: BaseModel) -> None:
    write_durably(path, model.model_dump_json(indent=2).encode())


def read_model[Stored: BaseModel](path: str | Path, model: type[Stored]) -> Stored:
    with FileIO(path) as file:
        content = file.read()
    try:
        return model.model_validate_json(content)
    except ValidationError as error:
        raise DamagedFile(f"{path} {_describe_validation_error(error)} It was not modified.") from None


def _describe_validation_error(error: ValidationError) -> str:
    problems = {problem["loc"]: problem for problem in error.errors()}
    first = next(iter(problems.values()))
    if first["type"] == "json_invalid":
        return f"is torn or is not JSON ({first['msg']}). Restore it, or move it away to recompute it."
    if version := problems.get(("version",)):
        return f"has format version {version['input']!r}, which this release can't read. Use the release that wrote it."
    location = ".".join(map(str, first["loc"])) or "root"
    return f"does not match its schema ({location}: {first['msg']}). Correct it, or move it away."
