"""`v2r resume`"""

from functools import partial
from typing import Annotated

import typer

from v2r.cli import options
from v2r.cli.workflow_runner import confirm_backend, run_and_report
from v2r.service import migration
from v2r.service.projects import find_project
from v2r.workflow.store.records import Request


def resume_run(
    run: Annotated[str | None, typer.Argument(metavar="[RUN]", help="A run, a project or a source directory.")] = None,
    to: options.Target = None,
    project: options.ProjectName = None,
    api: options.Api = None,
    allow_writes: options.AllowWrites = False,
    disposable_backend: options.Disposable = False,
    jobs: options.Jobs = None,
    yes: options.Yes = False,
    cluster: options.Cluster = None,
    home: options.HomeDirectory = None,
    as_json: options.AsJson = False,
) -> None:
    """Continue the last migration, with the options that it had. A page's run continues that page alone."""
    resolved_project, route = find_project(run, to, project, home)
    request = Request(
        api=api, allow_writes=allow_writes, disposable_backend=disposable_backend, jobs=jobs, yes=yes, cluster=cluster
    )
    if api:
        confirm_backend(resolved_project, request)
    changes = request.model_dump(exclude_defaults=True)
    operation = partial(
        migration.resume_migration, resolved_project, [route] if route else [], repeat_yes=True, **changes
    )
    raise typer.Exit(0 if run_and_report(resolved_project, operation, as_json).ok else 1)
