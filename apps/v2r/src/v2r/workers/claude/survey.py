"""Researches a ticket with Claude Code. The model proposes an entry, and deterministic code decides on admission."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import Self

from anyio import to_thread
from pydantic import BaseModel, ConfigDict, Field, JsonValue

from knowledge import Entry, Evidence
from v2r.config.home import Home
from v2r.config.models import load_models
from v2r.core.errors import UserError
from v2r.core.gaps import Gap
from v2r.core.secret_files import is_secret
from v2r.stacks.payload import SCHEMAS, PayloadExtras
from v2r.tickets import admission
from v2r.tickets.store import TicketStore
from v2r.tickets.ticket import Answer, create_ticket_id, get_entry_key
from v2r.workers.claude.normalise import normalise_value
from v2r.workers.claude.prompt_templates import render_prompt
from v2r.workers.claude.turn_runner import TurnRunner, TurnScope
from v2r.workers.interface import Outcome, Usage

MAX_ATTEMPTS = 2
AUTHOR = "a survey worker (model-proposed)"


class Citation(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    source: str
    path: str
    lines: str = Field(pattern=r"^\d+(-\d+)?$")
    excerpt: str


class Research(BaseModel):
    mapping: dict[str, JsonValue] | None
    note: str = ""
    evidence: list[Citation] = []


class ClaudeResearcher:
    def __init__(self, runner: TurnRunner, tickets: TicketStore) -> None:
        self._runner, self._tickets = runner, tickets

    async def research_gaps(self, gaps: Sequence[Gap], directory: Path) -> Outcome:
        key = get_entry_key(gaps[0].code, gaps[0].subject)
        if key is None:
            return Outcome(text="No mapping closes this kind of gap.")
        sources, schema = dict(self._tickets.sources), SCHEMAS[key.partition(":")[0]].model_json_schema()
        # `cwd` is an empty subdirectory, because `directory` contains the worker's transcripts.
        scope = TurnScope("survey", directory.name, directory, directory / "desk", list(sources.values()))
        scope.cwd.mkdir(parents=True, exist_ok=True)
        question = render_prompt("survey", key=key, gaps=gaps, sources=sources, schema=schema)
        request, usage = question, Usage()
        for _ in range(MAX_ATTEMPTS):
            outcome = await self._runner.run_turn(scope, request, None if request == question else lambda: question)
            research, extra = await normalise_value(self._runner, scope, outcome.text, Research)
            usage += outcome.usage + extra
            try:
                verdict = await to_thread.run_sync(self._submit_entry, gaps[0], key, research)
                break
            except ValueError as error:
                verdict, request = f"Refused: {error}", render_prompt("survey-again", reasons=str(error))
        return Outcome(text=verdict, usage=usage, session_id=outcome.session_id)

    async def __aenter__(self) -> Self:
        await self._runner.__aenter__()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._runner.__aexit__(*error)

    def _submit_entry(self, gap: Gap, key: str, research: Research | str) -> str:
        """Submit or propose the entry. Raises `ValueError` with the reasons if it is refused."""
        if isinstance(research, str):
            raise ValueError(research)
        if research.mapping is None:
            return f"No mapping was found. {research.note}"
        for citation in research.evidence:
            # Any other source would be fetched from npm, under a name that the model chose.
            if citation.source not in list(self._tickets.sources) or is_secret(PurePosixPath(citation.path)):
                raise ValueError(f"{citation.source}/{citation.path} is not a readable file of a fact source.")
        evidence = [Evidence(**dict(citation)) for citation in research.evidence]
        entry = Entry(
            stack=self._tickets.stack,
            key=key,
            author=AUTHOR,
            note=research.note,
            payload=research.mapping,
            evidence=evidence,
        )
        needs_confirmation = _contains_drop(research.mapping) or any(
            research.mapping.get(name) for name in PayloadExtras.model_fields
        )
        knowledge = self._tickets.knowledge
        if (
            reasons := knowledge.judge(entry).reasons
            if needs_confirmation
            else admission.submit_entry(knowledge, entry, "home")
        ):
            raise ValueError("\n".join(reasons))
        if not needs_confirmation:
            return f"Admitted {key}."
        answer = Answer(
            decision="map", reason=research.note, mapping=research.mapping, evidence=list(map(str, evidence))
        )
        try:
            self._tickets.propose_answer(create_ticket_id(gap.code, gap.subject), answer, AUTHOR)
        except UserError as error:
            raise ValueError(str(error)) from error
        return f"Proposed {key}. It drops something, or brings code or packages, so a person must confirm it."


def _contains_drop(value: JsonValue) -> bool:
    """Evidence can't justify a `drop`, so a person must confirm it."""
    return isinstance(value, dict) and (isinstance(value.get("drop"), str) or any(map(_contains_drop, value.values())))


def open_researcher(home: Home, project: str, stack: str, fact_sources: Sequence[Path]) -> ClaudeResearcher | None:
    models = load_models(home)
    if not models.has_worker("survey"):
        return None
    return ClaudeResearcher(TurnRunner(home, project, models), TicketStore(home.root, project, stack, fact_sources))
