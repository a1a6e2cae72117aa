"""Renders the prompts that describe a unit to a worker."""

from collections.abc import Sequence

from pydantic import BaseModel

from v2r.core.findings import Finding
from v2r.core.git import run_git
from v2r.workers.claude.ledger_tools import describe_ledger
from v2r.workers.claude.prompt_templates import render_prompt
from v2r.workers.interface import Assignment

MAX_NEIGHBOURS = 5


def render_briefing(assignment: Assignment) -> str:
    return render_prompt(
        "briefing", unit=assignment, knowledge=_collect_mappings(assignment), neighbours=_select_neighbours(assignment)
    )


def render_progress(assignment: Assignment) -> str:
    """Render the state that a replacement session needs in addition to the briefing."""
    changed = run_git(assignment.worktree, "-c", "core.quotePath=false", "status", "--short")
    return render_prompt("progress", changed=changed, ledger=describe_ledger(assignment.claims.find_unclaimed()))


def render_repair_request(findings: Sequence[Finding]) -> str:
    described = [finding.model_dump_json(exclude_defaults=True) for finding in findings]
    return render_prompt("repair", findings=described)


def _collect_mappings(assignment: Assignment) -> dict[str, str]:
    """Return the mappings that the unit uses, and those of the components that have gaps."""
    mappings = assignment.mappings
    tables: dict[str, dict[str, BaseModel]] = {
        "component": dict(mappings.components),
        "directive": dict(mappings.directives),
        "service": dict(mappings.services),
        "import": dict(mappings.imports),
    }
    keys = {key for draft in assignment.drafts for key in draft.library_uses}
    keys |= {f"component:{gap.subject.partition(':')[0]}" for gap in assignment.gaps}
    rules = {key: tables.get(key.partition(":")[0], {}).get(key.partition(":")[2]) for key in sorted(keys)}
    return {key: rule.model_dump_json(exclude_defaults=True) for key, rule in rules.items() if rule}


def _select_neighbours(assignment: Assignment) -> list[str]:
    directories = {directory for path in assignment.editable for directory in path.split("/")[:-1]}
    return sorted(assignment.neighbours, key=lambda path: -len(directories.intersection(path.split("/"))))[
        :MAX_NEIGHBOURS
    ]
