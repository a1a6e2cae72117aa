"""The result of S0, which every later stage reads."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from flow_core import Manifest, hash_value
from v2r.core.gaps import Gap
from v2r.core.git.private_content import PrivateContent
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.routes.page import Page
from v2r.lang_vue2.project.routes.units import Units
from v2r.stacks.mapping import Mappings
from v2r.tickets.store import TicketStore
from v2r.workflow.store.drafts import Compilation, Draft
from v2r.workflow.store.input_hashes import SourceHashes
from v2r.workflow.store.records import Survey


@dataclass(frozen=True)
class SourceAnalysis:
    app: SourceApp
    pages: list[Page]
    units: Units
    tickets: TicketStore
    hashes: SourceHashes


@dataclass(frozen=True)
class SurveyResult(SourceAnalysis):
    mappings: Mappings
    compilation: Compilation
    report: Survey
    unused_gap_files: dict[str, frozenset[str]]
    """By route, the shell's files whose gaps the page does not depend on."""
    private: PrivateContent

    @cached_property
    def shell_hash(self) -> str:
        return hash_value(self.hashes.hash_files([*self.report.shell, *self.report.served]))

    def get_drafts(self, sources: Iterable[str]) -> list[Draft]:
        return [self.compilation.drafts[path] for path in sorted(sources) if path in self.compilation.drafts]

    def get_draft_outputs(self, sources: Iterable[str]) -> Manifest:
        return {path: blob for draft in self.get_drafts(sources) for path, blob in draft.outputs.items()}

    def get_gaps(self, sources: Iterable[str]) -> list[Gap]:
        return [gap for draft in self.get_drafts(sources) for gap in draft.gaps]

    def count_pages_using(self, source: str) -> int:
        if source in self.units.shell:
            return len(self.units.closures)
        return len(self.units.shared[source]) if source in self.units.shared else 1
