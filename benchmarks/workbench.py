"""The overview and `v2r status` on projects of 100, 1,000 and 10,000 pages: CPU and wall time, the best of three.

    python benchmarks/workbench.py

The records and events are made up, in the stored formats; each page has a source file of its own for `status` to hash.
"""

import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import httpx
import psutil

from flow_core import hash_value
from v2r.core.findings import Finding, Verdict
from v2r.service.metrics import GATES
from v2r.service.projects import open_project
from v2r.workflow.store.input_hashes import SourceHashes
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import Lines, PageRecord, Survey, SurveyedPage

SIZES = (100, 1000, 10_000)
ROUNDS = 3
NODES_PER_PAGE = 8


def create_synthetic_record(project: Project, number: int) -> PageRecord:
    """Every tenth page is blocked by one of seven gaps."""
    file, route = f"src/pages/Page{number}.vue", f"/section-{number // 20}/page-{number}"
    (project.source / file).write_text(f"<template><p>{number}</p></template>\n" * 100)
    record = PageRecord(project=project.name, route=route, run_id=f"run-{number}", file=file, finished=True)
    record.sources, record.shell = SourceHashes(project.source).hash_files([file]), hash_value({})
    record.started, record.updated = time.time() - 30, time.time()
    if number % 10:
        record.status, record.delivered, record.commit, record.exercised = "verified", True, f"{number:07x}", 90
        record.verdicts = {gate: Verdict(gate=gate, passed=True) for gate in GATES}
        record.lines = Lines(compiler=100)
    else:
        subject = f"x-widget-{number % 7}"
        gap = Finding(gate="G0", code="unmapped-tag", message=subject, details={"subject": subject, "ticket": subject})
        record.verdicts = {"G0": Verdict(gate="G0", passed=False, findings=[gap])}
    return record


def create_synthetic_project(root: Path, size: int) -> Project:
    (root / "old/src/pages").mkdir(parents=True)
    project = open_project(root / "old", root / "new", home=root / "home")
    project.save_profile()
    records = [create_synthetic_record(project, number) for number in range(size)]
    with project.run.open() as flow:
        for record in records:
            for _ in range(NODES_PER_PAGE):
                flow.note("Step", route=record.route, status=record.status, finished=False)
            flow.note("Done", route=record.route, status=record.status, finished=True)
            project.save_record(record)
    pages = [
        SurveyedPage(route=r.route, file=r.file, origin="router", files=[r.file], lines=100, gaps=0, blocked=False)
        for r in records
    ]
    counts = {"files": size, "lines": 100 * size, "files_with_gaps": 0, "lines_with_gaps": 0, "mapped": {}}
    lists = {name: [] for name in ("entries", "shell", "unused", "gaps", "tickets", "notes")}
    survey = Survey(project="old", source="old", stack="vue2→react", pages=pages, imports={}, **counts, **lists)
    (project.state_directory / "survey.json").write_text(survey.model_dump_json(), "utf-8")
    return project


def measure_minimum(action: Callable[[], object], cpu: Callable[[], float]) -> tuple[float, float]:
    rounds = []
    for _ in range(ROUNDS):
        cpu_before, wall_before = cpu(), time.perf_counter()
        action()
        rounds.append((cpu() - cpu_before, time.perf_counter() - wall_before))
    return min(times[0] for times in rounds), min(times[1] for times in rounds)


def measure_project(project: Project) -> list[float]:
    def build_command(*words: str) -> list[str]:
        return [sys.executable, "-m", "v2r.cli", *words, "--home", str(project.home.root)]

    status = measure_minimum(
        lambda: subprocess.run(build_command("status"), capture_output=True, check=True),
        lambda: sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]),
    )
    with subprocess.Popen(
        build_command("serve", "--no-open"), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().decode().strip()
            with httpx.Client(trust_env=False, timeout=120) as client:
                overview = measure_minimum(
                    lambda: client.get(url).raise_for_status(),
                    lambda: sum(psutil.Process(server.pid).cpu_times()[:2]),
                )
        finally:
            server.terminate()
    return [*overview, *status]


def main() -> None:
    print("  pages   overview CPU s   wall s   status CPU s   wall s")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as scratch:
            figures = measure_project(create_synthetic_project(Path(scratch), size))
        print("{:7,} {:16.2f} {:8.2f} {:14.2f} {:8.2f}".format(size, *figures))


if __name__ == "__main__":
    main()
