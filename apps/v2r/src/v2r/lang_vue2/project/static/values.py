"""Partially known JavaScript values. Primitives and arrays use Python's types, and null and undefined are None."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tree_sitter import Node

Value = Any
KeyPath = tuple[str, ...]
MAX_LENGTH = 100_000
"""A longer string or array evaluates to `UNKNOWN`."""


class Record(dict[str, Value]):
    """An object, with the source location of its literal."""

    file = ""
    line = 1
    is_copied = False
    """True if it was spread, or its `component` was read, to build another object."""


@dataclass(frozen=True, slots=True, eq=False)
class Opaque:
    """A value known only at run time. `key_path` is its access path, such as `("webpack", "DefinePlugin")`."""

    key_path: KeyPath = ()
    arguments: tuple[Value, ...] = ()
    file: str | None = None

    def get_member(self, name: str) -> Opaque:
        return Opaque((*self.key_path, name), self.arguments, self.file)


UNKNOWN = Opaque()


class Effect(NamedTuple):
    """A call of an `Opaque` with the arguments `values`, or an assignment of one value to it."""

    key_path: KeyPath
    values: tuple[Value, ...]
    is_call: bool


@dataclass(frozen=True, slots=True)
class Regex:
    literal: str


@dataclass(frozen=True, slots=True)
class ImportedFile:
    """An imported file that is not a script, such as a component."""

    path: str


@dataclass(frozen=True, slots=True)
class Promise:
    value: Value


@dataclass(frozen=True, slots=True)
class Deferred:
    """An imported binding. Its module is evaluated on first use."""

    compute: Callable[[], Value]


@dataclass(slots=True, eq=False)
class Native:
    """A built-in function, with its properties in `members`."""

    run: Callable[..., Value]
    members: dict[str, Value] = field(default_factory=dict)


@dataclass(slots=True, eq=False)
class Scope:
    file: str
    names: dict[str, Value]
    parent: Scope | None = None

    def create_child(self) -> Scope:
        return Scope(self.file, {}, self)

    def find_owner(self, name: str) -> Scope | None:
        scope: Scope | None = self
        while scope and name not in scope.names:
            scope = scope.parent
        return scope


@dataclass(frozen=True, slots=True, eq=False)
class Closure:
    node: Node
    scope: Scope


def resolve_deferred(value: Value) -> Value:
    return value.compute() if isinstance(value, Deferred) else value


def get_truthiness(value: Value) -> bool | None:
    """Return None if `value` is `Opaque`."""
    if isinstance(value, Opaque):
        return None
    return bool(value) if value is None or isinstance(value, str | int | float) else True


def to_js_string(value: Value) -> str | None:
    """Return `String(value)` for a primitive, and None for any other value."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str | int | float):
        return str(value)
    return "undefined" if value is None else None


def join_strings(parts: list[Value], separator: str = "") -> Value:
    texts = [text for part in parts if (text := to_js_string(part)) is not None]
    if len(texts) < len(parts) or sum(map(len, texts)) + len(separator) * len(texts) > MAX_LENGTH:
        return UNKNOWN
    return separator.join(texts)


def get_properties(value: Value) -> dict[str, Value]:
    """Return the own properties of an object or array, and an empty dict for any other value."""
    if isinstance(value, list):
        return {str(index): item for index, item in enumerate(value)}
    return {key: resolve_deferred(item) for key, item in list(value.items())} if isinstance(value, dict) else {}


def to_list(value: Value) -> list[Value]:
    return value if isinstance(value, list) else [] if value is None else [value]


def from_json(data: Value) -> Value:
    if isinstance(data, dict):
        return Record({key: from_json(item) for key, item in data.items()})
    return [from_json(item) for item in data] if isinstance(data, list) else data
