"""Which requests leave a page without its data, recorded in Chromium against a real backend."""

import json

import pytest
from starlette.responses import Response
from tests.support.parity_desk import record_routes
from tests.support.workspace import Workspace

from v2r.browser.network.backend import Access
from v2r.browser.network.loopback_server import serve_on_loopback
from v2r.browser.record.missing_data import DataRequests, is_data_request, normalize_endpoint
from v2r.browser.recording import Exchange

RESPONSES = {
    "/api/me": (200, '{"name": "Ann"}'),
    "/api/orders": (200, '{"name": "Kettle"}'),
    "/api/private": (401, "{}"),
    "/api/crash": (500, "{}"),
    "/api/fallback": (200, "<!DOCTYPE html><div id=app></div>"),
    "/api/expired": (200, '{"code": 401, "msg": "Sign in", "data": null}'),
}
PAGE = """\
<template><p>Page {{ name }} <button @click="save">Save</button></p></template>
<script>
export default {
  data: () => ({ name: '' }),
  created() { OPENING },
  methods: {
    load(url, method) {
      fetch(url, { method }).then(r => r.status < 500 ? r.json() : {}).then(d => { this.name = d.name }).catch(() => {})
    },
    save() { this.load('/api/orders', 'POST') },
  },
}
</script>
"""
MAIN = """\
import Vue from 'vue'
import VueRouter from 'vue-router'
import App from './App.vue'
Vue.use(VueRouter)
fetch('/api/me').then(response => response.json())
new Vue({ router: new VueRouter({ routes: [ROUTES] }), render: h => h(App) }).$mount('#app')
"""
OPENINGS = {
    "static": "",
    "complete": "this.load('/api/orders'); this.load('/api/draft'); navigator.sendBeacon(location.origin, '1');"
    "fetch(`${location.origin}/api/seen`, { method: 'POST' }).catch(() => {})",
    "absent": "this.load('/api/absent')",
    "partial": "this.load('/api/orders'); ['private', 'crash', 'fallback', 'expired'].map(n => this.load('/api/' + n))",
    "posted": "this.load('/api/report', 'POST'); this.load('/api/disconnect')",
}


def handle_request(request):
    if request.url.path == "/api/disconnect":
        # The server closes the connection when the body falls short of this length.
        return Response(headers={"Content-Length": "1"})
    status, body = RESPONSES.get(request.url.path, (404, "{}"))
    return Response(body, status)


@pytest.fixture(scope="module")
def recordings(tmp_path_factory):
    root = tmp_path_factory.mktemp("missing-data")
    source = Workspace.from_regression(root, "gates/no-data").source
    for name, opening in OPENINGS.items():
        (source / f"src/pages/{name}.vue").write_text(PAGE.replace("OPENING", opening))
    routes = ", ".join(f"{{ path: '/{name}', component: () => import('./pages/{name}.vue') }}" for name in OPENINGS)
    (source / "src/main.js").write_text(MAIN.replace("ROUTES", routes))
    with serve_on_loopback(handle_request) as url:
        return record_routes(
            source, root / "out", [f"/{name}" for name in list(OPENINGS)[1:]], Access(url), max_steps=12
        )


@pytest.mark.xdist_group("missing-data")
class TestRecordedPages:
    def test_a_held_save_an_injected_failure_a_beacon_and_an_optional_404_are_no_missing_data(self, recordings):
        recording = recordings["/complete"]
        exchanges = [each for scenario in recording.scenarios for step in scenario.steps for each in step.exchanges]
        assert {("held", 0), ("failure", 500), ("backend", 404)} <= {(each.source, each.status) for each in exchanges}
        assert (recording.problem, recording.doubts) == (None, [])

    def test_data_that_only_the_shell_received_does_not_excuse_a_404(self, recordings):
        assert (
            recordings["/absent"].problem.message == "The page never received the data of GET /api/absent (status 404)."
        )

    def test_each_failed_read_is_named_although_other_data_arrived(self, recordings):
        problem = recordings["/partial"].problem
        assert problem.message.endswith(
            "of GET /api/crash (status 500), GET /api/expired (status 200 with an error in its body), "
            "GET /api/fallback (an HTML page), GET /api/private (status 401)."
        )
        assert "browser.sign_in" in problem.fix and "--api" in problem.fix

    def test_a_held_read_and_a_dropped_connection_have_their_own_advice(self, recordings):
        problem = recordings["/posted"].problem
        assert "GET /api/disconnect (no answer), POST /api/report (held back)" in problem.message
        assert "is running" in problem.fix and "browser.allow, or pass --allow-writes: POST /api/report." in problem.fix


@pytest.mark.parametrize(
    ("key", "is_loading", "expected"),
    [
        ("POST /api/orders/search", False, True),
        ("POST /api/getEditForm", False, True),
        ("POST /api/orders", False, False),
        ("POST /api/saveList", False, False),
        ("POST /api/articles/7/visit", True, False),
        ("PUT /api/orders/7", True, False),
        ("GET /api/deleteOrder?id=7", False, False),
        ("GET /api/cancel-reasons", True, True),
        ("GET /api/logout", True, False),
        ("GET /api/analytics/summary", True, True),
        ("GET https://analytics.shop.invalid/api/report", True, True),
        ("GET https://www.google-analytics.com/g/x?v=2", True, False),
        ("POST https://stats.shop.invalid/api/event", True, False),
        (f"POST /graphql application/json {json.dumps({'query': '{ orders { id } }'})}", False, True),
        (f"POST /graphql application/json {json.dumps({'query': 'mutation { pay }'})}", True, False),
    ],
)
def test_reads_are_told_from_writes_and_telemetry(key, is_loading, expected):
    assert is_data_request(Exchange(key=key, status=0, source="none"), is_loading) == expected


def test_one_answer_proves_an_endpoint_for_every_id():
    answered = Exchange(key="GET /api/v1/orders/7", status=200, source="har")
    unanswered = Exchange(key="GET /api/v1/orders/kettle?page=2", status=0, source="none")
    assert {normalize_endpoint(each, ["kettle"]) for each in (answered, unanswered)} == {"GET /api/v1/orders/*"}
    assert DataRequests({"GET /api/v1/orders/*": [unanswered, answered]}).find_failures([]) == []
