"""What an earlier release stored opens whole, and its migration continues."""

import json
import tarfile
from pathlib import Path

import pytest
from tests.support.built_target import PLACEHOLDER, read_routes
from tests.support.releases import ARCHIVES, ROOT_MARKER, extract_workspace, replace_bytes
from tests.support.scripted_chat import configure_chat
from tests.support.scripted_workers import TOKEN, TOKEN_VARIABLE, configure_models
from tests.support.workspace import Workspace, get_statuses, read_tree, replace_in

from cc_driver import testing as claude_testing
from flow_core import Run
from model_router.testing import ScriptedEndpoint
from v2r.core.git import run_git
from v2r.service.projects import open_project
from v2r.workflow.stages.deliver import create_acceptance_question, hash_shell_files
from v2r.workflow.stages.plan import Plan, create_plan_question
from v2r.workflow.store.drafts import Compilation

DELIVERED = {"/about": "verified", "/counter": "verified", "/greeting": "verified"}
STATUSES = DELIVERED | {"/chart": "blocked", "/help": "blocked", "/terms": "blocked"}
REJECTIONS = {"/help": "Not this quarter", "/terms": "Legal must read it"}

TURN_ARCHIVES = sorted(Path(__file__).parent.glob("releases/turns/*.tar.xz"))


@pytest.fixture(params=ARCHIVES, ids=lambda path: path.name)
def archive_path(request):
    return request.param


@pytest.fixture
def workspace(archive_path, tmp_path):
    return extract_workspace(archive_path, tmp_path)


def assert_rejections_stand(pages):
    for route, reason in REJECTIONS.items():
        (finding,) = pages[route]["findings"]
        assert (finding["code"], pages[route]["delivered"]) == ("approval-refused", False)
        assert finding["message"].endswith(f"(v2r approve). {reason}")


def load_outputs(run, name, model):
    return [model.model_validate(node.output) for node in run.list_nodes() if node.name == name]


def list_node_ids(workspace, pattern):
    return sorted(path.relative_to(workspace.home) for path in workspace.home.glob(f"artifacts/*/{pattern}"))


@pytest.mark.parametrize("path", [*ARCHIVES, *TURN_ARCHIVES], ids=lambda path: path.name)
def test_the_archive_names_no_directory_of_the_machine_that_made_it(path):
    with tarfile.open(path) as archive:
        texts = {member.name: archive.extractfile(member).read() for member in archive if member.isfile()}
    directories = (b'"/tmp/', b" /tmp/", b"/root/", b'"/home/', b"/Users/")
    assert texts and [name for name, text in texts.items() if any(part in text for part in directories)] == []


def test_status_tickets_knowledge_and_report_open_and_change_nothing(workspace):
    before = read_tree(workspace.home / "artifacts")
    pages = workspace.pages("status")
    assert get_statuses(pages) == STATUSES
    stale = {route: page["stale"] for route, page in pages.items() if page["stale"]}
    assert stale == {route: ["gates: judged by an earlier release of V2R"] for route in (*DELIVERED, "/terms")}
    assert_rejections_stand(pages)

    tickets = json.loads(workspace.run("tickets", "--json")[0])["tickets"]
    assert {ticket["subject"]: ticket["state"] for ticket in tickets} == {"analytics": "settled", "fancy-chart": "open"}
    entry = workspace.run("knowledge", "show", "service:$toast")[0]
    assert "admitted" in entry and "src/notices.js" in entry

    workspace.run("report", "--out", "report.html")
    report = (workspace.root / "report.html").read_text("utf-8")
    assert all(text in report for text in (*STATUSES, *REJECTIONS.values(), "data:image/"))
    assert read_tree(workspace.home / "artifacts") == before


def test_the_conversation_continues_with_its_history(workspace):
    with ScriptedEndpoint(lambda request: "Still two.") as endpoint:
        configure_chat(workspace.home, endpoint)
        assert "Still two." in workspace.run("chat", "--continue", "-m", "And now?")[0]
    question, status_call, status, answer, follow_up = endpoint.requests[0].messages
    assert (question.text, answer.text, follow_up.text) == (
        "Where do the pages stand?",
        "Two are rejected.",
        "And now?",
    )
    assert status_call.calls[0].name == "Status" and "/terms: blocked" in status.text


def test_the_migration_continues_with_its_hand_edit_and_its_rejections(workspace):
    old_head = run_git(workspace.target, "rev-parse", "HEAD").strip()
    replace_in(workspace.source / "src/App.vue", "<main>", "<main id='shell'>")
    replace_in(workspace.source / "src/pages/Counter.vue", "Count:", "Total:")
    pages = workspace.pages("resume", "--yes", "--jobs", "1", code=1)
    assert get_statuses(pages) == STATUSES
    assert_rejections_stand(pages)
    assert all(pages[route]["delivered"] for route in DELIVERED)

    run_git(workspace.target, "merge-base", "--is-ancestor", old_head, "HEAD")
    assert "// Owned by the checkout team." in (workspace.target / "src/pages/Counter.tsx").read_text()
    assert json.loads((workspace.target / "package.json").read_text())["dependencies"]["react"] == "18.3.1"
    expected = {"/#/counter": ["Total: 0"], "/#/help": [PLACEHOLDER], "/#/terms": [PLACEHOLDER]}
    assert read_routes(workspace.target, expected) == expected

    commits = workspace.list_commit_subjects()
    assert_rejections_stand(workspace.pages("migrate", "--yes", code=1))
    assert workspace.list_commit_subjects() == commits


def test_an_earlier_proof_is_redone_although_the_source_is_unchanged(workspace):
    before = workspace.pages("status")["/about"]
    after = workspace.pages("migrate", "--yes", "--page", "/about")["/about"]
    assert after["delivered"] and after["run_id"] != before["run_id"]
    assert list((workspace.home / "artifacts" / after["run_id"]).glob("recording-*"))
    assert workspace.pages("status")["/about"]["stale"] == []


def test_a_stored_rejection_can_be_revoked(workspace):
    workspace.run("approve", "/help", "--no-resume")
    assert workspace.pages("migrate", "--yes", "--page", "/help")["/help"]["delivered"]


def test_the_stored_approvals_answer_the_questions_of_this_release(workspace):
    project = open_project(home=workspace.home)
    compiled = load_outputs(project.run, "compile", Compilation)[-1]

    def get_outputs(sources):
        return {path: blob for source in sources for path, blob in compiled.drafts[source].outputs.items()}

    shell_hash = hash_shell_files(get_outputs(project.load_last_survey().shell), compiled)
    for route in DELIVERED:
        record = project.load_record(route)
        run = Run(workspace.home / "artifacts" / record.run_id)
        (plan,) = load_outputs(run, "plan", Plan)
        with run.open() as flow:
            assert flow.has_node("G0", create_plan_question(route, plan))
            assert flow.has_node("G4", create_acceptance_question(route, True, get_outputs(record.outputs), shell_hash))


@pytest.mark.parametrize("path", TURN_ARCHIVES, ids=lambda path: path.name)
def test_a_resume_repeats_no_turn_and_no_approval(path, tmp_path, monkeypatch):
    workspace = Workspace(tmp_path)
    with tarfile.open(path) as archive:
        archive.extractall(tmp_path)
    replace_bytes(workspace.home, ROOT_MARKER, bytes(tmp_path))
    turns, plan_questions = list_node_ids(workspace, "nodes/units.*"), list_node_ids(workspace, "questions/G0.*")
    assert [turn.name.split(".")[2] for turn in turns] == ["plan", "repair", "transcode"]

    monkeypatch.setenv(TOKEN_VARIABLE, TOKEN)
    with claude_testing.ScriptedEndpoint() as endpoint:
        configure_models(workspace.home, endpoint, ["plan", "transcode"])
        page = json.loads(workspace.start("resume", "--json").communicate()[0])["pages"][0]
    assert (endpoint.requests, list_node_ids(workspace, "nodes/units.*")) == ([], turns)
    assert list_node_ids(workspace, "questions/G0.*") == plan_questions
    assert all(page["verdicts"][gate]["passed"] for gate in ("G0", "G1", "G2", "G3"))

    stored, *_, current = load_outputs(Run(workspace.home / "artifacts/app"), "compile", Compilation)
    assert stored.scaffold != current.scaffold, "The archive must hold earlier support code."
    assert (page["delivered"], page["waiting_for"]) == (True, None)
