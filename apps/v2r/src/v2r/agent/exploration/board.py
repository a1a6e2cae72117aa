"""An exploration's board and fact ledger. `Board` is immutable, so each update is atomic."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

from knowledge import Claim, Fact, FactLedger, Reading, RevisionConflict, Sources
from v2r.core.errors import UserError

ItemKind = Literal["frame", "constraint", "assumption", "idea", "question", "answer"]
_SIMILARITY_THRESHOLD = 0.9


class Item(BaseModel):
    id: str
    kind: ItemKind
    text: str
    round: int
    origin: str
    status: Literal["unverified", "checked", "deleted"] = "unverified"
    """`checked` means that at least one of its facts has a verdict other than `unknown`."""
    parent: str | None = None
    facts: list[str] = []
    history: list[str] = []
    """One entry per change, with the reason and the previous text."""


class Board(BaseModel):
    model_config = ConfigDict(frozen=True)

    revision: int = 0
    items: tuple[Item, ...] = ()
    ledger: FactLedger = FactLedger()

    def get_items(self, kind: ItemKind) -> list[Item]:
        return [item for item in self.items if item.kind == kind]

    def find_duplicate(self, kind: ItemKind, text: str) -> Item | None:
        """Find an item of `kind` similar to `text`. Deleted items match too, so they are not added again."""
        return next((item for item in self.get_items(kind) if _are_similar(item.text, text)), None)

    def add_item(self, kind: ItemKind, text: str, round: int, origin: str, parent: str | None = None) -> Self:
        """Return the board with a new item, or `self` if `text` is empty or a duplicate. Answers may repeat."""
        if not text.strip() or (kind != "answer" and self.find_duplicate(kind, text)):
            return self
        item = Item(
            id=f"B{len(self.items) + 1}", kind=kind, text=text.strip(), round=round, origin=origin, parent=parent
        )
        return self.model_copy(update={"revision": self.revision + 1, "items": (*self.items, item)})

    def record_readings(self, readings: Iterable[Reading]) -> Self:
        return self.model_copy(update={"ledger": self.ledger.with_readings(readings)})

    def update_item(
        self,
        expected_revision: int,
        item_id: str,
        text: str | None,
        delete: bool,
        reason: str,
        claims: list[Claim],
        sources: Sources,
    ) -> tuple[Self, list[Fact]]:
        if expected_revision != self.revision:
            raise RevisionConflict(expected_revision, self.revision)
        old = next((item for item in self.items if item.id == item_id), None)
        if old is None:
            raise UserError(f"The board has no item {item_id}.")
        if old.status == "deleted":
            raise UserError(f"{item_id} is deleted. {old.history[-1]}")
        if not (text or delete or claims):
            raise UserError("The call changes nothing.", "Give text, facts or delete.")
        if (text or delete) and not reason.strip():
            raise UserError("A new text or a deletion needs a reason, which later rounds will see.")
        item, ledger, facts = old.model_copy(deep=True), self.ledger, []
        if text and text != old.text:
            item.history.append(f"Reworded from '{old.text}': {reason}")
            item.text, item.status, item.facts = text, "unverified", []
        for claim in claims:
            ledger, fact = ledger.record_claim(claim, sources)
            facts.append(fact)
            item.facts.append(fact.id)
            item.status = item.status if fact.verdict == "unknown" else "checked"
        if delete:
            item.status = "deleted"
            item.history.append(f"Deleted: {reason}")
        items = tuple(item if other is old else other for other in self.items)
        return self.model_copy(update={"revision": self.revision + 1, "items": items, "ledger": ledger}), facts


def describe_items(items: Iterable[Item]) -> str:
    lines = []
    for item in items:
        parent_note = f" to {item.parent}" if item.parent else ""
        notes = [f"facts {', '.join(item.facts)}"] * bool(item.facts) + item.history[-1:]
        lines.append(
            " | ".join([f"{item.id} {item.kind}{parent_note}, round {item.round}, {item.status}: {item.text}", *notes])
        )
    return "\n".join(lines) or "None."


def describe_facts(facts: Iterable[Fact]) -> str:
    lines = []
    for fact in facts:
        justification = "; ".join(map(str, fact.evidence)) or fact.reason or "not checked"
        lines.append(f"{fact.id} {fact.verdict}: {fact.statement} ({justification})")
    return "\n".join(lines) or "None."


def _are_similar(left: str, right: str) -> bool:
    """Compare by words. Each Chinese character counts as a word, since Chinese has no spaces."""
    first, second = (re.findall(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+", text.casefold()) for text in (left, right))
    matcher = SequenceMatcher(None, first, second, autojunk=False)
    return matcher.quick_ratio() >= _SIMILARITY_THRESHOLD and matcher.ratio() >= _SIMILARITY_THRESHOLD
