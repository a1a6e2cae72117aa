"""Rejects requests from other origins and other local users."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


class SecurityMiddleware:
    """The token is a query parameter: a cookie would also be sent to every other port of 127.0.0.1."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self.app = app
        self.token = token.encode()
        self.hosts = {name + ("" if port == 80 else f":{port}") for name in ("127.0.0.1", "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await (self._check_request(HTTPConnection(scope)) or self.app)(scope, receive, send_with_headers)

    def _check_request(self, request: HTTPConnection) -> PlainTextResponse | None:
        host = request.headers.get("host", "")
        if host not in self.hosts:
            return PlainTextResponse("The Host header does not match the URL that `v2r serve` printed.", 403)
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse("Cross-origin requests are not allowed.", 403)
        if not secrets.compare_digest(request.query_params.get("token", "").encode(), self.token):
            return PlainTextResponse("The token is missing or wrong. Open the whole URL that `v2r serve` printed.", 403)
        return None
