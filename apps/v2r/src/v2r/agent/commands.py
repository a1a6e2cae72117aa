"""The slash commands. Only `/explore`, `/init` and those that continue a job require a model."""

import argparse
import re
import shlex
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from anyio import to_thread
from pydantic import ValidationError

from flow_core import Flow
from model_router import Spend
from model_router.limits import Limit
from v2r.agent import operations, proposals
from v2r.agent.exploration.adoption import adopt_candidate
from v2r.agent.exploration.board import describe_facts, describe_items
from v2r.agent.exploration.record import load_latest_exploration
from v2r.agent.exploration.stage import summarize_exploration
from v2r.agent.jobs import run_job, start_job
from v2r.agent.loop import get_brief_path
from v2r.agent.prompt_loader import render_prompt
from v2r.agent.tools.migration import create_progress_listeners
from v2r.agent.turn import Turn
from v2r.core.errors import UserError
from v2r.core.validation import suggest_match
from v2r.service.migration import derive_request
from v2r.service.tickets import open_ticket_store
from v2r.tickets.answer_text import make_answer

CommandHandler = Callable[[Turn, Flow, str], Awaitable[str | None]]


@dataclass(frozen=True)
class SlashCommand:
    handler: CommandHandler
    usage: str
    summary: str


COMMANDS: dict[str, SlashCommand] = {}


def register_command(usage: str, summary: str) -> Callable[[CommandHandler], CommandHandler]:
    def register_handler(handler: CommandHandler) -> CommandHandler:
        COMMANDS[usage.split()[0]] = SlashCommand(handler, usage, summary)
        return handler

    return register_handler


def is_command(text: str) -> bool:
    """Return whether `text` starts with a command or a typo of one. A message may start with a route, such as
    `/orders`.
    """
    name = text.split()[0]
    is_typo = re.fullmatch(r"/[a-z]+", text) or (re.fullmatch(r"/[a-z]+", name) and _is_command_typo(name))
    return name in COMMANDS or bool(is_typo)


async def run_command(turn: Turn, flow: Flow, text: str) -> None:
    name = text.split()[0]
    if name not in COMMANDS:
        raise UserError(f"There is no command {name}.", suggest_match(name, list(COMMANDS)) or "/help lists them.")
    if output := await COMMANDS[name].handler(turn, flow, text.removeprefix(name).strip()):
        turn.emit_event("output", output)


@register_command("/help", "List the commands.")
async def _show_help(turn: Turn, flow: Flow, arguments: str) -> str:
    return "\n".join(f"{command.usage}\n    {command.summary}" for command in COMMANDS.values())


@register_command("/status [ROUTE]", "Where each page stands, or one page's findings.")
async def _show_status(turn: Turn, flow: Flow, arguments: str) -> str:
    return (
        operations.describe_findings(turn.load_project(), arguments)
        if arguments
        else operations.describe_status(turn.load_project())
    )


@register_command("/survey", "Find the pages and the gaps, and write the tickets.")
async def _run_survey(turn: Turn, flow: Flow, arguments: str) -> str:
    return await to_thread.run_sync(operations.run_survey, turn.load_project(), create_progress_listeners(turn))


@register_command(
    "/migrate [ROUTE...] [--api URL] [--allow-writes] [--min-exercised PERCENT] [--yes]", "Migrate pages."
)
async def _migrate_pages(turn: Turn, flow: Flow, arguments: str) -> str:
    parser = argparse.ArgumentParser(add_help=False, exit_on_error=False, argument_default=argparse.SUPPRESS)
    parser.add_argument("--api")
    parser.add_argument("--min-exercised", type=float)
    parser.add_argument("--page", action="append")
    for flag in ("--allow-writes", "--yes"):
        parser.add_argument(flag, action="store_true")
    try:
        parsed, routes = parser.parse_known_args(_split_arguments(arguments))
    except argparse.ArgumentError as error:
        raise UserError(str(error), COMMANDS["/migrate"].usage) from error
    options = vars(parsed)
    routes += options.pop("page", [])
    if any(route.startswith("-") for route in routes) or not 0 <= options.get("min_exercised", 0) <= 100:
        raise UserError(f"Invalid arguments for /migrate: '{arguments}'.", COMMANDS["/migrate"].usage)
    if options:
        turn.require_user("set a migration's options", "v2r migrate")
    project = turn.load_project()
    request = derive_request(project, routes, **options)
    return await to_thread.run_sync(
        operations.migrate_pages, project, request, create_progress_listeners(turn), turn.stop
    )


@register_command("/approve [ROUTE...]", "Approve the plans and pages that wait, and take them further.")
async def _approve_pages(turn: Turn, flow: Flow, arguments: str) -> str:
    turn.require_user("approve", "v2r approve")
    return await to_thread.run_sync(
        operations.approve_pages,
        turn.load_project(),
        _split_arguments(arguments),
        create_progress_listeners(turn),
        turn.stop,
    )


@register_command("/tickets [TICKET [drop REASON | worker | hand]]", "List the tickets, show one, or settle one.")
async def _manage_tickets(turn: Turn, flow: Flow, arguments: str) -> str:
    if not arguments:
        return operations.describe_tickets(turn.load_project())
    ticket_store = open_ticket_store(turn.load_project())
    name, decision, reason = [*arguments.split(maxsplit=2), "", ""][:3]
    if not decision:
        return operations.describe_ticket(ticket_store.get_ticket(name))
    answer = make_answer(decision=decision, reason=reason)
    ticket = (
        ticket_store.answer_ticket(name, answer, "a person in the chat")
        if turn.by_user
        else ticket_store.propose_answer(name, answer, "a client")
    )
    return f"{ticket.id} is {ticket.state}." if turn.by_user else f"Proposed. Next: v2r tickets confirm {ticket.id}"


@register_command("/confirm [TICKET | profile]", "List what a model or a client proposed, or take one proposal.")
async def _confirm_proposal(turn: Turn, flow: Flow, arguments: str) -> str:
    project = turn.load_project()
    ticket_store, profile = open_ticket_store(project), proposals.load_profile_proposal(project)
    if not arguments:
        proposed = [operations.describe_ticket(ticket) for ticket in ticket_store.list_tickets()[0] if ticket.proposal]
        return "\n\n".join([*proposed, *([profile.diff] if profile else [])]) or "Nothing is proposed."
    turn.require_user("confirm", "v2r chat")
    if arguments != "profile":
        ticket = await to_thread.run_sync(ticket_store.confirm_proposal, arguments)
        return f"{ticket.id} is {ticket.state}."
    if profile is None:
        raise UserError("No change of the profile is proposed.")
    proposals.resolve_profile_proposal(turn, profile)
    return f"The profile is changed:\n{profile.diff}"


@register_command("/fork RUN|ROUTE [NODE]", "Start a new project from a node of a run. Without a node, list them.")
async def _fork_run(turn: Turn, flow: Flow, arguments: str) -> str:
    operands = [word for word in _split_arguments(arguments) if word != "--from"]
    if len(operands) not in (1, 2):
        raise UserError(f"/fork takes 1 or 2 arguments, got {len(operands)}.", COMMANDS["/fork"].usage)
    return await to_thread.run_sync(
        operations.fork_run, turn.load_project(), operands[0], operands[1] if operands[1:] else None
    )


@register_command("/resume", "Continue the turn that was interrupted, or else the migration.")
async def _resume_work(turn: Turn, flow: Flow, arguments: str) -> str | None:
    if turn.session.unfinished:
        await run_job(turn, flow)
        return None
    turn.require_user("repeat their last request", "v2r resume")
    return await to_thread.run_sync(
        operations.resume_migration, turn.load_project(), [], create_progress_listeners(turn), turn.stop
    )


@register_command("/cost", "Tokens and money spent.")
async def _show_cost(turn: Turn, flow: Flow, arguments: str) -> str:
    limits = turn.models.limits
    rows: list[tuple[str, Spend, Limit]] = [("This conversation", turn.budget.spent(turn.unit), limits.unit)]
    rows += [("The whole project", turn.budget.spent(), limits.run)] if turn.session.project else []
    return "\n".join(
        f"{name}: {spent.tokens:,} of {limit.tokens:,} tokens, {spent.money:.4f} of {limit.money:g} in money."
        for name, spent, limit in rows
    )


@register_command(
    "/explore [on | off | rounds N | TICKET | QUESTION]", "Explore a question, a ticket or the last message."
)
async def _explore_question(turn: Turn, flow: Flow, arguments: str) -> str | None:
    settings = turn.session.settings
    if arguments in ("on", "off"):
        settings.explore = arguments == "on"
        return "Design questions are explored after their answer." if settings.explore else "Exploration is off."
    if rounds := re.fullmatch(r"rounds\s+(\S+)", arguments):
        try:
            settings.explore_rounds = rounds[1]  # type: ignore[assignment]
        except ValidationError as error:
            raise UserError(f"rounds must be from 1 to 5, got {rounds[1]}.") from error
        return f"Rounds of an exploration: {settings.explore_rounds}."
    tickets = open_ticket_store(turn.load_project()).list_tickets()[0] if arguments and turn.session.project else []
    if ticket := next((ticket for ticket in tickets if arguments in (ticket.id, ticket.subject)), None):
        await start_job(
            turn, flow, render_prompt("explore/ticket", ticket=operations.describe_ticket(ticket)), "yes", ticket.id
        )
    elif arguments:
        await start_job(turn, flow, arguments, "yes")
    elif last := turn.session.last_exchange:
        await start_job(turn, flow, last[0], "yes", answer=last[1])
    else:
        raise UserError("There is nothing to explore yet.", "Write the question after /explore.")
    return None


@register_command("/board", "The board and the facts of the last exploration.")
async def _show_board(turn: Turn, flow: Flow, arguments: str) -> str:
    record = load_latest_exploration(turn.store.path)
    return "\n\n".join(
        [describe_items(record.board.items), describe_facts(record.board.ledger.facts), summarize_exploration(record)]
    )


@register_command(
    "/adopt NUMBER [TICKET | knowledge]", "Propose a candidate as a ticket's answer, or as a knowledge entry."
)
async def _adopt_candidate(turn: Turn, flow: Flow, arguments: str) -> str:
    number, _, destination = arguments.partition(" ")
    record = load_latest_exploration(turn.store.path)
    return await to_thread.run_sync(
        adopt_candidate, open_ticket_store(turn.load_project()), record, number, destination.strip()
    )


@register_command("/init", "Have a brief of the project written, which later turns are given.")
async def _write_brief(turn: Turn, flow: Flow, arguments: str) -> None:
    await start_job(turn, flow, render_prompt("init", path=get_brief_path(turn)))


async def _answer_question(approved: bool, turn: Turn, flow: Flow, arguments: str) -> None:
    question = turn.session.question
    if question is None:
        raise UserError("No question is waiting.")
    if question.kind != "explore":
        turn.require_user("answer this", f"v2r chat --session {turn.session.id}")
    if any(pending.id == turn.session.question_node for pending in turn.store.run.questions()):
        turn.store.run.answer(turn.session.question_node, approved)
    await run_job(turn, flow)


register_command("/yes", "Answer the waiting question with yes.")(partial(_answer_question, True))
register_command("/no", "Answer it with no.")(partial(_answer_question, False))


def _is_command_typo(name: str) -> bool:
    return any(
        sorted(name) == sorted(command_name) or (len(name) > 4 and name == command_name[:-1])
        for command_name in COMMANDS
    )


def _split_arguments(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError as error:
        raise UserError(f"The arguments can't be parsed: {error}.") from error
