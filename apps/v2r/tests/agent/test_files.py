import codecs

import pytest
from tests.support.scripted_chat import get_tool_results, script_call
from tests.support.workspace import read_tree

from knowledge import content_hash
from model_router.testing import Answer, Call


def run_tools(chat, *calls, **options):
    conversation = chat([Answer(calls=[Call(*arguments) for arguments in calls]), "Done."], **options)
    conversation.send_message("Go.")
    return get_tool_results(conversation.last_request)


def test_no_path_escapes_the_root_by_dots_or_by_a_symlink(chat, workspace, tmp_path):
    (tmp_path / "outside.txt").write_text("private")
    (workspace / "link.txt").symlink_to(tmp_path / "outside.txt")
    (workspace / "up").symlink_to(tmp_path)
    paths = ["../outside.txt", str(tmp_path / "outside.txt"), "link.txt", "up/outside.txt", "@results/../session.json"]
    calls = [("Read", {"path": path}) for path in paths] + [("Write", {"path": "up/new.txt", "content": "x"})]
    *refused, matches = run_tools(chat, *calls, ("Grep", {"pattern": "private"}))
    assert all("outside the directories" in text for text in refused)
    assert matches == "Nothing matches."


def test_secrets_are_neither_read_nor_found(chat, workspace):
    secrets = {".env.local": "A=hush", "deploy.pem": "hush", "x.txt": "-----BEGIN RSA PRIVATE KEY-----\nhush"}
    for name, text in secrets.items():
        (workspace / name).write_text(text)
    (workspace / "harmless.txt").symlink_to(workspace / ".env.local")
    reads = [("Read", {"path": path}) for path in [*secrets, "harmless.txt"]]
    *refused, matches = run_tools(chat, *reads, ("Grep", {"pattern": "hush"}))
    assert all("no model reads" in text for text in refused)
    assert matches == "Nothing matches."


def test_a_stored_sign_in_and_the_runs_are_closed(chat, company):
    company.profile.write_text(company.profile.read_text() + "browser: {sign_in: {storage_state: me.json}}\n")
    (company.profile.parent / "me.json").write_text("{}")
    assert "no model reads" in run_tools(chat, ("Read", {"path": "@project/me.json"}), project="company")[0]
    reads = [("Read", {"path": path}) for path in ["projects/company/me.json", "artifacts/company/survey.json"]]
    assert all("no model reads" in text for text in run_tools(chat, *reads, directory=company.home))


def test_what_a_profile_signs_in_with_is_masked(chat, company):
    steps = "[{fill: Account, value: tea}, {fill: Password, value: 'tea-4711!'}]"
    company.profile.write_text(company.profile.read_text() + f"browser: {{sign_in: {{steps: {steps}}}}}\n")
    reads = [("Read", {"path": path}) for path in ("@project/profile.yaml", "src/pages/Stock.vue")]
    profile, page = run_tools(chat, *reads, project="company")
    assert "[{fill: Account, value: ***}, {fill: Password, value: '***'}]" in profile and "Crates of tea" in page


def test_the_responses_that_a_targets_tests_keep_are_closed(chat, company):
    recording = company.target / "tests/parity/recordings/orders.json"
    recording.parent.mkdir(parents=True)
    recording.write_text('{"customer": "a real one"}')
    tools = [("Read", {"path": "@target/tests/parity/recordings/orders.json"})]
    read, matches = run_tools(chat, *tools, ("Grep", {"pattern": "a real one", "path": "@target"}), project="company")
    assert "no model reads" in read and matches == "Nothing matches."


def test_glob_knows_stars_and_braces_and_skips_packages(chat, workspace):
    for path in ["src/a.vue", "src/deep/b.js", "src/c.css", "node_modules/x/d.js"]:
        (workspace / path).parent.mkdir(parents=True, exist_ok=True)
        (workspace / path).touch()
    matches = run_tools(chat, ("Glob", {"pattern": "src/**/*.{vue,js}"}), ("Glob", {"pattern": "*.js"}))
    assert matches == ["src/a.vue\nsrc/deep/b.js", "tree.js\nsrc/deep/b.js"]


@pytest.mark.parametrize("tool", ["Edit", "Write"])
def test_a_write_is_asked_for_backed_up_and_keeps_bom_and_line_ends(chat, workspace, tool):
    file = workspace / "说明.txt"
    file.write_bytes(before := codecs.BOM_UTF8 + "一\r\n二\r\n".encode())
    change = {"old_text": "一\n二", "new_text": "一\n三"} if tool == "Edit" else {"content": "一\n三\n"}
    conversation = chat([script_call(tool, path=file.name, expected_hash=content_hash(before), **change), "Done."])
    outcome = conversation.send_message("Change it.")
    assert (outcome.state, file.read_bytes()) == ("waiting", before)
    assert "-二\n+三" in outcome.question.detail
    assert (conversation.send_message("/yes").text, len(conversation.get_events("call"))) == ("Done.", 1)
    assert file.read_bytes() == codecs.BOM_UTF8 + "一\r\n三\r\n".encode()
    assert list(read_tree(conversation.directory / "backups").values()) == [before]


@pytest.mark.parametrize(("reply", "meanwhile", "words"), [("/no", "", "declined"), ("/yes", "mine", "has changed")])
def test_nothing_is_written_after_a_no_or_over_a_newer_edit(chat, workspace, reply, meanwhile, words):
    file = workspace / "tree.js"
    conversation = chat(
        [script_call("Write", path="tree.js", content="new", expected_hash=content_hash(file.read_bytes())), "Well."]
    )
    conversation.send_message("Change it.")
    file.write_text(expected := file.read_text() + meanwhile)
    conversation.send_message(reply)
    assert (file.read_text(), words in get_tool_results(conversation.last_request)[0]) == (expected, True)


def test_a_file_is_not_replaced_without_its_hash(chat):
    assert "exists already" in run_tools(chat, ("Write", {"path": "tree.js", "content": ""}))[0]


def test_a_migration_is_written_only_in_its_notes(chat, company):
    before = read_tree(company.repositories), read_tree(company.target), read_tree(company.tickets)
    paths = ["src/x.js", "@old-grid/x.js", "@target/x.js", "@tickets/x.md", "@project/knowledge/x.yaml", "@notes/x.md"]
    *refused, note = run_tools(chat, *[("Write", {"path": path, "content": "x"}) for path in paths], project="company")
    assert all("read-only" in text for text in refused) and note.startswith("Wrote")
    assert (read_tree(company.repositories), read_tree(company.target), read_tree(company.tickets)) == before


def test_a_workspace_is_no_way_into_a_source_a_target_or_the_records(chat, company):
    paths = ["tests/cases/company/shop/x.js", "out/company/x.js", "tickets/company/x.md"]
    refused = run_tools(chat, *[("Write", {"path": path, "content": "x"}) for path in paths], directory=company.home)
    assert all("read-only" in text for text in refused)


def test_init_writes_a_brief_that_later_turns_are_given(chat, workspace):
    conversation = chat([script_call("Write", path="AGENTS.md", content="A tree library."), "Written.", "Hello."])
    conversation.send_message("/init")
    conversation.send_message("/yes")
    conversation.send_message("Hello")
    assert (workspace / "AGENTS.md").read_text() in conversation.last_request.system
