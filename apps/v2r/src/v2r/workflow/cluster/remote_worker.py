"""A worker whose turns run on the cluster. Only the model settings are sent; the token is read remotely."""

import shutil
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import anyio
from anyio import to_thread

from flow_core import list_directory
from v2r.config.home import Home
from v2r.config.models import get_models_path
from v2r.core.conversion import ConvertedFile
from v2r.core.errors import UserError
from v2r.core.findings import Finding
from v2r.core.gaps import Gap
from v2r.core.git.ignore_rules import list_ignored
from v2r.core.secret_files import is_secret
from v2r.workers.claude.spending import get_spending_log
from v2r.workers.claude.worker import open_worker
from v2r.workers.interface import Assignment, Outcome, Paused, Usage, Worker, WorkerFailed
from v2r.workflow.cluster.interface import Directories, Executor, ResultCallback
from v2r.workflow.store.project import Project
from v2r.workflow.units.claim_recorder import ClaimRecorder, get_state_path


@dataclass
class RemoteTurn:
    """Any machine may run a turn, so each starts a new session from the plan, the ledger and the worktree."""

    project: str
    assignment: Assignment
    recorder: ClaimRecorder
    action: str
    arguments: tuple[Any, ...]

    def __call__(
        self, facts_directory: Path, inputs: Directories, outputs: Directories, jobs: int, on_result: ResultCallback
    ) -> None:
        ((unit, input_directory),) = inputs.items()
        output_directory = input_directory.rename(outputs[unit])
        directories = [
            facts_directory / str(index) / old.name for index, old in enumerate(self.assignment.fact_sources)
        ]
        assignment = replace(
            self.assignment,
            directory=output_directory / "trail",
            source=directories[0],
            fact_sources=[directory for directory in directories if directory.is_dir()],
            worktree=output_directory / "worktree",
            claims=replace(self.recorder, worktree=output_directory / "worktree"),
        )
        assignment.directory.mkdir()
        on_result(unit, anyio.run(self._run_turn, Home(output_directory / "home"), assignment))
        shutil.rmtree(output_directory / "home" / "artifacts", ignore_errors=True)

    async def _run_turn(self, home: Home, assignment: Assignment) -> Outcome | Exception:
        """Return a failure as a value, so that the output directory with the spending log is still transferred."""
        worker = open_worker(home, self.project)
        assert worker is not None
        try:
            async with worker:
                outcome: Outcome = await getattr(worker, self.action)(assignment, *self.arguments)
        except (Paused, WorkerFailed) as error:
            return type(error)(str(error))
        return outcome


class RemoteWorker:
    def __init__(self, local: Worker, project: Project, executor: Executor) -> None:
        self.name = local.name
        self._local, self._project, self._executor = local, project, executor

    def can_handle(self, gap: Gap) -> bool:
        return self._local.can_handle(gap)

    def estimate_usage(self, drafts: Sequence[ConvertedFile], source: Path) -> Usage:
        return self._local.estimate_usage(drafts, source)

    async def plan_unit(self, assignment: Assignment) -> Outcome:
        return await to_thread.run_sync(self._submit_turn, assignment, "plan_unit")

    async def transcode_unit(self, assignment: Assignment) -> Outcome:
        return await to_thread.run_sync(self._submit_turn, assignment, "transcode_unit")

    async def repair_unit(self, assignment: Assignment, findings: Sequence[Finding], stronger: bool) -> Outcome:
        return await to_thread.run_sync(self._submit_turn, assignment, "repair_unit", findings, stronger)

    async def __aenter__(self) -> Self:
        await self._local.__aenter__()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._local.__aexit__(*error)

    def _submit_turn(self, assignment: Assignment, action: str, *arguments: object) -> Outcome:
        assert isinstance(assignment.claims, ClaimRecorder)
        recorder, unit = replace(assignment.claims, ledger=None), assignment.unit
        results: dict[str, Outcome | Exception] = {}
        job = RemoteTurn(self._project.name, replace(assignment, claims=recorder), recorder, action, arguments)
        with tempfile.TemporaryDirectory(prefix="v2r-turn-") as name:
            facts_directory, input_directory, output_directory = (
                Path(name, part) for part in ("facts", "given", "back")
            )
            self._copy_fact_sources(facts_directory)
            log_offset = self._write_inputs(assignment, input_directory)
            try:
                self._executor.run_job(
                    job, facts_directory, {unit: input_directory}, {unit: output_directory}, 1, results.__setitem__
                )
            except UserError as error:
                raise WorkerFailed(str(error)) from error
            self._import_outputs(assignment, output_directory, log_offset)
        result = results[unit]
        if isinstance(result, Exception):
            raise result
        return result

    def _copy_fact_sources(self, facts_directory: Path) -> None:
        browser = self._project.profile.browser
        for index, root in enumerate(self._project.profile.fact_sources):
            ignored = set(list_ignored(root))
            for path in map(Path, list_directory(root)):
                file, copy = root / path, facts_directory / str(index) / root.name / path
                secret = is_secret(path) or file in (browser.har, browser.sign_in.storage_state)
                if (
                    not secret
                    and ignored.isdisjoint([file, *file.parents])
                    and file.is_file()
                    and not file.is_symlink()
                ):
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(file, copy)

    def _write_inputs(self, assignment: Assignment, input_directory: Path) -> int:
        """Copy the worktree, models and spending log, so that limits apply remotely. Return the log's size in bytes."""
        shutil.copytree(assignment.worktree, input_directory / "worktree", symlinks=True)
        shutil.copyfile(get_state_path(assignment.worktree), get_state_path(input_directory / "worktree"))
        remote_home, log = Home(input_directory / "home"), self._get_spending_log(self._project.home)
        remote_home.get_project_directory(self._project.name).mkdir(parents=True)
        shutil.copyfile(get_models_path(self._project.home), get_models_path(remote_home))
        return self._get_spending_log(remote_home).write_bytes(log.read_bytes() if log.exists() else b"")

    def _import_outputs(self, assignment: Assignment, output_directory: Path, log_offset: int) -> None:
        """The local `.git` is kept, because G2 compares the worktree with it."""
        with self._get_spending_log(self._project.home).open("ab") as log:
            log.write(self._get_spending_log(Home(output_directory / "home")).read_bytes()[log_offset:])
        if (output_directory / "trail").is_dir():
            shutil.copytree(output_directory / "trail", assignment.directory / f"cluster-{time.time_ns()}")
        shutil.copytree(
            output_directory / "worktree",
            assignment.worktree,
            ignore=shutil.ignore_patterns(".git"),
            dirs_exist_ok=True,
        )
        shutil.copyfile(get_state_path(output_directory / "worktree"), get_state_path(assignment.worktree))

    def _get_spending_log(self, home: Home) -> Path:
        return get_spending_log(home, self._project.name)
