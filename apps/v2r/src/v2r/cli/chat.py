"""`v2r chat`"""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from v2r.agent.conversations import ConversationService
from v2r.agent.session import Session, Settings
from v2r.cli import options
from v2r.cli.chat_terminal import ChatTerminal
from v2r.cli.output import print_json
from v2r.config.home import Home
from v2r.core.errors import UserError
from v2r.service.projects import open_project


def start_chat(
    source: options.Source = None,
    to: options.Target = None,
    project: options.ProjectName = None,
    workspace: Annotated[Path | None, Option(metavar="DIR", help="Work on any directory, with no migration.")] = None,
    session: Annotated[str | None, Option(metavar="ID", help="Go on with this session.")] = None,
    latest: Annotated[bool, Option("--continue", "-c", help="Go on with the latest session.")] = False,
    listing: Annotated[bool, Option("--list", help="List the sessions.")] = False,
    message: Annotated[str | None, Option("--message", "-m", help="Send this one message, and exit.")] = None,
    explore: Annotated[bool, Option("--explore", help="Explore design questions after their answer.")] = False,
    rounds: Annotated[int | None, Option(min=1, max=5, help="Rounds of an exploration. Default: 5.")] = None,
    max_rounds: Annotated[int | None, Option(min=1, help="Rounds of tool calls in one answer. Default: 100.")] = None,
    context_characters: Annotated[
        int | None, Option(min=1000, help="A longer history is summarised. Default: 400,000.")
    ] = None,
    home: options.HomeDirectory = None,
    as_json: options.AsJson = False,
) -> None:
    """Steer a migration by talking to it. The slash commands work with no model: /help lists them."""
    if workspace and (source or to or project):
        raise UserError("--workspace is for a directory with no migration.", "Leave out SOURCE, --to and --project.")
    overrides = {
        "explore": explore,
        "explore_rounds": rounds,
        "max_rounds": max_rounds,
        "context_characters": context_characters,
    }
    settings = Settings.model_validate({name: value for name, value in overrides.items() if value})
    resolved_project = open_project(source, to, project, home) if source or to or project else None
    service = ConversationService(resolved_project.home if resolved_project else Home.find(home))
    directory = workspace and workspace.expanduser().resolve()
    sessions = [
        s
        for s in service.list_sessions()
        if (not resolved_project or s.project == resolved_project.name) and directory in (None, s.workspace)
    ]
    if listing:
        _print_sessions(sessions, as_json)
        return
    if session or latest:
        if settings != Settings():
            raise UserError(
                "Settings options can't be combined with --session or --continue.",
                "Change them in the session, with /explore.",
            )
        if not (session or sessions):
            raise UserError("There is no session to continue.", "Leave out --continue.")
        current = service.get_session(session or sessions[0].id)
    elif directory:
        current = service.create_session(workspace=directory, settings=settings)
    else:
        resolved_project = resolved_project or open_project(home=home)
        resolved_project.save_profile()
        current = service.create_session(project=resolved_project.name, settings=settings)
    terminal = ChatTerminal(service, current.id, quiet=as_json)
    outcomes = [terminal.send_message(message)] if message is not None else terminal.run_conversation()
    if as_json:
        print_json(outcomes[0] if message is not None else {"session": current.id, "turns": outcomes})
    raise typer.Exit(1 if any(outcome.error for outcome in outcomes) else 0)


def _print_sessions(sessions: list[Session], as_json: bool) -> None:
    if as_json:
        print_json({"sessions": [session.model_dump(exclude={"last_exchange"}) for session in sessions]})
        return
    lines = [f"{s.id}  {s.state:<11}  {s.project or s.workspace}  {s.title}" for s in sessions]
    print("\n".join(lines) or "There are no sessions.")
