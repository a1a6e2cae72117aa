"""Delivered routes that become placeholders again, because another page's delivery replaces code that they run."""

from collections.abc import Collection, Sequence

from v2r.workflow.delivery.generated_files import GeneratedFiles
from v2r.workflow.delivery.log import DeliveryLog
from v2r.workflow.page_state import mark_displaced
from v2r.workflow.store.input_hashes import SourceHashes
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import PageRecord
from v2r.workflow.store.rejections import RejectionStore


def find_displaced_routes(
    files: GeneratedFiles, changed_paths: Collection[str], accepted_routes: set[str]
) -> list[str]:
    """Return the routes outside `accepted_routes` that must not run the new content of `changed_paths`.

    A change to a route's component always displaces it. A change to an imported file displaces it only if the route
    was judged with that content and did not pass; otherwise the route stays live and is reported as stale.
    """
    log, displaced = files.target.log, []
    replaced = {path for path in changed_paths if path in log.written}
    for page in files.survey.pages:
        if page.route in accepted_routes or page.route not in log.paths_by_owner:
            continue
        if files.placeholders.get_component_path(page) in replaced or (
            not replaced.isdisjoint(log.paths_by_owner[page.route])
            and _has_negative_verdict(files.project, files.survey.hashes, page.route)
        ):
            displaced.append(page.route)
    return displaced


def _has_negative_verdict(project: Project, hashes: SourceHashes, route: str) -> bool:
    record = project.load_record(route)
    if record is None or record.delivered or hashes.hash_files(record.sources) != record.sources:
        return False
    return record.status in ("failed", "unproven") or RejectionStore(project).get_rejection(route) is not None


def update_displaced_records(project: Project, log: DeliveryLog, reported: Sequence[PageRecord]) -> None:
    """Correct the records, stored and `reported`, whose delivery is no longer in `log`."""
    records = {record.route: record for record in [*project.load_records()[0], *reported]}
    for route, record in records.items():
        if record.commit and route not in log.paths_by_owner:
            mark_displaced(record)
            project.save_record(record)
