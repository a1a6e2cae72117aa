"""`v2r withdraw`"""

from typing import Annotated

import typer

from v2r.cli import options
from v2r.cli.output import print_json
from v2r.cli.tables import serialize_page
from v2r.service import withdrawal
from v2r.service.projects import open_project


def withdraw_pages(
    routes: Annotated[list[str], typer.Argument(metavar="ROUTE...", help="Routes or globs.")],
    to: options.Target = None,
    project: options.ProjectName = None,
    home: options.HomeDirectory = None,
    as_json: options.AsJson = False,
) -> None:
    """Switch delivered pages back to the old app, in one commit. They stay out until `migrate --page` names them."""
    resolved_project = open_project(None, to, project, home)
    records = withdrawal.withdraw_pages(resolved_project, routes)
    if as_json:
        print_json({"project": resolved_project.name, "pages": [serialize_page(record) for record in records]})
        return
    legacy = resolved_project.profile.legacy_url
    for record in records:
        print(
            f"{record.route} now {f'hands over to {legacy}' if legacy else 'shows the notice: no legacy_url is set'}."
        )
