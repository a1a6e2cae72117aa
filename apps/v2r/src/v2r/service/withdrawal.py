"""Replaces delivered pages with placeholders, which redirect to `legacy_url` if it is set."""

import time
from collections.abc import Sequence

import anyio

from flow_core import Manifest
from v2r.core.errors import UserError
from v2r.service.error_mapping import convert_errors
from v2r.service.result_cache import invalidate_cached_result
from v2r.workflow.delivery.log import SHELL, Delivery
from v2r.workflow.delivery.merging import Changes, is_unedited, read_file
from v2r.workflow.delivery.placeholders import PlaceholderTable
from v2r.workflow.delivery.repository import TargetRepository
from v2r.workflow.selection import select_routes
from v2r.workflow.stages import survey
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import PageRecord


@convert_errors()
def withdraw_pages(project: Project, patterns: Sequence[str]) -> list[PageRecord]:
    """Withdraw the pages that match `patterns`. Manual edits are stored, and merged when a page is next migrated."""
    source = survey.read_source_app(project)
    routes = select_routes([page.route for page in source.pages], patterns)
    if not project.run.exists():
        raise UserError(f"Nothing of {project.name} has been delivered.")
    with project.run.open() as flow:
        target = TargetRepository(project.target, project.state_directory)
        target.recover_pending_delivery()
        records = [
            record
            for route in sorted(routes)
            if route in target.log.paths_by_owner and (record := project.load_record(route))
        ]
        if not records:
            raise UserError(
                f"None of {', '.join(patterns)} is in the target.", "`v2r status` lists the delivered pages."
            )
        result = anyio.run(survey.run_survey, flow, project, source, target)
        table = PlaceholderTable(result, target, project.profile.legacy_url)
        withdrawn_routes = sorted(record.route for record in records)
        delivery = Delivery(
            message=f"Switch {', '.join(withdrawn_routes)} back to the old app", holds={r: [] for r in withdrawn_routes}
        )
        remaining = {
            owner: paths
            for owner, paths in target.log.paths_by_owner.items()
            if owner not in (SHELL, *withdrawn_routes)
        }
        needed = {path for paths in remaining.values() for path in paths}
        placeholders = result.compilation.stand_ins
        for record in records:
            path = next((path for path in record.outputs.get(record.file, ()) if path in placeholders), None)
            if path and path not in needed:
                _replace_with_placeholder(target, path, placeholders[path], delivery)
        contents = dict(delivery.generated)
        changes = _plan_table(target, table, table.generate_table(remaining, delivery.generated))
        delivery.generated |= changes.generated
        invalidate_cached_result(project)
        target.commit_delivery(delivery, contents | changes.contents)
        for record in records:
            record.delivered, record.withdrawn, record.commit, record.updated = False, True, None, time.time()
            project.save_record(record)
            flow.note("withdrawn", route=record.route, status=record.status, stage=record.stage, finished=True)
    return records


def _plan_table(target: TargetRepository, table: PlaceholderTable, generated: Manifest) -> Changes:
    if table.path not in target.log.written:
        if generated == table.get_empty():
            return Changes()
        raise UserError(
            "The target's runtime is too old to show a placeholder for a route whose component stays in use.",
            "Run `v2r migrate` to update it, then withdraw again.",
        )
    changes = target.plan_changes(generated, target.list_uncommitted(), for_page=False)
    if changes.conflicts:
        raise UserError(f"{table.path} has edits in the target that can't be merged.", "Revert them first.")
    return changes


def _replace_with_placeholder(target: TargetRepository, path: str, placeholder: str, delivery: Delivery) -> None:
    if path in target.list_uncommitted():
        raise UserError(f"{path} has uncommitted changes in the target.", "Commit or stash them first.")
    current, base = read_file(target.root, path), target.log.written.get(path)
    if current is not None and base and not is_unedited(current, base, target.blobs):
        delivery.parked[path] = (base, target.blobs.store_content(current))
    delivery.generated[path] = placeholder
