"""The HTTP server of the scripted endpoint."""

import socket
import threading
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Self
from uuid import uuid4

import anyio.to_thread
import orjson
import uvicorn
from starlette import requests
from starlette.applications import Starlette
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from cc_driver.frames import Json
from cc_driver.metering import API_KEYS
from cc_driver.options import Options
from cc_driver.testing.script import Call, Failure, Reply, Request

type Step = Reply | Failure | Call | str
type Script = Iterable[Step] | Callable[[Request], Step]
DUMMY_TOKEN = "dummy-token-for-the-scripted-endpoint"
_RESPONSE_HEADERS = {"connection": "close"}


class ScriptedEndpoint:
    """Serves `script`: steps in order, or a function of the request, which is called in a worker thread."""

    def __init__(self, script: Script = ()) -> None:
        # Listens before the server thread starts, so that an early connection waits in the backlog.
        self._socket = socket.create_server(("127.0.0.1", 0))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"
        self.requests: list[Request] = []
        self.set_script(script)
        app = Starlette(routes=[Route("/{path:path}", self._handle_request, methods=["POST"])])
        # The graceful timeout of 0 cancels stalled responses at shutdown.
        config = uvicorn.Config(app, log_config=None, log_level="critical", lifespan="off", timeout_graceful_shutdown=0)
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._server.should_exit = True
        self._thread.join()
        self._socket.close()

    def set_script(self, script: Script) -> None:
        """Replace the remaining steps with `script`."""
        self._script = script if callable(script) else deque(script)

    def options(self, cwd: Path, **fields: Any) -> Options:
        return Options(**{"cwd": cwd, "model": "scripted", "endpoint": self.url, "token": DUMMY_TOKEN, **fields})

    def _take_step(self, request: Request) -> Reply | Failure:
        self.requests.append(request)
        if callable(self._script):
            step = self._script(request)
        else:
            step = self._script.popleft() if self._script else Failure(400, "the script has no more steps")
        return Reply(step) if isinstance(step, str) else Reply(calls=[step]) if isinstance(step, Call) else step

    async def _handle_request(self, http_request: requests.Request) -> Response:
        try:
            body = orjson.loads(await http_request.body())
        except requests.ClientDisconnect, orjson.JSONDecodeError:  # The client may be killed while it sends.
            return Response(status_code=400)
        if "count_tokens" in http_request.url.path:
            return _create_json_response({"input_tokens": len(orjson.dumps(body)) // 4})
        request = Request(dict(http_request.headers), body)
        step = await anyio.to_thread.run_sync(self._take_step, request, abandon_on_cancel=True)
        if isinstance(step, Failure):
            error = {"type": "invalid_request_error" if step.status == 400 else "api_error", "message": step.message}
            return _create_json_response({"type": "error", "error": error}, step.status, step.headers)
        if body.get("stream"):
            return _create_stream_response(step, request.model)
        return _create_json_response(_build_message(step, request.model))


def _create_json_response(value: Json, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(orjson.dumps(value, default=str), status, _RESPONSE_HEADERS | (headers or {}), "application/json")


def _create_stream_response(reply: Reply, model: str) -> Response:
    events = [
        b"event: %b\ndata: %b\n\n" % (event["type"].encode(), orjson.dumps(event))
        for event in _build_events(reply, model)
    ]

    async def stream_events() -> AsyncIterator[bytes]:
        yield b"".join(events[:1] if reply.fault else events)
        if reply.fault == "stall":
            await anyio.sleep_forever()

    # A "cut" body is shorter than content-length, so the server aborts the connection.
    headers = _RESPONSE_HEADERS | {"content-length": str(sum(map(len, events)))}
    return StreamingResponse(stream_events(), headers=headers, media_type="text/event-stream")


def _build_message(reply: Reply, model: str) -> Json:
    return {
        "id": f"msg_{uuid4().hex}",
        "type": "message",
        "role": "assistant",
        "model": model,
        "content": [*([{"type": "text", "text": reply.text}] if reply.text else []), *(c.block for c in reply.calls)],
        "stop_reason": "tool_use" if reply.calls else "end_turn",
        "usage": dict(zip(API_KEYS, reply.usage, strict=True)),
    }


def _build_events(reply: Reply, model: str) -> Iterator[Json]:
    message = _build_message(reply, model)
    start_message: Json = {
        **message,
        "content": [],
        "stop_reason": None,
        "usage": {**message["usage"], "output_tokens": 1},
    }
    yield {"type": "message_start", "message": start_message}
    for index, block in enumerate(message["content"]):
        if block["type"] == "text":
            empty, delta = {**block, "text": ""}, {"type": "text_delta", "text": block["text"]}
        else:
            arguments = orjson.dumps(block["input"], default=str).decode()
            empty, delta = {**block, "input": {}}, {"type": "input_json_delta", "partial_json": arguments}
        yield {"type": "content_block_start", "index": index, "content_block": empty}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    stop_delta = {"stop_reason": message["stop_reason"]}
    yield {"type": "message_delta", "delta": stop_delta, "usage": {"output_tokens": reply.usage.output}}
    yield {"type": "message_stop"}
