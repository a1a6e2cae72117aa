"""The desk app of the browser tests, its backend, and short ways to record and compare."""

import re
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from starlette.responses import JSONResponse, RedirectResponse

from v2r.browser.network.loopback_server import serve_on_loopback
from v2r.browser.record.recorder import record_pages
from v2r.config.browser_settings import BrowserSettings
from v2r.gates.parity import check_parity
from v2r.lang_vue2.project.infer import infer_app
from v2r.lang_vue2.project.routes.pages import find_pages

DESK = Path(__file__).parents[2] / "apps" / "v2r" / "tests" / "browser" / "desk"
PASSWORD = "open-sesame-42"
TOKEN = "tok_9f8e7d6c5b4a39281706"
COOKIE = "sid_0a1b2c3d4e5f"
SIGN_IN = {
    "steps": [{"fill": "Name", "value": "ann"}, {"fill": "Password", "env": "DESK_PASSWORD"}, {"click": "Sign in"}]
}


def get_request_target(request):
    """The path and the query, as the client sent them."""
    query = request.scope["query_string"]
    return (request.scope["raw_path"] + (b"?" + query if query else b"")).decode()


@contextmanager
def serve_backend():
    """Serve the desk's API. `requests` logs every request, and the order list links to `other_server_url`."""
    server = SimpleNamespace(requests=[], other_server_url="")

    async def handle_request(request):
        target = get_request_target(request)
        server.requests.append(f"{request.method} {target}")
        if target.startswith("/moved?"):
            return RedirectResponse(target.partition("?")[2], 302)
        if target == "/api/login":
            if (await request.json())["password"] != PASSWORD:
                return JSONResponse({}, 401)
            return JSONResponse({"token": TOKEN}, headers={"Set-Cookie": f"session={COOKIE}; HttpOnly; Path=/"})
        if (request.headers.get("Authorization"), request.cookies.get("session")) != (f"Bearer {TOKEN}", COOKIE):
            return JSONResponse({}, 401)
        if target == "/api/orders":
            return JSONResponse({"orders": [{"code": "k7", "item": "Kettle"}], "elsewhere": server.other_server_url})
        return JSONResponse({"item": "Kettle"}) if target == "/api/orders/k7" else JSONResponse({}, 404)

    with serve_on_loopback(handle_request) as server.url:
        yield server


def get_route_directories(root, routes):
    return {route: root / re.sub(r"\W", "_", route) for route in routes}


def record_routes(source, root, routes, access, **settings):
    app = infer_app(source)
    return record_pages(
        app, find_pages(app), get_route_directories(root, routes), BrowserSettings.model_validate(settings), access
    )


def compare_routes(root, routes, dist, **options):
    return check_parity(
        get_route_directories(root, routes), dist, get_route_directories(root / "seen", routes), **options
    )
