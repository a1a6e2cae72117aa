"""The knowledge base: a merged view of layered entries, with revisioned writes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock

from knowledge.admission import Rule, find_rejection_reasons
from knowledge.entry import Entry, Revision, Status
from knowledge.entry_files import write_entry
from knowledge.errors import KnowledgeError, RevisionConflict, UnreadableFile
from knowledge.evidence import BadEvidence, Evidence, Sources, seal
from knowledge.layer import Layer


@dataclass(frozen=True)
class Record:
    """An entry and its location. The entry's status is re-evaluated, and may differ from the stored one."""

    entry: Entry
    layer: str
    path: Path


@dataclass(frozen=True)
class Conflict:
    """Admitted entries with one key and different payloads. `winner` is None if they share the top layer."""

    key: str
    records: list[Record]
    winner: Record | None


@dataclass
class View:
    records: list[Record] = field(default_factory=list)
    effective: dict[str, Record] = field(default_factory=dict)
    """The entry in effect for each key."""
    conflicts: list[Conflict] = field(default_factory=list)
    unreadable: list[UnreadableFile] = field(default_factory=list)


class KnowledgeBase:
    """`layers` are in ascending order of precedence."""

    def __init__(self, layers: Sequence[Layer], sources: Sources, rule: Rule | None = None) -> None:
        self.layers = list(layers)
        self.sources = sources
        self.rule = rule

    def view(self, *stacks: str) -> View:
        """Merge the entries of `stacks`, rechecking evidence. Within a layer, a later stack takes precedence."""
        view = View()
        candidates: dict[str, dict[tuple[int, int], list[Record]]] = defaultdict(lambda: defaultdict(list))
        for rank, layer in enumerate(self.layers):
            entries, unreadable = layer.read_entries()
            view.unreadable += unreadable
            for path, entry in entries:
                if entry.stack not in stacks:
                    continue
                record = Record(entry if layer.published else self._recheck_entry(entry), layer.name, path)
                view.records.append(record)
                if record.entry.status == "admitted":
                    candidates[entry.key][rank, stacks.index(entry.stack)].append(record)
        for key, by_rank in candidates.items():
            top = by_rank[max(by_rank)]
            winner = top[0] if _have_equal_payloads(top) else None
            if winner:
                view.effective[key] = winner
            all_records = [record for records in by_rank.values() for record in records]
            if not _have_equal_payloads(all_records):
                view.conflicts.append(Conflict(key, all_records, winner))
        return view

    def judge(self, entry: Entry) -> Entry:
        """Return `entry` with sealed evidence and the status `admitted` or `rejected`, without storing it."""
        sealed = entry.model_copy(update={"evidence": [self._try_seal(evidence) for evidence in entry.evidence]})
        reasons = find_rejection_reasons(sealed, self.sources, self.rule)
        return _with_status(sealed, "rejected" if reasons else "admitted", reasons)

    def submit(self, entry: Entry, layer: str, expected_revision: int | None = None) -> Entry:
        """Store `entry` as admitted or rejected. A rejected entry never replaces an admitted one."""
        return self._store_entry(self.judge(entry), layer, expected_revision)

    def propose(self, entry: Entry, layer: str, expected_revision: int | None = None) -> Entry:
        """Like `submit`, but an entry that passes has no effect until `admit` is called."""
        judged = self.judge(entry)
        proposal = _with_status(judged, "proposed", []) if judged.status == "admitted" else judged
        return self._store_entry(proposal, layer, expected_revision)

    def admit(self, stack: str, key: str, layer: str) -> Entry:
        """Submit the stored proposal for `key` to admission."""
        stored = self._require_entry(stack, key, layer)
        return self.submit(
            Entry(stack=stack, key=key, **dict(stored.candidate or stored.get_current_revision())), layer
        )

    def reject(self, stack: str, key: str, layer: str, reason: str) -> Entry:
        """Mark the entry for `key` as rejected. Earlier revisions stay in its history."""
        stored = self._require_entry(stack, key, layer)
        return self._store_entry(_with_status(stored, "rejected", [reason]), layer, stored.revision, displace=True)

    def _try_seal(self, evidence: Evidence) -> Evidence:
        try:
            return seal(evidence, self.sources)
        except BadEvidence:
            return evidence  # `find_rejection_reasons` reports the same error.

    def _recheck_entry(self, entry: Entry) -> Entry:
        if entry.status not in ("admitted", "stale"):
            return entry
        reasons = find_rejection_reasons(entry, self.sources, self.rule)
        return _with_status(entry, "stale" if reasons else "admitted", reasons)

    def _get_writable_layer(self, name: str) -> Layer:
        layer = next((layer for layer in self.layers if layer.name == name and not layer.published), None)
        if layer is None:
            raise KnowledgeError(f"There is no writable layer named {name}.")
        return layer

    def _require_entry(self, stack: str, key: str, layer: str) -> Entry:
        _, stored = _find_entry(self._get_writable_layer(layer), stack, key)
        if stored is None:
            raise KnowledgeError(f"The layer {layer} has no entry {key} for {stack}.")
        return stored

    def _store_entry(self, entry: Entry, layer_name: str, expected: int | None, displace: bool = False) -> Entry:
        layer = self._get_writable_layer(layer_name)
        layer.directory.mkdir(parents=True, exist_ok=True)
        with FileLock(layer.directory / ".lock"):
            path, stored = _find_entry(layer, entry.stack, entry.key)
            revision = stored.revision if stored else 0
            if expected is not None and expected != revision:
                raise RevisionConflict(expected, revision)
            if stored and _is_same_revision(stored, entry):
                return stored
            history = [*stored.history, stored.get_current_revision()] if stored else []
            entry = entry.model_copy(update={"revision": revision + 1, "history": history, "candidate": None})
            if stored and stored.status == "admitted" and entry.status != "admitted" and not displace:
                write_entry(path, stored.model_copy(update={"candidate": entry.get_current_revision()}))
            else:
                write_entry(path, entry)
            return entry


def _find_entry(layer: Layer, stack: str, key: str) -> tuple[Path, Entry | None]:
    default_path = layer.get_entry_path(stack, key)
    entries, unreadable = layer.read_entries()
    for error in unreadable:
        if error.path == default_path:
            raise error
    matches = [(path, entry) for path, entry in entries if (entry.stack, entry.key) == (stack, key)]
    if not matches and default_path.exists():
        raise UnreadableFile(default_path, 1, f"The file's entry does not have the key {key}. Rename the file.")
    return matches[0] if matches else (default_path, None)


def _with_status(entry: Entry, status: Status, reasons: list[str]) -> Entry:
    return entry.model_copy(update={"status": status, "reasons": reasons})


def _is_same_revision(one: Revision, other: Revision) -> bool:
    return all(getattr(one, name) == getattr(other, name) for name in Revision.model_fields if name != "revision")


def _have_equal_payloads(records: list[Record]) -> bool:
    return all(record.entry.payload == records[0].entry.payload for record in records)
