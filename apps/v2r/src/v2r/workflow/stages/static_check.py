"""G2: types, lint and build, computed for all pages in one pass."""

from collections.abc import Sequence
from functools import cache, partial

from flow_core import ReportOutput
from v2r.core.cache_keys import get_cache_key
from v2r.core.findings import Finding, Verdict
from v2r.gates.static import add_source_location, attribute_findings
from v2r.workflow.batches import BatchRunner
from v2r.workflow.delivery.candidates import Candidates
from v2r.workflow.delivery.tree_builder import TreeBuilder
from v2r.workflow.page_state import PageState


async def run_static_gate(
    batches: BatchRunner, builder: TreeBuilder, candidates: Candidates, pages: Sequence[PageState]
) -> bool:
    """Record G2 for `pages`. Return whether a failure may be transient."""
    uncached: dict[PageState, Verdict] = {}

    def check_pending(pending: list[PageState], report: ReportOutput[str, Verdict]) -> None:
        verdicts = compute_static_verdicts(builder, candidates, [page.route for page in pending])
        for page in pending:
            verdict = verdicts[page.route]
            if verdict.passed or any(finding.target_file for finding in verdict.findings):
                report(page.route, verdict)
            else:  # A tool that reports no file may have been killed, so its verdict is not stored as a node.
                uncached[page] = verdict

    inputs = {page: (candidates.get_identity(page.route), get_cache_key("static")) for page in pages}
    await batches.run_nodes("G2", inputs, check_pending, returns=Verdict, on_output=PageState.record_verdict)
    for page, verdict in uncached.items():
        page.record_verdict(verdict)
    return bool(uncached)


def compute_static_verdicts(builder: TreeBuilder, candidates: Candidates, routes: Sequence[str]) -> dict[str, Verdict]:
    if candidates.is_verifying:
        failures = _check_existing_target(builder, candidates, routes)
    else:
        outputs = {route: candidates.outputs[route] for route in routes}
        failures = attribute_findings(partial(_check_routes, builder, candidates), outputs)
    survey = candidates.files.survey
    sources = {path: source for source, draft in survey.compilation.drafts.items() for path in draft.outputs}
    get_links = cache(partial(candidates.map_links, tree=candidates.build_tree(routes)))

    def locate_finding(finding: Finding) -> Finding:
        if source := sources.get(finding.target_file or ""):
            finding = add_source_location(finding, source, get_links(source))
        return survey.private.redact_model(finding)

    return {
        route: Verdict(
            gate="G2", passed=route not in failures, findings=list(map(locate_finding, failures.get(route, ())))
        )
        for route in routes
    }


def _check_routes(builder: TreeBuilder, candidates: Candidates, routes: frozenset[str]) -> list[Finding]:
    """Return the findings with `routes` delivered, except those that the target's other files already have."""
    target = candidates.files.target
    result = builder.check_tree(target, candidates.build_tree(routes))
    generated = set(candidates.files.get_shell_outputs()).union(*(candidates.outputs[route] for route in routes))
    findings = result.static_findings
    if "package.json" in candidates.base_tree and any(each.target_file not in generated for each in findings):
        baseline = builder.check_tree(target, candidates.base_tree).static_findings
        preexisting = {(each.target_file, each.message) for each in baseline}
        findings = [
            each
            for each in findings
            if each.target_file in generated or (each.target_file, each.message) not in preexisting
        ]
    return findings or result.build_findings


def _check_existing_target(
    builder: TreeBuilder, candidates: Candidates, routes: Sequence[str]
) -> dict[str, list[Finding]]:
    """No page can be left out of an existing target, so a finding outside the pages' files fails every route."""
    result = builder.check_tree(candidates.files.target, candidates.base_tree)
    page_outputs = candidates.files.get_all_page_outputs()
    failures = {}
    for route in routes:
        findings = [
            each
            for each in result.static_findings
            if each.target_file in candidates.outputs[route] or each.target_file not in page_outputs
        ]
        if findings := findings + result.build_findings:
            failures[route] = findings
    return failures
