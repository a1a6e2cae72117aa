"""Renders a ticket as Markdown. V2R rewrites only the block between two markers; the user owns the rest."""

import re
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from knowledge import UnreadableFile, dump_yaml, parse_yaml
from v2r.tickets.answer_text import HEADING, format_answer, render_blank_answer
from v2r.tickets.ticket import Facts, Ticket

_BEGIN = "<!-- From here to 'end of survey', each survey rewrites the text. -->"
_END = "<!-- end of survey -->"
_BLOCK = re.compile(rf"^{re.escape(_BEGIN)} *\n(.*?)^{re.escape(_END)} *$", re.DOTALL | re.MULTILINE)
_FRONT_MATTER = re.compile(r"\s*--- *\n(.*?)^--- *$", re.DOTALL | re.MULTILINE)
MAX_LISTED = 50


class Identity(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    format: Literal[1]
    code: str
    subject: str


def render_ticket(facts: Facts) -> str:
    identity = dump_yaml(Identity(format=1, code=facts.code, subject=facts.subject).model_dump())
    head = f"---\n{identity}---\n\n# {facts.code}: {format_code_span(facts.subject)}\n\n"
    answer = f"{HEADING}\n\n{render_blank_answer(facts.code, facts.subject)}"
    return f"{head}{_BEGIN}\n{_render_survey_block(facts)}{_END}\n\n{answer}\n## Notes\n"


def read_identity(text: str, path: Path) -> Identity:
    front = _FRONT_MATTER.match(text)
    if front is None:
        raise UnreadableFile(path, 1, "The lines between --- at the top are missing, so this is no ticket.")
    return parse_yaml(Identity, front[1], path, first_line=2)


def refresh_survey_block(text: str, before: Facts | None, now: Facts) -> str:
    """Rewrite the survey block of `text`, if any. Lines that the user added inside it move below it."""
    block = _BLOCK.search(text)
    if block is None:
        return text
    new = _render_survey_block(now)
    generated_lines = {
        _normalize_line(line) for line in (new + (_render_survey_block(before) if before else "")).split("\n")
    }
    user_lines = [line for line in block[1].split("\n") if _normalize_line(line) not in generated_lines]
    preserved = "\n\n" + "\n".join(user_lines) if user_lines else ""
    return f"{text[: block.start()]}{_BEGIN}\n{new}{_END}{preserved}{text[block.end() :]}"


def render_index(tickets: Sequence[Ticket]) -> str:
    rows = [
        f"| [{ticket.id}]({ticket.path.name}) | {ticket.state} | {len(ticket.pages)} | {len(ticket.uses)} |"
        for ticket in tickets
    ]
    head = ["# Tickets", "", "Ranked by the pages that they block. Each survey rewrites this file.", ""]
    return "\n".join([*head, "| Ticket | State | Pages | Uses |", "|---|---|---|---|", *rows, ""])


def format_code_span(text: str) -> str:
    """Escape `text`, so that it is not interpreted as Markdown or HTML."""
    text = " ".join(text.split())
    ticks = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{ticks} {text} {ticks}" if "`" in text or not text else f"`{text}`"


def _render_survey_block(facts: Facts) -> str:
    parts = [_format_code_block(f"{facts.message}\n{facts.fix}")]
    parts += [_format_code_block(facts.details)] if facts.details else []
    if not facts.present:
        parts.append("This no longer holds." if facts.kind == "run" else "The last survey no longer met this gap.")
    if facts.refusals:
        parts += ["## Why the answer has no effect", _format_code_block("\n".join(facts.refusals))]
    if facts.drafts:
        parts += ["## Files to finish by hand", _format_list([format_code_span(path) for path in facts.drafts])]
    if facts.proposal:
        author = format_code_span(facts.proposal.by)
        note = f"Proposed by {author}. To take it, run `v2r tickets confirm` with this ticket."
        parts += ["## Proposal", note, _format_code_block(format_answer(facts.proposal.answer))]
    if facts.pages:
        parts += [
            f"## Pages that need it ({len(facts.pages)})",
            _format_list([format_code_span(page) for page in facts.pages]),
        ]
    if facts.uses:
        uses = [f"{format_code_span(f'{use.file}:{use.line}')} {format_code_span(use.excerpt)}" for use in facts.uses]
        parts += [f"## Where it is used ({len(uses)})", _format_list(uses)]
    return "\n" + "\n\n".join(parts) + "\n\n"


def _format_list(items: list[str]) -> str:
    more = [f"and {len(items) - MAX_LISTED} more"] if len(items) > MAX_LISTED else []
    return "\n".join(f"- {item}" for item in items[:MAX_LISTED] + more)


def _format_code_block(text: str) -> str:
    return textwrap.indent(text.strip(), "    ")


def _normalize_line(line: str) -> str:
    """Ignore whitespace and bullets, which an editor's formatter may change."""
    return " ".join(re.findall(r"\w+", line))
