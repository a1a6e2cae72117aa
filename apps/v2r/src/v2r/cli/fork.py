"""`v2r fork`"""

import json
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from pydantic import JsonValue

from v2r.cli import options
from v2r.cli.output import print_json
from v2r.cli.tables import format_command
from v2r.cli.workflow_runner import run_and_report
from v2r.config.home import Home
from v2r.core.errors import UserError
from v2r.service import forks, migration
from v2r.service.projects import load_run_project


def fork_run(
    run: Annotated[str, typer.Argument(metavar="RUN", help="A page's run, or a project's.")],
    node: Annotated[str | None, typer.Option("--from", metavar="NODE", help="A node's name or id.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", metavar="FILE", help="JSON to stand in place of the node's output.")
    ] = None,
    to: Annotated[Path | None, typer.Option("--to", metavar="TARGET", help="Default: beside the old target.")] = None,
    resume: Annotated[bool, typer.Option(help="Run the fork at once.")] = True,
    home: options.HomeDirectory = None,
    as_json: options.AsJson = False,
) -> None:
    """Start again from a node, as a new project whose target and ledger are as they were then. The parent stays."""
    parent = load_run_project(Home.find(home), run)
    if node is None:
        nodes = "".join(f"\n  {node_id}" for node_id in forks.list_node_ids(parent, run))
        raise UserError("--from is missing.", f"Give --from one of:{nodes}")
    forked = forks.fork_run(parent, run, node, to, _read_edited_output(output) if output else None)
    print(forks.describe_fork(forked), file=sys.stderr)
    if resume:
        raise typer.Exit(
            0 if run_and_report(forked, partial(migration.resume_migration, forked, []), as_json).ok else 1
        )
    if as_json:
        print_json(
            {"project": forked.name, "run_id": forked.name + run.removeprefix(parent.name), "target": forked.target}
        )
    else:
        print(f"Next: {format_command(forked, 'resume')}")


def _read_edited_output(path: Path) -> JsonValue:
    """Read `path`, which contains either the output alone or a whole node file."""
    try:
        value: JsonValue = json.loads(path.read_text("utf-8-sig"))
    except ValueError as error:
        raise UserError(f"{path} is not JSON in UTF-8: {error}.", "Correct it.") from None
    return value["output"] if isinstance(value, dict) and {"id", "name", "output"} <= value.keys() else value
