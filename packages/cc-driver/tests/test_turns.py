"""Turns with the real program."""

import dataclasses
import socket
import threading

import anyio
import pytest

from cc_driver import ApiError, StartupError, Tool, TurnFailed, Usage, read_trail
from cc_driver.frames import Init
from cc_driver.testing import Call, Failure, Reply

pytestmark = pytest.mark.anyio


class Guard:
    def __init__(self, limit=10**9):
        self.limit, self.tokens = limit, 0

    def charge(self, usage):
        self.tokens += sum(usage)

    def check(self):
        if self.tokens >= self.limit:
            raise OverflowError


async def test_further_turns_go_to_the_hot_process_and_each_is_metered_alone(open_pool, endpoint, work, stored):
    endpoint.set_script([Reply("one", usage=Usage(10, 2, 300, 40)), "two"])
    ids_at_init = []

    def record_session_id(frame):
        if isinstance(frame, Init):
            ids_at_init.append(stored()["session_id"])

    async with open_pool() as pool:
        first = await pool.ask("u", "same", endpoint.options(work), on_frame=record_session_id)
        pid = pool.get_pid("u")
        second = await pool.ask("u", "same", endpoint.options(work))
        assert pool.get_pid("u") == pid
    assert (first.text, first.usage, second.text, second.usage) == ("one", (10, 2, 300, 40), "two", (1000, 100, 0, 0))
    assert ids_at_init == [first.session_id] == [second.session_id]
    assert endpoint.requests[1].prompts == ["same", "same"]
    trail = list(read_trail(pool.get_directory("u") / "trail.jsonl"))
    kinds = [
        (direction, entry[direction]["type"]) for entry in trail for direction in ("in", "out") if direction in entry
    ]
    assert [kind for kind in kinds if kind[1] in ("user", "result")] == [("in", "user"), ("out", "result")] * 2


async def test_a_prompt_stays_text(open_pool, endpoint, work, tmp_path):
    (tmp_path / "private.txt").write_text("planted-content")
    prompts = ["/cost", "/clear", f"@{tmp_path}/private.txt", 'line\n"two"\u2028三']
    endpoint.set_script(lambda request: "seen")
    async with open_pool() as pool:
        for prompt in prompts:
            assert (await pool.ask("u", prompt, endpoint.options(work))).text == "seen"
    assert endpoint.requests[-1].prompts == prompts
    assert "planted-content" not in str(endpoint.requests[-1].body)


async def test_lines_of_megabytes_pass_both_ways(open_pool, endpoint, work):
    endpoint.set_script([Reply("长" * 1_000_000)])
    async with open_pool() as pool:
        answer = await pool.ask("u", "x" * 1_200_000, endpoint.options(work))
    assert answer.text == "长" * 1_000_000
    assert len(endpoint.requests[0].prompts[0]) == 1_200_000


@pytest.mark.parametrize("status", [400, 401, 403, 404])
async def test_a_refusal_is_an_error_at_once_though_the_frame_says_success(open_pool, endpoint, work, retry, status):
    endpoint.set_script(lambda request: Failure(status))
    async with open_pool(retry=retry) as pool:
        with pytest.raises(ApiError) as caught:
            await pool.ask("u", "hello", endpoint.options(work))
        assert {request.model for request in endpoint.requests} == {"scripted"}
        # The program itself repeats a 400 and a 404 at once, with fewer options.
        assert (caught.value.status, len(endpoint.requests)) == (status, {400: 4, 404: 2}.get(status, 1))
        endpoint.set_script(["still usable"])
        assert (await pool.ask("u", "again", endpoint.options(work))).text == "still usable"


async def test_no_key_fails_at_once(open_pool, endpoint, work, retry):
    async with open_pool(retry=retry) as pool:
        with pytest.raises(ApiError) as caught:
            await pool.ask("u", "hello", endpoint.options(work, token=None))
    assert (caught.value.status, endpoint.requests) == (401, [])


async def test_transient_failures_are_retried_without_showing_the_prompt_twice(open_pool, endpoint, work, retry):
    endpoint.set_script([Failure(429, headers={"retry-after": "100"}), Failure(529), Failure(500), "through"])
    async with open_pool(retry=retry) as pool:
        assert (await pool.ask("u", "count the sheep", endpoint.options(work))).text == "through"
        assert "\n".join(endpoint.requests[-1].prompts).count("count the sheep") == 1
        endpoint.set_script(lambda request: Failure(429))
        with pytest.raises(ApiError):
            await pool.ask("u", "hopeless", endpoint.options(work))
    assert len(endpoint.requests) == 4 + 5


async def test_a_cut_stream_is_answered_and_no_request_is_charged_twice(open_pool, endpoint, work, retry):
    endpoint.set_script([Reply("lost", fault="cut"), Reply("whole", usage=Usage(50, 5))])
    async with open_pool(retry=retry) as pool:
        answer = await pool.ask("u", "hello", endpoint.options(work))
    assert (answer.text, answer.usage.output) in [("whole", 5), ("whole", 6)]
    # The cut may overtake the first event, and then the lost request's 1,000 tokens are never reported.
    assert answer.usage.input in (50, 1050)


async def test_a_refused_connection_is_a_failure_with_no_status_for_the_retry_rule(open_pool, endpoint, work):
    retry_calls = []
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        options = endpoint.options(work, endpoint=f"http://127.0.0.1:{unlistening.getsockname()[1]}")
        async with open_pool(retry=lambda *failure: retry_calls.append(failure)) as pool:
            with pytest.raises(ApiError):
                await pool.ask("u", "hello", options)
    assert retry_calls == [(None, 1, 0)]


async def test_one_units_rate_limit_holds_back_the_others(open_pool, endpoint, work):
    limited, asked_at = anyio.Event(), []

    def slow_down(status, failures, after):
        asked_at.append(anyio.current_time())
        limited.set()
        return 1.0

    async with open_pool(retry=slow_down, size=2) as pool:
        endpoint.set_script(["warm", Failure(429), "late", "late"])
        await pool.ask("b", "warm up", endpoint.options(work))
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(pool.ask, "a", "first", endpoint.options(work))
            await limited.wait()
            await pool.ask("b", "second", endpoint.options(work))
            assert anyio.current_time() - asked_at[0] >= 1.0


async def test_overflow_and_too_many_steps_are_failures_with_their_reason(open_pool, endpoint, work, retry):
    async with open_pool(retry=retry) as pool:
        endpoint.set_script(lambda request: Failure(400, "prompt is too long: 9000000 tokens > 200000 maximum"))
        with pytest.raises(TurnFailed) as overflow:
            await pool.ask("u", "hello", endpoint.options(work, max_steps=2))
        endpoint.set_script(lambda request: Call("Glob", pattern="*"))
        with pytest.raises(TurnFailed, match="maximum number of turns") as steps:
            await pool.ask("u", "hello", endpoint.options(work, max_steps=2))
    assert (overflow.value.reason, steps.value.reason) == ("prompt_too_long", "max_turns")


async def test_the_guard_stops_a_turn_between_requests_and_the_session_goes_on_later(open_pool, endpoint, work):
    guard = Guard(limit=3000)
    # A tool that the driver answers keeps an instant endpoint from running ahead of it on a busy machine.
    options = endpoint.options(work, host_tools=[Tool("tick", "Ticks.", {"type": "object"}, str)])
    endpoint.set_script(lambda request: Call("mcp__host__tick"))
    async with open_pool() as pool:
        for _ in range(2):
            with pytest.raises(OverflowError):
                await pool.ask("u", "loop for ever", options, guard=guard)
        # The interrupt races with the next request.
        assert len(endpoint.requests) in (3, 4)
        assert guard.tokens >= 1100 * (len(endpoint.requests) - 1)
        endpoint.set_script(["finished"])
        answer = await pool.ask("u", "go on", endpoint.options(work), guard=Guard())
    assert (answer.text, answer.usage.input) == ("finished", 1000)
    assert endpoint.requests[-1].prompts[0] == "loop for ever"


async def test_a_subagent_uses_the_same_model_is_charged_and_starts_no_turn_of_its_own(open_pool, endpoint, work):
    delegate = Call("Agent", description="look", prompt="look around", subagent_type="general-purpose", model="haiku")
    endpoint.set_script([delegate, "the subagent's", "the parent's"])
    async with open_pool() as pool:
        answer = await pool.ask("u", "delegate", endpoint.options(work, tools=["Read", "Agent"]))
    assert (answer.text, answer.usage) == ("the parent's", (3000, 300, 0, 0))
    assert {request.model for request in endpoint.requests} == {"scripted"}


async def test_a_structured_answer_arrives_and_a_missing_one_is_a_failure(open_pool, endpoint, work):
    options = endpoint.options(work, json_schema={"type": "object", "properties": {"n": {"type": "integer"}}})
    async with open_pool() as pool:
        endpoint.set_script([Call("StructuredOutput", n=3), "done"])
        assert (await pool.ask("u", "count", options)).structured == {"n": 3}
        endpoint.set_script(lambda request: "only words")
        with pytest.raises(TurnFailed, match="no structured answer"):
            await pool.ask("u", "count", options)


async def test_new_options_keep_the_history_and_replace_model_and_instructions(open_pool, endpoint, work):
    endpoint.set_script(["one", "two"])
    options = endpoint.options(work, instructions="Old orders.", extra_args=["--model", "x", "--output-format=text"])
    async with open_pool() as pool:
        first = await pool.ask("u", "first", options)
        second = await pool.ask("u", "second", dataclasses.replace(options, model="big", instructions="New orders."))
    before, after = endpoint.requests
    assert (before.model, after.model, after.prompts) == ("scripted", "big", ["first", "second"])
    assert ("Old orders." in after.system, "New orders." in after.system) == (False, True)
    assert first.session_id != second.session_id


async def test_a_flag_that_the_program_refuses_fails_at_once_with_its_words(open_pool, endpoint, work):
    async with open_pool() as pool:
        with pytest.raises(StartupError, match="no-such-flag"):
            await pool.ask("u", "hello", endpoint.options(work, extra_args=["--no-such-flag"]))


async def test_one_unit_is_serial_and_two_are_parallel(open_pool, endpoint, work):
    barrier = threading.Barrier(2, timeout=60)
    answers = {}

    def echo_prompts(request):
        if request.prompts[-1].endswith("1"):
            barrier.wait()
        return "+".join(request.prompts)

    async def ask_unit(unit, prompt):
        answers[prompt] = (await pool.ask(unit, prompt, endpoint.options(work))).text

    endpoint.set_script(echo_prompts)
    async with open_pool(size=2) as pool, anyio.create_task_group() as tasks:
        for prompt in ("a1", "a2", "b1"):
            tasks.start_soon(ask_unit, f"../{prompt[0]}", prompt)
    assert answers == {"a1": "a1", "a2": "a1+a2", "b1": "b1"}
    assert pool.get_directory("../a").parent == pool.get_directory("a").parent
