"""The regression apps on requests, credentials, payloads and events. Their pages share one app and one migration."""

import json
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from starlette.responses import JSONResponse
from tests.support.parity_desk import get_request_target
from tests.support.workspace import REGRESSIONS, Workspace, get_statuses, replace_in

from v2r.browser.network.loopback_server import serve_on_loopback
from v2r.browser.recording import RECORDING_FILE, load_recording
from v2r.core.git import run_git
from v2r.gates.parity import check_parity
from v2r.toolchain.node_tools import get_cache_directory
from v2r.toolchain.target_tools import build_target

pytestmark = pytest.mark.xdist_group("outgoing")
GATES = REGRESSIONS / "gates"
PAGES = ["users", "cloud", "export", "live", "members", "SvgInStorage"]
SECRET_NAMES = ["privateKey", "secretAccessKey", "accessKey", "appKey", "key", "tokenValue", "smtp_pass"]
MARKER = os.urandom(4).hex().upper()
"""Part of every secret. It is random, so that no cached recording of an earlier run contains it."""
SETTINGS = {name: f"{MARKER}-{name}" for name in SECRET_NAMES} | {
    "bucket": "invoices",
    "url": f"https://files.invalid/a?access_token={MARKER}-url",
}


def create_app(root):
    workspace = Workspace.from_regression(root, "gates/event-members")
    pages = workspace.source / "src" / "pages"
    for name in ("destructive-get", "response-credentials", "outgoing-payloads"):
        shutil.copytree(GATES / name / "src" / "pages", pages, dirs_exist_ok=True)
    shutil.copytree(Path(__file__).parent / "outgoing" / "members", pages, dirs_exist_ok=True)
    shutil.copy(GATES / "element-faults" / "src" / "dot.svg", pages)
    svg_page = (GATES / "element-faults" / "src" / "SvgInStorage.vue").read_text()
    (pages / "SvgInStorage.vue").write_text(svg_page.replace("el-button", "button"))
    routes = "".join(f"{{ path: '/{page}', component: () => import('./pages/{page}.vue') }},\n" for page in PAGES)
    replace_in(workspace.source / "src" / "main.js", "routes: [", f"routes: [\n{routes}")
    run_git(workspace.source, "add", "--all")
    run_git(workspace.source, "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Add pages")
    return workspace


@pytest.fixture(scope="module")
def migration(tmp_path_factory):
    workspace = create_app(tmp_path_factory.mktemp("outgoing"))
    requests = []

    def handle_request(request):
        requests.append(get_request_target(request))
        return JSONResponse(SETTINGS)

    with serve_on_loopback(handle_request) as api:
        output, _ = workspace.start("migrate", "--yes", "--json", "--again", "--jobs", "1", "--api", api).communicate()
    pages = {page["route"]: page for page in json.loads(output)["pages"]}
    assert build_target(workspace.target, workspace.root / "dist") == []
    directories = [file.parent for file in workspace.home.rglob(RECORDING_FILE)]
    recordings = {load_recording(directory).route: directory for directory in directories}
    return SimpleNamespace(workspace=workspace, requests=requests, pages=pages, recordings=recordings)


def test_no_deleting_get_reaches_the_backend(migration):
    scenarios = load_recording(migration.recordings["/users"]).scenarios
    exchanges = [exchange for scenario in scenarios for step in scenario.steps for exchange in step.exchanges]
    assert len({exchange.key for exchange in exchanges if exchange.source == "held"}) == 8
    assert set(migration.requests) == {"/api/settings"}


def test_no_credential_is_in_the_home_the_cache_or_the_target(migration):
    assert "Bucket invoices" in (migration.recordings["/cloud"] / RECORDING_FILE).read_text()
    directories = [migration.workspace.home, migration.workspace.target, get_cache_directory("recordings")]
    files = [file for directory in directories for file in directory.rglob("*") if file.is_file()]
    assert [file for file in files if MARKER.encode() in file.read_bytes()] == []


def test_the_unchanged_pages_are_verified(migration):
    routes = ["/cloud", "/export", "/live", "/members", "/SvgInStorage", "/chat", "/sign-a", "/sign-b"]
    assert {route: get_statuses(migration.pages)[route] for route in routes} == dict.fromkeys(routes, "verified")


@pytest.mark.parametrize(
    ("route", "old", "new"),
    [
        ("/export", ",120]", ",121]"),
        ("/export", "amount=120", "amount=121"),
        ("/export", "DE02 1203", "DE02 1204"),
        ("/live", "qty:1", "qty:9"),
        ("/sign-a", ".offsetX", ".missingX"),
    ],
)
def test_a_change_to_what_leaves_the_page_fails(migration, tmp_path, route, old, new):
    dist = shutil.copytree(migration.workspace.root / "dist", tmp_path / "dist")
    for script in dist.rglob("*.js"):
        script.write_text(script.read_text("utf-8").replace(old, new), "utf-8")
    recordings = {route: migration.recordings[route]}
    assert check_parity(recordings, dist, {route: tmp_path / "out"}, jobs=1, explains=False)[route].status == "failed"
