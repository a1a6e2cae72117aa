"""The hashes and labels that make up node ids."""

import re
from dataclasses import fields, is_dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from enum import Enum
from functools import lru_cache
from hashlib import blake2b
from pathlib import PurePath
from uuid import UUID

from pydantic import BaseModel

_PLAIN = frozenset({str, int, float, bool, bytes, type(None)})
_LABEL_LENGTH = 60


def hash_value(value: object) -> str:
    """Hash plain data, stably across processes. Types count, including the class and field names of records."""
    return blake2b(_to_canonical_text(value).encode(), digest_size=10).hexdigest()


@lru_cache(maxsize=1024)
def format_label(scope: tuple[str, ...], name: str) -> str:
    """Return the readable prefix of a node id. It need not be unique, because the hash covers `scope` and `name`."""
    return ".".join(re.sub(r"[^A-Za-z0-9_-]+", "-", part).strip("-") or "_" for part in (*scope, name))[-_LABEL_LENGTH:]


def _to_canonical_text(value: object) -> str:
    kind = type(value)
    if kind in _PLAIN:
        return repr(value)
    if isinstance(value, list | tuple):
        return f"{kind.__name__}({','.join(map(_to_canonical_text, value))})"
    if isinstance(value, dict):
        return (
            "{"
            + ",".join(sorted(f"{_to_canonical_text(key)}:{_to_canonical_text(item)}" for key, item in value.items()))
            + "}"
        )
    if isinstance(value, set | frozenset):
        return f"set({','.join(sorted(map(_to_canonical_text, value)))})"
    if isinstance(value, BaseModel):
        return kind.__qualname__ + _to_canonical_text(dict(value))
    if is_dataclass(value):
        return kind.__qualname__ + _to_canonical_text(
            {field.name: getattr(value, field.name) for field in fields(value)}
        )
    if isinstance(value, Enum | PurePath | date | time | timedelta | Decimal | UUID):
        return repr(value)
    raise TypeError(
        f"A {kind.__qualname__} is not plain data, so it can't be hashed. "
        "Use Flow.node, and name the data that the result depends on in `inputs`."
    )
