"""`v2r survey`"""

from pathlib import Path
from typing import Annotated

import typer

from v2r.cli import options
from v2r.cli.output import print_json
from v2r.cli.progress import ProgressDisplay
from v2r.cli.tables import format_command, print_table
from v2r.service import surveys
from v2r.service.formatting import format_count
from v2r.service.projects import open_project
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import Survey
lazy from v2r.web.reports import write_survey

_MAX_TICKETS = 15


def survey_app(
    source: options.Source = None,
    to: options.Target = None,
    project: options.ProjectName = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the survey as one HTML page.")] = None,
    home: options.HomeDirectory = None,
    as_json: options.AsJson = False,
) -> None:
    """List an app's pages and gaps, and what will remain for workers or people. Each distinct gap gets a ticket."""
    resolved_project = open_project(source, to, project, home)
    with ProgressDisplay() as progress:
        result = surveys.run_survey(resolved_project, [progress.show_event])
    if report:
        write_survey(resolved_project, result, report)
    if as_json:
        print_json(result)
    else:
        _print_survey(resolved_project, result)


def _print_survey(project: Project, result: Survey) -> None:
    rows = [
        [page.route, page.file, str(len(page.files)), f"{page.lines:,}", str(page.gaps or "")] for page in result.pages
    ]
    print_table(["Page", "Component", "Files", "Lines", "Gaps"], rows, right_aligned=(2, 3, 4))
    if result.tickets:
        rows = [[t.subject, t.code, str(t.pages), str(t.uses), t.state] for t in result.tickets[:_MAX_TICKETS]]
        print_table(["Gap", "Code", "Pages", "Uses", "Ticket"], rows, right_aligned=(2, 3))
    for library in result.hosted:
        print(f"Hosted: {library.format_summary()}")
    for note in result.notes:
        print(f"Note: {note}")
    unblocked_count = sum(not page.blocked for page in result.pages)
    sizes = f"{format_count(result.files, 'file')} and {format_count(result.lines, 'line')}"
    print(f"{result.stack}: {sizes}; {format_count(len(result.unused), 'unused file')}.")
    print(f"The compiler alone covers {unblocked_count} of {len(result.pages)} pages.")
    if result.gaps:
        gaps, files = format_count(len(result.gaps), "gap"), format_count(result.files_with_gaps, "file")
        tickets = format_count(len(result.tickets), "ticket")
        print(f"For workers or people: {gaps} in {files} ({result.lines_with_gaps:,} lines), as {tickets}.")
        print(f"Next: settle the tickets: {format_command(project, 'tickets')}")
    print(f"Next: {format_command(project, 'migrate' if project.profile.target else 'migrate --to TARGET')}")
