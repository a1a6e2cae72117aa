"""The recorded usage of a project's workers, and usage estimates."""

from collections.abc import Sequence
from pathlib import Path

import model_router
from model_router import Budget, Limits
from v2r.config.home import Home
from v2r.config.models import Models
from v2r.core.conversion import ConvertedFile
from v2r.workers.interface import Usage

BYTES_PER_TOKEN = 3
SYSTEM_PROMPT_TOKENS = 7_000
"""Claude Code's own prompt and tools, with the instructions."""
PLAN_REQUESTS, PLAN_OUTPUT = 4, 1_000
READING_REQUESTS, REQUESTS_PER_GAP, OUTPUT_PER_GAP = 5, 2, 800
REPAIR_FACTOR = 1.5


def open_budget(home: Home, project: str, limits: Limits | None = None) -> Budget:
    """The limit for a run covers all invocations on one project, so that resuming does not reset it."""
    return Budget(limits, get_spending_log(home, project))


def get_spending_log(home: Home, project: str) -> Path:
    return home.get_project_directory(project) / "spend.jsonl"


def read_usage_by_unit(home: Home, project: str) -> dict[str, Usage]:
    """The totals include failed and interrupted turns."""
    units = open_budget(home, project).get_spend_by_unit()
    return {unit: Usage(tokens=spend.tokens, dollars=spend.money) for unit, spend in units.items()}


def estimate_usage(models: Models, drafts: Sequence[ConvertedFile], source: Path) -> Usage:
    """A heuristic: the first request writes the files to the prompt cache, and each further request reads them."""
    gap_count = sum(len(draft.gaps) for draft in drafts)
    source_tokens = sum((source / draft.source).stat().st_size for draft in drafts) // BYTES_PER_TOKEN
    draft_tokens = sum(len(text) for draft in drafts for text in draft.outputs.values()) // BYTES_PER_TOKEN
    workload = {
        "plan": (PLAN_REQUESTS, PLAN_OUTPUT),
        "transcode": (
            (READING_REQUESTS + REQUESTS_PER_GAP * gap_count) * REPAIR_FACTOR,
            max(OUTPUT_PER_GAP * gap_count, source_tokens - draft_tokens) * REPAIR_FACTOR,
        ),
    }
    total, context = Usage(), SYSTEM_PROMPT_TOKENS + source_tokens + draft_tokens
    for kind, (requests, output) in workload.items():
        if models.has_worker(kind):
            usage = model_router.Usage(
                cache_write=context, cache_read=int(context * (requests - 1)), output=int(output)
            )
            spend = models.route(kind)[0].compute_spend(usage)
            total += Usage(tokens=spend.tokens, dollars=spend.money)
    return total
