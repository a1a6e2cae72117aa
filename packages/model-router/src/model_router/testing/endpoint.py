"""The HTTP server of the scripted endpoint."""

import socket
import threading
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, Literal, Self

import anyio
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request as HttpRequest
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from model_router.profiles import Profile
from model_router.testing.dialects import generate_anthropic_events, generate_openai_events
from model_router.testing.script import Answer, Failure, Request

type Step = Answer | Failure | str


class ScriptedEndpoint:
    """Serve `script`: steps in order, or a function of the request, which runs in a worker thread and may block."""

    def __init__(self, script: Iterable[Step] | Callable[[Request], Step] = (), latency: float = 0) -> None:
        self.script = script if callable(script) else deque(script)
        self.latency = latency
        self.requests: list[Request] = []
        listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        app = Starlette(routes=[Route("/{path:path}", self._handle_request, methods=["POST"])])
        self._server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, lifespan="off"))
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        # Without `force_exit`, shutdown would wait for a script that is still blocked.
        self._server.should_exit = self._server.force_exit = True
        self._thread.join()

    def create_profile(self, api: Literal["anthropic", "openai"] = "anthropic", **fields: Any) -> Profile:
        return Profile(**{"model": "scripted", "api": api, "endpoint": f"{self.url}/v1", **fields})

    async def _get_next_step(self, request: Request) -> Step:
        if callable(self.script):
            return await anyio.to_thread.run_sync(self.script, request, abandon_on_cancel=True)
        return self.script.popleft() if self.script else Failure(400, "the script has no more steps")

    async def _handle_request(self, http_request: HttpRequest) -> Response:
        api = "openai" if http_request.url.path.endswith("/chat/completions") else "anthropic"
        request = Request(api, dict(http_request.headers), await http_request.json())
        self.requests.append(request)
        step = await self._get_next_step(request)
        await anyio.sleep(self.latency)
        if isinstance(step, Failure):
            error = {"type": "invalid_request_error" if step.status == 400 else "api_error", "message": step.message}
            return JSONResponse({"type": "error", "error": error}, step.status, step.headers)
        answer = Answer(step) if isinstance(step, str) else step
        events = list((generate_openai_events if api == "openai" else generate_anthropic_events)(answer, request.model))
        if answer.cut:
            return _IncompleteResponse("".join(events[:-1]), media_type="text/event-stream")
        return Response("".join(events), media_type="text/event-stream")


class _IncompleteResponse(Response):
    """Sends the body but not its end, so that the server drops the connection."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = [header for header in self.raw_headers if header[0] != b"content-length"]
        await send({"type": "http.response.start", "status": self.status_code, "headers": headers})
        await send({"type": "http.response.body", "body": self.body, "more_body": True})
