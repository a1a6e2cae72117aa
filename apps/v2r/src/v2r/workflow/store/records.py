"""The stored records of a project and its pages. Times are seconds since the epoch."""

from collections.abc import Callable, Sequence
from typing import Literal

from pydantic import BaseModel

from v2r.core.conversion import HostedLibrary
from v2r.core.findings import Finding, Gate, PageStatus, Verdict
from v2r.core.gaps import Gap
from v2r.gates.decisions import Decision

Stage = Literal["S0", "S1", "S2", "S3", "S4"]
GATE_VERSION = 2
"""Increment it when a gate becomes stricter, so that earlier verdicts are recomputed."""


class Request(BaseModel):
    """The options of an invocation. They are stored in `request.json`, from which `resume` and `approve` read them."""

    version: Literal[1] = 1
    command: Literal["migrate", "verify"] = "migrate"
    pages: list[str] = []
    """Routes and globs. An empty list selects all pages."""
    api: str | None = None
    allow_writes: bool = False
    disposable_backend: bool = False
    min_exercised: float | None = None
    jobs: int | None = None
    yes: bool = False
    cluster: str | None = None
    resumed: bool = False
    again: bool = False
    """Judge the pages again, even if their inputs are unchanged."""


class Lines(BaseModel):
    """Source line counts of a page by category. `shared` counts lines in files that other pages also use."""

    compiler: int = 0
    worker: int = 0
    shared: int = 0
    dropped: int = 0
    unclaimed: int = 0


class PageRecord(BaseModel):
    """A page's state: `artifacts/<project>/pages/<key>.json`, rewritten after each verdict."""

    version: Literal[1] = 1
    project: str
    route: str
    status: PageStatus = "blocked"
    run_id: str
    tokens: int = 0
    dollars: float = 0
    """`tokens` and `dollars` are totals over all of the page's runs."""
    file: str
    command: Literal["migrate", "verify"] = "migrate"
    stage: Stage = "S1"
    finished: bool = False
    """False while the page is being processed, and after an interruption."""
    waiting_for: Gate | None = None
    """The gate at which the page needs a person's decision."""
    verdicts: dict[Gate, Verdict] = {}
    gate_version: int = 1
    """The `GATE_VERSION` under which `verdicts` were computed."""
    exercised: float | None = None
    recording: str | None = None
    evidence: str | None = None
    """`recording` and `evidence` (the comparison's screenshots) are directories relative to `artifacts/`."""
    executes: list[str] = []
    """The code of the app and of the target that V2R executes once the plan is approved."""
    estimated_tokens: int = 0
    estimated_dollars: float = 0
    delivered: bool = False
    """This run's result is in the target."""
    withdrawn: bool = False
    commit: str | None = None
    workers: list[str] = []
    lines: Lines = Lines()
    fields: int = 0
    untyped_fields: int = 0
    started: float = 0
    updated: float = 0
    attempt: int = 1
    """The number of the page's run. It is incremented when `fingerprint` changes."""
    fingerprint: str = ""
    sources: dict[str, str] = {}
    """Hashes of the page's source files, without the shell's."""
    shell: str = ""
    """One hash for the shell's source files, the HTML pages and the public directory."""
    knowledge: dict[str, str] = {}
    """Hashes of the mappings that the page's files use."""
    outputs: dict[str, list[str]] = {}
    """Target files by source file."""
    stale: list[str] = []
    """The inputs that have changed since the verdicts. Computed by `v2r status`; empty on disk."""

    @property
    def succeeded(self) -> bool:
        """True if the page is verified, withdrawn, or unproven but accepted by a person."""
        return self.withdrawn or self.status == "verified" or (self.status == "unproven" and self.has_passed("G4"))

    def has_passed(self, gate: Gate) -> bool:
        return gate in self.verdicts and self.verdicts[gate].passed

    @property
    def findings(self) -> list[Finding]:
        return [finding for verdict in self.verdicts.values() for finding in verdict.findings]


DecisionPrompt = Callable[[Gate, Sequence[PageRecord]], dict[str, Decision]]
"""Asks a person about the waiting pages and returns the decisions by route. An omitted page keeps waiting."""


class Stopped(Exception):
    """The caller requested a stop. Finished nodes are kept."""


class Result(BaseModel):
    ok: bool
    project: str
    run_id: str
    target: str
    pages: list[PageRecord]
    audit: list[Finding] = []
    """Fact sources that were not clean at the end of the run."""
    notes: list[str] = []


class SurveyedPage(BaseModel):
    route: str
    file: str
    origin: str
    files: list[str]
    """The page's import closure, without the shell."""
    lines: int
    gaps: int
    blocked: bool


class RankedTicket(BaseModel):
    id: str
    code: str
    subject: str
    state: str
    uses: int
    pages: int
    path: str


class Survey(BaseModel):
    """The report of S0: `artifacts/<project>/survey.json`."""

    version: Literal[1] = 1
    project: str
    source: str
    stack: str
    entries: list[str]
    pages: list[SurveyedPage]
    shell: list[str]
    served: list[str] = []
    """The HTML pages and the files of the public directory."""
    unused: list[str]
    files: int
    lines: int
    files_with_gaps: int
    lines_with_gaps: int
    """The total line count of the files with gaps."""
    gaps: list[Gap]
    tickets: list[RankedTicket]
    mapped: dict[str, int]
    """The usage count of each library mapping."""
    hosted: list[HostedLibrary] = []
    imports: dict[str, list[str]]
    """The dependency graph."""
    notes: list[str]
