"""Completes G3 after all comparisons: a shared file is covered by each of its pages that shows no difference."""

from collections.abc import Sequence

from flow_core import hash_value
from v2r.workflow.context import MigrationContext
from v2r.workflow.delivery.candidates import Candidates
from v2r.workflow.delivery.generated_files import GeneratedFiles
from v2r.workflow.page_state import PageState
from v2r.workflow.stages.parity_verdict import record_parity_verdict
from v2r.workflow.store.records import PageRecord
lazy from v2r.gates.parity import apply_coverage, load_parity


def apply_shared_coverage(context: MigrationContext, files: GeneratedFiles, pages: Sequence[PageState]) -> None:
    """Pages of earlier invocations count too, for the files that are unchanged in the source and in the target."""
    survey, artifacts = files.survey, context.project.home.artifacts
    evidence = {page: artifacts / path for page in pages if (path := _get_current_evidence(page.record))}
    if not evidence:
        return
    results = {page: result for page, directory in evidence.items() if (result := load_parity(directory))}
    environment_hash = Candidates(files, is_verifying=context.is_verifying).environment_hash
    for result in results.values():
        result.target_digests = {
            each.file: hash_value((files.get_outputs([each.file]), environment_hash)) for each in result.coverage
        }
    other_routes = survey.units.closures.keys() - {page.route for page in pages}
    earlier_results = [
        result
        for record in context.project.load_records()[0]
        if record.route in other_routes and record.evidence and (result := load_parity(artifacts / record.evidence))
    ]
    for page, result in results.items():
        final = apply_coverage(result, [*results.values(), *earlier_results], context.min_exercised)
        survey.private.redact_model(final).save_to(evidence[page])
        if (final.exercised, final.verdict) != (page.record.exercised, page.record.verdicts["G3"]):
            record_parity_verdict(survey, page, final)


def _get_current_evidence(record: PageRecord) -> str | None:
    """`record.evidence` is outdated if the last attempt ended before its comparison."""
    is_refused = any(not verdict.passed for gate, verdict in record.verdicts.items() if gate not in ("G3", "G4"))
    is_compared = "G3" in record.verdicts and record.recording is not None
    return record.evidence if is_compared and not is_refused and record.status != "blocked" else None
