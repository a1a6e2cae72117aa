"""Reports in text formats: Markdown for a pull request, JUnit XML for CI, and JSON."""

import re
from collections.abc import Iterable
from xml.etree import ElementTree

from pydantic_core import to_json

from v2r.core.findings import Finding
from v2r.service.formatting import format_count
from v2r.service.metrics import GATES
from v2r.web.overview import Overview, read_overview
from v2r.web.rendering import format_duration, format_label, format_money, format_percent
from v2r.workflow.store.project import Project

GENERATOR = "v2r-report/1"
"""Written near the start of every format, so that `save_report` can recognise a report."""
# A pull request's body is limited to 65,536 characters.
_MAX_ROWS, _MAX_FINDINGS, _MAX_MESSAGE_LENGTH = 200, 40, 300
_INVALID_XML_CHARACTERS = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def render_markdown(project: Project) -> str:
    overview = read_overview(project)
    summary, share = overview.summary, overview.summary.share("compiler")
    states = ", ".join(f"{count:,} {format_label(state).lower()}" for state, count in overview.states.items())
    lines = [
        f"<!-- {GENERATOR} -->",
        f"## Migration of {_format_code_span(project.name)}",
        "",
        f"**{summary.done:,} of {format_count(summary.total, 'page')} delivered**"
        + (f": {states}." if states else "."),
        "",
        *_format_table(
            ["Exercised", "Lines by the compiler", "Tokens", "Cost", "Time"],
            [
                [
                    format_percent(summary.coverage),
                    format_percent(share and share * 100),
                    f"{summary.tokens:,}",
                    format_money(summary.cost),
                    format_duration(summary.seconds),
                ]
            ],
        ),
    ]
    rows = [
        [_format_code_span(unit.id), format_label(unit.state) + " (stale)" * bool(record.stale)]
        + [{True: "✓", False: "✗", None: "–"}[unit.verdicts.get(gate)] for gate in GATES]
        + [format_percent(unit.coverage)]
        for record, unit in overview.rows
    ]
    lines += _format_table(["Page", "Status", *GATES, "Exercised"], rows[:_MAX_ROWS]) + _format_omitted(
        len(rows) - _MAX_ROWS, "page"
    )
    if blockers := [
        [_format_code_span(b.obstacle.subject), _format_code_span(b.obstacle.code), str(len(b.units))]
        for b in summary.blockers
    ]:
        lines += ["### Gaps that block the most pages", "", *_format_table(["Gap", "Code", "Pages"], blockers[:10])]
    if hosted_rows := [
        [*map(_format_code_span, (each.name, each.version, each.license, ", ".join(each.pages)))]
        for each in overview.status.hosted
    ]:
        lines += ["### Hosted packages", "", *_format_table(["Package", "Version", "Licence", "Pages"], hosted_rows)]
    if finding_rows := [
        [_format_code_span(route), f.gate, _format_code_span(_describe_finding(f))]
        for route, f in _iter_findings(overview)
    ]:
        lines += ["### Findings", "", *_format_table(["Page", "Gate", "Finding"], finding_rows[:_MAX_FINDINGS])]
        lines += _format_omitted(len(finding_rows) - _MAX_FINDINGS, "finding")
    lines += [f"- {_format_code_span(message)}" for message in overview.status.damaged[:_MAX_FINDINGS]]
    return "\n".join(lines).rstrip() + "\n"


def render_junit(project: Project) -> str:
    """One test case per page. Undecided pages are skipped; unproven and blocked pages fail."""
    overview = read_overview(project)
    root = ElementTree.Element("testsuites", name=GENERATOR)
    suite = ElementTree.SubElement(root, "testsuite", name=project.name, time=f"{overview.summary.seconds:.3f}")

    def add_case(name: str, outcome: str | None, state: str, text: str = "", seconds: float = 0) -> None:
        case = ElementTree.SubElement(suite, "testcase", classname=project.name, name=name, time=f"{seconds:.3f}")
        if outcome:
            ElementTree.SubElement(case, outcome, message=text.partition("\n")[0] or state, type=state).text = text

    for record, unit in sorted(overview.rows, key=lambda row: row[0].route):
        undecided = unit.state in ("running", "interrupted", "awaiting-approval") or record.withdrawn
        outcome = "skipped" if undecided else None if record.succeeded else "failure"
        text = "\n".join(f"{f.gate} {f.code}: {_describe_finding(f)} {f.fix}".strip() for f in record.findings)
        add_case(record.route, outcome, unit.state, text, max(0, record.updated - record.started))
    for route in overview.status.not_started:
        add_case(route, "skipped", "not-started")
    for message in overview.status.damaged:
        add_case("damaged record", "error", "damaged", message)
    for name, path in {"tests": ".", "failures": "failure", "errors": "error", "skipped": "skipped"}.items():
        for element in (root, suite):
            element.set(name, str(len(suite.findall(f"testcase/{path}"))))
    ElementTree.indent(root)
    return (
        _INVALID_XML_CHARACTERS.sub("\ufffd", ElementTree.tostring(root, "utf-8", xml_declaration=True).decode()) + "\n"
    )


def render_json(project: Project) -> str:
    overview = read_overview(project)
    fields = {"route", "status", "run_id", "tokens", "dollars", "file", "stage", "finished", "delivered", "commit"}
    fields |= {"exercised", "lines", "workers", "stale"}
    pages = [
        record.model_dump(include=fields) | {"gates": unit.verdicts, "findings": record.findings}
        for record, unit in sorted(overview.rows, key=lambda row: row[0].route)
    ]
    report = {
        "generator": GENERATOR,
        "version": 1,
        "project": project.name,
        "summary": overview.summary,
        "pages": pages,
    }
    report |= {
        "not_started": overview.status.not_started,
        "damaged": overview.status.damaged,
        "hosted": overview.status.hosted,
    }
    return to_json(report | {"progress": overview.progress}, indent=2).decode() + "\n"


def _iter_findings(overview: Overview) -> Iterable[tuple[str, Finding]]:
    return ((record.route, f) for record, _ in overview.rows for f in record.findings if f.code != "approval-missing")


def _describe_finding(finding: Finding) -> str:
    location = f" ({finding.source_file}:{finding.source_line or 1})" if finding.source_file else ""
    return finding.message + location


def _format_code_span(text: str) -> str:
    """A code span disables markup, links and mentions. Only `|` needs escaping, for tables."""
    text = " ".join(text.split())
    text = text if len(text) <= _MAX_MESSAGE_LENGTH else f"{text[:_MAX_MESSAGE_LENGTH]}…"
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}".replace("|", "\\|") if "`" in text or not text else f"`{text}`".replace("|", "\\|")


def _format_table(header: list[str], rows: list[list[str]]) -> list[str]:
    return [*(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows)), ""] if rows else []


def _format_omitted(count: int, noun: str) -> list[str]:
    return [f"The HTML report has the other {format_count(count, noun)}.", ""] if count > 0 else []
