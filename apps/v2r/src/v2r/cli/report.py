"""`v2r report`"""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from v2r.cli import options
from v2r.core.errors import UserError
from v2r.service.projects import find_project
lazy from v2r.web import reports

Format = Annotated[
    Literal["html", "markdown", "md", "junit", "json"] | None,
    typer.Option("--format", help="Default: by the extension of --out, else html."),
]
Out = Annotated[
    Path | None,
    typer.Option(
        "--out",
        "--output",
        "-o",
        metavar="FILE",
        help="Default: stdout, and for HTML a file in the project's directory.",
    ),
]


def write_report(
    name: Annotated[
        str | None, typer.Argument(metavar="[SOURCE]", help="A source directory, a project or a run.")
    ] = None,
    to: options.Target = None,
    project: options.ProjectName = None,
    kind: Format = None,
    out: Out = None,
    home: options.HomeDirectory = None,
    as_json: options.AsJson = False,
) -> None:
    """Write a report to send: one HTML file with the evidence, Markdown for a pull request, JUnit XML or JSON."""
    if as_json and kind not in (None, "json"):
        raise UserError(f"--json and --format {kind} conflict.", "Give one of them.")
    format_name = "json" if as_json else kind or (reports.infer_format(out) if out else "html")
    resolved_project = find_project(name, to, project, home)[0]
    path = out or (resolved_project.directory / "report.html" if format_name == "html" else None)
    text = reports.FORMATS[format_name](resolved_project)
    if path:
        reports.save_report(resolved_project, text, path)
    if path and not as_json:
        print(path)
    else:
        sys.stdout.buffer.write(text.encode())
