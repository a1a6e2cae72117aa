"""Runs a workflow operation from the command line: progress, approval prompts, signals and the final report."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import FrameType

import typer

from flow_core import Listener, list_descendants, terminate_processes
from v2r.cli.output import print_json
from v2r.cli.progress import ProgressDisplay
from v2r.cli.tables import format_command, print_result, print_waiting, serialize_page
from v2r.core.findings import Gate
from v2r.gates.decisions import Decision
from v2r.service.formatting import format_count
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import DecisionPrompt, PageRecord, Request, Result
lazy from v2r.browser.network.backend import Access

WorkflowOperation = Callable[[Sequence[Listener], DecisionPrompt | None], Result]


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()


def run_and_report(
    project: Project, operation: WorkflowOperation, as_json: bool, resume_command: str | None = None
) -> Result:
    """Run `operation` and print its result. `resume_command` replaces `v2r resume` in the Ctrl-C hint."""
    with (
        ProgressDisplay() as progress,
        _handle_stop_signals(progress, lambda: resume_command or _get_resume_command(project)),
    ):

        def request_decisions(gate: Gate, records: Sequence[PageRecord]) -> dict[str, Decision]:
            with progress.pause_spinner():
                return _prompt_decisions(gate, records)

        result = operation([progress.show_event], request_decisions if is_interactive() else None)
    if as_json:
        print_json({**result.model_dump(exclude={"pages"}), "pages": [serialize_page(page) for page in result.pages]})
    else:
        print_result(project, result)
    return result


def confirm_backend(project: Project, request: Request) -> None:
    """Confirm that the backend is disposable, since exploration clicks Delete too. `--yes` does not imply this."""
    if request.disposable_backend or not is_interactive():
        return
    api = request.api or project.profile.api
    if Access(api, request.allow_writes).needs_confirmation:
        question = f"V2R will click every control against {api}, Delete included. Is that backend disposable?"
        request.disposable_backend = typer.confirm(question, err=True)


def _prompt_decisions(gate: Gate, records: Sequence[PageRecord]) -> dict[str, Decision]:
    print_waiting(gate, records)
    proven = [record for record in records if gate == "G0" or record.has_passed("G3")]
    pages = format_count(len(proven), "page")
    question = f"Approve the plan for {pages}?" if gate == "G0" else f"Deliver the {pages} that passed?"
    choice = _prompt_choice(f"{question} yes, no, one by one, or later", "ynol") if proven else "o"
    if choice == "o":
        choices = {record.route: _prompt_choice(f"{record.route}: yes, no, or later", "ynl") for record in records}
    else:
        choices = {record.route: choice for record in proven}
    return {
        route: Decision(approved=letter == "y", by="terminal") for route, letter in choices.items() if letter != "l"
    }


def _prompt_choice(question: str, letters: str) -> str:
    while True:
        print(f"{question} [{'/'.join(letters)}] ", end="", file=sys.stderr, flush=True)
        if (letter := sys.stdin.readline().strip().lower()[:1] or "l") in letters:
            return letter


def _get_resume_command(project: Project) -> str:
    return format_command(project, "resume") if project.load_last_request() else "the same command"


@contextmanager
def _handle_stop_signals(progress: ProgressDisplay, get_resume_command: Callable[[], str]) -> Iterator[None]:
    """On SIGINT or SIGTERM, terminate child processes and exit without unwinding.

    Unwinding could store a killed subprocess as a page failure. All other state is on disk.
    """

    def handle_signal(number: int, frame: FrameType | None) -> None:
        for name in handlers:
            signal.signal(name, signal.SIG_IGN)
        for _ in range(3):  # A thread may start another subprocess in the meantime.
            terminate_processes(list_descendants())
        os.write(
            sys.stderr.fileno(),
            f"{progress.cursor_reset}\nStopped. To continue, run: {get_resume_command()}\n".encode(),
        )
        os._exit(128 + number)

    handlers = {name: signal.getsignal(name) for name in (signal.SIGINT, signal.SIGTERM)}
    for name in handlers:
        signal.signal(name, handle_signal)
    try:
        yield
    finally:
        for name, handler in handlers.items():
            signal.signal(name, handler)
