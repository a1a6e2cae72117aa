"""`v2r init`"""

from v2r.cli import options
from v2r.cli.output import print_json
from v2r.cli.tables import format_command
from v2r.service.projects import open_project
from v2r.workflow.stages.survey import read_source_app


def init_project(
    source: options.Source = None,
    to: options.Target = None,
    project: options.ProjectName = None,
    home: options.HomeDirectory = None,
    as_json: options.AsJson = False,
) -> None:
    """Write a project's profile, to edit before migrating. One that exists is left as it is."""
    resolved_project = open_project(source, to, project, home)
    source_app = read_source_app(resolved_project, needs_pages=False)
    is_new, path = (
        resolved_project.unsaved_profile is not None,
        resolved_project.home.get_profile_path(resolved_project.name),
    )
    resolved_project.save_profile()
    entries, routes = [entry.file for entry in source_app.app.entries], [page.route for page in source_app.pages]
    if as_json:
        details = {"stack": source_app.tickets.stack, "entries": entries, "routes": routes}
        print_json({"project": resolved_project.name, "profile": path, "created": is_new, **details})
        return
    print(f"{'Wrote' if is_new else 'Kept'} {path}")
    print(
        f"Found {len(routes)} pages from {', '.join(entries) or 'no entry'}, for the stack {source_app.tickets.stack}."
    )
    advice = (
        format_command(resolved_project, "survey")
        if routes
        else "set source.entry_glob or source.pages_dir in the profile"
    )
    print(f"Next: {advice}")
