"""A migration over several invocations, while people edit both repositories."""

import json
import os
import pty
import shutil
import signal
import time

import psutil
from tests.support.workspace import get_statuses, read_tree, replace_in

from coverage_ledger import Ledger
from v2r.core.git import run_git
from v2r.toolchain.target_tools import ToolWorkspace

COUNTER = "src/pages/Counter.tsx"


def test_running_again_with_nothing_changed_does_no_work(migrated):
    before = migrated.list_commit_subjects()
    assert set(get_statuses(migrated.pages("migrate", "--yes")).values()) == {"verified"}
    events = migrated.home / "artifacts/app/events.jsonl"
    logged = events.read_bytes()
    assert "3 verified" in migrated.run("migrate", "--yes")[0]
    assert (migrated.list_commit_subjects(), events.read_bytes()) == (before, logged)
    again = migrated.pages("migrate", "--page", "/about", "--again", code=1)["/about"]
    assert (again["run_id"][-2:], again["waiting_for"]) == ("-2", "G0")


def test_the_target_builds_at_each_delivery(migrated):
    assert migrated.list_commit_subjects() == [
        "Add the app's shell",
        "Migrate /counter",
        "Migrate /greeting",
        "Migrate /about",
    ]
    for depth in (3, 2):
        run_git(migrated.target, "checkout", "--quiet", f"main~{depth}")
        with ToolWorkspace.copy_target(migrated.target) as bench:
            assert bench.check_types() + bench.build_site(migrated.root / f"dist-{depth}") == []


def test_only_the_changed_page_is_redone_and_its_edit_by_hand_survives(migrated):
    before = migrated.pages("status")
    migrated.commit_by_hand(COUNTER, "import ", "// Owned by the checkout team.\nimport ")
    (migrated.target / "src/unfinished.ts").write_text("export const count: number = 'later'\n")
    replace_in(migrated.source / "src/pages/Counter.vue", "Count:", "Total:")
    stale = {route: page["stale"] for route, page in migrated.pages("status").items()}
    assert stale == {"/counter": ["source: src/pages/Counter.vue"], "/greeting": [], "/about": []}

    after = migrated.pages("migrate", "--yes")
    assert [route for route in after if after[route]["run_id"] != before[route]["run_id"]] == ["/counter"]
    assert migrated.list_commit_subjects()[-2:] == ["Edit by hand", "Update /counter"]
    text = (migrated.target / COUNTER).read_text()
    assert "checkout team" in text and "Total:" in text
    assert run_git(migrated.target, "status", "--porcelain") == "?? src/unfinished.ts\n"

    replace_in(migrated.source / "src/components/Heading.vue", "<h1>", "<h1 class='big'>")
    assert [route for route, page in migrated.pages("status").items() if page["stale"]] == ["/counter", "/greeting"]


def test_a_changed_html_page_makes_pages_stale_and_is_recorded_anew(migrated):
    replace_in(migrated.source / "index.html", "<title>", "<title>New ")
    assert all(page["stale"] for page in migrated.pages("status").values())
    assert migrated.pages("migrate", "--yes", "--page", "/about")["/about"]["status"] == "verified"
    assert "<title>New " in (migrated.target / "index.html").read_text()


def test_a_conflict_is_a_ticket_until_a_person_has_merged_it(migrated):
    migrated.commit_by_hand(COUNTER, "Count:", "Tally:")
    replace_in(migrated.source / "src/pages/Counter.vue", "Count:", "Total:")
    before = read_tree(migrated.target)
    pages = migrated.pages("migrate", "--yes", code=1)
    assert get_statuses(pages) == {"/counter": "blocked", "/greeting": "verified", "/about": "verified"}
    assert read_tree(migrated.target) == before

    migrated.commit_by_hand(COUNTER, "Tally:", "{/* merged */}Total:")
    (finding,) = pages["/counter"]["findings"]
    migrated.run("tickets", "answer", finding["details"]["ticket"], "--hand")
    assert migrated.pages("migrate", "--yes")["/counter"]["delivered"]
    assert "merged" in (migrated.target / COUNTER).read_text()


def test_approvals_wait_across_restarts_and_a_refusal_outlasts_yes(fresh):
    waiting = fresh.pages("migrate", "--page", "/about", "--page", "/g*", code=1)
    assert {(page["status"], page["waiting_for"]) for page in waiting.values()} == {("awaiting-approval", "G0")}
    fresh.run("approve", "/greeting", "--reject", "Not this sprint")
    assert fresh.pages("approve")["/about"]["waiting_for"] == "G4"
    assert not fresh.target.exists()
    pages = fresh.pages("resume", "--yes", code=1)
    assert get_statuses(pages) == {"/about": "verified", "/greeting": "blocked"}
    assert "Not this sprint" in pages["/greeting"]["findings"][0]["message"]
    assert fresh.list_commit_subjects() == ["Add the app's shell", "Migrate /about"]


def test_a_terminal_is_asked_and_its_refusal_is_stored(fresh):
    keyboard, terminal = pty.openpty()
    process = fresh.start("migrate", "--page", "/about", stdin=terminal, stderr=terminal)
    shown = b""
    while b"Approve the plan" not in shown:
        shown += os.read(keyboard, 4096)
    os.write(keyboard, b"no\n")
    assert "refused (terminal)" in process.communicate()[0]
    os.close(keyboard)
    os.close(terminal)
    assert get_statuses(fresh.pages("status")) == {"/about": "blocked"}


def test_a_withdrawn_page_hands_over_and_comes_back_with_its_edits(migrated):
    migrated.profile.write_text(migrated.profile.read_text() + "legacy_url: /old/\n")
    migrated.commit_by_hand(COUNTER, "import ", "// Mine.\nimport ")
    migrated.run("withdraw", "/counter")
    stand_in = (migrated.target / COUNTER).read_text()
    assert "/old" in stand_in and "Count:" not in stand_in
    replace_in(migrated.profile, "/old/", "/older/")
    assert not migrated.pages("migrate", "--yes")["/counter"]["delivered"]
    assert "/older" in (migrated.target / COUNTER).read_text()
    migrated.run("migrate", "--yes", "--page", "/counter")
    assert "// Mine." in (migrated.target / COUNTER).read_text()


def test_a_removed_target_is_delivered_again(migrated):
    before = read_tree(migrated.target)
    shutil.rmtree(migrated.target)
    migrated.run("migrate", "--yes")
    assert read_tree(migrated.target) == before


def test_a_fork_has_the_target_and_the_ledger_of_its_node_and_leaves_the_parent_alone(migrated):
    run = migrated.pages("status")["/greeting"]["run_id"]
    parent = read_tree(migrated.home / "artifacts" / run), read_tree(migrated.target)

    def fork_at(node):
        created = json.loads(migrated.run("fork", run, "--from", node, "--to", node, "--no-resume", "--json")[0])
        return created["project"], Ledger(migrated.home / "artifacts" / created["project"] / "ledger").list_sources()

    assert fork_at("plan")[1] == [] and not (migrated.root / "plan").exists()
    project, claimed = fork_at("deliver")
    assert "src/pages/Greeting.vue" in claimed
    assert (
        run_git(migrated.root / "deliver", "log", "--format=%s").splitlines() == migrated.list_commit_subjects()[1::-1]
    )
    assert get_statuses(migrated.pages("resume", "--project", project)) == {"/greeting": "verified"}
    assert "Good morning" in (migrated.root / "deliver/src/pages/Greeting.tsx").read_text()
    assert (read_tree(migrated.home / "artifacts" / run), read_tree(migrated.target)) == parent


def test_verify_finds_a_page_that_was_broken_by_hand(migrated):
    replace_in(migrated.target / COUNTER, "+= 1", "+= 2")
    before = read_tree(migrated.target)
    pages = migrated.pages("verify", "old app", "--to", "new app", code=1)
    assert get_statuses(pages) == {"/counter": "failed", "/greeting": "verified", "/about": "verified"}
    assert read_tree(migrated.target) == before


def start_until_output(workspace, line, *command):
    process = workspace.start(*command)
    while line not in (output_line := process.stderr.readline()):
        assert output_line, "it ended before it could be stopped"
    return process


def test_ctrl_c_and_kill_leave_nothing_running_and_a_resume_gives_the_same_target(fresh, undisturbed):
    process = start_until_output(fresh, "Checking types", "migrate", "--yes")
    while not (children := psutil.Process(process.pid).children(recursive=True)):
        time.sleep(0.01)
    process.send_signal(signal.SIGSTOP)
    refusal = fresh.start("migrate").communicate()[1]
    process.send_signal(signal.SIGINT)
    process.send_signal(signal.SIGCONT)
    assert f"held by process {process.pid}" in refusal
    assert "To continue, run: v2r resume" in process.communicate()[1]
    assert not [child for child in children if child.is_running() and child.status() != psutil.STATUS_ZOMBIE]

    with start_until_output(fresh, "Delivering 1/3", "resume") as process:
        process.kill()
    fresh.run("resume")
    assert read_tree(fresh.target) == read_tree(undisturbed.target)
    assert fresh.list_commit_subjects() == undisturbed.list_commit_subjects()
