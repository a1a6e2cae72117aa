"""Run a Starlette endpoint on a free loopback port, in a background thread."""

import socket
import threading
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager

lazy import uvicorn
lazy from starlette.requests import Request
lazy from starlette.responses import Response
lazy from starlette.routing import request_response

type Endpoint = Callable[[Request], Response | Awaitable[Response]]

_KEEP_ALIVE_SECONDS = 3600


@contextmanager
def serve_on_loopback(endpoint: Endpoint) -> Iterator[str]:
    """Pass every request to `endpoint`, and yield the server's URL. Neither entry nor exit waits for the thread."""
    # The socket queues connections while the thread imports uvicorn, which overlaps with the browser's launch.
    listener = socket.create_server(("127.0.0.1", 0))
    # asyncio disables Nagle's algorithm only on sockets that it creates itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    server: Future[uvicorn.Server] = Future()

    def run_server() -> None:
        with listener:
            server.set_result(_create_server(endpoint))
            server.result().run([listener])

    def stop_server(_: object) -> None:
        server.result().should_exit = True

    threading.Thread(target=run_server, name=url, daemon=True).start()
    try:
        yield url
    finally:
        server.add_done_callback(stop_server)


def _create_server(endpoint: Endpoint) -> uvicorn.Server:
    config = uvicorn.Config(
        request_response(endpoint),
        # h11 keeps the origin in the absolute URL of a proxy request, which the endpoint checks.
        http="h11",
        ws="none",
        lifespan="off",
        proxy_headers=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        log_config=None,
        log_level="critical",
        access_log=False,
    )
    return uvicorn.Server(config)
