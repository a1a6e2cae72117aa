"""The fact ledger: a claim keeps its verdict only if the lines that it cites were read."""

import hashlib
from collections.abc import Iterable
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

from knowledge.evidence import BadEvidence, Evidence, Sources, resolve_cited_path, seal

Verdict = Literal["confirmed", "contradicted", "partially-true", "unknown"]


def content_hash(content: bytes) -> str:
    """Return a SHA-256 prefix that is short enough to quote in a citation."""
    return hashlib.sha256(content).hexdigest()[:16]


class Reading(BaseModel):
    """A line range that was read. `hash` is that of the whole file at that time."""

    model_config = ConfigDict(frozen=True)

    source: str
    path: str
    first: int
    last: int
    hash: str


class Citation(BaseModel):
    source: str
    path: str
    first: int
    last: int
    excerpt: str
    hash: str


class Claim(BaseModel):
    statement: str
    verdict: Verdict
    citations: list[Citation] = []


class Fact(BaseModel):
    id: str
    statement: str
    verdict: Verdict
    evidence: list[Evidence] = []
    reason: str = ""
    """Why a claimed verdict became `unknown`."""


class FactLedger(BaseModel):
    """Immutable: each change returns a new ledger, which the caller can commit atomically with other state."""

    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    readings: tuple[Reading, ...] = ()
    facts: tuple[Fact, ...] = ()

    def with_readings(self, readings: Iterable[Reading]) -> Self:
        return self.model_copy(update={"readings": tuple(dict.fromkeys([*self.readings, *readings]))})

    def record_claim(self, claim: Claim, sources: Sources) -> tuple[Self, Fact]:
        """Return the new ledger and the new fact, whose verdict is `unknown` unless every citation is valid."""
        fact = Fact(id=f"F{len(self.facts) + 1}", statement=claim.statement, verdict="unknown")
        if claim.verdict != "unknown":
            try:
                evidence = [self._verify_citation(citation, sources) for citation in claim.citations]
                outcome = (
                    {"verdict": claim.verdict, "evidence": evidence} if evidence else {"reason": "It cites nothing."}
                )
            except BadEvidence as error:
                outcome = {"reason": str(error)}
            fact = fact.model_copy(update=outcome)
        return self.model_copy(update={"facts": (*self.facts, fact)}), fact

    def compute_snapshot_id(self) -> str:
        """Return a hash of the paths and content hashes of all files that were read."""
        return content_hash(repr(sorted({(read.source, read.path, read.hash) for read in self.readings})).encode())

    def _verify_citation(self, citation: Citation, sources: Sources) -> Evidence:
        location = f"{citation.source}/{citation.path}:{citation.first}-{citation.last}"
        last_read_line = citation.first - 1
        same_file = (
            r for r in self.readings if (r.source, r.path, r.hash) == (citation.source, citation.path, citation.hash)
        )
        for reading in sorted(same_file, key=lambda reading: reading.first):
            if reading.first <= last_read_line + 1:
                last_read_line = max(last_read_line, reading.last)
        if not 1 <= citation.first <= citation.last <= last_read_line:
            raise BadEvidence("range", f"{location} was not read with the hash {citation.hash}.")
        lines = f"{citation.first}-{citation.last}"
        evidence = Evidence(source=citation.source, path=citation.path, lines=lines, excerpt=citation.excerpt)
        if content_hash(resolve_cited_path(evidence, sources).read_bytes()) != citation.hash:
            raise BadEvidence("changed", f"{location} has changed since it was read.")
        return seal(evidence, sources)
