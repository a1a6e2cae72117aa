"""S3: G2 and G3, on the generated files merged into the target's last commit."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from v2r.core.findings import Finding
from v2r.workflow.context import MigrationContext
from v2r.workflow.delivery.candidates import Candidates
from v2r.workflow.delivery.conflicts import FileConflict
from v2r.workflow.delivery.generated_files import GeneratedFiles
from v2r.workflow.page_state import PageState
from v2r.workflow.stages.compare import compare_pages
from v2r.workflow.stages.static_check import run_static_gate


class VerificationResult(NamedTuple):
    conflicts: dict[PageState, list[FileConflict]]
    """The pages that were not judged because their files can't be merged. S4 issues their verdict."""
    is_retryable: bool


async def verify_pages(
    context: MigrationContext,
    files: GeneratedFiles,
    pages: Sequence[PageState],
    recording_errors: Mapping[PageState, Finding],
    tampering: Mapping[PageState, list[Finding]],
) -> VerificationResult:
    context.flow.note("Checking types, lint and build", stage="S3")
    audit_findings = context.audit.collect_findings() if pages else []
    for page in pages:
        page.start_verification()
        if findings := audit_findings or tampering.get(page):
            page.record_failure("G2", findings)
    pages = [page for page in pages if "G2" not in page.record.verdicts]
    if not pages:
        return VerificationResult({}, is_retryable=False)
    candidates = Candidates(files, pages, is_verifying=context.is_verifying)
    conflicts = {page: each for page in pages if (each := candidates.find_conflicts(page.route))}
    pages = [page for page in pages if page not in conflicts]
    is_retryable = await run_static_gate(context.batches, context.builder, candidates, pages)
    if passed := [page for page in pages if page.has_passed("G2")]:
        await compare_pages(context, candidates, passed, recording_errors)
    return VerificationResult(conflicts, is_retryable)
