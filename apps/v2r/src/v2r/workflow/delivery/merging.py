"""Decides for each generated file whether to write it, merge it, skip it or report a conflict."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from coverage_ledger import fingerprint
from flow_core import BlobStore, Manifest
from v2r.core.git import merge_three_ways
from v2r.workflow.delivery.log import DeliveryLog


class Conflict(NamedTuple):
    kind: Literal["foreign-file", "uncommitted-work", "merge-conflict"]
    marked: str = ""
    """The merged text with conflict markers."""


@dataclass
class Changes:
    contents: dict[str, str | None] = field(default_factory=dict)
    """The content hash to write to each path. None removes the file."""
    generated: dict[str, str | None] = field(default_factory=dict)
    conflicts: dict[str, Conflict] = field(default_factory=dict)


def read_file(root: Path, path: str) -> bytes | None:
    return (root / path).read_bytes() if (root / path).is_file() else None


def plan_changes(
    root: Path, expected: Manifest, log: DeliveryLog, blobs: BlobStore, uncommitted: set[str], for_page: bool
) -> Changes:
    """With `for_page`, the edits in `log.parked` are merged in again. They never apply to a placeholder."""
    changes = Changes()
    for path, new in expected.items():
        base = log.written.get(path)
        if base == new and ((root / path).exists() or path in uncommitted):
            continue
        outcome = _resolve_content(root, path, new, log, blobs, path in uncommitted, for_page)
        if isinstance(outcome, Conflict):
            changes.conflicts[path] = outcome
        else:
            changes.contents[path], changes.generated[path] = outcome, new
    return changes


def is_unedited(current: bytes | None, generated: str, blobs: BlobStore) -> bool:
    """Compare `current` with the blob `generated`, ignoring line endings, which a git checkout may convert."""
    if current is None:
        return False
    return fingerprint(current) == generated or _normalize_line_endings(current) == _normalize_line_endings(
        blobs.read_bytes(generated)
    )


def _resolve_content(
    root: Path, path: str, new: str, log: DeliveryLog, blobs: BlobStore, uncommitted: bool, for_page: bool
) -> str | Conflict:
    file = root / path
    if file.resolve() != file or file.is_dir() or any(parent.is_file() for parent in file.parents):
        return Conflict("foreign-file")
    current, base = read_file(root, path), log.written.get(path)
    if is_unedited(current, new, blobs):
        return new
    if current is None:
        return Conflict("uncommitted-work") if uncommitted else new
    if base is None:
        return Conflict("foreign-file")
    if uncommitted:
        return Conflict("uncommitted-work")
    if is_unedited(current, base, blobs):
        if path not in log.parked or not for_page:
            return new
        base, current = log.parked[path][0], blobs.read_bytes(log.parked[path][1])
    return _merge_edits(current, blobs.read_bytes(base), blobs.read_bytes(new), blobs)


def _merge_edits(edited: bytes, base: bytes, new: bytes, blobs: BlobStore) -> str | Conflict:
    sides = {"edited by hand": edited, "delivered before": base, "migrated now": new}
    merged, is_clean = merge_three_ways({name: _normalize_line_endings(content) for name, content in sides.items()})
    if not is_clean:
        return Conflict("merge-conflict", merged.decode(errors="replace"))
    return blobs.store_content(merged.replace(b"\n", b"\r\n") if b"\r\n" in edited else merged)


def _normalize_line_endings(content: bytes) -> bytes:
    return content.replace(b"\r\n", b"\n")
