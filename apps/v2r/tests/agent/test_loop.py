import re
import threading

import pytest
from tests.support.scripted_chat import configure_chat, get_tool_results, script_call

from model_router.testing import Answer, Call, Failure
from v2r.agent.conversations import SessionBusyError


def test_an_answer_is_streamed_and_the_next_turn_remembers_it(chat, api):
    conversation = chat([script_call("Read", path="tree.js"), "It is 7 deep.", "Yes."], api)
    outcome = conversation.send_message("How deep?")
    assert (outcome.text, outcome.state, outcome.error) == ("It is 7 deep.", "idle", "")
    assert [event.text for event in conversation.get_events("text")] == ["It ", "is ", "7 ", "deep."]
    conversation.send_message("Sure?")
    assert [message.role for message in conversation.last_request.messages] == [
        "user",
        "assistant",
        "tool",
        "assistant",
        "user",
    ]
    assert "2\tconst depth = 7" in get_tool_results(conversation.last_request)[0]


def test_the_loop_stops_after_a_hundred_rounds(chat):
    conversation = chat(lambda request: script_call("Glob", pattern="*.md"))
    assert "after 100 rounds" in conversation.send_message("Go.").error
    assert len(conversation.endpoint.requests) == 100


def test_a_repeated_id_does_not_run_twice(chat, api):
    read, other = Call("Read", {"path": "tree.js"}, "same"), Call("Glob", {"pattern": "*"}, "same")
    conversation = chat([Answer(calls=[read]), Answer(calls=[read]), Answer(calls=[other]), "Done."], api)
    conversation.send_message("Go.")
    first, second, third = get_tool_results(conversation.last_request)
    assert (len(conversation.get_events("call")), second) == (1, first)
    assert "not run" in third


def test_each_bad_call_gets_an_error_that_the_model_can_act_on(chat, api):
    calls = [Call("Raed", {}), Call("Read", '{"path": '), Call("Read", {"pth": "a"}), Call("Grep", {"pattern": "("})]
    conversation = chat([Answer(calls=calls), "Sorry."], api)
    assert conversation.send_message("Go.").text == "Sorry."
    hints = ["Did you mean 'Read'", "not valid JSON", "Did you mean 'path'", "not a valid regular expression"]
    assert all(hint in text for hint, text in zip(hints, get_tool_results(conversation.last_request), strict=True))


def test_a_long_history_is_compacted_and_the_open_question_stays(chat, api):
    def script(request):
        return "They talked." if request.model == "compact" else "word " * 200

    conversation = chat(script, api, context_characters=2000)
    for number in range(3):
        conversation.send_message(f"Question {number}")
    sent = "".join(message.text for message in conversation.last_request.messages)
    assert "They talked." in sent and "Question 2" in sent and "Question 0" not in sent
    assert (
        "Question 0"
        in next(item for item in conversation.endpoint.requests if item.model == "compact").messages[0].text
    )


def test_an_endpoint_that_finds_the_history_too_long_gets_a_shorter_one(chat, api):
    too_long = Failure(400, "prompt is too long: this model's maximum context length is 100 tokens")

    def script(request):
        if request.model == "compact":
            return "In short."
        return too_long if any("word" in message.text for message in request.messages) else "word " * 300

    conversation = chat(script, api)
    conversation.send_message("One")
    assert conversation.send_message("Two").error == ""
    assert "In short." in conversation.last_request.messages[0].text


def test_a_large_result_goes_to_disk_and_can_be_read_back_in_parts(chat, workspace):
    (workspace / "big.txt").write_text("x" * 60_000 + "END")

    def script(request):
        if not get_tool_results(request):
            return script_call("Read", path="big.txt")
        stored = re.search(r"@results/\w+\.txt", get_tool_results(request)[0])[0]
        later = [Call("Read", {"path": stored, "offset": 20}), Call("Grep", {"pattern": "END", "path": "@results"})]
        return Answer(calls=later) if len(get_tool_results(request)) == 1 else "Done."

    conversation = chat(script)
    conversation.send_message("Go.")
    preview, part, search = get_tool_results(conversation.last_request)
    assert 2000 < len(preview) < 2300 and part.endswith("END") and "Searches skip" in search


@pytest.mark.parametrize(
    ("calls", "stored"),
    [
        ([("Grep", {"pattern": "line"})], 1),
        ([("Read", {"path": "f.txt"})] * 4, 0),
        ([("Read", {"path": "f.txt"})] * 5, 1),
    ],
)
def test_a_search_and_a_whole_round_have_limits_of_their_own(chat, workspace, calls, stored):
    (workspace / "f.txt").write_text(("line" + "." * 396 + "\n") * 110)
    conversation = chat([Answer(calls=[Call(*item) for item in calls]), "Done."])
    conversation.send_message("Go.")
    assert sum("@results/" in text for text in get_tool_results(conversation.last_request)) == stored


def test_one_turn_runs_at_a_time_and_a_cancelled_one_resumes(chat):
    arrived, released = threading.Event(), threading.Event()

    def script(request):
        if not get_tool_results(request):
            return script_call("Read", path="tree.js")
        arrived.set()
        released.wait(60)
        return "Seven."

    conversation = chat(script)
    running = conversation.service.start_turn(conversation.id, "How deep?")
    assert arrived.wait(60) and conversation.service.get_session(conversation.id).state == "running"
    with pytest.raises(SessionBusyError):
        conversation.send_message("Hello?")
    conversation.service.cancel_turn(conversation.id)
    assert running.result(60).state == "interrupted"
    released.set()
    assert conversation.send_message("/resume").text == "Seven."
    assert (len(conversation.endpoint.requests), len(conversation.get_events("call"))) == (3, 1)


@pytest.mark.parametrize(("step", "words"), [(Failure(401), "Set token_env"), ("", "empty answer")])
def test_a_failing_model_ends_in_a_clear_message_and_the_session_goes_on(chat, api, step, words):
    conversation = chat([step, "Here."], api)
    assert words in conversation.send_message("One").error
    assert conversation.send_message("Two").text == "Here."


def test_a_spending_limit_pauses_the_turn_until_it_is_raised(chat):
    conversation = chat([script_call("Read", path="tree.js"), "Seven."], models={"limits": {"unit": {"tokens": 100}}})
    outcome = conversation.send_message("How deep?")
    assert (outcome.state, "limits.unit.tokens" in outcome.error) == ("interrupted", True)
    configure_chat(conversation.service.home.root, conversation.endpoint)
    assert conversation.send_message("/resume").text == "Seven."
    assert "220 of" in conversation.send_message("/cost").text


def test_no_key_is_stored(chat, workspace, monkeypatch):
    monkeypatch.setenv("SCRIPTED_TOKEN", token := "sk-planted-0123456789")
    (workspace / "config.js").write_text(f"key = '{token}'")
    conversation = chat(
        [script_call("Read", path="config.js"), Failure(401, f"bad key {token}")],
        models={"token_env": "SCRIPTED_TOKEN"},
    )
    conversation.send_message(f"My key is {token}")
    assert token in str(conversation.last_request.headers)
    assert not [
        path for path in conversation.service.home.root.rglob("*") if path.is_file() and token in path.read_text()
    ]
