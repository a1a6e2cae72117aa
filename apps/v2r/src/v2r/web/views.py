"""Handlers of the workbench's GET requests. They change no state."""

from functools import partial

from starlette.responses import PlainTextResponse, Response

from knowledge import dump_yaml
from v2r.service import metrics
from v2r.service.knowledge_service import open_knowledge_service
from v2r.service.tickets import open_ticket_store, select_tickets
from v2r.tickets.answer_text import format_answer
from v2r.web import graph_view, screenshots
from v2r.web.chart import render_progress_chart
from v2r.web.context import RequestContext
from v2r.web.overview import read_overview
from v2r.web.page_view import read_page
from v2r.web.trail_view import read_trail_steps


def show_overview(context: RequestContext) -> Response:
    if context.project_name is None:
        return context.render_page("welcome.html")
    overview = read_overview(context.project)
    return context.render_page(
        "overview.html",
        overview=overview,
        chart=render_progress_chart(overview.progress, overview.summary.total),
        page_link=lambda route: context.build_url("/page", route=route),
        ticket_link=partial(_build_ticket_url, context),
    )


def show_page(context: RequestContext) -> Response:
    project, route = context.project, context.query.get("route", "")
    view = read_page(project, route, context.query.get("file"))
    record, survey = view.detail.record, project.load_last_survey()
    waiting = [other for other in project.load_records()[0] if other.waiting_for and other.status != "blocked"]
    others = [other.route for other in waiting if other.route != route]
    return context.render_page(
        "page.html",
        view=view,
        unit=metrics.to_unit(record, context.is_running),
        graph=graph_view.build_graph_view(record.file, record.sources, survey.imports if survey else {}),
        box=(graph_view.BOX_WIDTH, graph_view.BOX_HEIGHT),
        trail=read_trail_steps(view.detail.trails),
        next_waiting=next((other for other in others if other > route), next(iter(others), None)),
        screenshot_url=partial(_build_screenshot_url, context, route),
        ticket_link=partial(_build_ticket_url, context),
    )


def _build_ticket_url(context: RequestContext, ticket: str) -> str:
    return context.build_url("/tickets", text=ticket, state="all")


def _build_screenshot_url(
    context: RequestContext, route: str, original: str | None, target: str | None, side: str
) -> str:
    return context.build_url("/picture", route=route, original=original, target=target, side=side)


def serve_screenshot(context: RequestContext) -> Response:
    query = context.query
    record = context.project.load_record(query.get("route", ""))
    directory = record.evidence if record else None
    names = query.get("original"), query.get("target")
    content = screenshots.render_screenshot(context.workbench.home.artifacts, directory, *names, query.get("side", ""))
    if content is None:
        return PlainTextResponse("There is no such screenshot.", 404)
    return Response(content, media_type="image/png")


def show_survey(context: RequestContext) -> Response:
    return context.render_page("survey.html", survey=context.project.load_last_survey())


def show_tickets(context: RequestContext) -> Response:
    all_tickets, problems = open_ticket_store(context.project).list_tickets()
    selected = select_tickets(all_tickets, context.query.get("state", ""), text=context.query.get("text", ""))
    return context.render_page(
        "tickets.html", tickets=selected, total=len(all_tickets), problems=problems, format_answer=format_answer
    )


def show_knowledge(context: RequestContext) -> Response:
    view = open_knowledge_service(context.project.name, context.workbench.home.root).load_view()
    search_text = context.query.get("text", "").casefold()
    records = sorted(view.records, key=lambda record: (record.layer == "shipped", record.entry.key))
    return context.render_page(
        "knowledge.html",
        records=[record for record in records if search_text in record.entry.key.casefold()],
        total=len(records),
        problems=view.unreadable,
        yaml=dump_yaml,
    )
