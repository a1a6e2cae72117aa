"""`v2r tickets`."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option
lazy from rich.table import Column, Table

from v2r.cli.groups import forward_options
from v2r.cli.options import AsJson, HomeDirectory, ProjectName, Source
from v2r.cli.output import create_console, exit_on_problems, print_json
from v2r.core.errors import UserError
from v2r.service.projects import open_project
from v2r.service.tickets import StateFilter, open_ticket_store, select_tickets
from v2r.tickets.answer_text import make_answer, read_mapping
from v2r.tickets.store import TicketStore
from v2r.tickets.ticket import Ticket

app = typer.Typer(help="List, settle and harvest the tickets for gaps. Each is a Markdown file that you can edit.")

Name = Annotated[str, Argument(metavar="TICKET", help="Its id, or its subject.")]
Names = Annotated[list[str], Argument(metavar="TICKET...", help="Their ids, or their subjects.")]
State = Annotated[StateFilter | None, Option(help="Default: all but closed.")]
Kind = Annotated[Literal["language", "library", "run"] | None, Option(help="Only tickets of this kind.")]
Code = Annotated[str, Option(help="Only this gap code. A glob.", show_default=False)]
Page = Annotated[str, Option(metavar="ROUTE", help="Only what this page needs. A glob.", show_default=False)]
Text = Annotated[str, Option("--match", metavar="TEXT", help="Only with this in the id or a file.", show_default=False)]


@app.callback(invoke_without_command=True)
def _handle_group_options(
    context: typer.Context,
    state: State = None,
    kind: Kind = None,
    code: Code = "",
    page: Page = "",
    text: Text = "",
    project: ProjectName = None,
    home: HomeDirectory = None,
    as_json: AsJson = False,
) -> None:
    if context.invoked_subcommand is None:
        list_tickets(None, state, kind, code, page, text, project, home, as_json)
    forward_options(
        context, state=state, kind=kind, code=code, page=page, text=text, project=project, home=home, as_json=as_json
    )


@app.command("list")
def list_tickets(
    source: Source = None,
    state: State = None,
    kind: Kind = None,
    code: Code = "",
    page: Page = "",
    text: Text = "",
    project: ProjectName = None,
    home: HomeDirectory = None,
    as_json: AsJson = False,
) -> None:
    """List tickets, ranked by the pages that they block."""
    ticket_store = _open_store(project, home, source)
    all_tickets, problems = ticket_store.list_tickets()
    selected = select_tickets(all_tickets, state or "", kind or "", code, page, text)
    if as_json:
        print_json({"folder": ticket_store.directory.path, "tickets": selected, "problems": problems})
    elif selected:
        table = Table(Column("Ticket", overflow="fold"), "State", "Decision", "Pages", "Uses", box=None)
        for ticket in selected:
            decision = ticket.answer.decision if ticket.answer else ""
            table.add_row(ticket.id, ticket.state, decision, str(len(ticket.pages)), str(len(ticket.uses)))
        create_console().print(table)
        print(f"\nAnswer them in {ticket_store.directory.path}, then run `v2r tickets harvest` or migrate again.")
    else:
        print("No ticket matches." if all_tickets else "There are no tickets. `v2r survey` writes one for each gap.")
    if ticket_store.style_review_path.exists() and not as_json:
        print(f"Style rules to review: {ticket_store.style_review_path}")
    exit_on_problems(problems)


@app.command("show")
def show_ticket(name: Name, project: ProjectName = None, home: HomeDirectory = None, as_json: AsJson = False) -> None:
    """Print one ticket."""
    ticket = _open_store(project, home).get_ticket(name)
    if as_json:
        print_json(ticket)
    else:
        print(f"{ticket.path} ({ticket.state})\n")
        print(ticket.path.read_text("utf-8-sig", "replace") if ticket.path.exists() else ticket.message)
    exit_on_problems([ticket.problem] if ticket.problem else [])


@app.command("answer")
def answer_tickets(
    names: Names,
    mapping: Annotated[
        Path | None, Option("--map", metavar="FILE", help="Map it. A YAML file with the mapping.")
    ] = None,
    evidence: Annotated[
        list[str] | None, Option(metavar="SOURCE/PATH:FIRST-LAST", help="Lines that --map rests on. Repeatable.")
    ] = None,
    drop: Annotated[str | None, Option(metavar="REASON", help="Leave it out of the React app.")] = None,
    worker: Annotated[bool, Option("--worker", help="Leave it to a model.")] = False,
    hand: Annotated[bool, Option("--hand", help="Finish the compiler's draft yourself.")] = False,
    reason: Annotated[str, Option(help="A note that is kept with the answer.", show_default=False)] = "",
    project: ProjectName = None,
    home: HomeDirectory = None,
    as_json: AsJson = False,
) -> None:
    """Settle tickets from the terminal. The answer is written into each ticket's file."""
    flags = {"map": mapping is not None, "drop": drop is not None, "worker": worker, "hand": hand}
    decisions = [decision for decision, is_set in flags.items() if is_set]
    if len(decisions) != 1:
        raise UserError(
            f"An answer needs one decision, got {len(decisions)}.",
            "Give one of --map FILE, --drop REASON, --worker and --hand.",
        )
    payload = read_mapping(mapping) if mapping else None
    reply = make_answer(decision=decisions[0], reason=drop or reason, mapping=payload, evidence=evidence or [])
    ticket_store = _open_store(project, home)
    selected = [ticket_store.get_ticket(name) for name in names]
    _print_changed(
        [ticket_store.answer_ticket(ticket.id, reply, "a person at the terminal") for ticket in selected], as_json
    )


@app.command("confirm")
def confirm_proposals(
    names: Names, project: ProjectName = None, home: HomeDirectory = None, as_json: AsJson = False
) -> None:
    """Take the answers that a model or an MCP client proposed."""
    ticket_store = _open_store(project, home)
    _print_changed(
        [ticket_store.confirm_proposal(ticket.id) for ticket in [ticket_store.get_ticket(name) for name in names]],
        as_json,
    )


@app.command("decline")
def decline_proposals(
    names: Names, project: ProjectName = None, home: HomeDirectory = None, as_json: AsJson = False
) -> None:
    """Discard proposed answers."""
    ticket_store = _open_store(project, home)
    _print_changed(
        [ticket_store.decline_proposal(ticket.id) for ticket in [ticket_store.get_ticket(name) for name in names]],
        as_json,
    )


@app.command("harvest")
def harvest_answers(
    source: Source = None,
    again: Annotated[
        list[str] | None, Option(metavar="TICKET", help="Accept its cited lines as they are now. Repeatable.")
    ] = None,
    project: ProjectName = None,
    home: HomeDirectory = None,
    as_json: AsJson = False,
) -> None:
    """Read the answers in the ticket files, and put their mappings through admission."""
    result = _open_store(project, home, source).harvest_answers(again or [])
    if as_json:
        print_json(result)
    else:
        print(
            f"Settled: {len(result.settled)}. New mappings: {len(result.admitted)}. Problems: {len(result.problems)}."
        )
    exit_on_problems(result.problems)


def _open_store(project: str | None, home: Path | None, source: Path | None = None) -> TicketStore:
    return open_ticket_store(open_project(source, name=project, home=home))


def _print_changed(changed: list[Ticket], as_json: bool) -> None:
    if as_json:
        print_json({"tickets": changed})
    else:
        print("\n".join(f"{ticket.id}: {ticket.state}" for ticket in changed))
        print("The next `v2r survey` or `v2r migrate` acts on this.")
    if any(ticket.state == "refused" for ticket in changed):
        raise typer.Exit(1)
