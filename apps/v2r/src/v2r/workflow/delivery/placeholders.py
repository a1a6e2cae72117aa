"""Keeps an undelivered route a placeholder when its component's file is in the target for another reason."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from flow_core import Manifest
from v2r.compiler.placeholder_routes import TABLE_FILE, render_table
from v2r.compiler.placeholders import is_placeholder
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS
from v2r.lang_vue2.project.routes.page import Page
from v2r.workflow.delivery.repository import TargetRepository
from v2r.workflow.store.survey_result import SurveyResult


@dataclass
class PlaceholderTable:
    survey: SurveyResult
    target: TargetRepository
    legacy_url: str | None

    @cached_property
    def path(self) -> str | None:
        """The table's path, or None for an app that has neither a root mount nor a router."""
        return next((path for path in self.survey.compilation.scaffold if f"/{path}".endswith(f"/{TABLE_FILE}")), None)

    def get_component_path(self, page: Page) -> str | None:
        compilation = self.survey.compilation
        outputs = compilation.drafts[page.file].outputs if page.file in compilation.drafts else {}
        scripts = [path for path in outputs if path.endswith(SCRIPT_EXTENSIONS)]
        return min(scripts, key=lambda path: (path not in compilation.stand_ins, len(path)), default=None)

    def generate_table(self, delivered_routes: Collection[str], generated: Mapping[str, str | None]) -> Manifest:
        """Return the table for the target as it is once `generated` is written and `delivered_routes` are in it."""
        if self.path is None:
            return {}
        blobs, written = self.target.blobs, {**self.target.log.written, **generated}
        exposed = {
            page: path
            for page in self.survey.pages
            if page.route not in delivered_routes
            and (path := self.get_component_path(page))
            and (blob := written.get(path))
            and not is_placeholder(blobs.read_bytes(blob))
        }
        if not exposed:
            return self.get_empty()
        return {self.path: blobs.store_content(render_table(self.survey.app, exposed, self.path, self.legacy_url))}

    def get_empty(self) -> Manifest:
        return {self.path: self.survey.compilation.scaffold[self.path]} if self.path else {}
