"""`v2r knowledge`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option
lazy from rich.table import Column, Table

from v2r.cli.groups import forward_options
from v2r.cli.options import AsJson, HomeDirectory, ProjectName
from v2r.cli.output import create_console, exit_on_problems, print_json
from v2r.core.errors import UserError
lazy from knowledge import Entry, Record, dump_entry
lazy from v2r.service.knowledge_service import KnowledgeService, open_knowledge_service

app = typer.Typer(help="List, add, check, export and import library mappings, each with its evidence.")

Key = Annotated[str, Argument(help="Such as component:el-table, or just el-table.")]
Stack = Annotated[str | None, Option(help="Such as 'vue2->react-antd'. Default: the project's.")]
Status = Annotated[Literal["proposed", "admitted", "stale", "rejected"] | None, Option(help="Only with this status.")]
Layer = Annotated[Literal["shipped", "home", "project"] | None, Option(help="Only from this layer.")]
FactSources = Annotated[
    list[Path] | None, Option("--fact-source", metavar="FOLDER", help="A further directory to cite. Repeatable.")
]


@app.callback(invoke_without_command=True)
def _handle_group_options(
    context: typer.Context,
    status: Status = None,
    layer: Layer = None,
    stack: Stack = None,
    project: ProjectName = None,
    home: HomeDirectory = None,
    as_json: AsJson = False,
) -> None:
    if context.invoked_subcommand is None:
        list_entries(status, layer, stack, project, home, as_json)
    forward_options(context, status=status, layer=layer, stack=stack, project=project, home=home, as_json=as_json)


@app.command("list")
def list_entries(
    status: Status = None,
    layer: Layer = None,
    stack: Stack = None,
    project: ProjectName = None,
    home: HomeDirectory = None,
    as_json: AsJson = False,
) -> None:
    """List entries, with the status that holds now."""
    view = _open_service(project, home, stack).load_view()
    records = [r for r in view.records if status in (None, r.entry.status) and layer in (None, r.layer)]
    if as_json:
        print_json(
            {"entries": [_serialize_record(record) for record in records], "problems": list(map(str, view.unreadable))}
        )
    elif records:
        table = Table(Column("Key", overflow="fold"), "Stack", "Layer", "Status", "Revision", box=None)
        for record in records:
            entry = record.entry
            candidate_note = f", with a {entry.candidate.status} change" if entry.candidate else ""
            table.add_row(entry.key, entry.stack, record.layer, entry.status + candidate_note, str(entry.revision))
        create_console().print(table)
    else:
        print("No entry matches. Mappings are learnt from tickets, or with `v2r knowledge add`.")
    exit_on_problems(list(map(str, view.unreadable)))


@app.command("show")
def show_entry(
    key: Key, stack: Stack = None, project: ProjectName = None, home: HomeDirectory = None, as_json: AsJson = False
) -> None:
    """Print an entry from each layer that has it."""
    records = _open_service(project, home, stack).find_records(key)
    if as_json:
        print_json({"entries": [_serialize_record(record) for record in records]})
    else:
        print(
            "---\n".join(f"# {record.layer}: {record.path}\n{dump_entry(record.entry)}" for record in records), end=""
        )


@app.command("import", short_help="The same as add, for a file that export wrote.")
@app.command("add")
def add_entries(
    file: Annotated[Path, Argument(help="One entry, or what export wrote. Evidence without a hash gets one.")],
    layer: Annotated[Literal["home", "project"], Option(help="The home's entries serve all its projects.")] = "home",
    fact_sources: FactSources = None,
    project: ProjectName = None,
    home: HomeDirectory = None,
    as_json: AsJson = False,
) -> None:
    """Put a file's entries through admission, and keep those that pass."""
    _print_entries(_open_service(project, home, None, fact_sources).import_entries(file, layer), "admitted", as_json)


@app.command("check")
def check_entries(
    shipped: Annotated[bool, Option("--shipped", help="Also install and read what shipped entries cite.")] = False,
    fact_sources: FactSources = None,
    stack: Stack = None,
    project: ProjectName = None,
    home: HomeDirectory = None,
    as_json: AsJson = False,
) -> None:
    """Read the evidence again, and report stale entries, conflicts and damaged files."""
    service = _open_service(project, home, stack, fact_sources)
    problems, view = service.find_problems(shipped), service.load_view()
    overrides = [
        f"{conflict.key}: {conflict.winner.path} overrides {record.path}"
        for conflict in view.conflicts
        for record in conflict.records
        if conflict.winner and record.entry.payload != conflict.winner.entry.payload
    ]
    if as_json:
        print_json({"admitted": len(view.effective), "overrides": overrides, "problems": problems})
    else:
        print("\n".join([*overrides, f"Entries that count: {len(view.effective)}. Problems: {len(problems)}."]))
    exit_on_problems(problems)


@app.command("export")
def export_entries(
    file: Annotated[Path | None, Argument(help="A new file. Default: stdout.")] = None,
    fact_sources: FactSources = None,
    stack: Stack = None,
    project: ProjectName = None,
    home: HomeDirectory = None,
) -> None:
    """Write the learnt entries that count into one file, for another home to import."""
    service = _open_service(project, home, stack, fact_sources)
    text = service.export_entries()
    for problem in service.find_problems(shipped=False):
        print(f"Left out: {problem}", file=sys.stderr)
    if file is None:
        print(text, end="")
    elif file.exists():
        raise UserError(f"{file} exists already.", "Remove it, or give another name.")
    else:
        file.write_text(text, "utf-8")


@app.command("admit")
def admit_entry(
    key: Key,
    fact_sources: FactSources = None,
    stack: Stack = None,
    project: ProjectName = None,
    home: HomeDirectory = None,
    as_json: AsJson = False,
) -> None:
    """Put a proposed entry through admission."""
    _print_entries([_open_service(project, home, stack, fact_sources).admit_entry(key)], "admitted", as_json)


@app.command("reject")
def reject_entry(
    key: Key,
    reason: Annotated[str, Option(help="It is kept with the entry.")],
    stack: Stack = None,
    project: ProjectName = None,
    home: HomeDirectory = None,
    as_json: AsJson = False,
) -> None:
    """Withdraw a learnt entry. Its history stays."""
    _print_entries([_open_service(project, home, stack).reject_entry(key, reason)], "rejected", as_json)


def _open_service(
    project: str | None, home: Path | None, stack: str | None = None, fact_sources: FactSources = None
) -> KnowledgeService:
    return open_knowledge_service(project, home, stack, fact_sources or [])


def _serialize_record(record: Record) -> dict[str, object]:
    return {**record.entry.model_dump(), "layer": record.layer, "path": record.path}


def _print_entries(entries: list[Entry], expected_status: str, as_json: bool) -> None:
    if as_json:
        print_json({"entries": entries})
    else:
        print("\n".join(f"{entry.key}: {entry.status}" for entry in entries) or "The file holds no entry.")
    exit_on_problems(
        [f"{entry.key}: {reason}" for entry in entries if entry.status != expected_status for reason in entry.reasons]
    )
