"""Runs a worker's turns for a unit in its git worktree, and stores each turn as a node."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial

from anyio import to_thread

from coverage_ledger import Ledger
from flow_core import read_model, write_model
from v2r.core.findings import Finding
from v2r.gates.tampering import find_tampering
from v2r.workers.interface import Assignment, Outcome, Paused, Worker, WorkerFailed
from v2r.workflow.units.claim_recorder import ClaimRecorder, WorktreeState, get_state_path
from v2r.workflow.units.index import Turn, Unit, UnitIndex
from v2r.workflow.units.worktree import create_worktree


class UnitSession:
    def __init__(self, worker: Worker, unit: Unit, index: UnitIndex, ledger: Ledger) -> None:
        self._worker, self._unit, self._index, self._ledger = worker, unit, index, ledger
        self._worktree = index.files.project.state_directory / "worktrees" / unit.key
        self._state_path = get_state_path(self._worktree)
        self._editable = sorted(unit.survey.get_draft_outputs(unit.sources))

    async def run_initial_turns(self) -> None:
        """Plan and transcode the unit if it has gaps, then replay the repairs of earlier invocations."""
        unit, worker = self._unit, self._worker
        if any(map(self._index.is_private, unit.sources)):
            return
        with self._record_interruption():
            gaps = unit.survey.get_gaps(unit.sources)
            if gaps and not unit.survey.tickets.find_blocking_findings(gaps, all(map(worker.can_handle, gaps))):
                unit.plan = (await unit.flow.node("plan", self._plan_unit, returns=Outcome, inputs=unit.identity)).text
                await self._run_turn("transcode", worker.transcode_unit)
            while unit.flow.has_node("repair", (unit.identity, len(unit.turns))):
                await self.run_repair_turn([], stronger=False)

    async def run_repair_turn(self, findings: Sequence[Finding], stronger: bool) -> None:
        with self._record_interruption():
            repair_unit = partial(self._worker.repair_unit, findings=findings, stronger=stronger)
            await self._run_turn("repair", repair_unit, len(findings), stronger)

    async def _plan_unit(self) -> Outcome:
        return await self._worker.plan_unit(await to_thread.run_sync(self._prepare_assignment))

    async def _run_turn(
        self,
        name: str,
        call_worker: Callable[[Assignment], Awaitable[Outcome]],
        finding_count: int = 0,
        stronger: bool = False,
    ) -> None:
        async def compute_turn() -> Turn:
            outcome = await call_worker(await to_thread.run_sync(self._prepare_assignment))
            return Turn(
                outcome=outcome,
                edits=self._index.files.target.blobs.store_files(self._recorder.read_outputs()),
                assertions=self._recorder.read_assertions(),
                tampering=await to_thread.run_sync(find_tampering, self._worktree, self._editable),
                findings=finding_count,
                stronger=stronger,
            )

        unit = self._unit
        turn = await unit.flow.node(name, compute_turn, returns=Turn, inputs=(unit.identity, len(unit.turns)))
        unit.turns.append(turn)
        self._index.apply_edits(turn.edits)
        if (state := self._read_state()) and state.identity == unit.identity:
            write_model(self._state_path, state.model_copy(update={"turn": max(state.turn, len(unit.turns))}))

    @contextmanager
    def _record_interruption(self) -> Iterator[None]:
        try:
            yield
        except (Paused, WorkerFailed) as error:
            code = "paused" if isinstance(error, Paused) else "worker-failed"
            self._unit.interruption = Finding(gate="G1", code=code, message=str(error), fix="Then run: v2r resume")

    @cached_property
    def _recorder(self) -> ClaimRecorder:
        drafts = self._unit.survey.get_drafts(self._unit.sources)
        coverage_inputs = {draft.source: self._index.load_coverage_input(draft.source) for draft in drafts}
        return ClaimRecorder(coverage_inputs, self._worktree, self._worker.name, self._ledger)

    def _read_state(self) -> WorktreeState | None:
        return read_model(self._state_path, WorktreeState) if self._state_path.exists() else None

    def _prepare_assignment(self) -> Assignment:
        """The worktree is reused if it belongs to this turn, so that an interrupted turn keeps its edits."""
        files, unit, state = self._index.files, self._unit, self._read_state()
        turn_index = len(unit.turns)
        if not (state and (state.identity, state.turn) == (unit.identity, turn_index) and self._worktree.exists()):
            self._state_path.unlink(missing_ok=True)
            create_worktree(self._worktree, files, unit.sources)
            state = WorktreeState(identity=unit.identity, turn=turn_index, assertions=unit.assertions)
            write_model(self._state_path, state)
        drafts = [coverage_input.draft for coverage_input in self._recorder.coverage_inputs.values()]
        delivered_paths = files.target.log.get_page_paths() - {*self._editable}
        directory = files.project.state_directory / "units" / unit.key
        directory.mkdir(parents=True, exist_ok=True)
        return Assignment(
            unit=unit.key,
            title=unit.title,
            directory=directory,
            source=files.project.source,
            fact_sources=files.project.profile.fact_sources,
            worktree=self._worktree,
            drafts=drafts,
            gaps=[gap for draft in drafts for gap in draft.gaps],
            editable=self._editable,
            mappings=unit.survey.mappings,
            claims=self._recorder,
            neighbours=sorted(path for path in delivered_paths if path.endswith(".tsx")),
            notes=unit.notes,
            plan=unit.plan,
        )
