"""Converts a comparison result into the G3 verdict of a page's record."""

from v2r.core.findings import Finding
from v2r.lang_vue2.project.environment.undefined_variables import find_undefined_variables
from v2r.workflow.page_state import PageState
from v2r.workflow.store.survey_result import SurveyResult
lazy from v2r.gates.parity import PageParity


def record_parity_verdict(survey: SurveyResult, page: PageState, parity: PageParity) -> None:
    """Private values are redacted, because findings reach tickets, reports and models."""
    verdict, undefined = survey.private.redact_model(parity.verdict), _report_undefined_variables(survey, page)
    is_unproven = verdict.passed or parity.status == "unproven"
    if undefined:  # Both sides lack the value, so their agreement proves nothing about the deployed page.
        findings = [*undefined, *verdict.findings] if is_unproven else [*verdict.findings, *undefined]
        verdict = verdict.model_copy(update={"passed": False, "findings": findings})
    page.record_parity(verdict, parity.exercised, is_unproven=is_unproven)


def _report_undefined_variables(survey: SurveyResult, page: PageState) -> list[Finding]:
    files = {*page.sources, *survey.units.shell, *(entry.html for entry in survey.app.entries)}
    return [
        Finding(
            gate="G3",
            code="undefined-variable",
            message=read.message,
            fix=read.fix,
            source_file=read.file,
            source_line=read.line,
            details={"variable": read.name},
        )
        for read in find_undefined_variables(survey.app)
        if read.file in files and read.prevents_proof
    ]
