"""The stored form of a knowledge entry."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, JsonValue

from knowledge.evidence import Evidence

Status = Literal["proposed", "admitted", "stale", "rejected"]


class Revision(BaseModel):
    model_config = ConfigDict(extra="forbid")

    revision: int = 1
    status: Status = "proposed"
    reasons: list[str] = []
    """Why it is stale or rejected."""
    author: str = ""
    note: str = ""
    payload: dict[str, JsonValue]
    """The content, whose schema the caller defines."""
    evidence: list[Evidence] = []


class Entry(Revision):
    format: Literal[1] = 1
    stack: str
    """The subject area. Entries are looked up by stack, and within it by key."""
    key: str
    history: list[Revision] = []
    """Earlier revisions, oldest first."""
    candidate: Revision | None = None
    """A proposed or rejected change to an admitted entry. It has no effect until it is admitted."""

    def get_current_revision(self) -> Revision:
        return Revision(**{name: getattr(self, name) for name in Revision.model_fields})
