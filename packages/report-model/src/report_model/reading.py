"""Reads one record per file, without locking, while another process may be writing."""

import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

_RETRY_DELAY_SECONDS = 0.05


class Damage(NamedTuple):
    path: Path
    reason: str

    def __str__(self) -> str:
        return f"{self.path} is damaged and was passed over: {self.reason}"


class Loaded[Record: BaseModel](NamedTuple):
    records: list[Record]
    damaged: list[Damage]


def read_records[Record: BaseModel](paths: Iterable[Path], model: type[Record]) -> Loaded[Record]:
    """Parse `paths` as `model`. A deleted file is skipped. An invalid file may be mid-write, so it is retried once."""
    first = _read_files(sorted(paths), model)
    if not first.damaged:
        return first
    time.sleep(_RETRY_DELAY_SECONDS)
    second = _read_files([damage.path for damage in first.damaged], model)
    return Loaded(first.records + second.records, second.damaged)


def _read_files[Record: BaseModel](paths: list[Path], model: type[Record]) -> Loaded[Record]:
    loaded: Loaded[Record] = Loaded([], [])
    for path in paths:
        try:
            loaded.records.append(model.model_validate_json(path.read_bytes().removeprefix(b"\xef\xbb\xbf")))
        except FileNotFoundError:
            continue
        except OSError as error:
            loaded.damaged.append(Damage(path, error.strerror or str(error)))
        except ValidationError as error:
            problem = error.errors()[0]
            key_path = ".".join(map(str, problem["loc"]))
            loaded.damaged.append(Damage(path, f"{key_path}: {problem['msg']}" if key_path else problem["msg"]))
    return loaded
