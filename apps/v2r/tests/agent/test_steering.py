import json
import subprocess
import sys

import pytest
import yaml
from tests.support.scripted_chat import get_tool_results, script_call
from tests.support.scripted_workers import TOKEN, TOKEN_VARIABLE, configure_models

from cc_driver.testing import ScriptedEndpoint
from knowledge import content_hash
from v2r.service.projects import open_project
from v2r.service.tickets import open_ticket_store

DROP = {"decision": "drop", "reason": "Unused."}


def get_ticket_state(company, ticket="acme-field"):
    return open_ticket_store(company.open_project()).get_ticket(ticket).state


def test_the_agent_finds_out_why_a_page_is_blocked(chat, company):
    script = [
        script_call("Migrate", pages=["/stock"]),
        script_call("Findings", route="/stock"),
        script_call("Tickets", ticket="acme-button"),
    ]
    conversation = chat([*script, "Its button."], project="company")
    conversation.send_message("/stock is blocked, why?")
    migrated, findings, ticket = get_tool_results(conversation.last_request)
    assert "/stock: blocked" in migrated and "unmapped-tag-acme-button" in findings and "Stock.vue:5" in ticket


@pytest.mark.parametrize(("reply", "after"), [("/yes", "settled"), ("/no", "open")])
def test_a_models_answer_to_a_ticket_is_a_proposal_until_the_person_confirms(chat, company, reply, after):
    conversation = chat([script_call("ProposeAnswer", ticket="acme-field", answer=DROP), "Right."], project="company")
    assert "Reason: Unused." in conversation.send_message("Drop it.").question.detail
    assert get_ticket_state(company) == "proposed"
    assert "Only a person" in conversation.send_message("/yes", by_user=False).error
    conversation.send_message(reply)
    assert get_ticket_state(company) == after


def test_loose_text_is_normalised_into_a_proposal(chat, company):
    script = [script_call("Dispatch", work="normalise", ticket="acme-field", text="drop it, unused"), json.dumps(DROP)]
    assert chat(script, project="company").send_message("Go.").question.kind == "ticket"
    assert get_ticket_state(company) == "proposed"


def test_the_agent_surveys_resumes_and_forks(chat, company):
    script = [
        script_call("Resume"),
        script_call("Survey"),
        script_call("Migrate", pages=["/stock"]),
        script_call("Resume"),
        script_call("Fork", run_or_route="/stock"),
        script_call("Fork", run_or_route="/stock", node="no-such-node"),
        script_call("Fork", run_or_route="/stock", node="plan"),
    ]
    conversation = chat([*script, "Done."], project="company")
    conversation.send_message("Go.")
    too_early, surveyed, migrated, resumed, nodes, unknown, forked = get_tool_results(conversation.last_request)
    assert "Nothing has been started" in too_early and "Pages: 3. Tickets: 5." in surveyed
    assert resumed == migrated and "/stock: blocked" in resumed and "/orders" not in resumed
    assert "\nplan." in nodes and "no-such-node" in unknown and "Forked as the project company-fork" in forked
    assert (open_project(name="company-fork", home=company.home).target / "package.json").is_file()


def test_a_dispatched_survey_worker_researches_a_ticket(chat, company, tmp_path, monkeypatch):
    research = script_call("Dispatch", work="survey", ticket="acme-button")
    conversation = chat([research, "No worker.", research, "Mapped."], project="company")
    conversation.send_message("Research it.")
    assert "No model is configured for survey workers" in get_tool_results(conversation.last_request)[0]
    evidence = [
        {"source": "old-widgets", "path": "src/AcmeButton.vue", "lines": "9", "excerpt": "AcmeButton"},
        {"source": "design-system", "path": "src/Button.tsx", "lines": "3-12", "excerpt": "Button"},
    ]
    monkeypatch.setenv(TOKEN_VARIABLE, TOKEN)
    with ScriptedEndpoint() as endpoint:
        endpoint.set_script(
            [json.dumps({"mapping": {"module": "@acme/design", "export": "Button"}, "evidence": evidence})]
        )
        configure_models(tmp_path, endpoint, ["survey"])
        chat_models, workers = (yaml.safe_load((home / "models.yaml").read_text()) for home in (company.home, tmp_path))
        both = workers | {key: chat_models[key] | workers[key] for key in ("profiles", "kinds")}
        (company.home / "models.yaml").write_text(yaml.safe_dump(both))
        conversation.send_message("Try again.")
    assert get_tool_results(conversation.last_request)[-1] == "Admitted component:acme-button."
    assert open_ticket_store(company.open_project()).load_mappings().components["acme-button"].export == "Button"


def test_a_profile_edit_is_checked_and_then_waits_for_the_person(chat, company):
    before = company.profile.read_bytes()
    edit = {"path": "@project/profile.yaml", "old_text": "version: 1", "expected_hash": content_hash(before)}
    script = [
        script_call("Edit", **edit, new_text="min_exercized: 0"),
        script_call("Edit", **edit, new_text="min_exercised: 0"),
        "Ok.",
    ]
    conversation = chat(script, project="company")
    conversation.send_message("Lower it.", by_user=False)
    assert "Did you mean 'min_exercised'" in get_tool_results(conversation.last_request)[0]
    assert "Only a person" in conversation.send_message("/confirm profile", by_user=False).error
    assert company.profile.read_bytes() == before
    conversation.send_message("/confirm profile")
    assert company.open_project().profile.min_exercised == 0


def test_a_model_approves_nothing_and_does_not_inherit_an_earlier_yes(chat, company):
    for path in company.profile.parent.glob("answers/*.md"):
        (company.tickets / path.name).write_bytes(path.read_bytes())
    script = [script_call("Dispatch", work="plan", pages=["/stock"]), script_call("RequestApproval"), "Then it waits."]
    conversation = chat(script, project="company")
    (company.open_project().state_directory / "request.json").write_text('{"yes": true, "min_exercised": 90}')
    assert "/stock: awaiting-approval" in conversation.send_message("Migrate it.").question.detail
    conversation.send_message("/no")
    assert (
        company.open_project().load_record("/stock").waiting_for,
        company.open_project().load_last_request().min_exercised,
    ) == (
        "G0",
        90,
    )
    assert "Only a person" in conversation.send_message("/approve", by_user=False).error
    assert "Only a person" in conversation.send_message("/migrate --yes", by_user=False).error


def test_the_slash_commands_work_with_no_model(company):
    lines = [
        "/migrate /stock",
        "/status",
        "/tickets acme-field drop Not used.",
        "/fork /stock plan",
        "/cost",
        "/approve",
    ]
    process = company.start("chat", "--json", stdin=subprocess.PIPE)
    *succeeded, approve, typo, message = json.loads(process.communicate("\n".join([*lines, "/stauts", "Hello"]))[0])[
        "turns"
    ]
    words = ["/stock: blocked", "/orders: not started", "is settled", "Forked as", "0 of"]
    assert all(word in turn["text"] for word, turn in zip(words, succeeded, strict=True)), succeeded
    assert "waits for a decision" in approve["error"] and "Did you mean '/status'" in typo["error"]
    assert "No model is configured" in message["error"]


def test_help_imports_none_of_the_conversation():
    command = [sys.executable, "-X", "importtime", "-m", "v2r.cli", "--help"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "typer" in imported
    assert not [
        name for name in ["v2r.agent", " mcp", "pydantic_ai", "prompt_toolkit", "model_router"] if name in imported
    ]
