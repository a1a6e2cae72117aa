"""Attributes the workers' usage to pages."""

from collections.abc import Sequence

from v2r.workers.interface import Usage
from v2r.workflow.page_state import PageState
from v2r.workflow.store.project import Project
from v2r.workflow.units.index import UnitIndex
lazy from v2r.workers.claude.spending import read_usage_by_unit


def allocate_costs(project: Project, worker_name: str, index: UnitIndex, pages: Sequence[PageState]) -> None:
    """The usage of a shared unit is divided among the pages that use it."""
    usage_by_unit = read_usage_by_unit(project.home, project.name)
    for page in pages:
        total = Usage()
        for unit in index.get_page_units(page):
            if usage := usage_by_unit.get(unit.key):
                page_count = index.files.survey.count_pages_using(unit.title)
                total += Usage(tokens=round(usage.tokens / page_count), dollars=usage.dollars / page_count)
        page.set_usage(worker_name, total.tokens, total.dollars)
