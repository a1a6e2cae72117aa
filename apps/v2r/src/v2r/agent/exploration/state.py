"""The mutable state of a running exploration."""

from dataclasses import dataclass
from pathlib import Path

from v2r.agent.exploration.board import Board, describe_facts, describe_items
from v2r.agent.exploration.record import Exploration, load_explorations, save_exploration
from v2r.agent.prompt_loader import render_prompt
from v2r.agent.session import Settings
from v2r.agent.turn import Turn

SEAT_COUNT = 5


class IncompleteExplorationError(Exception):
    """The exploration failed in a way that a retry can't fix."""


@dataclass
class ExplorationState:
    turn: Turn
    settings: Settings
    record: Exploration

    def __post_init__(self) -> None:
        stored = [record for record in load_explorations(self.turn.store.path) if record.number == self.record.number]
        self._stored_revision = stored[0].board.revision if stored else 0

    @property
    def board(self) -> Board:
        return self.record.board

    def commit_board(self, board: Board) -> None:
        self.record.board = board
        if board.revision > self._stored_revision:
            self.save_record()

    def save_record(self) -> Path | None:
        """Save the record, unless a replay is still behind the stored revision."""
        if self.board.revision < self._stored_revision:
            return None
        self._stored_revision = self.board.revision
        path = save_exploration(self.turn.store.path, self.record)
        self.turn.emit_event("board", exploration=self.record.number, revision=self.board.revision)
        return path

    def render_context(self) -> str:
        """Render the question, the board and the facts as prompt text."""
        return render_prompt(
            "explore/situation",
            question=self.record.question,
            constraints=describe_items(self.board.get_items("constraint")),
            facts=describe_facts(self.board.ledger.facts),
            revision=self.board.revision,
            board=describe_items(item for item in self.board.items if item.kind != "constraint"),
            snapshot=self.board.ledger.compute_snapshot_id(),
        )
