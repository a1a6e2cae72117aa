"""A page's outgoing data in Chromium: mutating GETs, credentials and payloads. The pages are plain HTML."""

import asyncio
import json
from base64 import b64encode
from contextlib import aclosing, asynccontextmanager, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from starlette.responses import Response
from tests.support.parity_desk import get_request_target

from v2r.browser.driver.chromium import ensure_chromium
from v2r.browser.driver.launcher import launch_browser
from v2r.browser.driver.tab import Tab
from v2r.browser.explore.walk import Session, Walk, WalkContext
from v2r.browser.network.backend import Access, Backend
from v2r.browser.network.loopback_server import serve_on_loopback
from v2r.browser.network.site import SiteServer
from v2r.browser.original.probes import Probes
from v2r.browser.recording import Action, Control, PageSetting
from v2r.config.browser_settings import BrowserSettings

PAGES = Path(__file__).parent / "outgoing"
SECRET = "Zq7x9-made-up-0123456789"


@contextmanager
def serve_app():
    server = SimpleNamespace(requests=[])

    def handle_request(request):
        path = request.url.path
        file = PAGES / ("requests.html" if path == "/reset-password" else path.lstrip("/"))
        if file.is_file():
            content_type, body = "text/html" if file.suffix == ".html" else "text/javascript", file.read_bytes()
        else:
            server.requests.append(get_request_target(request))
            content_type, body = "application/json", json.dumps({"appKey": SECRET}).encode()
        if path == "/api/jsonp":
            content_type, body = "text/javascript", b"show(%s)" % body
        headers = {"Content-Type": content_type, "Location": "/api/users?action=delete&access_token=Zq7x9-in-a-header"}
        return Response(body, 302 if path == "/api/moved" else 200, headers)

    with serve_on_loopback(handle_request) as server.url:
        yield server


@asynccontextmanager
async def open_walk(build, path, access=None, **settings):
    with SiteServer(build) as site:
        backend = Backend(access or Access(), BrowserSettings(**settings), site)
        async with aclosing(backend), launch_browser(ensure_chromium()) as browser:
            walk = Walk(WalkContext(Tab(browser, site), backend, PageSetting(), Probes(), []), "test", Session())
            await walk.perform_action(Action(kind="open", value=path))
            yield walk


async def click_element(walk, element_id, **options):
    control = await walk.tab.call_script("resolve", {"text": f"css=#{element_id}", "nth": 0, "acts": ["click"]})
    outcome = await walk.perform_action(Action(kind="click", control=Control.model_validate(control), **options))
    assert not outcome.obstacle and not walk.frame.get("errors"), element_id


HELD = """labelled chinese titled icon confirmed open-dialog dialog-ok deferred xhr beacon image script frame prefetch
    style window navigation""".split()  # noqa: SIM905


@pytest.fixture(scope="module")
def requests_page(tmp_path_factory):
    """Click each control of requests.html, served at a URL. `sent` has the requests that reached the server."""
    har = tmp_path_factory.mktemp("har") / "saved.har"
    content = {"mimeType": "x-unknown", "encoding": "base64", "text": b64encode(b"smtp_pass=Zq7x9-saved").decode()}
    entry = {"request": {"method": "GET", "url": "/api/saved"}, "response": {"status": 200, "content": content}}
    har.write_text(json.dumps({"log": {"entries": [entry]}}))

    async def use_controls(server):
        sent = {}
        path = "/reset-password?token=Zq7x9-in-the-profile"
        async with open_walk(server.url, path, har=har, allow=["GET /api/cache/clear"]) as walk:
            for name in [*HELD, "view", "redirect", "reset", "open-dialog", "dialog-cancel", "allowed", "credentials"]:
                server.requests.clear()
                await click_element(walk, name)
                sent[name] = sorted(server.requests)
            return sent, walk

    with serve_app() as server:
        return asyncio.run(use_controls(server))


@pytest.mark.parametrize("name", HELD)
def test_a_mutating_get_does_not_reach_the_server(requests_page, name):
    assert requests_page[0][name] == []


def test_reads_and_named_exceptions_reach_the_server(requests_page):
    expected = {
        "view": ["/api/avatar/7", "/api/items/7"],
        "redirect": ["/api/moved"],
        "reset": ["/api/users?page=1&name="],
        "dialog-cancel": ["/api/users?page=1"],
        "allowed": ["/api/cache/clear"],
    }
    assert {name: requests_page[0][name] for name in expected} == expected


def test_a_held_get_is_still_compared(requests_page):
    steps = requests_page[1].scenario.steps
    assert steps[1].frame["requests"] == ["GET /api/op/1"]
    held = [exchange.key for step in steps for exchange in step.exchanges if exchange.source == "held"]
    assert {f"GET /api/op/{number}" for number in range(1, 8)} <= set(held)


def test_no_credential_is_recorded_and_the_backend_gets_the_real_one(requests_page):
    sent, walk = requests_page
    shown = [line for line in walk.frame["page"] if "masked-" in line]
    assert len(shown) == 4 and "Zq7x9" not in walk.scenario.model_dump_json()
    assert f"/api/files?key={SECRET}" in sent["credentials"]


@pytest.fixture(scope="module")
def payloads():
    """For each API in payloads.js, the observations for the same payload twice, and then for a different one."""

    async def use_controls():
        observed = {}
        async with open_walk(PAGES, "/payloads.html") as walk:
            for name in [element.control.name for element in walk.last_outcome.offers]:
                for _ in range(3):
                    await click_element(walk, name)
                    lines = [walk.frame.get(channel, []) for channel in ("effects", "requests", "storage")]
                    observed.setdefault(name, []).append(lines)
        return observed

    return asyncio.run(use_controls())


def test_equal_payloads_are_equal_and_different_ones_differ(payloads):
    assert len(payloads) == 26
    assert {name: lines for name, lines in payloads.items() if not lines[0] == lines[1] != lines[2]} == {}


def test_the_api_that_sends_a_payload_is_no_difference(payloads):
    downloads = ["blobLink", "dataLink", "attachedLink", "fileSaver"]
    copies = ["writeText", "writeItem", "copyCommand", "copyListener"]
    assert [payloads[name][0][0] for name in downloads] == [['downloads a.csv from a file: text/csv "120"']] * 4
    assert [payloads[name][0][0] for name in copies] == [['copies "120"']] * 4
    assert payloads["formPart"][0][1] == payloads["requestForm"][0][1]


def test_every_encoding_of_an_image_is_equal(payloads):
    stored = [payloads[name][0][2] for name in ("svgBase64", "svgPercent", "svgFile")]
    assert stored[0] and stored == [stored[0]] * 3
