"""Renders the self-contained HTML report, and saves a report of any format."""

import base64
import hashlib
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from markupsafe import Markup

from flow_core import write_durably
from v2r.core.errors import UserError
from v2r.service.error_mapping import convert_errors
from v2r.web import screenshots, text_reports
from v2r.web.chart import render_progress_chart
from v2r.web.overview import read_overview
from v2r.web.page_view import PageView, read_page
from v2r.web.rendering import STATIC_DIRECTORY, render_template
from v2r.web.text_reports import GENERATOR
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import PageRecord, Survey

MAX_IMAGE_BYTES = 15_000_000
MAX_PAGES_WITH_CODE = 200
_FORMATS_BY_EXTENSION = {".html": "html", ".htm": "html", ".md": "markdown", ".xml": "junit", ".json": "json"}


def render_html(project: Project) -> str:
    """Render pages in priority order, so that the size limits drop the least urgent evidence first."""
    overview, survey = read_overview(project), project.load_last_survey()
    if survey and not overview.rows and not overview.status.damaged:
        return _render_survey(survey)
    views: dict[str, PageView] = {}
    for record, _ in overview.rows[:MAX_PAGES_WITH_CODE]:
        try:
            views[record.route] = read_page(project, record.route)
        except UserError as error:
            overview.status.damaged.append(f"The evidence of {record.route} can't be read: {error.cause}")
    remaining_bytes = MAX_IMAGE_BYTES

    def embed_screenshot(record: PageRecord, original: str | None, target: str | None, side: str) -> str | None:
        nonlocal remaining_bytes
        artifacts = project.home.artifacts
        content = (
            screenshots.render_screenshot(artifacts, record.evidence, original, target, side)
            if remaining_bytes > 0
            else None
        )
        if content is None:
            return None
        remaining_bytes -= len(content)
        return f"data:image/png;base64,{base64.b64encode(content).decode()}"

    return _render_standalone(
        "report.html",
        overview=overview,
        chart=render_progress_chart(overview.progress, overview.summary.total),
        views=views,
        bind_screenshot_url=lambda record: partial(embed_screenshot, record),
    )


FORMATS: dict[str, Callable[[Project], str]] = {
    "html": render_html,
    "markdown": text_reports.render_markdown,
    "md": text_reports.render_markdown,
    "junit": text_reports.render_junit,
    "json": text_reports.render_json,
}


def infer_format(path: Path) -> str:
    if path.suffix.lower() not in _FORMATS_BY_EXTENSION:
        raise UserError(
            f"The extension of {path} names no format.",
            f"Use one of {', '.join(_FORMATS_BY_EXTENSION)}, or give --format.",
        )
    return _FORMATS_BY_EXTENSION[path.suffix.lower()]


def write_survey(project: Project, survey: Survey, path: Path) -> None:
    save_report(project, _render_survey(survey), path)


def _render_survey(survey: Survey) -> str:
    return _render_standalone("survey_report.html", survey=survey)


def _render_standalone(template: str, **values: object) -> str:
    """Render `template` with inline assets. Its CSP allows one script, by hash, and no requests."""
    script = (STATIC_DIRECTORY / "evidence.js").read_text("utf-8")
    return render_template(
        template,
        generator=GENERATOR,
        now=time.time(),
        styles=Markup("".join((STATIC_DIRECTORY / name).read_text("utf-8") for name in ("theme.css", "evidence.css"))),
        script=Markup(script),
        script_hash=f"sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}",
        **values,
    )


@convert_errors()
def save_report(project: Project, text: str, path: Path) -> None:
    """Write `text` to `path`. An existing file is replaced only if it is empty or contains `GENERATOR`."""
    path = path.expanduser().resolve()
    if directory := next(
        (directory for directory in project.profile.fact_sources if path.is_relative_to(directory)), None
    ):
        raise UserError(f"{path} is inside {directory}, which V2R only reads.", "Name a file outside it.")
    if path.is_dir():
        raise UserError(f"{path} is a directory.", f"Name a file, such as {path / 'report.html'}.")
    if path.exists():
        with path.open("rb") as old:
            if not path.is_file() or ((head := old.read(400)) and GENERATOR.encode() not in head):
                raise UserError(f"{path} exists, and is not a report of V2R's.", "Name another file, or remove it.")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_durably(path, text.encode())
