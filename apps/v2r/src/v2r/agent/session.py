"""Session storage: `conversations/<id>/` in the home."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from flow_core import Run, read_model, write_model
from model_router import Message
from v2r.agent.events import Event, Question

State = Literal["idle", "running", "waiting", "interrupted"]
ExplorationMode = Literal["no", "if-fitting", "yes"]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", validate_assignment=True)

    explore: bool = False
    explore_rounds: int = Field(5, ge=1, le=5)
    max_rounds: int = Field(100, ge=1)
    context_characters: int = Field(400_000, ge=1000)
    """A history with more characters is compacted."""


class Job(BaseModel):
    """A turn that calls a model. Running it again replays its stored nodes."""

    number: int
    question: str
    history: list[Message]
    """The messages at the start of the turn."""
    answer: str | None = None
    """The baseline answer, if an earlier turn produced it."""
    exploring: ExplorationMode = "no"
    ticket: str | None = None
    settings: Settings


class Session(BaseModel):
    version: Literal[1] = 1
    id: str
    created: float = Field(default_factory=time.time)
    updated: float = Field(default_factory=time.time)
    title: str = ""
    project: str | None = None
    workspace: Path | None = None
    settings: Settings = Field(default_factory=Settings)
    turns: int = 0
    last_exchange: tuple[str, str] | None = None
    unfinished: bool = False
    question: Question | None = None
    question_node: str = ""
    state: State = "idle"


class _History(BaseModel):
    version: Literal[1] = 1
    messages: list[Message]


@dataclass(frozen=True)
class SessionStore:
    path: Path

    @property
    def run(self) -> Run:
        """The run that stores the checkpoints. Its lock allows one turn at a time."""
        return Run(self.path)

    @property
    def cancel_file(self) -> Path:
        return self.path / "cancel"

    def load_session(self) -> Session:
        """Load the session. `running` is derived from the lock, since a killed process leaves a stale `state`."""
        session = read_model(self.path / "session.json", Session)
        if self.run.get_holder():
            session.state = "running"
        elif session.state == "running":
            session = read_model(self.path / "session.json", Session)
            session.state = "interrupted" if session.state == "running" else session.state
        return session

    def save_session(self, session: Session) -> None:
        session.updated = time.time()
        write_model(self.path / "session.json", session)

    def load_job(self) -> Job:
        return read_model(self.path / "job.json", Job)

    def save_job(self, job: Job) -> None:
        write_model(self.path / "job.json", job)

    def load_history(self) -> list[Message]:
        path = self.path / "history.json"
        return read_model(path, _History).messages if path.exists() else []

    def save_history(self, messages: list[Message]) -> None:
        write_model(self.path / "history.json", _History(messages=messages))

    def append_event(self, event: Event) -> None:
        with (self.path / "stream.jsonl").open("ab") as stream:
            # The leading newline terminates a partial line left by a crash.
            stream.write(b"\n" + event.model_dump_json().encode() + b"\n")

    def read_events(self, offset: int = 0) -> Iterator[tuple[int, Event]]:
        with suppress(FileNotFoundError), (self.path / "stream.jsonl").open("rb") as stream:
            stream.seek(offset)
            for line in stream:
                offset += len(line)
                if line.endswith(b"\n") and line.strip():
                    with suppress(ValidationError):
                        yield offset, Event.model_validate_json(line)
