"""The status and staleness of a project's pages. Read-only, and safe during a run."""

from collections import Counter

from pydantic import BaseModel, computed_field

from flow_core import hash_value
from report_model import Summary
from v2r.core.conversion import HostedLibrary
from v2r.service.error_mapping import convert_errors
from v2r.service.metrics import summarize_pages
from v2r.workflow.store.input_hashes import SourceHashes, hash_knowledge
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import GATE_VERSION, PageRecord, Survey
lazy from v2r.service.tickets import open_ticket_store


class Status(BaseModel):
    project: str
    source: str
    target: str | None
    pages: list[PageRecord]
    not_started: list[str]
    """Routes that were surveyed but not planned."""
    damaged: list[str]
    hosted: list[HostedLibrary] = []
    running: int | None
    """The PID of the process that holds the project's run."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def summary(self) -> Summary:
        return summarize_pages(self.pages, self.not_started, running=self.running is not None)

    @property
    def routes(self) -> list[str]:
        return [*(record.route for record in self.pages), *self.not_started]


@convert_errors()
def get_status(project: Project) -> Status:
    records, damaged = project.load_records()
    survey = project.load_last_survey()
    if survey:
        _mark_stale(project, survey, records)
    recorded_routes, holder = {record.route for record in records}, project.run.get_holder()
    return Status(
        project=project.name,
        source=str(project.source),
        target=project.profile.target and str(project.target),
        pages=records,
        not_started=[page.route for page in survey.pages if page.route not in recorded_routes] if survey else [],
        damaged=damaged,
        hosted=survey.hosted if survey else [],
        running=holder.process.pid if holder else None,
    )


def _mark_stale(project: Project, survey: Survey, records: list[PageRecord]) -> None:
    hashes = SourceHashes(project.source)
    shell = hash_value(hashes.hash_files([*survey.shell, *survey.served]))
    reference_counts = Counter(path for record in records for path in record.sources)
    knowledge = {}
    if keys := {key for record in records for key in record.knowledge}:
        knowledge = hash_knowledge(open_ticket_store(project).load_mappings(), keys)
    for record in records:
        changed = [path for path, recorded_hash in record.sources.items() if hashes[path] != recorded_hash]
        record.stale = [f"{'shared' if reference_counts[path] > 1 else 'source'}: {path}" for path in changed]
        record.stale += ["shared: the app's shell"] if record.shell != shell else []
        record.stale += [
            f"knowledge: {key}" for key, recorded_hash in record.knowledge.items() if knowledge[key] != recorded_hash
        ]
        if "G3" in record.verdicts and record.gate_version < GATE_VERSION:
            record.stale.append("gates: judged by an earlier release of V2R")
