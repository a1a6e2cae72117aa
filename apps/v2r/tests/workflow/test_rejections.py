"""A person's rejection stands until the page's own source changes or they revoke it; only a person accepts."""

import shutil
import threading
import time

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.support.workbench import serve_workbench
from tests.support.workspace import Workspace, create_once, get_statuses, replace_in

from v2r.agent import operations
from v2r.gates.decisions import Decision
from v2r.lang_vue2.project.routes.page import Page
from v2r.service.projects import open_project
from v2r.workflow.store.input_hashes import SourceHashes
from v2r.workflow.store.rejections import RejectionStore

MIGRATE = ("migrate", "--yes", "--jobs", "1")


def get_refusals(pages):
    findings = ((route, finding) for route, page in pages.items() for finding in page["findings"])
    return {route: finding["message"] for route, finding in findings if finding["code"] == "approval-refused"}


@pytest.fixture(scope="module")
def rejected_once(tmp_path_factory):
    """/greeting is rejected at G0, /about at G4, and /counter waits at G4."""

    def reject_pages(root):
        workspace = Workspace.from_case(root)
        workspace.run("migrate", "--jobs", "1", code=1)
        workspace.run("approve", "/greeting", "--reject", "Too costly")
        workspace.run("approve")
        workspace.run("approve", "/about", "--reject", "Wrong font")

    return Workspace(create_once(tmp_path_factory, "rejected", reject_pages))


@pytest.fixture
def rejected(rejected_once, tmp_path):
    return rejected_once.copy(tmp_path)


def test_rejections_outlast_changes_to_the_shell_and_shared_files_until_the_page_changes(rejected):
    expected = {
        "/greeting": "The plan was refused (v2r approve). Too costly",
        "/about": "The page was refused (v2r approve). Wrong font",
    }
    replace_in(rejected.source / "src/App.vue", "<main>", "<main id='shell'>")
    replace_in(rejected.source / "src/components/Heading.vue", "<h1>", "<h1 class='big'>")
    assert get_refusals(rejected.pages("migrate", code=1)) == expected
    assert get_refusals(rejected.pages(*MIGRATE, "--again", code=1)) == expected
    assert rejected.list_commit_subjects() == ["Add the app's shell", "Migrate /counter"]

    replace_in(rejected.source / "src/pages/About.vue", "<p>", "<p lang='zh'>")
    pages = rejected.pages(*MIGRATE, code=1)
    assert get_statuses(pages) == {"/counter": "verified", "/about": "verified", "/greeting": "blocked"}


def test_one_approval_revokes_a_rejection(rejected):
    assert rejected.pages("approve", "/about")["/about"]["delivered"]
    assert [rejection.route for rejection in RejectionStore(open_project(home=rejected.home)).get_all()] == [
        "/greeting"
    ]


def test_a_rejection_follows_a_renamed_route_and_awaits_a_removed_one(rejected):
    router = rejected.source / "src/router.js"
    replace_in(router, "'/greeting'", "'/hello'")
    replace_in(router, "{ path: '/about'", "// { path: '/about'")
    assert get_refusals(rejected.pages("migrate", code=1)).keys() == {"/hello"}
    replace_in(router, "// ", "")
    assert get_refusals(rejected.pages("migrate", code=1)).keys() == {"/hello", "/about"}


@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(st.sets(st.sampled_from(["App", "components/Heading", "pages/Greeting", "pages/Counter", "pages/About"])))
def test_a_rejection_ends_exactly_when_an_own_file_changes(rejected_once, tmp_path_factory, edited):
    source = tmp_path_factory.mktemp("edited")
    shutil.copytree(rejected_once.source, source, dirs_exist_ok=True)
    home = source / "home"
    shutil.copytree(rejected_once.home / "artifacts/app/pages", home / "artifacts/app/pages")
    shutil.copy(rejected_once.home / "artifacts/app/survey.json", home / "artifacts/app")
    project = open_project(home=rejected_once.home)
    project.home = type(project.home)(home)
    rejections, records = RejectionStore(project), project.load_records()[0]
    for record in records:
        rejections.add_rejection(record, "G4", Decision(approved=False, by="terminal"))
    for name in edited:
        replace_in(source / f"src/{name}.vue", "<template>", "<template>\n")
    rejections.reconcile_with_source([Page(record.route, record.file) for record in records], SourceHashes(source))
    expected = {record.route for record in records if record.file[len("src/") : -len(".vue")] not in edited}
    assert {rejection.route for rejection in rejections.get_all()} == expected


@pytest.fixture
def after_yes(rejected):
    """The last request has `--yes`, and /counter waits at G4."""
    request = rejected.home / "artifacts/app/request.json"
    replace_in(request, '"yes": false', '"yes": true')
    return rejected


def test_the_workbench_resumes_without_yes(after_yes):
    project = open_project(home=after_yes.home)
    before = project.load_record("/counter").updated
    with serve_workbench(after_yes) as base_url:
        url = httpx.URL(base_url)
        assert httpx.post(url.copy_with(path="/run"), trust_env=False, timeout=120).status_code < 400
        deadline = time.monotonic() + 600
        while project.load_record("/counter").updated == before or project.run.get_holder():
            assert time.monotonic() < deadline
            time.sleep(0.2)
    assert project.load_record("/counter").waiting_for == "G4"
    assert not after_yes.target.exists()


def test_the_conversation_resumes_without_yes(after_yes):
    text = operations.resume_migration(open_project(home=after_yes.home), ["/counter"], [], threading.Event())
    assert "it waits to be accepted" in text
    assert not after_yes.target.exists()
