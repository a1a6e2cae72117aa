"""Migrate, verify and resume. These functions block; a server calls them from a worker thread."""

import threading
from collections.abc import Mapping, Sequence
from contextlib import closing

from flow_core import Listener, write_model
from v2r.config.browser_settings import validate_url
from v2r.core.errors import UserError
from v2r.service.error_mapping import convert_errors
from v2r.service.result_cache import (
    hash_sources,
    hash_user_edits,
    invalidate_cached_result,
    load_cached_result,
    save_cached_result,
)
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import DecisionPrompt, Request, Result
lazy from v2r.browser.explore.user_scenarios import load_scenarios
lazy from v2r.browser.network.backend import Access
lazy from v2r.compiler.target.config import OutputConfig
lazy from v2r.config.models import load_models
lazy from v2r.workflow.cluster.executors import open_executor
lazy from v2r.workflow.run import Invocation, run_stages
lazy from v2r.workflow.selection import select_routes
lazy from v2r.workflow.stages.survey import read_source_app

_INHERITED_OPTIONS = {"api", "allow_writes", "disposable_backend", "min_exercised", "jobs", "cluster"}


@convert_errors()
def migrate_pages(
    project: Project,
    request: Request,
    listeners: Sequence[Listener] = (),
    ask: DecisionPrompt | None = None,
    stop: threading.Event | None = None,
) -> Result:
    """Run `request.command` on `request.pages`. Raise `Stopped` once `stop` is set."""
    return _run_request(
        project, request, request.model_copy(update={"again": False}), listeners, ask, stop or threading.Event()
    )


@convert_errors()
def resume_migration(
    project: Project,
    routes: Sequence[str] = (),
    listeners: Sequence[Listener] = (),
    ask: DecisionPrompt | None = None,
    stop: threading.Event | None = None,
    *,
    repeat_yes: bool = False,
    **changes: object,
) -> Result:
    """Repeat the last request with `changes` applied, restricted to `routes` if there are any.

    Its `--yes` is dropped unless `repeat_yes` is set, which only the command line does.
    """
    last = project.load_last_request()
    if last is None:
        raise UserError(f"{project.name} has no migration to resume.", f"Run: v2r migrate --project {project.name}")
    last = _restrict_to_backend(last, changes)
    stored_request = last.model_copy(update={"yes": last.yes and repeat_yes} | changes)
    request = stored_request.model_copy(update={"pages": list(routes) or stored_request.pages, "resumed": True})
    return _run_request(project, request, stored_request, listeners, ask, stop or threading.Event())


def derive_request(project: Project, pages: Sequence[str], **changes: object) -> Request:
    """Build a request for `pages` with the last request's backend and limits. `--yes` is never inherited."""
    last = _restrict_to_backend(project.load_last_request() or Request(), changes)
    return Request.model_validate({**last.model_dump(include=_INHERITED_OPTIONS), "pages": list(pages), **changes})


def validate_api_url(url: str) -> str:
    try:
        return validate_url(url)
    except ValueError as error:
        raise UserError(f"--api can't be used: {error}.") from None


def _restrict_to_backend(request: Request, changes: Mapping[str, object]) -> Request:
    """Drop the write permissions if `changes` names another `api`: they were granted for one backend."""
    if changes.get("api", request.api) == request.api:
        return request
    return request.model_copy(update={"allow_writes": False, "disposable_backend": False})


def _run_request(
    project: Project,
    request: Request,
    stored_request: Request,
    listeners: Sequence[Listener],
    ask: DecisionPrompt | None,
    stop: threading.Event,
) -> Result:
    _validate_request(project, request)
    if cached := load_cached_result(project, request, ask is not None):
        return cached

    access = Access(request.api or project.profile.api, request.allow_writes, request.disposable_backend)
    if access.needs_confirmation or not request.resumed:  # Existing recordings need no backend.
        access.check_backend()
    _check_whole_project(project)
    load_models(project.home)
    sources_hash = hash_sources(project)
    source = read_source_app(project)
    routes = [page.route for page in source.pages]
    select_routes(routes, request.pages)
    load_scenarios(project.profile.browser, project.directory / "scenarios", routes)
    with closing(open_executor(request.cluster, project.profile.cluster_tls)) as executor:
        project.save_profile()
        with project.run.open(listeners) as flow:
            invalidate_cached_result(project)
            if request.command == "migrate":
                write_model(project.state_directory / "request.json", stored_request)
            invocation = Invocation(project, source, request, access, executor, ask, stop)
            before = hash_user_edits(project), source.tickets.compute_fingerprint()
            result, may_differ = run_stages(flow, invocation)
            may_differ |= before != (hash_user_edits(project), source.tickets.compute_fingerprint())
            awaits_user = ask and any(page.waiting_for for page in result.pages)
            if request.command == "migrate" and not may_differ and not awaits_user:
                save_cached_result(project, request, ask is not None, sources_hash, result)
    return result


def _validate_request(project: Project, request: Request) -> None:
    if request.api is not None:
        validate_api_url(request.api)
    if not (project.target / "package.json").is_file() and request.command == "verify":
        raise UserError(
            f"{project.target} holds no app: it has no package.json.", "Give --to the React app's directory."
        )


def _check_whole_project(project: Project) -> None:
    enclosing_project = OutputConfig(project.target).project
    if enclosing_project not in (None, project.target):
        raise UserError(
            f"{project.target} is a directory of the React app {enclosing_project}.",
            f"The gates need the whole app: --to {enclosing_project}",
        )
