"""Deterministic admission of entries."""

from collections.abc import Callable, Iterable

from knowledge.entry import Entry
from knowledge.evidence import BadEvidence, Sources, read_evidence

type Rule = Callable[[Entry, list[str]], Iterable[str]]
"""A custom check. It receives the entry and the text of each piece of evidence, and returns rejection reasons."""


def find_rejection_reasons(entry: Entry, sources: Sources, rule: Rule | None = None) -> list[str]:
    """Return the reasons to reject `entry`: none if its evidence matches `sources` and `rule` accepts it."""
    if not entry.evidence:
        return ["It cites no evidence."]
    texts, reasons = [], []
    for evidence in entry.evidence:
        try:
            texts.append(read_evidence(evidence, sources))
        except BadEvidence as error:
            reasons.append(str(error))
    return reasons or list(rule(entry, texts) if rule else [])
