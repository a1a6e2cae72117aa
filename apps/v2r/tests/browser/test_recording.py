"""Recording the desk app in a real browser, against a real backend."""

import asyncio
import json
import shutil
from types import SimpleNamespace

import pytest
from starlette.responses import FileResponse, Response
from tests.support.parity_desk import (
    COOKIE,
    DESK,
    PASSWORD,
    SIGN_IN,
    TOKEN,
    compare_routes,
    get_route_directories,
    record_routes,
    serve_backend,
)
from tests.support.workspace import read_tree, replace_in

from v2r.browser.compare.target_tests import create_page_test_files
from v2r.browser.explore.user_scenarios import load_scenarios
from v2r.browser.network.backend import Access
from v2r.browser.network.loopback_server import serve_on_loopback
from v2r.browser.original.build import get_build_directory
from v2r.browser.record.demonstration import record_user_session, save_scenario
from v2r.browser.record.running_original import RecordingProject
from v2r.config.browser_settings import BrowserSettings, WrittenScenario
from v2r.core.errors import UserError
from v2r.lang_vue2.project.infer import infer_app
from v2r.lang_vue2.project.routes.pages import find_pages

ROUTES = ["/login", "/orders", "/orders/:code", "/safe", "/clock", "/mocked", "/broken", "/blank"]
pytestmark = pytest.mark.xdist_group("desk")


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    root = tmp_path_factory.mktemp("desk")
    source = shutil.copytree(DESK, root / "old app")
    with serve_backend() as api, serve_backend() as other_server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DESK_PASSWORD", PASSWORD)
        api.other_server_url = other_server.url
        settings = {"sign_in": SIGN_IN, "allow": ["POST /api/login"]}
        recordings = record_routes(source, root / "out", ROUTES, Access(api.url), **settings)
        dist = get_build_directory(recordings["/login"].original)
        recording_requests = list(api.requests)
        results = compare_routes(root / "out", ROUTES, dist)
        all_requests = list(api.requests)
        yield SimpleNamespace(**locals())


def list_lines(recording, channel):
    return [line for scenario in recording.scenarios for step in scenario.steps for line in step.frame.get(channel, [])]


def test_a_working_original_equals_itself(desk):
    verified = [route for route, result in desk.results.items() if result.status == "verified"]
    assert verified == ["/login", "/orders", "/orders/:code", "/clock", "/mocked"]


def test_the_source_is_left_as_it_was(desk):
    assert read_tree(desk.source) == read_tree(DESK)


def test_only_reads_and_named_requests_reach_the_backend(desk):
    assert {request for request in desk.recording_requests if not request.startswith("GET")} == {"POST /api/login"}


def test_a_write_that_is_held_back_is_still_recorded(desk):
    assert any(
        line.startswith("DELETE https://api.desk.invalid/api/orders/k7")
        for line in list_lines(desk.recordings["/orders"], "requests")
    )
    assert "DELETE" in desk.results["/orders"].notes[0]


def test_no_other_server_is_reached(desk):
    assert any(desk.other_server.url in line for line in list_lines(desk.recordings["/orders"], "markup"))
    assert desk.other_server.requests == []


def test_comparing_asks_no_backend(desk):
    assert desk.all_requests == desk.recording_requests


def test_no_credential_is_stored_or_left_in_the_target(desk):
    directories = get_route_directories(desk.root / "out", ROUTES).values()
    stored = [
        *read_tree(desk.root / "out").values(),
        *(t.encode() for f in directories for t in create_page_test_files(f, True).values()),
    ]
    assert "Kettle" in list_lines(desk.recordings["/orders"], "page")
    assert [secret for secret in (PASSWORD, TOKEN, COOKIE) if any(secret.encode() in data for data in stored)] == []


def test_recorded_responses_stay_out_of_git_unless_asked_for(desk):
    orders, broken = get_route_directories(desk.root / "out", ["/orders", "/broken"]).values()
    assert "tests/parity/recordings/orders.json" in create_page_test_files(orders, commit_recordings=False)
    assert "tests/parity/scenarios/orders.json" in create_page_test_files(orders, commit_recordings=True)
    assert create_page_test_files(broken, commit_recordings=False) == {}


def test_a_route_parameter_is_taken_from_the_page_that_links_to_it(desk):
    assert desk.recordings["/orders/:code"].scenarios[0].steps[0].action.value == "/orders/k7"


def test_an_original_that_throws_or_is_blank_is_never_verified(desk):
    results = compare_routes(desk.root / "out", ["/broken", "/blank"], desk.dist, min_exercised=0)
    assert [(result.status, result.verdict.findings[0].code) for result in results.values()] == [
        ("unproven", "original-throws"),
        ("unproven", "original-blank"),
    ]


def test_a_redirect_to_the_sign_in_is_not_a_pass(desk, tmp_path):
    problem = record_routes(desk.source, tmp_path, ["/orders"], Access(desk.api.url), sign_in=SIGN_IN)[
        "/orders"
    ].problem
    assert problem.code == "original-redirects"
    assert "POST /api/login" in problem.fix and "browser.allow" in problem.fix


def test_the_clock_is_fixed_and_a_long_timer_is_reached(desk):
    shown = list_lines(desk.recordings["/clock"], "page")
    assert "Ring" in shown and shown[0].endswith("of 2024")


def test_what_differs_between_two_visits_is_ignored_and_listed(desk):
    assert any(line.startswith("page: Tab opened at") for line in desk.results["/clock"].ignored)
    assert not any("Ticket" in line for line in desk.results["/clock"].ignored)


def test_the_apps_own_mock_is_recorded_once(desk):
    [exchange] = desk.recordings["/mocked"].scenarios[0].steps[0].exchanges
    assert exchange.status == 200
    assert exchange.source == "mock" and desk.results["/mocked"].ignored == []


def test_a_page_that_was_barely_seen_is_unproven_and_says_how_to_see_more(desk):
    result = desk.results["/safe"]
    assert (result.status, result.exercised) == ("unproven", 50)
    assert [(line.line, line.how) for line in result.unreached][:2] == [
        (4, "make Number(combination) * 7 === 60753 true"),
        (5, "make <button> fire click"),
    ]


def test_what_a_person_shows_becomes_a_scenario_that_reaches_the_rest(desk, tmp_path):
    async def act_as_user(window):
        await window.get_by_label("Combination").press_sequentially("8679")
        await window.get_by_role("button").click()
        await window.get_by_text("1 taken").wait_for()

    app = infer_app(desk.source)
    pages = find_pages(app)
    safe = next(page for page in pages if page.route == "/safe")
    steps = asyncio.run(
        record_user_session(
            RecordingProject.from_app(app, pages, BrowserSettings(), Access()), safe, act_as_user, visible=False
        )
    )
    save_scenario(WrittenScenario(page="/safe", steps=steps), tmp_path / "scenarios" / "safe.yaml")
    [scenario] = load_scenarios(BrowserSettings(), tmp_path / "scenarios", ROUTES)
    assert [(step.fill, step.value, step.click) for step in scenario.steps] == [
        ("Combination", "8679", None),
        (None, None, "Take a coin"),
    ]
    assert record_routes(desk.source, tmp_path, ["/safe"], Access(), scenarios=[scenario])["/safe"].exercised == 100


def test_a_password_that_a_person_types_is_not_in_the_scenario(desk):
    async def act_as_user(window):
        await window.get_by_label("Password").press_sequentially("wrong")
        await window.get_by_label("Name").press_sequentially("ann")
        await window.evaluate("v2rDid({ press: 'Tab' })")  # Resolves after the earlier steps have arrived.

    app = infer_app(desk.source)
    pages = find_pages(app)
    login = next(page for page in pages if page.route == "/login")
    project = RecordingProject.from_app(app, pages, BrowserSettings(), Access())
    steps = asyncio.run(record_user_session(project, login, act_as_user, visible=False))
    fills = [(step.fill, step.value, step.env) for step in steps if step.fill]
    assert fills == [("Password", None, "V2R_PASSWORD"), ("Name", "ann", None)]


def test_a_misspelt_control_in_the_sign_in_is_an_error_with_a_suggestion(desk, tmp_path):
    with pytest.raises(UserError, match="Did you mean 'Sign in'"):
        record_routes(desk.source, tmp_path, ["/orders"], Access(), sign_in={"steps": [{"click": "Sing in"}]})


def test_a_har_file_and_a_storage_state_stand_in_for_the_backend(desk, tmp_path):
    content = {"mimeType": "application/json", "text": '{"orders": [{"code": "h1", "item": "Harp"}]}'}
    entry = {
        "request": {"method": "GET", "url": "https://shop.invalid/api/orders"},
        "response": {"status": 200, "content": content},
    }
    (tmp_path / "desk.har").write_text(json.dumps({"log": {"entries": [entry]}}), "utf-8-sig")
    state = {"cookies": [], "origins": [{"localStorage": [{"name": "user", "value": json.dumps({"token": TOKEN})}]}]}
    (tmp_path / "state.json").write_text(json.dumps(state))
    settings = {"har": tmp_path / "desk.har", "sign_in": {"storage_state": tmp_path / "state.json"}}
    recording = record_routes(desk.source, tmp_path / "out", ["/orders"], Access(), **settings)["/orders"]
    assert "Harp" in list_lines(recording, "page")
    assert TOKEN not in recording.model_dump_json()


def test_an_original_at_a_url_is_recorded_but_cannot_be_measured(desk, tmp_path):
    def handle_request(request):
        path = request.url.path
        file = desk.dist / (path[1:] if "." in path else "index.html")
        return FileResponse(file) if file.is_file() else Response(status_code=404)

    with serve_on_loopback(handle_request) as url:
        recording = record_routes(desk.source, tmp_path, ["/clock"], Access(), original={"url": url})["/clock"]
    assert 'button "Set alarm"' in list_lines(recording, "page")
    assert "can't be measured" in recording.notes[0]


def test_a_changed_request_gives_the_steps_both_values_the_line_and_both_screenshots(desk, tmp_path):
    changed = shutil.copytree(desk.dist, tmp_path / "dist")
    [script] = [path for path in changed.rglob("*.js") if "DELETE" in path.read_text("utf-8")]
    replace_in(script, "DELETE", "PUT")
    result = compare_routes(desk.root / "out", ["/orders"], changed)["/orders"]
    finding = result.verdict.findings[0]
    assert (result.status, finding.code) == ("failed", "parity-requests")
    assert (finding.source_file, finding.source_line) == ("src/pages/Orders.vue", 7)
    assert finding.details["steps"] == ["open /orders", 'click button "Delete"']
    assert finding.details["expected"]["requests"][0].startswith("DELETE ")
    assert finding.details["actual"]["requests"][0].startswith("PUT ")
    seen = get_route_directories(desk.root / "out" / "seen", ["/orders"])["/orders"]
    for side in ("original", "target"):
        assert (seen / finding.details[f"{side}_screenshot"]).read_bytes().startswith(b"\x89PNG")
