import json
import os
import re
import subprocess
import sys
import threading
from collections import Counter

import pytest
from tests.support.company import read_bundled_answer
from tests.support.scripted_chat import (
    ExplorationScript,
    count_tasks,
    get_tool_results,
    identify_task,
    script_call,
    script_steps,
)

from model_router.testing import Answer, Call, Failure
from v2r.agent.conversations import ConversationService
from v2r.agent.exploration.cards import load_cards, select_cards
from v2r.service.knowledge_service import open_knowledge_service
from v2r.service.tickets import open_ticket_store
from v2r.tickets.answer_text import read_answer

QUESTION = "What should replace our tree-table?"
UNRELATED = '{"start": 0.02, "ask": 0.98}'
FINISH = script_call("Finish")


def get_requests(conversation, task):
    return [request for request in conversation.endpoint.requests if identify_task(request) == task]


def run_exploration(chat, *steps, rounds=1, **options):
    conversation = chat(ExplorationScript(explore=script_steps(*steps)), explore_rounds=rounds, **options)
    conversation.outcome = conversation.send_message(f"/explore {QUESTION}")
    return conversation


def test_it_is_off_by_default_and_switching_it_on_leaves_the_ordinary_answer_alone(chat, api):
    off = chat(ExplorationScript(), api)
    off.send_message(QUESTION)
    on = chat(ExplorationScript(), api, explore=True)
    outcome = on.send_message(QUESTION)
    assert [request.body for request in off.endpoint.requests] == [on.endpoint.requests[0].body]
    expected = {
        "chat": 1,
        "decide": 1,
        "baseline": 1,
        "decompose": 10,
        "answer": 2,
        "explore": 6,
        "diverge": 25,
        "final": 1,
    }
    assert count_tasks(on.endpoint) == expected
    assert [event.text for event in on.get_events("answer")] == ["Use a flat table.", "Take the tree."]
    assert "Still unknown: Who sorts it?" in outcome.text
    assert get_requests(on, "explore")[0].tools == ["Read", "Glob", "Grep", "Diverge", "UpdateBoardItem", "Finish"]
    record = on.exploration
    assert (record.complete, record.rounds, record.answer) == (True, 5, "Take the tree.")
    first = [item.kind for item in record.board.items if item.round == 0]
    assert first == ["frame", "constraint", "assumption", "idea", "question", "answer", "answer"]


@pytest.mark.parametrize(
    ("first", "fallback", "asks"),
    [('{"start": 0.3, "ask": 0.7}', UNRELATED, False), (Failure(400), UNRELATED, True), ("Hm.", Failure(400), False)],
)
def test_the_gate_starts_in_doubt_and_has_a_fallback(chat, first, fallback, asks):
    conversation = chat(
        ExplorationScript(**{"decide": first, "decide-fallback": fallback}), explore=True, explore_rounds=1
    )
    assert (
        conversation.send_message("Lunch?").state == "waiting",
        "baseline" not in count_tasks(conversation.endpoint),
    ) == (
        asks,
        asks,
    )


@pytest.mark.parametrize("reply", ["/yes", "/no"])
def test_the_wait_at_the_gate_survives_a_restart(chat, reply):
    conversation = chat(ExplorationScript(decide=UNRELATED), explore=True, explore_rounds=1)
    conversation.send_message("Lunch?")
    restarted = ConversationService(conversation.service.home)
    assert restarted.get_session(conversation.id).question.kind == "explore"
    assert restarted.send_message(conversation.id, reply).state == "idle"
    counts = count_tasks(conversation.endpoint)
    assert (counts["chat"], counts["decide"], counts["final"]) == (1, 1, reply == "/yes")


@pytest.mark.parametrize(("each", "rounds", "questions"), [(1, 3, 15), (9, 1, 20)])
def test_decomposition_stops_at_three_rounds_or_twenty_questions_and_answers_each_twice(chat, each, rounds, questions):
    def generate_questions(request):
        return json.dumps({"questions": [os.urandom(6).hex() for _ in range(each)]})

    conversation = chat(ExplorationScript(decompose=generate_questions), explore_rounds=1)
    conversation.send_message(f"/explore {QUESTION}")
    parents = Counter(item.parent for item in conversation.exploration.board.get_items("answer"))
    assert (count_tasks(conversation.endpoint)["decompose"], list(parents.values())) == (5 * rounds, [2] * questions)


def test_seats_and_answers_run_at_the_same_time(chat):
    def wait_for_all(count, reply):
        barrier = threading.Barrier(count, timeout=60)
        return lambda request: (barrier.wait(), reply(request) if callable(reply) else reply)[1]

    defaults = ExplorationScript()
    script = ExplorationScript(
        decompose=wait_for_all(5, defaults.decompose),
        answer=wait_for_all(2, defaults.answer),
        diverge=wait_for_all(5, defaults.diverge),
    )
    conversation = chat(script, explore_rounds=1)
    assert conversation.send_message(f"/explore {QUESTION}").error == ""


@pytest.mark.parametrize("early", ["That is all.", lambda request: script_call("Finish")])
def test_finishing_early_gets_a_synthetic_diverge(chat, api, early):
    conversation = run_exploration(chat, early, rounds=2, api=api)
    calls = [
        tool_call.name for message in get_requests(conversation, "explore")[-1].messages for tool_call in message.calls
    ]
    assert (calls, conversation.exploration.complete) == (["Diverge", "Diverge"], True)


def test_one_diverge_too_many_gets_round_limit(chat):
    conversation = run_exploration(chat, script_call("Diverge"), script_call("Diverge"), FINISH)
    assert get_tool_results(get_requests(conversation, "explore")[-1])[1].startswith("ROUND_LIMIT")
    assert count_tasks(conversation.endpoint)["diverge"] == 5


def test_rounds_are_from_one_to_five(chat):
    assert "from 1 to 5" in chat([]).send_message("/explore rounds 6").error


def test_after_a_hundred_steps_the_partial_result_is_kept(chat):
    conversation = run_exploration(chat, script_call("Diverge"), lambda request: script_call("Glob", pattern="none"))
    record = conversation.exploration
    assert (count_tasks(conversation.endpoint)["explore"], record.complete, record.rounds) == (100, False, 1)
    assert "100 steps" in record.stopped and "incomplete" in conversation.outcome.text


def test_when_one_seat_fails_the_others_ideas_are_kept_and_not_paid_for_again(chat):
    script = ExplorationScript(
        diverge=lambda r: Failure(400) if select_cards(1, 2)[0].name in r.messages[0].text else ExplorationScript()(r)
    )
    conversation = chat(script, explore_rounds=1)
    assert "400" in conversation.send_message(f"/explore {QUESTION}").error
    assert (conversation.exploration.complete, len(conversation.exploration.board.get_items("idea"))) == (False, 1 + 12)
    script.replacements.clear()
    conversation.send_message("/resume")
    assert (conversation.exploration.complete, count_tasks(conversation.endpoint)["diverge"]) == (True, 6)


def test_a_cancel_keeps_the_partial_result(chat):
    released = threading.Event()
    conversation = chat(
        ExplorationScript(
            diverge=lambda request: (conversation.service.cancel_turn(conversation.id), released.wait(60), "")[2]
        )
    )
    assert conversation.send_message(f"/explore {QUESTION}").state == "interrupted"
    released.set()
    assert (conversation.exploration.stopped, len(conversation.exploration.board.items)) == ("It was cancelled.", 7)


def test_the_cost_guard_stops_an_exploration(chat):
    conversation = chat(ExplorationScript(), models={"limits": {"turn": {"tokens": 200}}})
    assert "limits.turn.tokens" in conversation.send_message(f"/explore {QUESTION}").error
    assert (len(conversation.endpoint.requests), conversation.exploration.complete) == (2, False)


def test_there_are_forty_cards_and_a_hand_has_three_families():
    families = "premise structure adversary inversion connection simplification evolution stakeholder"
    assert Counter(card.family for card in load_cards()) == dict.fromkeys(families.split(), 5)
    hands = [select_cards(number, seat) for number in range(1, 6) for seat in range(5)]
    assert all(len({card.family for card in hand}) == 3 for hand in hands)
    assert len({card.name for hand in hands for card in hand}) == 40


def test_all_seats_get_the_same_bytes_first_and_then_their_own_cards(chat, api):
    conversation = run_exploration(chat, script_call("Read", path="tree.js"), script_call("Diverge"), FINISH, api=api)
    parts = [
        (request.system + request.messages[0].text).split("# Your cards")
        for request in get_requests(conversation, "diverge")
    ]
    [shared] = {shared for shared, _ in parts}
    assert all(
        words in shared
        for words in [QUESTION, "Keep the URLs.", conversation.exploration.board.ledger.compute_snapshot_id()]
    )
    assert len({cards for _, cards in parts}) == 5


def test_a_seat_adds_three_ideas_at_most_with_no_duplicate_and_only_for_its_packet(chat):
    def answer_seat(request):
        reply = json.loads(ExplorationScript()(request))
        stale = select_cards(1, 0)[0].name in request.messages[0].text
        return json.dumps({"token": "old", "ideas": ["lost"]} if stale else reply | {"ideas": ["FLAT", "a", "b", "c"]})

    conversation = chat(ExplorationScript(diverge=answer_seat), explore_rounds=1)
    conversation.send_message(f"/explore {QUESTION}")
    new = [(item.text, item.status) for item in conversation.exploration.board.items if item.round == 1]
    assert new == [("a", "unverified"), ("b", "unverified")]


def create_claim_step(expected=7, **changes):
    def update_item(request):
        read = re.search(r"hash (\w+)", "".join(get_tool_results(request)))
        cited = {"path": "tree.js", "first_line": 2, "last_line": 2, "excerpt": "depth = 7", "hash": read[1], **changes}
        fact = {"statement": "The tree is shallow.", "verdict": "contradicted", "evidence": [cited]}
        return script_call(
            "UpdateBoardItem", expected_revision=expected, item="B4", facts=[fact], delete=True, reason="Too deep."
        )

    return update_item


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ({}, "contradicted"),
        ({"excerpt": "depth = 2"}, "unknown"),
        ({"hash": "0"}, "unknown"),
        ({"first_line": 1}, "unknown"),
    ],
)
def test_a_verdict_needs_lines_that_were_read_and_later_rounds_see_why_an_idea_went(chat, changes, verdict):
    conversation = run_exploration(
        chat,
        script_call("Read", path="tree.js", offset=2),
        create_claim_step(**changes),
        script_call("Diverge"),
        FINISH,
    )
    assert [fact.verdict for fact in conversation.exploration.board.ledger.facts] == [verdict]
    assert "deleted: Flat. | facts F1 | Deleted: Too deep." in get_requests(conversation, "diverge")[0].messages[0].text
    assert f"F1 {verdict}" in conversation.last_request.messages[0].text


def test_against_another_revision_neither_board_nor_ledger_changes(chat):
    conversation = run_exploration(
        chat, script_call("Read", path="tree.js"), create_claim_step(expected=6), script_call("Diverge"), FINISH
    )
    board = conversation.exploration.board
    assert (board.ledger.facts, board.items[3].status) == ((), "unverified")
    assert "the current one is 7" in get_tool_results(get_requests(conversation, "explore")[-1])[1]


def test_compaction_trims_old_reads_and_nothing_else(chat, workspace):
    (workspace / "long.txt").write_text("x" * 3000)
    reads = [script_call("Read", path="long.txt") for _ in range(2)]
    conversation = run_exploration(chat, script_call("Diverge"), *reads, FINISH, context_characters=6500)
    diverged, old, new = get_tool_results(get_requests(conversation, "explore")[-1])
    assert diverged == get_tool_results(get_requests(conversation, "explore")[1])[0]
    assert "removed" in old and "x" * 3000 in new


def test_when_the_board_alone_is_too_long_it_stops_with_its_code(chat):
    conversation = run_exploration(chat, script_call("Diverge"), FINISH, context_characters=1000)
    assert conversation.outcome.error.startswith("EXPLORATION_CONTEXT_LIMIT")
    assert (conversation.exploration.complete, conversation.exploration.rounds) == (False, 1)


def test_a_model_that_keeps_to_no_format_still_ends_in_plain_words(chat):
    conversation = chat(lambda request: "I like trains.", explore=True, explore_rounds=1)
    outcome = conversation.send_message(QUESTION)
    assert ("is incomplete" in outcome.text, outcome.state) == (True, "idle")
    assert "No seat gave a usable reply" in outcome.error


def test_a_candidate_for_a_ticket_becomes_its_answer_or_a_proposed_entry(chat, company):
    ticket = "unmapped-tag-acme-field"
    answer = read_answer(f"## Answer\n{read_bundled_answer(ticket)}", company.tickets).model_dump()
    finish = Answer(calls=[Call("Finish", {"candidates": [{"title": "TextField", "answer": answer}]})])
    conversation = chat(
        ExplorationScript(explore=script_steps(script_call("Diverge"), finish)), project="company", explore_rounds=1
    )
    assert "Candidate 1: TextField" in conversation.send_message(f"/explore {ticket}").text
    assert "Customers.vue" in conversation.endpoint.requests[0].messages[0].text
    conversation.send_message("/adopt 1 knowledge")
    assert [
        record.entry.status for record in open_knowledge_service("company", company.home).find_records("acme-field")
    ] == ["proposed"]
    conversation.send_message("/adopt 1")
    assert "acme-field" not in open_ticket_store(company.open_project()).load_mappings().components
    conversation.send_message(f"/confirm {ticket}")
    assert "acme-field" in open_ticket_store(company.open_project()).load_mappings().components


@pytest.mark.slow
def test_an_exploration_killed_in_round_three_resumes_with_no_call_repeated(chat):
    hanging, released = threading.Event(), threading.Event()

    def answer_seat(request):
        if "round 3\n" in request.messages[0].text and f"## {select_cards(3, 4)[0].name}" in request.messages[0].text:
            hanging.set()
            released.wait(120)
        return ExplorationScript()(request)

    conversation = chat(ExplorationScript(diverge=answer_seat))
    command = [
        sys.executable,
        "-m",
        "v2r.cli",
        "chat",
        "--home",
        conversation.service.home.root,
        "--session",
        conversation.id,
        "-m",
    ]
    with subprocess.Popen([*command, f"/explore {QUESTION}"], stdout=subprocess.DEVNULL) as process:
        assert hanging.wait(300)
        while len(list(conversation.directory.glob("nodes/*.seat.*"))) < 14 and process.poll() is None:
            released.wait(0.05)
        process.kill()
    released.set()
    before = len(conversation.endpoint.requests)
    assert (conversation.service.get_session(conversation.id).state, conversation.exploration.complete) == (
        "interrupted",
        False,
    )
    assert (conversation.send_message("/cost").state, len(conversation.endpoint.requests)) == ("interrupted", before)
    assert conversation.send_message("/resume").error == ""
    sent = Counter(json.dumps(request.body) for request in conversation.endpoint.requests)
    [unanswered] = [body for body, count in sent.items() if count > 1]
    assert f"## {select_cards(3, 4)[0].name}" in unanswered
    assert (conversation.exploration.complete, count_tasks(conversation.endpoint)["diverge"]) == (True, 26)
