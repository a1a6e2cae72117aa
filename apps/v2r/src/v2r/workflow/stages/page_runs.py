"""Decides which of the selected pages need work, and opens a run for each."""

import shutil
import time
from collections.abc import Collection, Iterator
from typing import NamedTuple

from flow_core import Flow, hash_value
from v2r.workflow.context import MigrationContext
from v2r.workflow.delivery.generated_files import GeneratedFiles
from v2r.workflow.page_state import PageState
from v2r.workflow.store.input_hashes import hash_app_configuration, hash_knowledge
from v2r.workflow.store.records import GATE_VERSION, PageRecord
from v2r.workflow.store.rejections import RejectionStore
from v2r.workflow.store.survey_result import SurveyResult

_PER_PAGE_SCAFFOLD_SUFFIXES = ("package.json", ".d.ts")


class OpenedPages(NamedTuple):
    pending: list[PageState]
    up_to_date: list[PageRecord]


def open_pages(context: MigrationContext, files: GeneratedFiles, routes: Collection[str]) -> OpenedPages:
    project, survey, delivered_routes = context.project, files.survey, files.target.log.paths_by_owner
    rejections = RejectionStore(project)
    rejections.import_from(project.load_records()[0])
    records = list(_create_records(context, survey, routes))
    if context.is_verifying:
        return OpenedPages([_open_for_verification(context, record, previous) for record, previous in records], [])
    rejections.reconcile_with_source(survey.pages, survey.hashes)
    pending, unchanged, up_to_date = [], [], []
    for record, previous in records:
        if previous and _is_up_to_date(context, record, previous, record.route in delivered_routes):
            unchanged.append((record, previous))
        else:
            pending.append(_open_for_migration(context, record, previous, record.route in delivered_routes))
    is_scaffold_outdated = bool(unchanged) and _is_scaffold_outdated(files, has_pending_pages=bool(pending))
    for record, previous in unchanged:
        if is_scaffold_outdated and not previous.withdrawn:
            pending.append(_open_for_migration(context, record, previous, record.route in delivered_routes))
        else:
            up_to_date.append(previous)
    return OpenedPages(pending, up_to_date)


def _create_records(
    context: MigrationContext, survey: SurveyResult, routes: Collection[str]
) -> Iterator[tuple[PageRecord, PageRecord | None]]:
    """Yield the new and the stored record of each page.

    A new `attempt` starts a new run and so discards the page's approvals. The `fingerprint` must include no cache key.
    """
    shell_drafts = survey.get_drafts(survey.units.shell)
    shell_outputs = hash_value(([draft.outputs for draft in shell_drafts], hash_app_configuration(survey.app)))
    shell_keys = {key for draft in shell_drafts for key in draft.library_uses}
    all_keys = {key for draft in survey.compilation.drafts.values() for key in draft.library_uses}
    knowledge = hash_knowledge(survey.mappings, all_keys)
    for page in survey.pages:
        if page.route not in routes:
            continue
        sources = survey.units.closures[page.route] - survey.units.shell
        drafts = survey.get_drafts(sources)
        keys = sorted(shell_keys.union(*(draft.library_uses for draft in drafts)))
        record = PageRecord(
            project=context.project.name,
            route=page.route,
            run_id="",
            file=page.file,
            command=context.request.command,
            gate_version=GATE_VERSION,
            started=time.time(),
            sources=survey.hashes.hash_files(sources),
            shell=survey.shell_hash,
            knowledge={key: knowledge[key] for key in keys},
            outputs={draft.source: sorted(draft.outputs) for draft in drafts},
            fields=sum(draft.fields for draft in drafts),
            untyped_fields=sum(draft.untyped_fields for draft in drafts),
        )
        compiled = ([draft.outputs for draft in drafts], shell_outputs, GATE_VERSION)
        record.fingerprint = hash_value((record.sources, record.shell, record.knowledge, *compiled))
        if previous := context.project.load_record(page.route):
            # A changed adapter has the page judged again, but leaves its drafts, and so its plan, as they were.
            has_same_drafts = previous.fingerprint == hash_value(
                (record.sources, record.shell, previous.knowledge, *compiled)
            )
            # A withdrawn page needs a new run, or the approvals from before its withdrawal would be replayed.
            continues_run = has_same_drafts and not (context.request.again or previous.withdrawn)
            record.attempt = previous.attempt if continues_run else previous.attempt + 1
        yield record, previous


def _is_scaffold_outdated(files: GeneratedFiles, has_pending_pages: bool) -> bool:
    """A changed HTML page, public file, `legacy_url` or support file is delivered by judging the pages again.

    Files that only grow with one page's needs are delivered with that page, and don't invalidate the others.
    """
    target, shell_outputs = files.target, files.get_shell_outputs()
    expected = {
        path: blob
        for path, blob in files.collect_shell_files().items()
        if path not in shell_outputs and not path.endswith(_PER_PAGE_SCAFFOLD_SUFFIXES)
    }
    has_changed_file = any(target.log.written.get(path, blob) != blob for path, blob in expected.items())
    has_new_file = any(path not in target.log.written and not (target.root / path).exists() for path in expected)
    return has_changed_file or (has_new_file and not has_pending_pages)


def _is_up_to_date(context: MigrationContext, record: PageRecord, previous: PageRecord, is_in_target: bool) -> bool:
    request = context.request
    if previous.withdrawn:
        return request.resumed or not request.pages
    is_proven = previous.status == "verified" and (previous.exercised or 0) >= context.min_exercised
    is_delivered = previous.finished and previous.delivered and is_in_target
    return not request.again and is_proven and is_delivered and previous.fingerprint == record.fingerprint


def _open_for_migration(
    context: MigrationContext, record: PageRecord, previous: PageRecord | None, is_in_target: bool
) -> PageState:
    if previous:
        is_unchanged = previous.fingerprint == record.fingerprint
        record.tokens, record.dollars = previous.tokens, previous.dollars
        record.commit = previous.commit if is_in_target else None
        record.delivered = is_unchanged and previous.delivered and is_in_target
        if is_unchanged and previous.has_passed("G3") and (previous.exercised or 0) >= context.min_exercised:
            # The recording stays valid when the backend's URL changes or is omitted.
            record.recording = previous.recording
    flow = _open_run(context, record, str(record.attempt))
    return PageState(record, flow, sorted(record.sources), context.project)


def _open_for_verification(context: MigrationContext, record: PageRecord, previous: PageRecord | None) -> PageState:
    """The result replaces the stored record only if that record describes the page that is in the target."""
    sources = sorted(record.sources)
    is_persistent = previous is None or previous.delivered or previous.command == "verify"
    if previous and previous.delivered:
        record = previous.model_copy(deep=True, update={"finished": False, "exercised": None, "recording": None})
        record.verdicts = {gate: verdict for gate, verdict in record.verdicts.items() if gate not in ("G2", "G3")}
    if context.request.again:
        shutil.rmtree(context.project.get_page_run(record.route, "verify").folder, ignore_errors=True)
    flow = _open_run(context, record, "verify")
    return PageState(record, flow, sources, context.project, is_verifying=True, is_persistent=is_persistent)


def _open_run(context: MigrationContext, record: PageRecord, suffix: str) -> Flow:
    run = context.project.get_page_run(record.route, suffix)
    run.create(record.model_dump(include={"route", "file", "attempt", "fingerprint"}))
    record.run_id = run.id
    return context.flow.into(run.folder)
