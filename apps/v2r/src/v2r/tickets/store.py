"""A project's tickets, and their effect on the next conversion and on G0. All interfaces use this module."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from pydantic import BaseModel

from knowledge import KnowledgeError, UnreadableFile, read_text
from v2r.core.conversion import ConvertedFile, HostedLibrary
from v2r.core.errors import UserError
from v2r.core.files import write_atomically
from v2r.core.findings import Finding
from v2r.core.gaps import Gap
from v2r.core.git.ignore_rules import ensure_ignored
from v2r.core.validation import suggest_match
from v2r.stacks.catalog import find_shipped_stacks, get_stack_lineage, normalize_stack_name
from v2r.stacks.load import load_mappings, open_knowledge
from v2r.stacks.mapping import Mappings
from v2r.stacks.sources import EvidenceSources
from v2r.tickets import admission
from v2r.tickets.answer_text import find_field_line, render_blank_answer, write_answer
from v2r.tickets.blocking import create_blocking_finding
from v2r.tickets.census import Census, TicketSummary, count_mapped, group_gaps_by_ticket
from v2r.tickets.directory import TicketDirectory
from v2r.tickets.hosted import create_hosted_facts
from v2r.tickets.manual_edits import IncompleteEditError, ManualEdits
from v2r.tickets.markdown import render_ticket
from v2r.tickets.pages import PageTickets
from v2r.tickets.style_review import Selector, find_style_rules, render_style_review
from v2r.tickets.ticket import Answer, Decision, Facts, Problem, Proposal, Ticket, create_ticket_id, get_entry_key


class Harvest(BaseModel):
    settled: list[str] = []
    """The ids of all settled tickets."""
    admitted: list[str] = []
    """The ids of the tickets whose mappings this harvest admitted."""
    problems: list[Problem] = []


class TicketStore:
    def __init__(self, home: Path, project: str, stack: str, fact_sources: Sequence[Path]) -> None:
        self.project = project
        self.stack = normalize_stack_name(stack)
        self._scope = (self.stack, home, project, fact_sources)
        self.knowledge = open_knowledge(*self._scope)
        self.sources = EvidenceSources(fact_sources)
        self.directory = TicketDirectory(home / "tickets" / project)
        self.manual_edits = ManualEdits(home / "projects" / project / "by-hand")
        self.pages = PageTickets(self.directory, self.manual_edits)

    def list_tickets(self) -> tuple[list[Ticket], list[Problem]]:
        return self.directory.read_all()

    def get_ticket(self, name: str) -> Ticket:
        """`name` is a ticket's id, its file name, or a subject that only one ticket has."""
        facts = self.directory.read_facts()
        if name in facts and isinstance(ticket := self.directory.read_ticket(name, facts), Ticket):
            return ticket
        tickets, _ = self.list_tickets()
        matches = [ticket for ticket in tickets if name in (ticket.id, ticket.subject, ticket.path.name)]
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise UserError(f"Several tickets are about {name}.", f"Name one: {', '.join(t.id for t in matches)}.")
        hint = suggest_match(name, [ticket.id for ticket in tickets]) or "`v2r tickets` lists them."
        raise UserError(f"The project {self.project} has no ticket {name}.", hint)

    def answer_ticket(self, name: str, answer: Answer, by: str) -> Ticket:
        """Write the user's `answer` into the ticket's file. A mapping that admission rejects changes nothing."""
        ticket = self._validate_answer(name, answer)
        with self.directory.edit_facts() as facts:
            try:
                text = read_text(ticket.path) if ticket.path.exists() else render_ticket(ticket)
            except UnreadableFile as error:
                raise UserError(str(error), "Save the ticket as UTF-8.") from error
            write_atomically(
                ticket.path, write_answer(text, answer, by, render_blank_answer(ticket.code, ticket.subject))
            )
            ticket_facts = facts.setdefault(ticket.id, _extract_facts(ticket))
            ticket_facts.proposal, ticket_facts.refusals = None, []
            if answer.decision == "map":
                self._admit_mapping(ticket.id, ticket_facts, answer)
        return self.get_ticket(ticket.id)

    def propose_answer(self, name: str, answer: Answer, by: str) -> Ticket:
        """Evidence in an npm package is checked only on confirmation, so that a model can't trigger a download."""
        cites_package = any(re.search(r"@\d+\.\d+\.\d+", cited) for cited in answer.evidence)
        ticket = self.get_ticket(name) if cites_package else self._validate_answer(name, answer)
        with self.directory.edit_facts() as facts:
            facts.setdefault(ticket.id, _extract_facts(ticket)).proposal = Proposal(answer=answer, by=by)
        return self.get_ticket(ticket.id)

    def confirm_proposal(self, name: str) -> Ticket:
        ticket = self.get_ticket(name)
        if ticket.proposal is None:
            raise UserError(f"Nothing is proposed for {ticket.id}.", f"Write an answer in {ticket.path}.")
        return self.answer_ticket(ticket.id, ticket.proposal.answer, f"a person, who confirmed {ticket.proposal.by}")

    def decline_proposal(self, name: str) -> Ticket:
        ticket = self.get_ticket(name)
        with self.directory.edit_facts() as facts:
            facts.setdefault(ticket.id, _extract_facts(ticket)).proposal = None
        return self.get_ticket(ticket.id)

    def harvest_answers(self, again: Iterable[str] = ()) -> Harvest:
        """Admit new mappings. The evidence of an admitted mapping is rehashed only for the tickets in `again`."""
        rehashed_ids = {self.get_ticket(name).id for name in again}
        if not self.directory.path.exists():
            return Harvest()
        admitted = []
        with self.directory.edit_facts() as facts:
            mapped = []
            for ticket in self.list_tickets()[0]:
                ticket_facts = facts.setdefault(ticket.id, _extract_facts(ticket))
                if ticket.answer and ticket.answer.decision == "map":
                    if ticket_facts.admitted != ticket.answer.compute_digest() or ticket.id in rehashed_ids:
                        admitted += [ticket.id] if self._admit_mapping(ticket.id, ticket_facts, ticket.answer) else []
                    mapped.append((ticket.id, ticket_facts, ticket.answer))
                elif ticket.answer and ticket.answer.decision != "hand":
                    ticket_facts.refusals = []
            view = self.knowledge.view(*get_stack_lineage(self.stack))
            for name, ticket_facts, answer in mapped:
                key = admission.get_answer_key(ticket_facts, answer)
                if key and ticket_facts.admitted == answer.compute_digest():
                    advice = f"Check the cited lines, then run: v2r tickets harvest --again {name}"
                    reasons = admission.explain_ineffective_entries(view, key) or [
                        "Its entry is gone from the knowledge."
                    ]
                    ticket_facts.refusals = [] if key in view.effective else [*reasons, advice]
        tickets, problems = self.list_tickets()
        problems += [_describe_refusal(t) for t in tickets if t.refusals and t.answer and t.answer.decision == "map"]
        return Harvest(settled=[t.id for t in tickets if t.state == "settled"], admitted=admitted, problems=problems)

    def load_mappings(self) -> Mappings:
        mappings = load_mappings(*self._scope)
        mappings.dropped |= {(t.code, t.subject): t.answer.reason for t in self._list_by_decision("drop") if t.answer}
        return mappings

    def apply_manual_edits(self, files: Sequence[ConvertedFile]) -> list[ConvertedFile]:
        """Return `files` with the completed manual edits replacing the compiler's drafts."""
        by_hand = {(ticket.code, ticket.subject) for ticket in self._list_by_decision("hand")}
        opened = self.pages.list_manual_sources()
        applied = []
        for file in files:
            gaps = [gap for gap in file.gaps if (gap.code, gap.subject) in by_hand]
            try:
                applied.append(self.manual_edits.apply_edits(file, gaps) if gaps or file.source in opened else file)
            except IncompleteEditError:
                applied.append(file)  # The file keeps its gaps, and `sync_with_gaps` records the reason.
        return applied

    def sync_with_gaps(
        self, files: Sequence[ConvertedFile], pages: Mapping[str, Iterable[str]], hosted: Iterable[HostedLibrary] = ()
    ) -> Census:
        """Write a ticket for each distinct gap in `files` and each of `hosted`, preserving answers and notes."""
        current_gaps = group_gaps_by_ticket(files, pages)
        current = current_gaps | {
            create_ticket_id(each.code, each.subject): each for each in map(create_hosted_facts, hosted)
        }
        if current or self.directory.path.exists():
            view = self.knowledge.view(*get_stack_lineage(self.stack))
            with self.directory.edit_facts() as facts:
                answers = {ticket.id: ticket.answer for ticket in self.list_tickets()[0]}
                for name, old in facts.items():
                    if name not in current and old.kind != "run":
                        old.present = False
                        old.refusals = old.refusals if (a := answers[name]) and a.decision == "map" else []
                for name, new in current.items():
                    old, answer = facts.get(name, new), answers.get(name)
                    new.admitted, new.proposal = old.admitted, old.proposal
                    if answer is None:
                        new.refusals = admission.explain_ineffective_entries(
                            view, get_entry_key(new.code, new.subject) or ""
                        )
                    elif answer.decision == "map":
                        new.refusals = old.refusals
                    elif answer.decision == "hand":
                        self._write_drafts(new, files)
                    facts[name] = new
        self.pages.write_drafts(files)
        tickets = [TicketSummary.from_ticket(ticket) for ticket in self.list_tickets()[0] if ticket.id in current_gaps]
        return Census(mapped=count_mapped(files), tickets=tickets)

    def list_class_prefixes(self) -> list[str]:
        """Assume that a library mapped through tickets names its CSS classes after its tags."""
        prefixes = [prefix for shipped in find_shipped_stacks(self.stack) for prefix in shipped.class_prefixes]
        learned_keys = [
            key
            for key, record in self.knowledge.view(*get_stack_lineage(self.stack)).effective.items()
            if record.layer != "shipped"
        ]
        return prefixes + [key.partition(":")[2] for key in learned_keys if re.fullmatch(r"component:\w+-[\w-]+", key)]

    def review_styles(self, source: Path, paths: Iterable[str]) -> list[Selector]:
        rules = find_style_rules(source, paths, self.list_class_prefixes())
        if rules or self.style_review_path.exists():
            write_atomically(self.style_review_path, render_style_review(rules))
        return rules

    @property
    def style_review_path(self) -> Path:
        return self.directory.path / "review" / "styles.md"

    def find_blocking_findings(self, gaps: Iterable[Gap], worker_configured: bool) -> list[Finding]:
        gaps = list(gaps)
        tickets = self._read_gap_tickets(gaps)
        findings = (
            create_blocking_finding(gap, tickets.get((gap.code, gap.subject)), worker_configured) for gap in gaps
        )
        return [finding for finding in findings if finding]

    def list_answer_reasons(self, gaps: Iterable[Gap]) -> list[str]:
        """Return the reasons in the answers for `gaps`, for the worker's prompt."""
        return [
            f"{t.subject}: {t.answer.reason}"
            for t in self._read_gap_tickets(gaps).values()
            if t.answer and t.answer.reason
        ]

    def open_ticket(
        self, code: str, subject: str, message: str, pages: Iterable[str] = (), details: str = ""
    ) -> Ticket:
        """Open a ticket for a run-time problem, such as a merge conflict. It stays open until `close_ticket`."""
        name = create_ticket_id(code, subject)
        with self.directory.edit_facts() as facts:
            facts[name] = Facts(
                code=code, subject=subject, kind="run", message=message, pages=sorted(pages), details=details
            )
        return self.get_ticket(name)

    def close_ticket(self, code: str, subject: str) -> None:
        name = create_ticket_id(code, subject)
        if name in self.directory.read_facts():
            with self.directory.edit_facts() as facts:
                facts[name].present = False

    def compute_fingerprint(self) -> str:
        decisions = sorted((t.id, t.answer.model_dump_json(), t.sources) for t in self.list_tickets()[0] if t.answer)
        return hashlib.sha256(repr((decisions, self.manual_edits.read_edited_files())).encode()).hexdigest()

    def _list_by_decision(self, decision: Decision) -> list[Ticket]:
        return [ticket for ticket in self.list_tickets()[0] if ticket.answer and ticket.answer.decision == decision]

    def _read_gap_tickets(self, gaps: Iterable[Gap]) -> dict[tuple[str, str], Ticket]:
        facts = self.directory.read_facts()
        read = {
            key: self.directory.read_ticket(create_ticket_id(*key), facts)
            for key in dict.fromkeys((g.code, g.subject) for g in gaps)
        }
        return {key: ticket for key, ticket in read.items() if isinstance(ticket, Ticket)}

    def _validate_answer(self, name: str, answer: Answer) -> Ticket:
        ticket = self.get_ticket(name)
        if answer.decision == "map":
            try:
                reasons = self.knowledge.judge(
                    admission.create_entry(ticket, answer, self.stack, self.sources, "")
                ).reasons
            except ValueError as error:
                reasons = [str(error)]
            if reasons:
                raise UserError(f"The mapping for {ticket.id} is refused.", "\n".join(reasons))
        return ticket

    def _admit_mapping(self, name: str, facts: Facts, answer: Answer) -> bool:
        try:
            entry = admission.create_entry(facts, answer, self.stack, self.sources, f"ticket {self.project}/{name}")
            facts.refusals = admission.submit_entry(self.knowledge, entry, answer.scope)
        except (ValueError, KnowledgeError) as error:
            facts.refusals = [str(error)]
        facts.admitted = "" if facts.refusals else answer.compute_digest()
        return not facts.refusals

    def _write_drafts(self, facts: Facts, files: Sequence[ConvertedFile]) -> None:
        for file in files:
            if any((gap.code, gap.subject) == (facts.code, facts.subject) for gap in file.gaps):
                facts.drafts += map(str, self.manual_edits.write_drafts(file))
                if any(gap.private for gap in file.gaps):  # The home directory may be committed.
                    drafts = [prefix + output for output in file.outputs for prefix in ("", ".drafts/")]
                    ensure_ignored(self.manual_edits.directory, drafts)
                try:
                    self.manual_edits.apply_edits(file, file.gaps)
                except IncompleteEditError as error:
                    facts.refusals.append(str(error))


def _extract_facts(ticket: Ticket) -> Facts:
    return Facts(**{name: getattr(ticket, name) for name in Facts.model_fields})


def _describe_refusal(ticket: Ticket) -> Problem:
    line = find_field_line(read_text(ticket.path), "evidence")
    return Problem(path=ticket.path, line=line, message=" ".join(ticket.refusals))
