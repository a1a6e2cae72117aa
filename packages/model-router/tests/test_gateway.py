import subprocess
import sys
import traceback

import pytest

from model_router import (
    Budget,
    BudgetExceeded,
    ConfigurationError,
    ContextOverflow,
    Gateway,
    Limits,
    Message,
    ModelError,
    Router,
    Tool,
    Usage,
)
from model_router.testing import Answer, Call, Failure, ScriptedEndpoint

pytestmark = pytest.mark.anyio
HELLO = [Message(role="user", text="你好")]
ADD = Tool(name="add", description="Adds.", parameters={"type": "object", "properties": {"a": {"type": "integer"}}})


@pytest.fixture(params=["anthropic", "openai"])
def api(request):
    return request.param


async def ask_gateway(profile, messages=HELLO, spare=None, **options):
    profiles = {"main": profile, **({"spare": spare} if spare else {})}
    router = Router(profiles=profiles, kinds={"default": "main"}, retry={"attempts": 3, "first_delay": 0})
    async with Gateway(router) as gateway:
        return await gateway.ask("work", messages, **options)


async def test_an_answer_is_streamed_and_priced(api):
    chunks = []
    with ScriptedEndpoint([Answer("one two 三", usage=Usage(input=1000, output=100, cache_read=5000))]) as endpoint:
        profile = endpoint.create_profile(api, prices={"input": 2, "output": 10, "cache_read": 0.2})
        reply = await ask_gateway(profile, system="Be brief.", on_text=chunks.append)
    assert chunks == ["one ", "two ", "三"]
    assert reply.message.text == "one two 三"
    assert reply.usage == Usage(input=1000, output=100, cache_read=5000)
    assert reply.spend.money == pytest.approx(0.004)
    assert (endpoint.requests[0].system, endpoint.requests[0].messages) == ("Be brief.", HELLO)


async def test_tool_calls_and_results_reach_the_endpoint_paired_by_id(api):
    calls = [Call("add", {"a": 1}, "first"), Call("add", {"a": 2}, "second")]
    with ScriptedEndpoint([Answer("Adding.", calls), "3"]) as endpoint:
        reply = await ask_gateway(endpoint.create_profile(api), tools=[ADD])
        results = [Message(role="tool", call_id=call.id, text=str(call.arguments["a"])) for call in reply.message.calls]
        history = [*HELLO, Message.model_validate_json(reply.message.model_dump_json()), *results]
        await ask_gateway(endpoint.create_profile(api), history, tools=[ADD])
    assert [result.call_id for result in results] == ["first", "second"]
    assert endpoint.requests[1].messages == history
    assert endpoint.requests[1].tools == ["add"]


@pytest.mark.parametrize("arguments", ['{"a": ', "[1]"])
async def test_broken_arguments_are_a_problem_of_the_call_and_no_crash(api, arguments):
    with ScriptedEndpoint([Answer(calls=[Call("add", arguments)])]) as endpoint:
        [call] = (await ask_gateway(endpoint.create_profile(api), tools=[ADD])).message.calls
    assert call.arguments == {}
    assert "JSON" in call.problem


async def test_an_empty_and_a_truncated_answer_are_told_apart(api):
    with ScriptedEndpoint([Answer(), Answer("half", truncated=True)]) as endpoint:
        empty, half = await ask_gateway(endpoint.create_profile(api)), await ask_gateway(endpoint.create_profile(api))
    assert (empty.message.text, empty.truncated, half.truncated) == ("", False, True)


@pytest.mark.parametrize("status", [408, 409, 429, 500, 529])
async def test_a_transient_failure_is_retried(api, status):
    with ScriptedEndpoint([Failure(status), "fine"]) as endpoint:
        assert (await ask_gateway(endpoint.create_profile(api))).message.text == "fine"


@pytest.mark.parametrize("status", [400, 401, 403, 404])
async def test_any_other_failure_ends_at_once_with_no_fallback(api, status):
    with ScriptedEndpoint([Failure(status), "never"]) as endpoint, pytest.raises(ModelError) as caught:
        await ask_gateway(endpoint.create_profile(api, fallbacks=["spare"]), spare=endpoint.create_profile(api))
    assert (caught.value.status, len(endpoint.requests)) == (status, 1)


async def test_a_cut_stream_is_retried_and_its_pieces_are_withdrawn(api):
    chunks = []
    with ScriptedEndpoint([Answer("wrong start", cut=True), "right"]) as endpoint:
        reply = await ask_gateway(endpoint.create_profile(api), on_text=chunks.append, on_restart=chunks.clear)
    assert (reply.message.text, chunks) == ("right", ["right"])


async def test_the_fallback_answers_once_the_retries_are_used_up(api):
    with ScriptedEndpoint([Failure(503)] * 3 + ["spare here"]) as endpoint:
        reply = await ask_gateway(
            endpoint.create_profile(api, fallbacks=["spare"]), spare=endpoint.create_profile(api, model="second")
        )
    assert reply.model == "second"
    assert [request.model for request in endpoint.requests] == ["scripted"] * 3 + ["second"]


@pytest.mark.parametrize(
    "words", ["prompt is too long: 9 > 8", "maximum context length is 8", "exceeds the available context size (8)"]
)
async def test_a_conversation_that_is_too_long_has_its_own_error(api, words):
    with ScriptedEndpoint([Failure(400, words)]) as endpoint, pytest.raises(ContextOverflow):
        await ask_gateway(endpoint.create_profile(api))


async def test_a_token_that_the_endpoint_quotes_is_in_no_error(api, monkeypatch):
    token = "planted-" + "secret"
    monkeypatch.setenv("MY_TOKEN", token)
    with ScriptedEndpoint([Failure(401, f"bad key {token}")]) as endpoint, pytest.raises(ModelError) as caught:
        await ask_gateway(endpoint.create_profile(api, token_env="MY_TOKEN"))
    assert endpoint.requests[0].headers["authorization"] == f"Bearer {token}"
    assert token not in "".join(traceback.format_exception(caught.value))
    assert "MY_TOKEN" in str(caught.value)


async def test_a_key_in_the_environment_is_not_sent_to_an_endpoint_that_was_given_none(api, monkeypatch):
    for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, "planted-secret")
    with ScriptedEndpoint(["fine"]) as endpoint:
        await ask_gateway(endpoint.create_profile(api))
    assert "planted-secret" not in str(endpoint.requests[0].headers)


async def test_a_missing_token_names_its_variable_and_sends_nothing(monkeypatch):
    monkeypatch.delenv("MY_TOKEN", raising=False)
    with ScriptedEndpoint() as endpoint, pytest.raises(ConfigurationError, match="MY_TOKEN"):
        await ask_gateway(endpoint.create_profile(token_env="MY_TOKEN"))
    assert endpoint.requests == []


async def test_a_used_up_budget_stops_the_next_call_even_where_no_usage_is_reported(api):
    meter = Budget(Limits(turn={"tokens": 10})).turn("letter")
    with ScriptedEndpoint([Answer("fine", usage=Usage()), "never"]) as endpoint:
        await ask_gateway(endpoint.create_profile(api), meter=meter)
        with pytest.raises(BudgetExceeded, match=r"limits\.turn\.tokens"):
            await ask_gateway(endpoint.create_profile(api), meter=meter)
    assert len(endpoint.requests) == 1


def test_importing_the_package_loads_no_model_client():
    code = "import sys, model_router; print({'pydantic_ai', 'anthropic', 'openai'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
