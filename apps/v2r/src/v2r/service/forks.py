"""Forks: new projects with the runs, ledger and target as of a node's start time."""

import shutil
from pathlib import Path

from pydantic import JsonValue

from coverage_ledger import Ledger
from flow_core import Run, write_model
from v2r.core.errors import UserError
from v2r.core.git import find_work_tree_root, run_git
from v2r.service.error_mapping import convert_errors
from v2r.service.projects import check_paths, copy_project, generate_unique_name
from v2r.workflow.delivery.log import DeliveryLog
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import PageRecord
from v2r.workflow.store.rejections import RejectionStore


@convert_errors()
def fork_run(project: Project, run_id: str, node: str, target: Path | None = None, output: JsonValue = None) -> Project:
    """Fork `run_id` at `node`; `output`, unless None, replaces the node's output. The fork is not started."""
    run = Run(project.home.artifacts / run_id)
    cutoff_ns = run.find_node(node).started
    name = generate_unique_name(project.home, f"{project.name[:50]}-fork")
    repository_root = (project.target.is_dir() and find_work_tree_root(project.target)) or project.target
    deliveries = [
        entry for entry in DeliveryLog(project.state_directory / "deliveries").entries if entry.time < cutoff_ns
    ]
    commit = deliveries[-1].commit if deliveries else None
    directory = (
        (target or repository_root.with_name(f"{repository_root.name}{name.removeprefix(project.name[:50])}"))
        .expanduser()
        .resolve()
    )
    if directory.exists() and (directory.is_file() or any(directory.iterdir())):
        raise UserError(f"{directory} is not empty.", "A fork needs a new directory: name one with --to.")
    if directory.is_relative_to(project.target):
        raise UserError(f"{directory} is inside the parent's target.", "Name a directory beside it with --to.")
    forked = copy_project(
        project, name, directory / project.target.relative_to(repository_root) if commit else directory
    )
    check_paths(forked)
    if commit:
        _clone_commit(repository_root, commit, directory)
    for parent_run in (project.run, *_list_page_runs(project)):
        copy = project.home.artifacts / (name + parent_run.id.removeprefix(project.name))
        if parent_run == run:
            parent_run.fork(copy, node) if output is None else parent_run.fork(copy, node, output)
        elif (
            parent_run.read_info().created < cutoff_ns
            or parent_run == project.run
            or parent_run.read_info().forked_from
        ):
            parent_run.copy_before(copy, cutoff_ns)
        for evidence in parent_run.folder.glob("evidence-*") if copy.exists() else ():
            shutil.copytree(evidence, copy / evidence.name)
    shutil.copytree(project.state_directory / "blobs", forked.state_directory / "blobs")
    Ledger(project.state_directory / "ledger").copy(forked.state_directory / "ledger", cutoff_ns)
    log = DeliveryLog(forked.state_directory / "deliveries")
    for entry in deliveries:
        log.append_entry(entry)
    _copy_records(project, forked, cutoff_ns, log)
    for rejection in RejectionStore(project).get_all():
        if rejection.time * 1e9 < cutoff_ns:
            RejectionStore(forked).save_rejection(rejection)
    if request := project.load_last_request():
        route = run.read_info().meta.get("route")
        write_model(
            forked.state_directory / "request.json",
            request.model_copy(update={"pages": [route] if route else request.pages}),
        )
    forked.save_profile()
    return forked


def list_node_ids(project: Project, run_id: str) -> list[str]:
    return [node.id for node in Run(project.home.artifacts / run_id).list_nodes()]


def describe_fork(forked: Project) -> str:
    return f"Forked as the project {forked.name}, with the target {forked.target}"


def _list_page_runs(project: Project) -> list[Run]:
    runs = [
        Run(directory)
        for directory in project.home.artifacts.iterdir()
        if directory.name.startswith(f"{project.name}--")
    ]
    return sorted((run for run in runs if run.exists()), key=lambda run: run.id)


def _clone_commit(repository: Path, commit: str, directory: Path) -> None:
    """Clone only `commit`, with no remote, so that the parent's later commits are unreachable."""
    directory.mkdir(parents=True, exist_ok=True)
    run_git(directory, "init", "--quiet", "--initial-branch=main")
    run_git(directory, "fetch", "--quiet", "--no-tags", "--update-shallow", str(repository), commit)
    run_git(directory, "reset", "--quiet", "--hard", commit)


def _copy_records(parent: Project, forked: Project, cutoff_ns: int, log: DeliveryLog) -> None:
    """Copy the page records. One updated after `cutoff_ns` is replaced by a new record of the run to resume."""
    runs = [(run, run.read_info().meta) for run in _list_page_runs(forked) if not run.id.endswith("-verify")]
    latest = {
        str(meta["route"]): (run, meta) for run, meta in sorted(runs, key=lambda pair: int(str(pair[1]["attempt"])))
    }
    for route, (run, meta) in latest.items():
        record = parent.load_record(route)
        if record is None or record.updated * 1e9 >= cutoff_ns:
            record = PageRecord.model_validate({**meta, "project": forked.name, "run_id": run.id})
            record.commit = log.commits.get(route)
        forked.save_record(
            record.model_copy(update={"project": forked.name, "run_id": run.id, "tokens": 0, "dollars": 0})
        )
