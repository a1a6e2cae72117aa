"""`v2r approve`"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from v2r.cli import options
from v2r.cli.output import print_json
from v2r.cli.tables import format_command, serialize_page
from v2r.cli.workflow_runner import run_and_report
from v2r.service import migration
from v2r.service.decisions import Decision, record_decision
from v2r.service.projects import find_project


def approve_pages(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[ROUTE|RUN]...", help="Default: every page that awaits approval.")
    ] = None,
    page: options.Pages = None,
    reject: Annotated[str | None, typer.Option("--reject", metavar="REASON", help="Refuse instead.")] = None,
    resume: Annotated[bool, typer.Option(help="Take the approved pages further at once.")] = True,
    to: options.Target = None,
    project: options.ProjectName = None,
    home: options.HomeDirectory = None,
    as_json: options.AsJson = False,
) -> None:
    """Answer at G0 (the plan) or G4 (the page). An unproven page, or one refused before, must be named."""
    routes, resolved_project = list(page or []), None
    for name in names or []:
        if name.startswith(("/", "*", "#")) and not Path(name, "package.json").is_file():
            routes.append(name)
        else:
            resolved_project, route = find_project(name, to, project, home)
            routes += [route] if route else []
    resolved_project = resolved_project or find_project(None, to, project, home)[0]
    records = record_decision(
        resolved_project, routes, Decision(approved=reject is None, by="v2r approve", reason=reject or "")
    )
    if reject is None and resume:
        operation = partial(
            migration.resume_migration, resolved_project, [record.route for record in records], repeat_yes=True
        )
        pages = run_and_report(resolved_project, operation, as_json).pages
        raise typer.Exit(0 if all(page.succeeded or page.status == "awaiting-approval" for page in pages) else 1)
    if as_json:
        print_json({"project": resolved_project.name, "pages": [serialize_page(record) for record in records]})
    else:
        print(f"{'Approved' if reject is None else 'Refused'}: {', '.join(record.route for record in records)}")
        print(f"Next: {format_command(resolved_project, 'resume')}" if reject is None else "Nothing was delivered.")
