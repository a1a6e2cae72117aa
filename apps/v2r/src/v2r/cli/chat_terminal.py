"""The conversation's front end for a terminal or a pipe."""

import json
import re
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import wait
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import takewhile

lazy from prompt_toolkit import PromptSession
lazy from prompt_toolkit.completion import Completer, WordCompleter
lazy from prompt_toolkit.history import InMemoryHistory
lazy from prompt_toolkit.input import Input, create_input

from v2r.agent.commands import COMMANDS
from v2r.agent.conversations import ConversationService, Outcome
from v2r.agent.events import Event, Question
from v2r.cli.output import create_console
from v2r.core.errors import UserError
from v2r.service.projects import load_project
from v2r.service.tickets import open_ticket_store

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_REPLIES = {"y": "/yes", "yes": "/yes", "n": "/no", "no": "/no"}
_KEY_POLL_SECONDS = 0.05
_EXIT_COMMANDS = ("/exit", "/quit")


@dataclass
class ChatTerminal:
    service: ConversationService
    session_id: str
    quiet: bool = False

    def run_conversation(self) -> list[Outcome]:
        """Read messages until EOF. Return the outcomes of piped messages, which determine the exit code."""
        if not sys.stdin.isatty():
            lines = takewhile(lambda line: line not in _EXIT_COMMANDS, map(str.strip, sys.stdin))
            return [self.send_message(line) for line in lines if line]
        self._print_greeting()
        for line in self._read_lines():
            try:
                self.send_message(line)
            except UserError as error:
                _print_note(str(error), "red")
        _print_note(f"To go on later: v2r chat --session {self.session_id} --home {self.service.home.root}")
        return []

    def send_message(self, text: str) -> Outcome:
        """Run one turn. Ctrl-C cancels it; a second Ctrl-C exits immediately."""
        if self.service.get_session(self.session_id).question:
            text = _REPLIES.get(text.strip().lower(), text)
        # All steps are on disk. Exiting at once prevents a killed subprocess from being stored as a page failure.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        with ExitStack() as stack:
            keys = stack.enter_context(_open_raw_input()) if sys.stdin.isatty() else None
            outcome = self.service.start_turn(self.session_id, text, self._print_event)
            while keys and not wait([outcome], _KEY_POLL_SECONDS).done:
                if any(press.key == "c-c" for press in keys.read_keys()):
                    self.service.cancel_turn(self.session_id)
                    break
        return outcome.result()

    def _print_greeting(self) -> None:
        session = self.service.get_session(self.session_id)
        _print_note(
            f"{session.project or session.workspace}. /help lists the commands, Ctrl-C cancels a turn, Ctrl-D leaves."
        )
        if session.question:
            _print_question(session.question)
        elif session.state == "interrupted":
            _print_note("The last turn was interrupted. /resume goes on with it.", "yellow")

    def _read_lines(self) -> Iterator[str]:
        # Build the history from stored events, in which secrets are masked.
        recent = reversed(self.service.list_sessions()[:10])
        history = [
            event.text
            for session in recent
            for _, event in self.service.read_events(session.id)
            if event.kind == "user"
        ]
        prompt: PromptSession[str] = PromptSession(history=InMemoryHistory(history), complete_while_typing=False)
        while True:
            try:
                line = prompt.prompt("> ", completer=self._build_completer()).strip()
            except KeyboardInterrupt:
                continue
            except EOFError:
                return
            if line in _EXIT_COMMANDS:
                return
            if line:
                yield line

    def _build_completer(self) -> Completer:
        words = [*COMMANDS, _EXIT_COMMANDS[0]]
        if name := self.service.get_session(self.session_id).project:
            with suppress(UserError):
                project = load_project(self.service.home, name)
                if survey := project.load_last_survey():
                    words += [page.route for page in survey.pages] + list(
                        open_ticket_store(project).directory.read_facts()
                    )
        return WordCompleter(words, WORD=True)

    def _print_event(self, event: Event) -> None:
        if event.kind in ("text", "answer", "output", "restart") and self.quiet:
            return
        if event.kind == "text":
            print(_replace_control_characters(event.text), end="", flush=True)
        elif event.kind == "answer":
            print(flush=True)
        elif event.kind == "restart":
            print("\n(The connection broke, so the answer starts again.)", flush=True)
        elif event.kind == "output":
            print(_replace_control_characters(event.text), flush=True)
        elif event.kind == "call":
            _print_note(f"{event.text} {json.dumps(event.data['arguments'], ensure_ascii=False)[:160]}")
        elif event.kind == "progress" or (event.kind == "result" and event.text.startswith("Error")):
            _print_note(event.text)
        elif event.kind == "error":
            _print_note(event.text, "red")
        elif event.kind == "question":
            _print_question(
                Question.model_validate(
                    {"kind": event.data["about"], "text": event.text, "detail": event.data["detail"]}
                )
            )


@contextmanager
def _open_raw_input() -> Iterator[Input]:
    """In raw mode Ctrl-C is a key, so child processes get no SIGINT. Other keys are discarded: none may answer."""
    keys = create_input()
    with keys.raw_mode():
        yield keys


def _print_question(question: Question) -> None:
    _print_note(question.detail, "none")
    _print_note(f"{question.text} [y/n]", "bold")


def _print_note(text: str, style: str = "dim") -> None:
    if text:
        create_console(stderr=True).print(_replace_control_characters(text), style=style, soft_wrap=True)


def _replace_control_characters(text: str) -> str:
    """Escape sequences in an answer or a diff could overwrite the text that the user is asked to approve."""
    return _CONTROL_CHARACTERS.sub("\ufffd", text.replace("\r\n", "\n"))
