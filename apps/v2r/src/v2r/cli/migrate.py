"""`v2r migrate`, and `v2r verify`, which takes the same options."""

from functools import partial

import typer

from v2r.cli import options
from v2r.cli.workflow_runner import confirm_backend, run_and_report
from v2r.service import migration
from v2r.service.projects import open_project
from v2r.workflow.store.records import Request


def migrate_pages(
    context: typer.Context,
    source: options.Source = None,
    to: options.Target = None,
    project: options.ProjectName = None,
    page: options.Pages = None,
    api: options.Api = None,
    allow_writes: options.AllowWrites = False,
    disposable_backend: options.Disposable = False,
    min_exercised: options.MinExercised = None,
    jobs: options.Jobs = None,
    yes: options.Yes = False,
    again: options.Again = False,
    cluster: options.Cluster = None,
    home: options.HomeDirectory = None,
    as_json: options.AsJson = False,
) -> None:
    resolved_project = open_project(source, to, project, home)
    request = Request(
        command="verify" if context.info_name == "verify" else "migrate",
        pages=page or [],
        api=api,
        allow_writes=allow_writes,
        disposable_backend=disposable_backend,
        min_exercised=min_exercised,
        jobs=jobs,
        yes=yes,
        cluster=cluster,
        again=again,
    )
    confirm_backend(resolved_project, request)
    resume_command = "the same command" if request.command == "verify" else None
    result = run_and_report(
        resolved_project, partial(migration.migrate_pages, resolved_project, request), as_json, resume_command
    )
    raise typer.Exit(0 if result.ok else 1)
