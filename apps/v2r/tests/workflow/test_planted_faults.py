"""Each gate refuses the fault that is injected for it, and no refusal blocks the correct page."""

import re
from pathlib import Path

import pytest
from tests.support.workspace import Workspace, replace_in

from v2r.core.git import commit_paths, run_git
from v2r.service.decisions import Decision
from v2r.service.migration import migrate_pages
from v2r.service.projects import open_project
from v2r.service.tickets import open_ticket_store
from v2r.tickets.ticket import Answer
from v2r.workers import compiler
from v2r.workflow.store.records import Request

COPIES = ["Gap", "Unclaimed", "Lost", "Mistyped", "Changed", "Refused"]


def rewrite_output(file, old, new):
    (path,) = file.outputs
    assert old in file.outputs[path], file.outputs[path]
    file.outputs[path] = file.outputs[path].replace(old, new)


def inject_faults(convert_app):
    def convert_with_faults(*arguments, **options):
        conversion = convert_app(*arguments, **options)
        files = {file.source.removeprefix("src/pages/").removesuffix(".vue"): file for file in conversion.files}
        files["Unclaimed"].links = [link for link in files["Unclaimed"].links if not link[0] <= 20 <= link[1]]
        rewrite_output(files["Lost"], "sessionStorage.setItem", "console.log")
        rewrite_output(files["Mistyped"], "String(this.count)", "String(this.count) satisfies number")
        rewrite_output(files["Changed"], "+= 1", "+= 2")
        return conversion

    return convert_with_faults


@pytest.fixture(scope="module")
def outcome(tmp_path_factory):
    workspace = Workspace.from_case(tmp_path_factory.mktemp("faults"))
    pages = workspace.source / "src/pages"
    for name in COPIES:
        (pages / f"{name}.vue").write_bytes((pages / "Counter.vue").read_bytes())
        route = f"{{ path: '/{name.lower()}', component: () => import('./pages/{name}.vue') }},"
        replace_in(workspace.source / "src/router.js", "routes: [", f"routes: [\n    {route}")
    replace_in(pages / "Gap.vue", "+= 1", "+= this._vnode ? 1 : 2")

    def decide_pages(gate, records):
        return {r.route: Decision(approved=(gate, r.route) != ("G4", "/refused"), by="terminal") for r in records}

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compiler, "convert_app", inject_faults(compiler.convert_app))
        request = Request(pages=["/counter", *(f"/{name.lower()}" for name in COPIES)])
        result = migrate_pages(open_project(home=workspace.home), request, ask=decide_pages)
    return workspace, {page.route: page for page in result.pages}, result


def test_each_gate_refuses_its_fault_and_the_sound_page_is_delivered(outcome):
    workspace, pages, result = outcome
    actual = {route: (page.status, *{f.gate for f in page.findings}) for route, page in pages.items()}
    assert actual == {
        "/gap": ("blocked", "G0"),
        "/unclaimed": ("failed", "G1"),
        "/lost": ("failed", "G1"),
        "/mistyped": ("failed", "G2"),
        "/changed": ("failed", "G3"),
        "/refused": ("blocked", "G4"),
        "/counter": ("verified",),
    }
    first = {route: page.findings[0] for route, page in pages.items() if page.findings}
    assert (first["/gap"].code, first["/gap"].source_line) == ("vue-internal", 19)
    assert (first["/unclaimed"].code, first["/unclaimed"].source_line) == ("unclaimed", 20)
    assert (first["/lost"].code, first["/lost"].source_line) == ("claim-not-held", 20)
    assert (first["/mistyped"].code, first["/mistyped"].source_line) == ("types", 20)
    assert first["/refused"].code == "approval-refused"
    assert not result.ok
    assert workspace.list_commit_subjects() == ["Add the app's shell", "Migrate /counter"]
    assert "sessionStorage" not in (workspace.target / "src/pages/Refused.tsx").read_text()


def test_each_failed_page_has_a_ticket_that_says_what_was_seen_and_where(outcome):
    tickets = {
        t.subject: t for t in open_ticket_store(open_project(home=outcome[0].home)).list_tickets()[0] if t.kind == "run"
    }
    assert tickets.keys() == {"/unclaimed", "/lost", "/mistyped", "/changed"}
    changed = tickets["/changed"].path.read_text()
    for part in ("/changed failed at G3", "expected Count: 1, but got Count: 2", "Source: src/pages/Changed.vue:5"):
        assert part in changed
    screenshots = re.findall(r"Screenshot of the \w+: (.*)", changed)
    assert screenshots and all((outcome[0].home / screenshot).is_file() for screenshot in screenshots)


def test_a_failed_page_is_corrected_by_hand_through_its_ticket(fresh, monkeypatch):
    def convert(*arguments, convert_app=compiler.convert_app, **options):
        conversion = convert_app(*arguments, **options)
        rewrite_output(next(file for file in conversion.files if file.source.endswith("Counter.vue")), "+= 1", "+= 2")
        return conversion

    def get_status():
        return migrate_pages(project, Request(pages=["/counter"], yes=True)).pages[0].status

    monkeypatch.setattr(compiler, "convert_app", convert)
    project = open_project(home=fresh.home)
    tickets = open_ticket_store(project)
    assert get_status() == "failed"
    tickets.answer_ticket("/counter", Answer(decision="hand"), "a test")
    assert (get_status(), tickets.get_ticket("/counter").state) == ("failed", "refused")
    [draft] = [Path(path) for path in tickets.get_ticket("/counter").drafts if path.endswith("Counter.tsx")]
    replace_in(draft, "+= 2", "+= 3 - 2")
    assert (get_status(), tickets.get_ticket("/counter").state) == ("verified", "settled")
    assert get_status() == "verified"
    assert "+= 3 - 2" in (fresh.target / "src/pages/Counter.tsx").read_text()


def test_an_unproven_pages_ticket_closes_when_it_is_verified(fresh):
    replace_in(fresh.source / "src/pages/Counter.vue", "<p>", '<b v-if="count < 0">Below</b>\n    <p>')
    tickets = open_ticket_store(open_project(home=fresh.home))
    fresh.run("migrate", "--yes", "--page", "/counter", "--min-exercised", "100", code=1)
    assert (tickets.get_ticket("/counter").state, "is unproven" in tickets.get_ticket("/counter").message) == (
        "open",
        True,
    )
    fresh.run("migrate", "--yes", "--page", "/counter", "--min-exercised", "50")
    assert tickets.get_ticket("/counter").state == "closed"


def test_a_touched_fact_source_fails_g2_with_its_first_line_and_git_is_not_written(fresh):
    run_git(fresh.source, "init", "--quiet")
    commit_paths(fresh.source, run_git(fresh.source, "ls-files", "--others").splitlines(), "Start")
    replace_in(fresh.source / "src/pages/Greeting.vue", "morning", "evening")
    (fresh.source / "src/main.js").touch()
    index = (fresh.source / ".git/index").read_bytes()
    page = fresh.pages("migrate", "--yes", "--page", "/about", code=1)["/about"]
    (finding,) = page["findings"]
    assert (page["status"], finding["gate"]) == ("failed", "G2")
    assert finding["details"]["line"] == " M src/pages/Greeting.vue"
    assert (fresh.source / ".git/index").read_bytes() == index
    assert not fresh.target.exists()
