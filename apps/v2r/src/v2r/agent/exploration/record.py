"""The stored form of an exploration: `explorations/<number>.json` in the session directory."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from flow_core import read_model, write_model
from v2r.agent.exploration.board import Board
from v2r.core.errors import UserError
from v2r.tickets.ticket import Answer


class Candidate(BaseModel):
    model_config = ConfigDict(extra="forbid")

    title: str
    summary: str = ""
    items: list[str] = []
    ticket: str | None = None
    answer: Answer | None = None


class Exploration(BaseModel):
    version: Literal[1] = 1
    number: int
    question: str
    ticket: str | None = None
    baseline: str
    complete: bool = False
    stopped: str = ""
    """The reason why it is incomplete. Empty while it runs, and after a crash."""
    rounds: int = 0
    board: Board = Board()
    candidates: list[Candidate] = []
    open_questions: list[str] = []
    answer: str = ""


def save_exploration(session_directory: Path, exploration: Exploration) -> Path:
    path = session_directory / "explorations" / f"{exploration.number}.json"
    path.parent.mkdir(exist_ok=True)
    write_model(path, exploration)
    return path


def load_explorations(session_directory: Path) -> list[Exploration]:
    explorations = [read_model(path, Exploration) for path in session_directory.glob("explorations/*.json")]
    return sorted(explorations, key=lambda exploration: exploration.number)


def load_latest_exploration(session_directory: Path) -> Exploration:
    explorations = load_explorations(session_directory)
    if not explorations:
        raise UserError("This conversation has no exploration.", "Start one with /explore.")
    return explorations[-1]
