"""`v2r serve`"""

import sys
import threading
import webbrowser
from typing import Annotated

import typer

from v2r.cli import options
from v2r.config.home import Home
from v2r.service.projects import find_project
lazy from v2r.web import server


def serve_workbench(
    name: Annotated[
        str | None, typer.Argument(metavar="[SOURCE]", help="A source directory, a project or a run.")
    ] = None,
    to: options.Target = None,
    project: options.ProjectName = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="On 127.0.0.1. 0 takes a free one.")] = 0,
    open_browser: Annotated[bool, typer.Option("--open/--no-open", help="Open the URL in a browser.")] = True,
    home: options.HomeDirectory = None,
) -> None:
    """Open the workbench: watch runs, review and approve pages, settle tickets, and chat. The URL contains a token."""

    def announce_url(url: str) -> None:
        print(url, flush=True)
        print("Whoever has this URL can act on your migrations. Ctrl-C stops the workbench.", file=sys.stderr)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    selected = find_project(name, to, project, home)[0] if name or to or project else None
    server.run_server(
        selected.home if selected else Home.find(home), selected.name if selected else None, port, announce_url
    )
