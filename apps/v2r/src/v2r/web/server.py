"""The workbench's routes and its loopback server."""

import gc
import os
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from urllib.parse import parse_qs

import uvicorn
from anyio import to_thread
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from v2r.config.home import Home
from v2r.core.errors import UserError
from v2r.service.error_mapping import convert_errors
from v2r.web import actions, change_events, chat, views
from v2r.web.context import RequestContext, Workbench
from v2r.web.jobs import open_job_runner
from v2r.web.rendering import STATIC_DIRECTORY
from v2r.web.security import SecurityMiddleware

HOST = "127.0.0.1"
MAX_FORM_BYTES = 1_000_000
_VIEWS = {
    "/": views.show_overview,
    "/page": views.show_page,
    "/picture": views.serve_screenshot,
    "/survey": views.show_survey,
    "/tickets": views.show_tickets,
    "/knowledge": views.show_knowledge,
    "/chat": chat.show_chat,
}
_ACTIONS = {
    "/run": actions.start_migration,
    "/stop": actions.stop_job,
    "/survey": actions.start_survey,
    "/decide": actions.submit_decision,
    "/fork": actions.fork_run,
    "/tickets": actions.answer_tickets,
    "/chat": chat.send_message,
    "/chat/cancel": chat.cancel_turn,
}


def build_app(workbench: Workbench, port: int) -> ASGIApp:
    def create_view_route(path: str, view: Callable[[RequestContext], Response]) -> Route:
        def handle_request(request: Request) -> Response:
            context = RequestContext(workbench, dict(request.query_params))
            try:
                return convert_errors()(view)(context)
            except UserError as error:
                return context.render_page("problem.html", 400, error=error)

        return Route(path, handle_request)

    def create_action_route(path: str, action: Callable[[RequestContext], actions.ActionResult]) -> Route:
        async def handle_request(request: Request) -> Response:
            body = b""
            async for chunk in request.stream():
                if len(body := body + chunk) > MAX_FORM_BYTES:
                    return PlainTextResponse(f"The request body exceeds {MAX_FORM_BYTES:,} bytes.", 413)
            context = RequestContext(workbench, dict(request.query_params), parse_qs(body.decode(errors="replace")))
            try:
                return JSONResponse((await to_thread.run_sync(convert_errors()(action), context))._asdict())
            except UserError as error:
                return JSONResponse({"message": str(error)}, 400)

        return Route(path, handle_request, methods=["POST"])

    def stream_events(request: Request) -> Response:
        context = RequestContext(workbench, dict(request.query_params))
        return StreamingResponse(change_events.stream_changes(context), media_type="text/event-stream")

    routes = [
        *(create_view_route(path, view) for path, view in _VIEWS.items()),
        *(create_action_route(path, action) for path, action in _ACTIONS.items()),
        Route("/events", stream_events),
        Mount("/static", StaticFiles(directory=STATIC_DIRECTORY)),
    ]
    return SecurityMiddleware(Starlette(routes=routes), port, workbench.token)


def run_server(home: Home, project: str | None, port: int, on_listening: Callable[[str], None]) -> None:
    """Serve until SIGINT or SIGTERM. Running jobs are then stopped, and can be resumed."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise UserError(
            f"Port {port} can't be used: {reason}.", "Give another with --port, or 0 for a free one."
        ) from None
    # Views of large projects allocate many short-lived objects, which frequent collections would rescan.
    gc.set_threshold(200_000)

    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            workbench.closing = self.should_exit = True

    with listener, open_job_runner() as jobs:
        workbench = Workbench(home, secrets.token_urlsafe(24), jobs, project)
        port = listener.getsockname()[1]
        # An access log would contain the token.
        options = uvicorn.Config(
            build_app(workbench, port),
            log_level="warning",
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
        )
        with suppress(KeyboardInterrupt):
            on_listening(f"http://{HOST}:{port}/?token={workbench.token}")
            Server(options).run([listener])
