"""Converts a ticket's `map` answer into a knowledge entry, and submits it for admission."""

from knowledge import Entry, KnowledgeBase, View
from v2r.stacks.catalog import get_stack_lineage
from v2r.stacks.sources import EvidenceSources
from v2r.tickets.ticket import Answer, Facts, get_entry_key


def get_answer_key(facts: Facts, answer: Answer) -> str | None:
    return answer.key or get_entry_key(facts.code, facts.subject)


def create_entry(facts: Facts, answer: Answer, stack: str, sources: EvidenceSources, author: str) -> Entry:
    """Raise `ValueError` if neither `answer` nor the gap determines an entry key."""
    key = get_answer_key(facts, answer)
    if key is None:
        raise ValueError(
            "This gap names no entry to map. Give a line such as 'Key: prop:el-table:sort-by' if a library causes it. "
            "Otherwise drop it, leave it to a worker, or do it by hand."
        )
    evidence = [sources.parse_citation(citation) for citation in answer.evidence]
    payload = answer.mapping or {}
    return Entry(stack=stack, key=key, author=author, note=answer.reason, payload=payload, evidence=evidence)


def submit_entry(knowledge: KnowledgeBase, entry: Entry, scope: str) -> list[str]:
    """Return the reasons for rejecting `entry`. Only an admitted entry is stored."""
    judged = knowledge.judge(entry)
    if judged.status == "admitted":
        knowledge.submit(judged, "project" if _is_used_by_other_projects(knowledge, entry) else scope)
    return judged.reasons


def explain_ineffective_entries(view: View, key: str) -> list[str]:
    """Return why the entries under `key` are not effective: stale, rejected or in conflict."""
    if key in view.effective:
        return []
    reasons = []
    for record in view.records:
        if record.entry.key == key and record.entry.status != "proposed":
            reason = " ".join(record.entry.reasons) or "Another file of its layer says otherwise."
            status = "in conflict" if record.entry.status == "admitted" else record.entry.status
            reasons.append(f"The entry {record.path} is {status}. {reason}")
    return reasons


def _is_used_by_other_projects(knowledge: KnowledgeBase, entry: Entry) -> bool:
    """Whether the home layer's entry for this key cites other projects' fact sources, and so must not be replaced."""
    return any(
        record.layer == "home" and record.entry.key == entry.key and cited.origin not in knowledge.sources
        for record in knowledge.view(*get_stack_lineage(entry.stack)).records
        for cited in record.entry.evidence
    )
