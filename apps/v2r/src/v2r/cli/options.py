"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Source = Annotated[Path | None, Argument(metavar="SOURCE", help="The Vue 2 app's directory. It is only read.")]
Target = Annotated[Path | None, Option("--to", metavar="TARGET", help="The React app's directory.")]
ProjectName = Annotated[str | None, Option("--project", metavar="NAME", help="Use projects/NAME/profile.yaml.")]
HomeDirectory = Annotated[
    Path | None, Option("--home", metavar="FOLDER", help="Where projects and runs are kept. Also V2R_HOME.")
]
AsJson = Annotated[bool, Option("--json", help="Print one JSON object on stdout.")]
Pages = Annotated[
    list[str] | None, Option("--page", metavar="ROUTE", help="A route, or a glob such as '/orders/*'. Repeatable.")
]
Api = Annotated[str | None, Option("--api", metavar="URL", help="The backend to record from.")]
AllowWrites = Annotated[bool, Option("--allow-writes", help="Let requests other than GET and HEAD reach the backend.")]
Disposable = Annotated[
    bool, Option("--disposable-backend", help="Confirm that a backend beyond loopback holds nothing worth keeping.")
]
MinExercised = Annotated[
    float | None,
    Option("--min-exercised", metavar="PERCENT", min=0, max=100, help="Below this a page is unproven. Default: 80."),
]
Jobs = Annotated[int | None, Option("--jobs", metavar="N", min=1, help="Pages at a time. Default: the cores.")]
Yes = Annotated[bool, Option("--yes", "-y", help="Approve the plans, and accept the pages that are verified.")]
Cluster = Annotated[str | None, Option("--cluster", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")]
Again = Annotated[bool, Option("--again", help="Judge the pages anew, even where nothing has changed.")]
