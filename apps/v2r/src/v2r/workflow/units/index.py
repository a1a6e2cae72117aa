"""Groups source files into units, and tracks each unit's turns and edits."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import filterfalse

from pydantic import BaseModel

from coverage_ledger import Item
from flow_core import Flow, Manifest, hash_value
from v2r.core.errors import TranslationError
from v2r.core.findings import Finding
from v2r.gates.coverage import FileCoverageInput
from v2r.lang_vue2.coverage_items import list_source_items
from v2r.workers.interface import Outcome
from v2r.workflow.delivery.generated_files import GeneratedFiles
from v2r.workflow.page_state import PageState
from v2r.workflow.store.drafts import decode_if_text
from v2r.workflow.store.project import get_page_key
from v2r.workflow.store.survey_result import SurveyResult
from v2r.workflow.units.claims import Assertion


class Turn(BaseModel):
    """The unit's state after a worker's turn."""

    outcome: Outcome
    edits: Manifest
    assertions: list[Assertion]
    tampering: list[Finding]
    findings: int = 0
    """The number of findings that a repair received."""
    stronger: bool = False


@dataclass(eq=False)
class Unit:
    """The files that only one page uses, or one shared file. `title` is the route or the file's path."""

    title: str
    sources: list[str]
    survey: SurveyResult
    project_flow: Flow
    plan: str = ""
    turns: list[Turn] = field(default_factory=list)
    interruption: Finding | None = None
    """Why the last turn did not finish."""

    @property
    def key(self) -> str:
        return get_page_key(self.title)

    @cached_property
    def flow(self) -> Flow:
        """A scope in the project's run, so that a new run of the page repeats no paid turn."""
        return self.project_flow.at("units").at(self.key)

    @cached_property
    def notes(self) -> list[str]:
        return self.survey.tickets.list_answer_reasons(self.survey.get_gaps(self.sources))

    @cached_property
    def identity(self) -> str:
        """An input of each paid turn. Any change to this hash repeats stored turns, so it includes no cache key."""
        outputs = [draft.outputs for draft in self.survey.get_drafts(self.sources)]
        return hash_value((self.survey.hashes.hash_files(self.sources), outputs, self.notes))

    @property
    def assertions(self) -> list[Assertion]:
        return self.turns[-1].assertions if self.turns else []


class UnitIndex:
    def __init__(self, flow: Flow, files: GeneratedFiles) -> None:
        self.files = files
        """Includes the edits so far."""
        self._flow, self._survey = flow, files.survey
        self._routes_by_source = {
            path: route for route, paths in files.survey.units.page_files.items() for path in paths
        }
        self._units: dict[str, Unit] = {}
        self._items: dict[str, list[Item]] = {}

    def apply_edits(self, edits: Manifest) -> None:
        if edits:
            self.files = replace(self.files, edits=self.files.edits | edits)

    def get_unit(self, source: str) -> Unit:
        route = None if self.is_private(source) else self._routes_by_source.get(source)
        title = route or source
        if title not in self._units:
            sources = sorted(filterfalse(self.is_private, self._survey.units.page_files[route])) if route else [source]
            self._units[title] = Unit(title, sources, self._survey, self._flow)
        return self._units[title]

    def get_page_units(self, page: PageState) -> list[Unit]:
        """Return the shell's units first and the page's own unit last."""
        page_sources = sorted(page.sources, key=lambda path: path in self._routes_by_source)
        return list(dict.fromkeys(map(self.get_unit, [*sorted(self._survey.units.shell), *page_sources])))

    def is_private(self, source: str) -> bool:
        """Return whether git ignores the outputs of `source`. Such a file is a separate unit, which no worker gets."""
        return not self._survey.private.paths.isdisjoint(self._survey.get_draft_outputs([source]))

    def has_interruptions(self) -> bool:
        return any(unit.interruption for unit in self._units.values())

    def list_tampering(self, page: PageState) -> list[Finding]:
        return [finding for unit in self.get_page_units(page) if unit.turns for finding in unit.turns[-1].tampering]

    def load_coverage_input(self, source: str) -> FileCoverageInput:
        """The outputs include the edits so far."""
        survey, blobs, edits = self._survey, self.files.target.blobs, self.files.edits
        draft = survey.compilation.drafts[source]
        if source not in self._items:
            try:
                source_path = self.files.project.source / source
                self._items[source] = list_source_items(source_path, survey.app.whitespace, draft.refused)
            except TranslationError:
                self._items[source] = [Item("file@1", 1, 1)]
        file = draft.load_file(blobs)
        edited = {path: decode_if_text(blobs.read_bytes(edits[path])) for path in file.outputs if path in edits}
        is_manual = draft.refused != draft.gaps
        return FileCoverageInput(file, survey.hashes[source], self._items[source], file.outputs | edited, is_manual)
