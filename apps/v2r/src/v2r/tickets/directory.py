"""Ticket storage: one Markdown file per ticket, and one JSON file with the survey's results."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel, ValidationError

from knowledge import UnreadableFile, read_text
from v2r.core.errors import UserError
from v2r.core.files import write_atomically
from v2r.core.gaps import load_gap_codes
from v2r.tickets.answer_text import read_answer
from v2r.tickets.markdown import read_identity, refresh_survey_block, render_index, render_ticket
from v2r.tickets.ticket import (
    Facts,
    Problem,
    Ticket,
    check_decision_allowed,
    create_ticket_id,
    derive_state,
    get_sort_key,
)

INDEX = "README.md"


class _SurveyFile(BaseModel):
    format: Literal[1] = 1
    tickets: dict[str, Facts] = {}


class TicketDirectory:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._facts_file = path / ".survey.json"
        self._last_read: tuple[bytes, dict[str, Facts]] = (b"", {})

    def get_ticket_path(self, ticket: str) -> Path:
        return self.path / f"{ticket}.md"

    def read_facts(self) -> dict[str, Facts]:
        content = self._facts_file.read_bytes() if self._facts_file.exists() else b""
        if content != self._last_read[0]:
            try:
                self._last_read = content, _SurveyFile.model_validate_json(content).tickets if content else {}
            except ValidationError as error:
                cause = f"{self._facts_file} is damaged, or from a newer V2R."
                raise UserError(cause, "Remove it and survey again. The answers are in the Markdown files.") from error
        return self._last_read[1]

    def read_all(self) -> tuple[list[Ticket], list[Problem]]:
        """Return the ranked tickets and the parse problems. An unparsable ticket is listed without an answer."""
        facts = self.read_facts()
        names = {path.stem for path in self.path.glob("[!.]*.md") if path.name != INDEX}
        read = [self.read_ticket(name, facts) for name in sorted(names | set(facts))]
        tickets = sorted((ticket for ticket in read if isinstance(ticket, Ticket)), key=get_sort_key)
        problems = [ticket.problem if isinstance(ticket, Ticket) else ticket for ticket in read]
        return tickets, [problem for problem in problems if problem]

    def read_ticket(self, name: str, known: dict[str, Facts]) -> Ticket | Problem:
        path, facts, answer, problem = self.get_ticket_path(name), known.get(name), None, None
        try:
            if facts is None or path.exists():
                text = read_text(path)
                identity = read_identity(text, path)
                if (expected_id := create_ticket_id(identity.code, identity.subject)) != name:
                    raise UnreadableFile(path, 2, f"This code and subject belong in {expected_id}.md. Undo the change.")
                facts = facts or _create_default_facts(identity.code, identity.subject)
                answer = read_answer(text, path)
        except UnreadableFile as error:
            problem = Problem(path=path, line=error.line, message=error.reason)
            if facts is None:
                return problem
        if reasons := check_decision_allowed(facts, answer):
            facts = facts.model_copy(update={"refusals": reasons})
        state = derive_state(facts, answer)
        return Ticket(**dict(facts), id=name, path=path, answer=answer, problem=problem, state=state)

    @contextmanager
    def edit_facts(self) -> Iterator[dict[str, Facts]]:
        """Yield the facts for modification under a file lock, then write the changes to the ticket files."""
        self.path.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path / ".lock"):
            before = self.read_facts()
            after = {name: facts.model_copy() for name, facts in before.items()}
            yield after
            for name, facts in after.items():
                self._refresh_file(self.get_ticket_path(name), before.get(name), facts)
            _write_if_changed(self._facts_file, _SurveyFile(tickets=after).model_dump_json(indent=1))
            _write_if_changed(self.path / INDEX, render_index(self.read_all()[0]))

    def _refresh_file(self, path: Path, before: Facts | None, facts: Facts) -> None:
        if not path.exists():
            write_atomically(path, render_ticket(facts))
        elif facts != before:
            try:
                text = read_text(path)
            except UnreadableFile:
                return  # `read_ticket` reports the error. The file must not be overwritten.
            if (new := refresh_survey_block(text, before, facts)) != text:
                write_atomically(path, new)


def _create_default_facts(code: str, subject: str) -> Facts:
    """Return facts for a ticket file that has no survey record, such as one copied from another machine."""
    known = load_gap_codes().get(code)
    if known is None:
        return Facts(code=code, subject=subject, kind="run", message=subject)
    return Facts(code=code, subject=subject, kind=known.kind, message=known.message.format(subject), fix=known.fix)


def _write_if_changed(path: Path, text: str) -> None:
    if not path.exists() or path.read_bytes() != text.encode():
        write_atomically(path, text)
