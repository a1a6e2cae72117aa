"""The files that V2R generates for the target: the compiler's output with the workers' edits applied."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from flow_core import Manifest
from v2r.workflow.delivery.placeholders import PlaceholderTable
from v2r.workflow.delivery.repository import TargetRepository
from v2r.workflow.store.project import Project
from v2r.workflow.store.survey_result import SurveyResult


@dataclass(frozen=True)
class GeneratedFiles:
    project: Project
    survey: SurveyResult
    target: TargetRepository
    edits: Manifest = field(default_factory=dict)
    """The outputs that replace the compiler's drafts."""

    @cached_property
    def placeholders(self) -> PlaceholderTable:
        return PlaceholderTable(self.survey, self.target, self.project.profile.legacy_url)

    def get_outputs(self, sources: Iterable[str]) -> Manifest:
        drafts = self.survey.get_draft_outputs(sources)
        return {path: self.edits.get(path, content_hash) for path, content_hash in drafts.items()}

    def get_shell_outputs(self) -> Manifest:
        return self.get_outputs(self.survey.units.shell)

    def get_all_page_outputs(self) -> Manifest:
        units = self.survey.units
        return self.get_outputs(set().union(*units.closures.values()) - units.shell)

    def collect_shell_files(self) -> Manifest:
        """Return the scaffold, the shell's outputs, and placeholders for the pages that are not delivered."""
        compilation, log = self.survey.compilation, self.target.log
        delivered_paths, shell_outputs = log.get_page_paths(), self.get_shell_outputs()
        placeholders = {path: blob for path, blob in compilation.stand_ins.items() if path not in delivered_paths}
        table = self.placeholders.generate_table(log.paths_by_owner, shell_outputs)
        return compilation.scaffold | placeholders | shell_outputs | table
