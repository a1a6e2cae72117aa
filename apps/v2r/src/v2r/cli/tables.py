"""Formats page records as tables, findings and suggested next commands."""

import shlex
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, TextIO

lazy from rich.cells import cell_len
lazy from rich.text import Text

from v2r.cli.output import create_console
from v2r.config.home import Home
from v2r.core.findings import Finding, Gate
from v2r.service.formatting import format_count
from v2r.service.metrics import GATES, summarize_pages
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import PageRecord, Result

_COLOURS = {"verified": "green", "unproven": "yellow", "failed": "red", "blocked": "magenta"}
_INTERNAL_FIELDS = {"version", "sources", "shell", "knowledge", "fingerprint", "attempt"}
_MAX_FINDINGS = 12


def serialize_page(record: PageRecord) -> dict[str, Any]:
    """Return the `--json` form of `record`."""
    return {**record.model_dump(exclude=_INTERNAL_FIELDS), "findings": record.findings}


def format_command(project: Project, command: str) -> str:
    """Format `command`, adding `--project` and `--home` only where their defaults would differ."""
    arguments = ["v2r", *command.split()]
    arguments += ["--project", project.name] if project.home.list_project_names() != [project.name] else []
    arguments += ["--home", str(project.home.root)] if Home.find() != project.home else []
    return shlex.join(arguments)


def print_table(
    header: Sequence[str], rows: Sequence[Sequence[str]], right_aligned: Sequence[int] = (), stderr: bool = False
) -> None:
    """Print aligned columns. rich's `Table` takes a millisecond per cell and truncates routes in a pipe."""
    console = create_console(stderr)
    widths = [max(map(cell_len, column)) for column in zip(header, *rows, strict=True)]
    text = Text()
    for row in (header, *rows):
        for number, (cell, width) in enumerate(zip(row, widths, strict=True)):
            padding = " " * (width - cell_len(cell)) if number < len(row) - 1 or number in right_aligned else ""
            style = "bold" if row is header else _COLOURS.get(cell)
            text.append(
                (padding + cell if number in right_aligned else cell + padding) + "  ",
                style if console.is_terminal else None,
            )
        text.append("\n")
    if console.is_terminal:
        console.print(text, soft_wrap=True)
    else:
        print("\n".join(line.rstrip() for line in text.plain.split("\n")), file=console.file)


def print_pages(records: Sequence[PageRecord], running: bool = False) -> None:
    has_cost = any(record.tokens for record in records)
    header = ["Page", "Status", " ".join(GATES), "Exercised", *(["Tokens", "Cost"] if has_cost else []), ""]
    rows = [
        [
            record.route,
            record.status if record.finished else "running" if running else "interrupted",
            " ".join(_format_verdict(record, gate) for gate in GATES),
            "" if record.exercised is None else f"{record.exercised:.0f}%",
            *([f"{record.tokens:,}", f"${record.dollars:.2f}"] if has_cost else []),
            _format_remarks(record),
        ]
        for record in records
    ]
    print_table(header, rows, right_aligned=(3, 4, 5) if has_cost else (3,))


def print_waiting(gate: Gate, records: Sequence[PageRecord]) -> None:
    if gate == "G4":
        rows = [
            [r.route, "verified" if r.has_passed("G3") else "unproven", f"{r.exercised or 0:.0f}%"] for r in records
        ]
        print_table(["Page", "G3", "Exercised"], rows, right_aligned=(2,), stderr=True)
        return
    rows = [[r.route, str(len(r.outputs)), ", ".join(r.workers), f"${r.estimated_dollars:.2f}"] for r in records]
    total = ["All", "", "", f"${sum(record.estimated_dollars for record in records):.2f}"]
    print_table(["Page", "Files", "Workers", "Estimate"], [*rows, total], right_aligned=(1, 3), stderr=True)
    print_executed_code(records, sys.stderr)


def print_executed_code(records: Sequence[PageRecord], file: TextIO) -> None:
    for statement in dict.fromkeys(statement for record in records for statement in record.executes):
        print(f"Runs code: {_remove_control_characters(statement)}", file=file)


def print_result(project: Project, result: Result) -> None:
    print_pages(result.pages)
    print_findings(result.pages, result.audit)
    print_executed_code([record for record in result.pages if record.waiting_for == "G0"], sys.stdout)
    for note in result.notes:
        print(f"Note: {note}")
    print(format_summary(result.pages))
    for advice in suggest_next_steps(project, result.pages):
        print(f"Next: {advice}")


def print_findings(records: Sequence[PageRecord], others: Sequence[Finding] = ()) -> None:
    """Print each distinct finding once, with the routes that it affects."""
    routes: dict[tuple[str, str], list[str]] = defaultdict(list)
    for record in records:
        for finding in (finding for finding in record.findings if finding.code != "approval-missing"):
            routes[_format_headline(finding), finding.fix].append(record.route)
    for finding in others:
        routes.setdefault((_format_headline(finding), finding.fix), [])
    for (headline, fix), affected in sorted(routes.items(), key=lambda entry: -len(entry[1]))[:_MAX_FINDINGS]:
        prefix = f"{len(affected)} pages: " if len(affected) > 2 else f"{', '.join(affected)}: " if affected else ""
        print(f"{prefix}{headline}" + (f"\n    {fix}" if fix else ""))
    if routes:
        omitted_count = len(routes) - _MAX_FINDINGS
        print(f"... and {omitted_count} more, which --json and v2r serve show.\n" if omitted_count > 0 else "")


def format_summary(records: Sequence[PageRecord], running: bool = False) -> str:
    summary = summarize_pages(records, running=running)
    parts = [f"{count} {state}" for state, count in summary.states.items()]
    cost = f" {summary.tokens:,} tokens, ${summary.cost:.2f}." if summary.tokens else ""
    delivery = f" {summary.done} delivered." if any(record.command == "migrate" for record in records) else ""
    return f"{format_count(summary.total, 'page')}: {', '.join(parts)}.{delivery}{cost}"


def suggest_next_steps(project: Project, records: Sequence[PageRecord]) -> Iterator[str]:
    statuses = {record.status for record in records if record.finished and not record.succeeded}
    if "awaiting-approval" in statuses:
        estimate = sum(record.estimated_dollars for record in records if record.waiting_for == "G0")
        cost = f" (estimated cost ${estimate:.2f})" if estimate else ""
        yield f"approve what waits{cost}: {format_command(project, 'approve')}"
    if any("ticket" in finding.details for record in records for finding in record.findings):
        yield f"settle the tickets, then migrate again: {format_command(project, 'tickets')}"
    if any(finding.code == "not-recorded" for record in records for finding in record.findings):
        yield f"remove what kept the original from running, as said above, then: {format_command(project, 'resume')}"
    elif "unproven" in statuses:
        yield "show V2R more of the unproven pages with --api or v2r record, or accept one: v2r approve ROUTE"
    if "failed" in statuses:
        tickets = ", or read each page's ticket" if any(record.command == "migrate" for record in records) else ""
        yield f"look at what failed{tickets}: {format_command(project, 'serve')}"
    if any(record.stale for record in records):
        yield f"bring the stale pages up to date: {format_command(project, 'migrate')}, with --api as before"
    if any(record.delivered for record in records):
        yield f"run the React app: cd {shlex.quote(str(project.target))} && npm install && npm run dev"


def _format_verdict(record: PageRecord, gate: Gate) -> str:
    if gate not in record.verdicts:
        return "- "
    return (
        "ok" if record.has_passed(gate) else "? " if record.waiting_for == gate and record.status != "blocked" else "no"
    )


def _format_remarks(record: PageRecord) -> str:
    remarks = ["withdrawn"] if record.withdrawn else []
    if record.commit:
        remarks.append(f"delivered in {record.commit[:7]}" if record.delivered else "an earlier version is delivered")
    if record.stale:
        more = f" and {len(record.stale) - 1} more" if len(record.stale) > 1 else ""
        remarks.append(f"stale ({record.stale[0]}{more})")
    return ", ".join(remarks)


def _format_headline(finding: Finding) -> str:
    located = finding.source_file and finding.source_line and finding.source_file not in finding.message
    location = f" ({finding.source_file}:{finding.source_line})" if located else ""
    return f"{finding.gate} {_remove_control_characters(finding.message)}{location}"


def _remove_control_characters(text: str) -> str:
    """Messages quote the app's text, which must not send escape sequences to the terminal."""
    return "".join(character if character.isprintable() or character == "\n" else " " for character in text)
