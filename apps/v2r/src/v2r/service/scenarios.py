"""Recording of a user's session in the original app as a scenario."""

import os
import sys
from collections.abc import Awaitable, Callable
from itertools import count
from pathlib import Path

import anyio
from playwright.async_api import Page

from v2r.browser.network.backend import Access
from v2r.browser.record.demonstration import record_user_session, save_scenario
from v2r.browser.record.running_original import RecordingProject
from v2r.config.browser_settings import WrittenScenario
from v2r.core.errors import UserError
from v2r.service.migration import validate_api_url
from v2r.workflow.selection import select_routes
from v2r.workflow.stages.survey import read_source_app
from v2r.workflow.store.project import Project, get_page_key


def record_scenario(
    project: Project,
    pattern: str,
    name: str,
    wait_for_user: Callable[[Page], Awaitable[None]],
    *,
    api: str | None,
    allow_writes: bool,
    disposable_backend: bool,
) -> tuple[WrittenScenario, Path]:
    """Open the one page that matches `pattern`, and save the steps taken until `wait_for_user` returns."""
    source = read_source_app(project)
    routes = select_routes([page.route for page in source.pages], [pattern])
    if len(routes) > 1:
        raise UserError(f"{pattern} names {len(routes)} pages.", f"Choose one, such as {next(iter(routes))}.")
    page = next(page for page in source.pages if page.route in routes)
    access = Access(validate_api_url(api) if api else project.profile.api, allow_writes, disposable_backend)
    access.check_backend()
    directory = project.directory / "scenarios"
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise UserError(
            "v2r record opens a window, and there is no display.", f"Write the scenario as YAML in {directory}."
        )
    survey = project.load_last_survey()
    hosted_packages = [library.name for library in survey.hosted] if survey else []
    original = RecordingProject.from_app(
        source.app, source.pages, project.profile.browser, access, hosted_packages=hosted_packages
    )
    steps = anyio.run(record_user_session, original, page, wait_for_user)
    if not steps:
        raise UserError("No step was recorded, so no scenario was saved.")
    project.save_profile()
    paths = (directory / f"{get_page_key(page.route)}-{number}.yaml" for number in count(1))
    path = next(path for path in paths if not path.exists())
    scenario = WrittenScenario(page=page.route, name=name, steps=steps)
    save_scenario(scenario, path)
    return scenario, path
