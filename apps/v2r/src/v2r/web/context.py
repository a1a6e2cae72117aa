"""The server's shared state and the per-request context."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from starlette.responses import HTMLResponse

from v2r.config.home import Home
from v2r.core.errors import UserError
from v2r.service.projects import load_project
from v2r.web.jobs import JobRunner
from v2r.web.rendering import render_template
from v2r.workflow.store.project import Project


@dataclass
class Workbench:
    home: Home
    token: str
    jobs: JobRunner
    default_project: str | None = None
    closing: bool = False
    """Ends the event streams, which would otherwise block shutdown."""


@dataclass
class RequestContext:
    workbench: Workbench
    query: dict[str, str]
    form: dict[str, list[str]] = field(default_factory=dict)

    @cached_property
    def project_name(self) -> str | None:
        """The `project` query parameter, else `default_project`, else the most recently active project."""
        home = self.workbench.home
        logs = {name: home.artifacts / name / "events.jsonl" for name in home.list_project_names()}
        latest = max(logs, key=lambda name: logs[name].stat().st_mtime if logs[name].exists() else 0, default=None)
        return self.query.get("project") or self.workbench.default_project or latest

    @cached_property
    def project(self) -> Project:
        if self.project_name is None:
            raise UserError("There is no project yet.", "Start one with: v2r migrate SOURCE --to TARGET")
        return load_project(self.workbench.home, self.project_name)

    @property
    def is_running(self) -> bool:
        return self.workbench.jobs.is_running(self.project.name) or self.project.run.get_holder() is not None

    def get_field(self, name: str) -> str:
        """Return the last value of the form field `name`, or an empty string."""
        return self.form.get(name, [""])[-1].strip()

    def build_url(self, path: str, **query: str | list[str] | None) -> str:
        values = {"project": self.project_name, **query, "token": self.workbench.token}
        return f"{path}?{urlencode({key: value for key, value in values.items() if value}, doseq=True)}"

    def render_page(self, template: str, status_code: int = 200, **values: Any) -> HTMLResponse:
        names = self.workbench.home.list_project_names()
        return HTMLResponse(
            render_template(template, request=self, url=self.build_url, projects=names, **values), status_code
        )
