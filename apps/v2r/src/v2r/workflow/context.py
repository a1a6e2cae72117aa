"""The services that the stages of one invocation share. It holds no results: stages return those."""

import os
from dataclasses import dataclass

from coverage_ledger import Ledger
from flow_core import Flow
from v2r.gates.audit import Audit
from v2r.workers.interface import Worker
from v2r.workflow.approvals import Approver
from v2r.workflow.batches import BatchRunner
from v2r.workflow.cluster.interface import Executor
from v2r.workflow.delivery.tree_builder import TreeBuilder
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import Request


@dataclass(frozen=True, kw_only=True)
class MigrationContext:
    project: Project
    request: Request
    flow: Flow
    audit: Audit
    ledger: Ledger
    approver: Approver
    batches: BatchRunner
    builder: TreeBuilder
    executor: Executor
    worker: Worker | None

    @property
    def is_verifying(self) -> bool:
        return self.request.command == "verify"

    @property
    def job_count(self) -> int:
        return get_job_count(self.request)

    @property
    def min_exercised(self) -> float:
        requested = self.request.min_exercised
        return self.project.profile.min_exercised if requested is None else requested


def get_job_count(request: Request) -> int:
    return request.jobs or os.cpu_count() or 1
