"""S4: issues every G4 verdict, then commits the accepted pages."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from anyio import to_thread
from pydantic import JsonValue

from flow_core import Manifest, Run, hash_value
from v2r.workflow.context import MigrationContext
from v2r.workflow.delivery.candidates import Candidates
from v2r.workflow.delivery.commits import Committer
from v2r.workflow.delivery.conflicts import FileConflict, close_conflict_tickets, report_conflict
from v2r.workflow.delivery.generated_files import GeneratedFiles
from v2r.workflow.delivery.log import SHELL
from v2r.workflow.page_state import PageState
from v2r.workflow.stages.static_check import compute_static_verdicts
from v2r.workflow.stages.support_updates import iter_equivalent_compilations
from v2r.workflow.store.drafts import Compilation


class DeliveryResult(NamedTuple):
    is_retryable: bool = False
    """True if a file was edited between the last check and its commit."""


def create_acceptance_question(route: str, is_verified: bool, outputs: Manifest, shell_hash: str) -> JsonValue:
    """The question determines the approval's node id, so any change to it invalidates stored approvals."""
    return {"route": route, "verified": is_verified, "files": hash_value((outputs, shell_hash))}


def hash_shell_files(shell_outputs: Manifest, compilation: Compilation) -> str:
    return hash_value((shell_outputs, compilation.scaffold, compilation.stand_ins))


def block_conflicting_pages(files: GeneratedFiles, conflicts: Mapping[PageState, Sequence[FileConflict]]) -> None:
    report_once = cache(lambda conflict: report_conflict(files, conflict))
    for page, page_conflicts in conflicts.items():
        page.record_block("G4", list(map(report_once, page_conflicts)))


async def deliver_pages(context: MigrationContext, files: GeneratedFiles, pages: Sequence[PageState]) -> DeliveryResult:
    """Ask G4 for the `pages` that G3 has not failed. A person may accept an unproven page; `--yes` may not."""
    judged = [page for page in pages if "G3" in page.record.verdicts and page.record.status != "failed"]
    questions = _create_questions(context, files, judged)
    decisions = await context.approver.collect_decisions("G4", questions, lambda page: page.has_passed("G3"))
    for page, decision in decisions.items():
        page.record_acceptance_decision(decision)
    accepted = [page for page in questions if page.has_passed("G4")]
    if accepted:
        context.flow.note("Delivering", stage="S4", pages=len(accepted))
        accepted = await _repeat_checks(context, files, accepted)
    return await _commit_pages(context, files, accepted) if accepted else DeliveryResult()


def _create_questions(
    context: MigrationContext, files: GeneratedFiles, pages: list[PageState]
) -> dict[PageState, JsonValue]:
    """A verified page keeps its answered question if only V2R's own support code has changed since."""
    compilation, shell_outputs = files.survey.compilation, files.get_shell_outputs()
    shell_hash = hash_shell_files(shell_outputs, compilation)
    # All delivered pages will run the new support code, so a person decides unless each of them is verified on it.
    verified_routes = {page.route for page in pages if page.has_passed("G3")}
    is_update_proven = files.target.log.paths_by_owner.keys() <= verified_routes | {SHELL}

    @cache
    def list_earlier_shell_hashes() -> list[str]:
        earlier = iter_equivalent_compilations(Run(context.flow.directory), compilation, files.target.blobs)
        return [hash_shell_files(shell_outputs, each) for each in earlier]

    def create_question(page: PageState) -> JsonValue:
        create = partial(create_acceptance_question, page.route, page.has_passed("G3"), files.get_outputs(page.sources))
        question = create(shell_hash)
        if not (is_update_proven and page.has_passed("G3")) or page.flow.has_node("G4", question):
            return question
        return next(filter(partial(page.flow.has_node, "G4"), map(create, list_earlier_shell_hashes())), question)

    return {page: create_question(page) for page in pages}


async def _repeat_checks(context: MigrationContext, files: GeneratedFiles, pages: list[PageState]) -> list[PageState]:
    """Return the `pages` that still pass G2: the fact sources, the target and the set of pages may have changed."""
    if audit_findings := context.audit.collect_findings():
        for page in pages:
            page.record_failure("G2", audit_findings)
        return []
    candidates = Candidates(files, pages)
    conflicts = {page: each for page in pages if (each := candidates.find_conflicts(page.route))}
    block_conflicting_pages(files, conflicts)
    pages = [page for page in pages if page not in conflicts]
    routes = [page.route for page in pages]
    verdicts = await to_thread.run_sync(compute_static_verdicts, context.builder, candidates, routes)
    for page in pages:
        if not verdicts[page.route].passed:
            page.record_verdict(verdicts[page.route])
    return [page for page in pages if page.has_passed("G2")]


async def _commit_pages(context: MigrationContext, files: GeneratedFiles, pages: list[PageState]) -> DeliveryResult:
    committer, log = Committer(files, {page.route for page in pages}), files.target.log
    delivered_paths = set(await to_thread.run_sync(committer.commit_shell))

    async def commit_page(page: PageState, outputs: Manifest) -> str:
        if conflicts := await to_thread.run_sync(committer.commit_page, page.record, outputs):
            block_conflicting_pages(files, {page: conflicts})
            return ""
        return log.commits[page.route] or ""

    for page in pages:
        outputs = files.get_outputs(page.sources)
        # The log length prevents the replay of a delivery that has since been removed from the target.
        inputs = (outputs, len(log.entries))
        if commit := await page.flow.node("deliver", partial(commit_page, page, outputs), returns=str, inputs=inputs):
            page.mark_delivered(commit)
            delivered_paths.update(outputs)
        page.mark_finished()
    close_conflict_tickets(files.survey.tickets, delivered_paths)
    await to_thread.run_sync(committer.remove_unused_files, context.builder)
    return DeliveryResult(is_retryable=not all(page.has_passed("G4") for page in pages))
