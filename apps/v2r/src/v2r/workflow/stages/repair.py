"""Sends findings back to a worker while their number decreases, then to a stronger model."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from flow_core import Flow
from v2r.core.findings import Finding
from v2r.workflow.context import MigrationContext
from v2r.workflow.delivery.log import SHELL
from v2r.workflow.page_state import PageState
from v2r.workflow.units.index import Unit, UnitIndex
from v2r.workflow.units.session import UnitSession

_UNREPAIRABLE_CODES = frozenset({"fact-source-touched", "worker-failed", "paused"})


async def repair_pages(context: MigrationContext, index: UnitIndex, pages: Sequence[PageState]) -> list[PageState]:
    """Run one round of repairs, and return the `pages` that must be judged again."""
    if (worker := context.worker) is None:
        return []
    findings_by_unit: dict[Unit, list[Finding]] = defaultdict(list)
    for page in pages:
        findings = page.record.findings
        is_repairable = page.record.status == "failed" and _UNREPAIRABLE_CODES.isdisjoint(f.code for f in findings)
        if is_repairable and (unit := _select_unit(index, page)):
            findings_by_unit[unit] += [finding for finding in findings if finding not in findings_by_unit[unit]]
    max_rounds = context.project.profile.repair_rounds
    escalations = {
        unit: escalate
        for unit, findings in findings_by_unit.items()
        if (escalate := _should_escalate(unit, len(findings), max_rounds)) is not None
    }

    async def repair_unit(_: Flow, unit: Unit) -> None:
        session = UnitSession(worker, unit, index, context.ledger)
        await session.run_repair_turn(findings_by_unit[unit], stronger=escalations[unit])

    if escalations:
        context.flow.note("Repairing", stage="S3")
        await context.flow.map(repair_unit, {unit.key: unit for unit in escalations}, limit=context.job_count)
    return [page for page in pages if any(unit in escalations for unit in index.get_page_units(page))]


def _should_escalate(unit: Unit, finding_count: int, max_rounds: int) -> bool | None:
    """Return whether the next repair uses the stronger model, or None if `unit` gets no further repair."""
    repairs = [turn for turn in unit.turns if turn.findings]
    if unit.interruption or len(repairs) >= max_rounds:
        return None
    if not repairs:
        return False
    is_improving = finding_count < repairs[-1].findings
    if repairs[-1].stronger:
        return True if is_improving else None
    return not is_improving or len(repairs) == max_rounds - 1


def _select_unit(index: UnitIndex, page: PageState) -> Unit | None:
    """Return the unit that most likely caused the findings of `page`.

    Units that delivered pages share are excluded, because those pages would change without being judged.
    """
    files = index.files
    paths_by_owner = files.target.log.paths_by_owner
    delivered = {path for owner, paths in paths_by_owner.items() if owner not in (page.route, SHELL) for path in paths}
    delivered |= set(paths_by_owner.get(SHELL, ())) - files.survey.compilation.stand_ins.keys()
    units = [
        unit
        for unit in index.get_page_units(page)
        if delivered.isdisjoint(files.get_outputs(unit.sources)) and not any(map(index.is_private, unit.sources))
    ]
    reported_sources = {finding.source_file for finding in page.record.findings if finding.gate != "G3"}
    criteria: list[Callable[[Unit], object]] = [
        lambda unit: unit.turns and unit.turns[-1].tampering,
        lambda unit: not reported_sources.isdisjoint(unit.sources),
        lambda unit: unit.turns,
        lambda unit: page.record.file in unit.sources,
    ]
    return next((unit for matches in criteria for unit in reversed(units) if matches(unit)), None)
