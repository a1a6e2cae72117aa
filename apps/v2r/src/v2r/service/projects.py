"""Resolves command arguments to a project, or creates one. Nothing is written until `Project.save_profile`."""

import json
import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from string import Template

lazy import yaml

from flow_core import Run
from v2r.compiler.target.path_check import check_target_path
from v2r.config.home import Home
from v2r.config.profile import Profile, TargetSettings, load_profile
from v2r.core.errors import UserError
from v2r.core.validation import suggest_match
from v2r.core.yaml_files import parse_yaml
from v2r.workflow.store.project import Project

_NAME_PATTERN = re.compile(r"(?!.*--)\w[\w. -]{0,79}")
_STATUS_HINT = "`v2r status --json` gives each page's run."


def open_project(
    source: Path | None = None, target: Path | None = None, name: str | None = None, home: Path | None = None
) -> Project:
    """Resolve by `name`, else `source` and `target`, else the only project. A new source gets an unsaved profile."""
    source, target = (path and path.expanduser().resolve() for path in (source, target))
    if source is not None:
        _check_directory(source, "source")
    resolved_home = Home.find(home, [source] if source else [])
    if source is not None and (name is None or not resolved_home.get_profile_path(name).exists()):
        project = (
            _create_project(resolved_home, name, source, target)
            if name
            else _resolve_by_paths(resolved_home, source, target)
        )
    else:
        project = load_project(resolved_home, name) if name else _load_only_project(resolved_home, target)
        if source is not None and source != project.source:
            raise UserError(f"The source of {project.name} is {project.source}.", "Leave out SOURCE or --project.")
        if target is not None:
            project = _assign_target(project, target)
    check_paths(project)
    return project


def find_project(
    reference: str | None, target: Path | None = None, name: str | None = None, home: Path | None = None
) -> tuple[Project, str | None]:
    """Resolve `reference` (a run id, project name or source directory). A page's run id also gives its route."""
    resolved_home = Home.find(home)
    if reference and "/" not in reference and reference in resolved_home.list_project_names():
        reference, name = None, reference
    elif reference and not Path(reference).expanduser().is_dir() and "/" not in reference:
        project = load_run_project(resolved_home, reference)
        check_paths(project)
        route = Run(resolved_home.artifacts / reference).read_info().meta.get("route")
        return project, route if isinstance(route, str) else None
    project = open_project(Path(reference) if reference else None, target, name, home)
    if project.unsaved_profile is not None:
        raise UserError(f"{project.home.root} holds no such project.", "Start one with: v2r migrate SOURCE --to TARGET")
    return project, None


def load_project(home: Home, name: str) -> Project:
    """Load the saved project `name`, without checking that its directories exist."""
    names = home.list_project_names()
    if name not in names:
        hint = suggest_match(name, names) or f"Create it with: v2r init SOURCE --to TARGET --project {name}"
        raise UserError(f"There is no project '{name}' in {home.projects}.", hint)
    return Project(name, home, load_profile(home.get_profile_path(name)))


def list_projects(home: Home, source: Path | None = None, target: Path | None = None) -> list[Project]:
    """List the projects that match `source` and `target`. Invalid profiles of other sources are skipped."""
    source, target = (path and path.expanduser().resolve() for path in (source, target))
    projects = []
    for name in home.list_project_names():
        try:
            project = load_project(home, name)
        except UserError:
            if source is not None and _may_reference_source(home.get_profile_path(name), source):
                raise
            continue
        project_target = project.profile.target and project.target
        if source in (None, project.source) and target in (None, project_target):
            projects.append(project)
    return projects


def load_run_project(home: Home, run_id: str) -> Project:
    runs = sorted(path.parent.name for path in home.artifacts.glob("*/run.json"))
    if run_id not in runs:
        raise UserError(f"There is no run '{run_id}' in {home.artifacts}.", suggest_match(run_id, runs) or _STATUS_HINT)
    return load_project(home, run_id.partition("--")[0])


def check_paths(project: Project) -> None:
    for directory in project.profile.fact_sources:
        _check_directory(directory, "source" if directory == project.source else "fact source")
    project.home.check_outside(project.profile.fact_sources)
    if project.profile.target is None:
        return
    target = project.target
    check_target_path(target, project.profile.fact_sources)
    if project.home.root.is_relative_to(target):
        raise UserError(f"The home {project.home.root} is inside the target.", "Name another one with --home.")


def _check_directory(directory: Path, role: str) -> None:
    if not directory.is_dir():
        cause = "is a file, not a directory" if directory.exists() else "does not exist"
        raise UserError(
            f"The {role} {directory} {cause}.", "Give the path of the directory that holds its package.json."
        )


def _load_only_project(home: Home, target: Path | None) -> Project:
    names = [project.name for project in list_projects(home, target=target)] if target else home.list_project_names()
    if len(names) != 1:
        hint = f"Give SOURCE, or one of --project {', '.join(names)}." if names else "Give SOURCE, the Vue 2 app."
        raise UserError(
            f"{len(names)} projects match in {home.projects}."
            if names
            else f"There is no such project in {home.projects}.",
            hint,
        )
    return load_project(home, names[0])


def _resolve_by_paths(home: Home, source: Path, target: Path | None) -> Project:
    siblings = list_projects(home, source)
    if not siblings:
        return _create_project(home, generate_unique_name(home, source.name), source, target)
    if target is None:
        return max(siblings, key=_get_last_used_time)
    return _assign_target(min(siblings, key=lambda project: project.profile.target is not None), target)


def _get_last_used_time(project: Project) -> float:
    with suppress(FileNotFoundError):
        return (project.state_directory / "request.json").stat().st_mtime
    return 0


def _assign_target(project: Project, target: Path) -> Project:
    """Add `target` to a profile that has none. A different target gets a copy of the project."""
    home, profile = project.home, project.profile
    if profile.target and profile.target.repo == target:
        return project
    if existing := list_projects(home, project.source, target):
        return existing[0]
    if profile.target is None:
        text = (
            home.get_profile_path(project.name).read_text("utf-8-sig").rstrip()
            + "\n\n"
            + _format_target_section(target)
        )
        with suppress(UserError):  # Append to the text, if it stays valid, to preserve its comments.
            parse_yaml(text, Profile, project.name)
            return Project(project.name, home, profile.model_copy(update={"target": TargetSettings(repo=target)}), text)
    name = generate_unique_name(home, f"{project.name}-{target.name}") if profile.target else project.name
    return copy_project(project, name, target)


def copy_project(project: Project, name: str, target: Path) -> Project:
    _check_name(name)
    profile = project.profile.model_copy(deep=True)
    profile.target = (profile.target or TargetSettings(repo=target)).model_copy(update={"repo": target})
    settings = {"version": 1, **profile.model_dump(mode="json", exclude_defaults=True, by_alias=True)}
    text = yaml.safe_dump(settings, allow_unicode=True, sort_keys=False)
    return Project(name, project.home, profile, text, project.name if name != project.name else None)


def _create_project(home: Home, name: str, source: Path, target: Path | None) -> Project:
    _check_name(name)
    template = Template(Path(__file__).with_name("profile_template.yaml").read_text("utf-8"))
    text = template.substitute(source=_quote_path(source), target=_format_target_section(target) if target else "")
    return Project(name, home, parse_yaml(text, Profile, name).resolve_paths(home.get_project_directory(name)), text)


def _check_name(name: str) -> None:
    if not _NAME_PATTERN.fullmatch(name):
        raise UserError(f"'{name}' can't be a project's name.", "Use letters, digits and single hyphens.")


def generate_unique_name(home: Home, base_name: str) -> str:
    stem = re.sub(r"\W+", "-", base_name).strip("-")[:60].strip("-") or "app"
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(
        name for name in names if not home.get_profile_path(name).exists() and not (home.artifacts / name).exists()
    )


def _may_reference_source(profile: Path, source: Path) -> bool:
    content = profile.read_bytes()
    return profile.parent.name == source.name or os.fsencode(source.name) in content


def _format_target_section(target: Path) -> str:
    return f"target:\n  repo: {_quote_path(target)}\n"


def _quote_path(path: Path) -> str:
    return json.dumps(str(path), ensure_ascii=False)
