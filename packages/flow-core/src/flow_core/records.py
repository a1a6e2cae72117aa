"""The stored formats. Times are nanoseconds since the epoch."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, JsonValue

EventKind = Literal["started", "finished", "replayed", "retrying", "failed", "cancelled", "waiting", "note"]


class Origin(BaseModel):
    run: str
    node: str | None = None


class RunInfo(BaseModel):
    """`run.json`"""

    version: Literal[1] = 1
    id: str
    created: int
    meta: dict[str, JsonValue] = {}
    forked_from: Origin | None = None


class Node[Output](BaseModel):
    """`nodes/<id>.json`, which exists once the node has finished."""

    model_config = ConfigDict(ser_json_inf_nan="constants", ser_json_bytes="base64", val_json_bytes="base64")

    version: Literal[1] = 1
    id: str
    place: tuple[str, ...]
    name: str
    started: int
    finished: int
    edited: bool = False
    output: Output


class Question(BaseModel):
    """`questions/<id>.json`, which is open until a node of the same id holds its answer."""

    version: Literal[1] = 1
    id: str
    place: tuple[str, ...]
    name: str
    asked: int
    question: JsonValue


class Event(BaseModel):
    """A line of `events.jsonl`. `replayed` events reach listeners but are not stored."""

    version: Literal[1] = 1
    time: int
    run: str
    kind: EventKind
    node: str = ""
    message: str = ""
    data: dict[str, JsonValue] = {}


class Process(BaseModel, frozen=True):
    """A process id is reused, so the start time is part of a process's identity."""

    pid: int
    started: float


class Holder(BaseModel):
    """`holder.json`, rewritten at each heartbeat and removed on release."""

    version: Literal[1] = 1
    process: Process
    host: str
    heartbeat: int
    children: list[Process] = []
