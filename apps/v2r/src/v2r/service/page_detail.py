"""Loads a page's record, files, nodes and evidence for review."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel

from coverage_ledger import Claim, Ledger
from flow_core import BlobStore, Node, Run
from v2r.core.errors import UserError
from v2r.core.validation import suggest_match
from v2r.service.error_mapping import convert_errors
from v2r.workflow.store.input_hashes import SourceHashes
from v2r.workflow.store.project import Project, get_page_key
from v2r.workflow.store.records import PageRecord
lazy from v2r.gates.parity import load_parity

_TEXT_LIMIT = 500_000


class FileDetail(BaseModel):
    source: str
    text: str | None
    """The current source. None if the file is missing, binary or longer than `_TEXT_LIMIT`."""
    changed: bool
    outputs: dict[str, str | None]
    """The outputs that the gates checked, before merging with manual edits."""
    claims: list[Claim]


class PageDetail(BaseModel):
    record: PageRecord
    files: list[FileDetail]
    """The page's component first."""
    nodes: list[Node[Any]]
    parity: dict[str, Any] | None
    """The last `PageParity` of G3. Its screenshots are in `evidence`."""
    evidence: Path | None
    trails: list[Path]


def require_record(project: Project, route: str) -> PageRecord:
    record = project.load_record(route)
    if record is None:
        routes = [other.route for other in project.load_records()[0]]
        raise UserError(f"{project.name} has no record of {route}.", suggest_match(route, routes))
    return record


@convert_errors()
def load_page_detail(project: Project, route: str) -> PageDetail:
    record = require_record(project, route)
    nodes = Run(project.home.artifacts / record.run_id).list_nodes()
    latest = {node.name: node.output for node in [*project.get_page_run(route, record.attempt).list_nodes(), *nodes]}
    manifest = latest.get("transcode", {})
    blobs = BlobStore(project.state_directory / "blobs")
    ledger = Ledger(project.state_directory / "ledger")
    hashes = SourceHashes(project.source)
    files = [
        FileDetail(
            source=source,
            text=_decode_text((project.source / source).read_bytes()) if hashes[source] else None,
            changed=hashes[source] != record.sources.get(source),
            outputs={path: _decode_text(blobs.read_bytes(manifest[path])) for path in outputs if path in manifest},
            claims=ledger.claims(source),
        )
        for source, outputs in sorted(record.outputs.items(), key=lambda entry: entry[0] != record.file)
    ]
    units = [project.state_directory / "units" / get_page_key(title) for title in (route, *record.sources)]
    return PageDetail(
        record=record,
        files=files,
        nodes=nodes,
        parity=_read_parity(project.home.artifacts / record.evidence, latest.get("G3")) if record.evidence else None,
        evidence=project.home.artifacts / record.evidence if record.evidence else None,
        trails=[path for directory in units for path in sorted(directory.rglob("*.jsonl"))],
    )


def _read_parity(evidence: Path, node_output: dict[str, Any] | None) -> dict[str, Any] | None:
    """Prefer the result in `evidence`: unlike `node_output`, it includes coverage from other pages."""
    parity = load_parity(evidence)
    return parity.model_dump(mode="json") if parity else node_output


def _decode_text(content: bytes) -> str | None:
    if len(content) > _TEXT_LIMIT or b"\0" in content:
        return None
    return content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
