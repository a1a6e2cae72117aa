"""The view model of one page, for the workbench and the report."""

from dataclasses import dataclass
from typing import Any

from v2r.service.page_detail import PageDetail, load_page_detail
from v2r.web.code_view import CodeView, build_code_view
from v2r.workflow.store.project import Project


@dataclass(frozen=True)
class PageView:
    detail: PageDetail
    code: CodeView | None
    parity: dict[str, Any]
    """Empty until G3 has run."""


def read_page(project: Project, route: str, file: str | None = None) -> PageView:
    """Build the view with the code of `file`, or by default of the page's component."""
    detail = load_page_detail(project, route)
    parity = detail.parity or {}
    selected = next(
        (candidate for candidate in detail.files if candidate.source == file), next(iter(detail.files), None)
    )
    if selected is None:
        return PageView(detail, None, parity)
    unreached = [(item["line"], item["how"]) for item in parity.get("unreached", ()) if item["file"] == selected.source]
    return PageView(detail, build_code_view(selected, unreached), parity)
