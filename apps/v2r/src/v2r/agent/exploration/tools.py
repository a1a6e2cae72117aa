"""The tools of the exploration loop: `Diverge`, `UpdateBoardItem` and `Finish`."""

from pydantic import BaseModel, ConfigDict, Field

from knowledge import Citation, Claim, KnowledgeError
from knowledge.facts import Verdict
from v2r.agent.exploration.board import Board, describe_facts
from v2r.agent.exploration.record import Candidate
from v2r.agent.files.path_policy import PathPolicy
from v2r.agent.tools.base import Arguments
from v2r.core.errors import UserError


class Diverge(Arguments):
    focus: str = ""


class Finish(Arguments):
    candidates: list[Candidate] = Field(default_factory=list)
    open_questions: list[str] = Field(default_factory=list)


class CitedLines(BaseModel):
    model_config = ConfigDict(extra="forbid")

    path: str = ""
    first_line: int = 0
    last_line: int = 0
    excerpt: str = ""
    hash: str = ""

    def to_citation(self, policy: PathPolicy) -> Citation:
        try:
            location = policy.resolve_path(self.path)
            source, path = location.root.name, location.relative_path
        except UserError:
            source, path = "", self.path  # No reading matches this source, so the verdict is `unknown`.
        return Citation(
            source=source, path=path, first=self.first_line, last=self.last_line, excerpt=self.excerpt, hash=self.hash
        )


class ClaimedFact(BaseModel):
    model_config = ConfigDict(extra="forbid")

    statement: str
    verdict: Verdict
    evidence: list[CitedLines] = []


class BoardUpdate(BaseModel):
    text: str
    board: Board | None = None


class UpdateBoardItem(Arguments):
    expected_revision: int
    item: str
    facts: list[ClaimedFact] = Field(default_factory=list)
    text: str | None = None
    delete: bool = False
    reason: str = ""

    def apply_to(self, board: Board, policy: PathPolicy) -> BoardUpdate:
        claims = [
            Claim(
                statement=f.statement, verdict=f.verdict, citations=[cited.to_citation(policy) for cited in f.evidence]
            )
            for f in self.facts
        ]
        try:
            changed, facts = board.update_item(
                self.expected_revision, self.item, self.text, self.delete, self.reason, claims, policy.sources
            )
        except (UserError, KnowledgeError) as error:
            return BoardUpdate(text=f"Error, and nothing changed: {error}")
        return BoardUpdate(
            text=f"The board is at revision {changed.revision}. New facts:\n{describe_facts(facts)}", board=changed
        )
