"""The ticket model: one distinct gap, and the user's decision about it."""

import hashlib
import re
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, JsonValue, model_validator

Decision = Literal["map", "drop", "worker", "hand"]
State = Literal["open", "proposed", "refused", "settled", "closed"]
TicketKind = Literal["language", "library", "run"]

PAGE_CODE = "page-not-verified"
HOSTED_CODE = "hosted-package"
_ENTRY_KINDS = {
    "unmapped-tag": "component",
    "unmapped-prop": "prop",
    "unmapped-event": "event",
    "unmapped-slot": "slot",
    "unmapped-method": "method",
    "unmapped-directive": "directive",
    "unmapped-service": "service",
    "unmapped-import": "import",
    "unresolved-import": "import",
}


class Answer(BaseModel):
    model_config = ConfigDict(extra="forbid")

    decision: Decision
    reason: str = ""
    mapping: dict[str, JsonValue] | None = None
    """For `map`: the payload of a knowledge entry."""
    evidence: list[str] = []
    """For `map`: each as `<fact source>/<path>:<first line>-<last line>`."""
    key: str = ""
    """For `map`: the entry's key, where the gap does not imply it."""
    scope: Literal["home", "project"] = "home"
    """For `map`: the knowledge layer that stores the mapping."""

    @model_validator(mode="after")
    def _validate_required_fields(self) -> Self:
        if self.decision == "drop" and not self.reason.strip():
            raise ValueError("a drop needs a reason")
        if self.decision == "map" and not self.evidence:
            raise ValueError("a mapping needs evidence: the lines that define the old and the new construct")
        if self.decision == "map" and self.mapping is None:
            self.mapping = {}  # An empty mapping keeps the name of a prop, event, slot or method.
        return self

    def compute_digest(self) -> str:
        """Hash every field except `reason`, which does not affect a mapping."""
        return hashlib.sha256(self.model_dump_json(exclude={"reason"}).encode()).hexdigest()[:16]


class Use(BaseModel):
    file: str
    line: int
    excerpt: str


class Proposal(BaseModel):
    """An answer from a model or a client. It has no effect until a person confirms it."""

    answer: Answer
    by: str


class Problem(BaseModel):
    """A ticket file that can't be read."""

    path: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


class Facts(BaseModel):
    """A ticket's survey data. The answer is stored only in the Markdown file."""

    code: str
    subject: str
    kind: TicketKind
    message: str
    fix: str = ""
    details: str = ""
    uses: list[Use] = []
    pages: list[str] = []
    present: bool = True
    """Whether the last survey still found the gap."""
    admitted: str = ""
    """The digest of the answer whose mapping passed admission."""
    refusals: list[str] = []
    """Why the answer has no effect."""
    sources: list[str] = []
    """For a page: the source files whose drafts the user may edit."""
    drafts: list[str] = []
    """The paths of the files to edit manually."""
    proposal: Proposal | None = None


class Ticket(Facts):
    id: str
    path: Path
    answer: Answer | None = None
    problem: Problem | None = None
    state: State = "open"


def check_decision_allowed(facts: Facts, answer: Answer | None) -> list[str]:
    """Return the reasons why the decision of `answer` is not allowed for this kind of ticket."""
    if answer is None or not facts.present:
        return []
    if facts.code == HOSTED_CODE and answer.decision != "map":
        return ["A hosted package's ticket takes only the decision `map`."]
    return (
        ["A page's ticket takes only the decision `hand`."]
        if facts.code == PAGE_CODE and answer.decision != "hand"
        else []
    )


def derive_state(facts: Facts, answer: Answer | None) -> State:
    if answer is None:
        return "closed" if not facts.present else "proposed" if facts.proposal else "open"
    if facts.refusals:
        return "refused"
    return "open" if answer.decision == "map" and facts.admitted != answer.compute_digest() else "settled"


def create_ticket_id(code: str, subject: str) -> str:
    """Return a stable id that is a valid file name. A hash is appended if the slug differs from `subject`."""
    words = "-".join(re.findall(r"[a-z0-9]+", subject.lower()))[:48].strip("-")
    hash_suffix = "" if words == subject else hashlib.sha256(subject.encode()).hexdigest()[:4]
    return "-".join(filter(None, [code, words, hash_suffix]))


def get_entry_key(code: str, subject: str) -> str | None:
    """Return the key of the knowledge entry that would resolve the gap, or None if no entry can."""
    return f"{_ENTRY_KINDS[code]}:{subject}" if code in _ENTRY_KINDS else None


def get_sort_key(ticket: Facts) -> tuple[int, int, str, str]:
    return -len(ticket.pages), -len(ticket.uses), ticket.code, ticket.subject
