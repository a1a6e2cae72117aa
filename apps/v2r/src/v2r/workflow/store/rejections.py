"""Stored rejections. Each lasts across runs, until it is revoked or a source file exclusive to its page changes."""

import re
import time
from collections.abc import Sequence
from pathlib import Path

from flow_core import read_model, write_model
from v2r.core.findings import Gate
from v2r.gates.decisions import REFUSED, Decision, Rejection
from v2r.lang_vue2.project.routes.page import Page
from v2r.workflow.store.input_hashes import SourceHashes
from v2r.workflow.store.project import Project, get_page_key
from v2r.workflow.store.records import PageRecord

_REFUSAL_MESSAGE = re.compile(r"was refused \((?P<by>.*?)\)\. ?(?P<reason>.*)", re.DOTALL)


class RejectionStore:
    """`rejections/<key>.json` in a project's state. Only the holder of the project's lock may write."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._directory = project.state_directory / "rejections"

    def get_rejection(self, route: str) -> Rejection | None:
        path = self._get_path(route)
        return read_model(path, Rejection) if path.exists() else None

    def get_all(self) -> list[Rejection]:
        return [read_model(path, Rejection) for path in sorted(self._directory.glob("*.json"))]

    def add_rejection(
        self, record: PageRecord, gate: Gate, decision: Decision, timestamp: float | None = None
    ) -> Rejection:
        rejection = Rejection(
            by=decision.by,
            reason=decision.reason,
            route=record.route,
            gate=gate,
            file=record.file,
            sources=self._hash_exclusive_sources(record),
            time=timestamp or time.time(),
        )
        self.save_rejection(rejection)
        return rejection

    def save_rejection(self, rejection: Rejection) -> None:
        self._directory.mkdir(parents=True, exist_ok=True)
        write_model(self._get_path(rejection.route), rejection)

    def remove_rejection(self, route: str) -> None:
        self._get_path(route).unlink(missing_ok=True)

    def import_from(self, records: Sequence[PageRecord]) -> None:
        """V2R 0.1.0 kept a rejection only as a finding in the page's record."""
        for record in records:
            finding = next((finding for finding in record.findings if finding.code == REFUSED), None)
            if finding and not self.get_rejection(record.route):
                match = _REFUSAL_MESSAGE.search(finding.message)
                by, reason = (match["by"], match["reason"]) if match else ("a person", finding.message)
                self.add_rejection(record, finding.gate, Decision(approved=False, by=by, reason=reason), record.updated)

    def reconcile_with_source(self, pages: Sequence[Page], hashes: SourceHashes) -> None:
        """Remove the rejections whose source has changed, and move one whose route was renamed to the new route."""
        files = {page.route: page.file for page in pages}
        for rejection in self.get_all():
            if rejection.route not in files:
                for page in pages:
                    if page.file == rejection.file and not (
                        self._project.load_record(page.route) or self.get_rejection(page.route)
                    ):
                        self.save_rejection(rejection.model_copy(update={"route": page.route}))
        for rejection in self.get_all():
            is_changed = hashes.hash_files(rejection.sources) != rejection.sources
            if rejection.route in files and (is_changed or files[rejection.route] != rejection.file):
                self.remove_rejection(rejection.route)

    def _hash_exclusive_sources(self, record: PageRecord) -> dict[str, str]:
        """Hash the page's component, and the non-shell files that no page with another component uses."""
        survey = self._project.load_last_survey()
        shared = {path for page in (survey.pages if survey else ()) if page.file != record.file for path in page.files}
        exclusive = {
            path: content_hash
            for path, content_hash in record.sources.items()
            if path == record.file or path not in shared
        }
        # A component that the shell imports is not among `record.sources`.
        return SourceHashes(self._project.source).hash_files([record.file]) | exclusive

    def _get_path(self, route: str) -> Path:
        return self._directory / f"{get_page_key(route)}.json"
