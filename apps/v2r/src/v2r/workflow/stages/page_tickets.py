"""Writes a ticket for each failed or unproven page, with its findings, their locations and likely causes."""

from collections.abc import Iterator, Sequence

from v2r.core.findings import Finding
from v2r.lang_vue2.project.imports.graph import CODE_EXTENSIONS
from v2r.stacks.releases import list_release_notes
from v2r.tickets.markup_queries import find_markup_queries
from v2r.tickets.ticket import PAGE_CODE, Facts
from v2r.workflow.page_state import PageState
from v2r.workflow.store.survey_result import SurveyResult
from v2r.workflow.units.index import UnitIndex


def write_page_tickets(survey: SurveyResult, index: UnitIndex, pages: Sequence[PageState]) -> None:
    prefixes = survey.tickets.list_class_prefixes()
    failures = {page.route: _describe_failure(survey, index, page, prefixes) for page in pages}
    survey.tickets.pages.update_failures(failures)


def _describe_failure(survey: SurveyResult, index: UnitIndex, page: PageState, prefixes: Sequence[str]) -> Facts | None:
    record = page.record
    findings = [finding for finding in record.findings if finding.gate != "G4"]
    if record.status not in ("failed", "unproven") or record.succeeded or not findings:
        return None
    repaired = record.status == "failed" and any(
        turn.findings for unit in index.get_page_units(page) for turn in unit.turns
    )
    outcome = "is unproven" if record.status == "unproven" else "failed, also after repairs," if repaired else "failed"
    reported_sources = {finding.source_file for finding in findings if finding.source_file}
    sources = sorted(path for path in {*page.sources, *reported_sources} if path.endswith(CODE_EXTENSIONS))
    parts = ["\n".join(_format_finding(finding, record.evidence)) for finding in findings]
    if record.status == "failed" and findings[0].gate == "G3":
        parts += _list_possible_causes(survey, sources, prefixes)
    return Facts(
        code=PAGE_CODE,
        subject=page.route,
        kind="run",
        message=f"{page.route} {outcome} at {findings[0].gate}. {findings[0].message}",
        details="\n\n".join(parts),
        pages=[page.route],
        sources=sources,
    )


def _format_finding(finding: Finding, evidence: str | None) -> Iterator[str]:
    yield f"{finding.gate} {finding.code}: {finding.message}"
    locations = (
        ("Source", finding.source_file, finding.source_line),
        ("Target", finding.target_file, finding.target_line),
    )
    yield from (f"{side}: {file}{f':{line}' if line else ''}" for side, file, line in locations if file)
    if finding.fix:
        yield finding.fix
    for side in ("original", "target"):
        if name := finding.details.get(f"{side}_screenshot"):
            yield f"Screenshot of the {side}: artifacts/{evidence}/{name}"


def _list_possible_causes(survey: SurveyResult, sources: Sequence[str], prefixes: Sequence[str]) -> list[str]:
    """List library markup and version differences that the page may depend on and no mapping preserves."""
    queries = [
        f"Possible cause: {query.file}:{query.line} looks for {query.selector} in the old library's markup, "
        "which the new components may not have."
        for query in find_markup_queries(survey.hashes.root, sources, prefixes)
    ]
    return [*queries, *list_release_notes(survey.tickets.stack, survey.app.versions)]
