"""The `v2r` entry point and its table of subcommands."""

import sys
lazy from importlib import metadata
lazy from pkgutil import resolve_name

import typer

from v2r.cli.output import exit_with_error
from v2r.core.errors import UserError
lazy from v2r.service.error_mapping import as_user_error

_MIGRATE, _REVIEW, _SETUP, _INTERFACES = "Migrate", "Follow and decide", "Set up and teach", "Other ways in"
# Command name -> (help panel, `module:attribute` of its function or Typer, summary).
COMMANDS = {
    "migrate": (
        _MIGRATE,
        "migrate:migrate_pages",
        "Migrate pages, verify them in a browser, and commit those that pass.",
    ),
    "survey": (_MIGRATE, "survey:survey_app", "List an app's pages, its gaps and what will remain to do by hand."),
    "convert": (
        _MIGRATE,
        "convert:convert_source",
        "Run the compiler alone, with no gates, on an app, a directory or a file.",
    ),
    "verify": (_MIGRATE, "migrate:migrate_pages", "Check a React app against the original, whoever wrote it."),
    "status": (_REVIEW, "status:show_status", "Show where each page stands, and which have gone stale."),
    "approve": (_REVIEW, "approve:approve_pages", "Approve or reject the plans and pages that wait for a decision."),
    "resume": (_REVIEW, "resume:resume_run", "Continue a run that was interrupted or paused."),
    "fork": (_REVIEW, "fork:fork_run", "Start again from any node of a run, in a new target."),
    "withdraw": (_REVIEW, "withdraw:withdraw_pages", "Switch a delivered page back to the old app."),
    "report": (_REVIEW, "report:write_report", "Write a report to send: HTML, Markdown, JUnit XML or JSON."),
    "init": (_SETUP, "init:init_project", "Write a project's profile, to edit before migrating."),
    "doctor": (_SETUP, "doctor:check_installation", "Check the tools, the profiles and the models."),
    "tickets": (_SETUP, "tickets:app", "List, settle and harvest the tickets for gaps."),
    "knowledge": (_SETUP, "knowledge:app", "List, add, check, export and import library mappings."),
    "record": (_SETUP, "record:record_scenario", "Click through the original, and keep that as a scenario."),
    "chat": (_INTERFACES, "chat:start_chat", "Steer a migration by talking to it."),
    "serve": (_INTERFACES, "serve:serve_workbench", "Open the workbench in a browser."),
    "mcp": (_INTERFACES, "mcp:serve_mcp", "Serve the same operations to an MCP client."),
}


def _show_version(requested: bool) -> None:
    if requested:
        typer.echo(f"v2r {metadata.version('v2r')}")
        raise typer.Exit


def _parse_global_options(
    version: bool = typer.Option(False, "--version", callback=_show_version, is_eager=True, help="Show the version."),
) -> None:
    """Migrate a Vue 2 app to React page by page, and prove each page in a real browser.

    Start with: v2r migrate SOURCE --to TARGET
    """


def build_app(selected: str | None) -> typer.Typer:
    """Build the app, importing only the `selected` command. The others need only a name and a summary."""
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_parse_global_options)
    for name, (panel, handler, summary) in COMMANDS.items():
        command = resolve_name(f"v2r.cli.{handler}") if name == selected else lambda: None
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, short_help=summary, rich_help_panel=panel)
        else:
            app.command(name, help=command.__doc__ or summary, short_help=summary, rich_help_panel=panel)(command)
    return app


def main() -> None:
    arguments = sys.argv[1:]
    app = build_app(next((argument for argument in arguments if argument in COMMANDS), None))
    try:
        app(arguments, prog_name="v2r")
    except UserError as error:
        exit_with_error(error, as_json="--json" in arguments)
    except Exception as error:
        if (user_error := as_user_error(error)) is None:
            raise
        exit_with_error(user_error, as_json="--json" in arguments)
