"""G1: writes the claims to the ledger, and checks that they account for each source line."""

from collections import Counter
from collections.abc import Sequence

from pydantic import BaseModel

from coverage_ledger import Ledger
from flow_core import ReportOutput, hash_value
from v2r.core.cache_keys import get_cache_key
from v2r.core.findings import Finding, Verdict
from v2r.gates.coverage import check_coverage
from v2r.workers.interface import COMPILER
from v2r.workflow.batches import BatchRunner
from v2r.workflow.delivery.generated_files import GeneratedFiles
from v2r.workflow.page_state import PageState
from v2r.workflow.store.records import Lines
from v2r.workflow.store.survey_result import SurveyResult
from v2r.workflow.units.claims import DROPPED, UNCLAIMED, build_claims, count_lines
from v2r.workflow.units.index import UnitIndex


class CoverageResult(BaseModel):
    verdict: Verdict
    lines: Lines


async def run_coverage_gate(
    batches: BatchRunner, ledger: Ledger, index: UnitIndex, pages: Sequence[PageState], worker_name: str | None
) -> None:
    files, survey = index.files, index.files.survey
    shell = sorted(survey.units.shell)
    common = hash_value((files.get_shell_outputs(), get_cache_key("coverage")))
    inputs = {
        page: (
            files.get_outputs(page.sources),
            common,
            [unit.assertions for unit in index.get_page_units(page) if unit.turns],
        )
        for page in pages
    }

    def check_pending(pending: list[PageState], report: ReportOutput[str, CoverageResult]) -> None:
        drafts = survey.get_drafts({*shell}.union(*(page.sources for page in pending)))
        coverage_inputs = {draft.source: index.load_coverage_input(draft.source) for draft in drafts}
        with ledger.transaction() as transaction:
            for source, coverage_input in coverage_inputs.items():
                unit = index.get_unit(source)
                author = worker_name if worker_name and unit.turns else ""
                transaction.replace_claims(source, build_claims(coverage_input, unit.assertions, author))
        findings_by_source, line_counts = {}, {}
        for source, coverage_input in coverage_inputs.items():
            claims = ledger.claims(source)
            findings_by_source[source] = check_coverage(coverage_input, claims)
            line_counts[source] = count_lines(coverage_input, claims)
        for page in pending:
            findings = [
                finding
                for source in (*page.sources, *shell)
                for finding in findings_by_source.get(source, ())
                if not _is_in_unused_registration(files, page.route, finding)
            ]
            verdict = Verdict(gate="G1", passed=not findings, findings=findings)
            report(page.route, CoverageResult(verdict=verdict, lines=_sum_lines(survey, page.sources, line_counts)))

    def record_result(page: PageState, result: CoverageResult) -> None:
        page.set_lines(result.lines)
        interruptions = [unit.interruption for unit in index.get_page_units(page) if unit.interruption]
        if not interruptions:
            page.record_verdict(result.verdict)
        elif all(finding.code == "paused" for finding in interruptions):
            page.record_block("G1", interruptions)
        else:
            page.record_failure("G1", interruptions)

    await batches.run_nodes("G1", inputs, check_pending, returns=CoverageResult, on_output=record_result)


def _is_in_unused_registration(files: GeneratedFiles, route: str, finding: Finding) -> bool:
    """Return whether `finding` concerns a gap in a global registration that `route` does not use."""
    survey = files.survey
    if finding.source_file not in survey.unused_gap_files[route]:
        return False
    lines = range(finding.source_line or 0, int(str(finding.details.get("source_end", 0))) + 1)
    draft = survey.compilation.drafts[finding.source_file]
    is_untranslated = not draft.load_file(files.target.blobs).links
    return is_untranslated or finding.code == "not-migrated" or any(gap.line in lines for gap in draft.gaps)


def _sum_lines(survey: SurveyResult, sources: Sequence[str], line_counts: dict[str, Counter[str]]) -> Lines:
    totals: Counter[str] = Counter()
    for source in sources:
        for category, line_count in line_counts.get(source, {}).items():
            if category not in (DROPPED, UNCLAIMED):
                category = "shared" if source in survey.units.shared else COMPILER if category == COMPILER else "worker"
            totals[category] += line_count
    return Lines(**totals)
