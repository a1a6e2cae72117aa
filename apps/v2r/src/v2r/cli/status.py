"""`v2r status`"""

from typing import Annotated

import typer

from v2r.cli import options
from v2r.cli.output import print_json
from v2r.cli.tables import (
    format_command,
    format_summary,
    print_findings,
    print_pages,
    serialize_page,
    suggest_next_steps,
)
from v2r.config.home import Home
from v2r.service import status as service
from v2r.service.projects import find_project, load_project
from v2r.workflow.selection import select_routes
from v2r.workflow.store.project import Project


def show_status(
    name: Annotated[
        str | None, typer.Argument(metavar="[SOURCE]", help="A source directory, a project or a run.")
    ] = None,
    to: options.Target = None,
    project: options.ProjectName = None,
    page: options.Pages = None,
    home: options.HomeDirectory = None,
    as_json: options.AsJson = False,
) -> None:
    """Show where each page stands, and which have gone stale. Without a project, all of the home's."""
    if name or to or project:
        resolved_project, route = find_project(name, to, project, home)
        projects, page = [resolved_project], [route] if route else page
    else:
        resolved_home = Home.find(home)
        projects = [load_project(resolved_home, item) for item in resolved_home.list_project_names()]
    statuses = [service.get_status(item) for item in projects]
    if page:
        selected = select_routes([route for project_status in statuses for route in project_status.routes], page)
        for project_status in statuses:
            project_status.pages = [record for record in project_status.pages if record.route in selected]
            project_status.not_started = [route for route in project_status.not_started if route in selected]
    if as_json:
        pages = [serialize_page(record) for project_status in statuses for record in project_status.pages]
        print_json(
            {"pages": pages, "projects": [project_status.model_dump(exclude={"pages"}) for project_status in statuses]}
        )
    elif not projects:
        print("There is no project yet.\nNext: v2r migrate SOURCE --to TARGET")
    else:
        for item, project_status in zip(projects, statuses, strict=True):
            _print_status(item, project_status)


def _print_status(project: Project, project_status: service.Status) -> None:
    print(f"{project.name}: {project_status.source} -> {project_status.target or 'no target yet'}\n")
    if project_status.pages:
        print_pages(project_status.pages, running=project_status.running is not None)
        print_findings(project_status.pages)
        print(format_summary(project_status.pages, running=project_status.running is not None))
    if project_status.not_started:
        print(f"{len(project_status.not_started)} not started: {', '.join(project_status.not_started[:8])}")
    for library in project_status.hosted:
        print(f"Hosted: {library.format_summary()}")
    for message in project_status.damaged:
        print(message)
    if project_status.running:
        print(f"Process {project_status.running} is at work on it.")
        return
    if any(not record.finished for record in project_status.pages):
        print(f"Next: {format_command(project, 'resume')}")
    elif not project_status.pages:
        print(f"Next: {format_command(project, 'migrate' if project_status.target else 'migrate --to TARGET')}")
    for advice in suggest_next_steps(project, project_status.pages):
        print(f"Next: {advice}")
    print()
