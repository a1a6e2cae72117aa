"""`settled.json`: the result of the last migration, reused while none of its inputs has changed."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from flow_core import hash_directory, hash_value, read_model, write_model
from v2r.gates.audit import Audit, get_directory_version
from v2r.workflow.delivery.repository import TargetRepository
from v2r.workflow.store.input_hashes import hash_home_settings
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import Request, Result


class CachedResult(BaseModel):
    version: Literal[1] = 1
    circumstances: str
    """The cache key."""
    result: Result


def load_cached_result(project: Project, request: Request, is_interactive: bool) -> Result | None:
    """Return None if the cache key differs, `request.again` is set, or a process holds the project's run."""
    path = _get_cache_path(project)
    if not path.exists() or request.again or project.run.get_holder() is not None:
        return None
    cached = read_model(path, CachedResult)
    key = _compute_cache_key(project, request, is_interactive, hash_sources(project))
    return cached.result if cached.circumstances == key else None


def save_cached_result(
    project: Project, request: Request, is_interactive: bool, sources_hash: str, result: Result
) -> None:
    """`sources_hash` dates from before the run, so that a source edited during the run invalidates `result`."""
    key = _compute_cache_key(project, request, is_interactive, sources_hash)
    write_model(_get_cache_path(project), CachedResult(circumstances=key, result=result))


def invalidate_cached_result(project: Project) -> None:
    _get_cache_path(project).unlink(missing_ok=True)


def hash_sources(project: Project) -> str:
    versions = [get_directory_version(directory) for directory in project.profile.fact_sources[1:]]
    return hash_value((hash_directory(project.source), versions))


def hash_user_edits(project: Project) -> str:
    """Hash the target's edited files and the home's settings, which a user can change during a run."""
    target = TargetRepository(project.target, project.state_directory)
    hashes = target.hash_files(committed=False)
    edited = {path: digest for path, digest in hashes.items() if target.log.written.get(path) != digest}
    return hash_value((edited, target.list_uncommitted(), hash_home_settings(project)))


def _compute_cache_key(project: Project, request: Request, is_interactive: bool, sources_hash: str) -> str:
    target = TargetRepository(project.target, project.state_directory)
    options = request.model_dump(exclude={"jobs", "cluster", "again"})
    is_clean = not Audit(project.profile.fact_sources).collect_findings()
    tickets_hash = hash_directory(project.home.tickets / project.name)
    target_state = (
        target.get_head(),
        target.hash_files(committed=False),
        target.list_uncommitted(),
        len(target.log.entries),
    )
    return hash_value(
        (options, not is_interactive, sources_hash, is_clean, hash_home_settings(project), tickets_hash, target_state)
    )


def _get_cache_path(project: Project) -> Path:
    return project.state_directory / "settled.json"
