"""Decisions for G0 and G4, in order of precedence: stored answers, `--yes`, an interactive prompt."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from anyio import to_thread
from pydantic import JsonValue

from flow_core import Flow, Run, Waiting
from v2r.core.findings import Gate
from v2r.gates.decisions import Decision
from v2r.workflow.page_state import PageState
from v2r.workflow.store.records import DecisionPrompt
from v2r.workflow.store.rejections import RejectionStore


class StoredAnswers(NamedTuple):
    last: Decision | None
    open_id: str | None
    """The id of the unanswered node, or None if the question is approved."""


async def read_answers(flow: Flow, gate: Gate, question: JsonValue) -> StoredAnswers:
    """Replay the answers to `question`. A refused question is asked again, so that a rejection can be revoked."""
    last: Decision | None = None
    while not (last and last.approved):
        try:
            last = await flow.ask(gate, question, returns=Decision)
        except Waiting as waiting:
            (open_id,) = waiting.questions
            return StoredAnswers(last, open_id)
    return StoredAnswers(last, None)


@dataclass(frozen=True)
class Approver:
    rejections: RejectionStore
    has_yes_option: bool
    prompt: DecisionPrompt | None

    async def collect_decisions(
        self, gate: Gate, questions: Mapping[PageState, JsonValue], is_covered_by_yes: Callable[[PageState], bool]
    ) -> dict[PageState, Decision | None]:
        """An approval applies to one question. A rejection applies to the page, and overrides `--yes`."""
        decisions: dict[PageState, Decision | None] = {}
        open_ids: dict[PageState, str | None] = {}

        async def store_answer(page: PageState, decision: Decision) -> None:
            if not decision.approved:
                self.rejections.add_rejection(page.record, gate, decision)
            Run(page.flow.directory).answer(str(open_ids[page]), decision)
            decisions[page] = decision
            await read_answers(page.flow, gate, questions[page])

        for page, question in questions.items():
            decisions[page], open_ids[page] = await read_answers(page.flow, gate, question)
            if (stored := decisions[page]) and not stored.approved and not self.rejections.get_rejection(page.route):
                self.rejections.add_rejection(page.record, gate, stored)
            rejection = self.rejections.get_rejection(page.route)
            # A page that was rejected at G4 may pass G0, so that a person who reconsiders sees current evidence.
            may_pass = not rejection or (gate, rejection.gate) == ("G0", "G4")
            if decisions[page] is None and may_pass and self.has_yes_option and is_covered_by_yes(page):
                await store_answer(page, Decision(approved=True, by="--yes"))
            if rejection and not (may_pass and decisions[page]):
                decisions[page] = rejection
        undecided = {page.route: page for page in questions if decisions[page] is None}
        if undecided and self.prompt and not self.has_yes_option:
            for page in undecided.values():
                page.set_waiting_for(gate)
            answers = await to_thread.run_sync(self.prompt, gate, [page.record for page in undecided.values()])
            for route, decision in answers.items():
                await store_answer(undecided[route], decision)
        for page, outcome in decisions.items():
            page.set_waiting_for(None if outcome and outcome.approved else gate)
        return decisions
