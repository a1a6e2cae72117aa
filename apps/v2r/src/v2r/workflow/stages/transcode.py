"""S2: a worker completes the compiler's drafts where they have gaps. G1 ends it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from flow_core import Flow, Manifest
from v2r.core.findings import Finding
from v2r.workflow.context import MigrationContext
from v2r.workflow.delivery.generated_files import GeneratedFiles
from v2r.workflow.page_state import PageState
from v2r.workflow.stages.coverage_check import run_coverage_gate
from v2r.workflow.units.costs import allocate_costs
from v2r.workflow.units.index import Unit, UnitIndex
from v2r.workflow.units.session import UnitSession


class TranscodeResult(NamedTuple):
    files: GeneratedFiles
    covered: list[PageState]
    """The pages that pass G1."""
    tampering: dict[PageState, list[Finding]]
    """The forbidden changes in the worktrees of each covered page."""


async def transcode_units(context: MigrationContext, index: UnitIndex, pages: Sequence[PageState]) -> None:
    """Run or replay the worker's turns. Shared units come first, because the pages' units import them."""
    context.flow.note("Transcoding", stage="S2")
    if (worker := context.worker) is None:
        return

    async def transcode_unit(_: Flow, unit: Unit) -> None:
        await UnitSession(worker, unit, index, context.ledger).run_initial_turns()

    units = {unit.key: unit for page in pages for unit in index.get_page_units(page)}
    page_routes = index.files.survey.units.page_files.keys()
    for is_page in (False, True):
        selected = {key: unit for key, unit in units.items() if (unit.title in page_routes) == is_page}
        await context.flow.map(transcode_unit, selected, limit=context.job_count)


async def collect_outputs(context: MigrationContext, index: UnitIndex, pages: Sequence[PageState]) -> TranscodeResult:
    """Store the outputs of each of `pages` in its `transcode` node, and run G1 on them."""
    worker_name = context.worker.name if context.worker else None
    if worker_name:
        allocate_costs(context.project, worker_name, index, pages)
    for page in pages:
        page.start_transcoding()
        drafts = index.files.survey.get_draft_outputs(page.sources)
        edits = {path: blob for path, blob in index.files.edits.items() if path in drafts}
        # Without edits, the inputs are those of earlier releases, so a fork's replaced output is still replayed.
        inputs = (drafts, edits) if edits else drafts
        outputs = await page.flow.node(
            "transcode", partial(_apply_edits, drafts, edits), returns=Manifest, inputs=inputs
        )
        # The two differ if `v2r fork --output` has replaced the node's output.
        index.apply_edits(dict(outputs.items() - (drafts | edits).items()))
    await run_coverage_gate(context.batches, context.ledger, index, pages, worker_name)
    covered = [page for page in pages if page.has_passed("G1")]
    return TranscodeResult(index.files, covered, {page: index.list_tampering(page) for page in covered})


async def _apply_edits(drafts: Manifest, edits: Manifest) -> Manifest:
    return drafts | edits
